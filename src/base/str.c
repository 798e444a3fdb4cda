#include "base/str.h"

const char *str_find(Str text, Str needle) {
    if (needle.length == 0) return text.data;
    while (text.length >= needle.length) {
        const char *at = memchr(text.data, needle.data[0], text.length - needle.length + 1);
        if (at == NULL || memcmp(at, needle.data, needle.length) == 0) return at;
        text = str_between(at + 1, str_end(text));
    }
    return NULL;
}

bool str_equal_ignoring_case(Str a, Str b) {
    if (a.length != b.length) return false;
    for (uint32_t i = 0; i < a.length; i++)
        if (ascii_to_lower(a.data[i]) != ascii_to_lower(b.data[i])) return false;
    return true;
}

bool str_matches_glob(Str text, const char *pattern) {
    // Only the latest star ever needs another try.
    const char *after_star = NULL;
    uint32_t retry = 0;
    uint32_t at = 0;
    while (at < text.length) {
        if (*pattern == '*') {
            after_star = ++pattern;
            retry = at;
        } else if (*pattern != '\0' && *pattern == text.data[at]) {
            pattern++;
            at++;
        } else if (after_star != NULL) {
            pattern = after_star;
            at = ++retry;
        } else {
            return false;
        }
    }
    return pattern[strspn(pattern, "*")] == '\0';
}
