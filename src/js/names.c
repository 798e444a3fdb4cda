#include "js/names.h"

#include "base/text.h"
#include "js/keywords.h"
#include "js/parse.h"
#include "js/references.h"

#include <utf8proc.h>

// gperf gives its lookup external linkage unless it was declared otherwise before.
static inline const char *find_global(const char *str, size_t len);
#include "js/globals.inc"

// Unicode's ID_Start and ID_Continue are categories with a few exceptions.
bool js_starts_name(uint32_t code_point) {
    if (code_point < 0x80)
        return is_name_byte((char)code_point) && !is_ascii_digit((char)code_point);
    switch (utf8proc_category((utf8proc_int32_t)code_point)) {
    case UTF8PROC_CATEGORY_LU:
    case UTF8PROC_CATEGORY_LL:
    case UTF8PROC_CATEGORY_LT:
    case UTF8PROC_CATEGORY_LM:
    case UTF8PROC_CATEGORY_LO:
    case UTF8PROC_CATEGORY_NL: return code_point != 0x2E2F;
    default:
        return code_point == 0x1885 || code_point == 0x1886 || code_point == 0x2118 ||
               code_point == 0x212E || code_point == 0x309B || code_point == 0x309C;
    }
}

bool js_continues_name(uint32_t code_point) {
    if (code_point < 0x80) return is_name_byte((char)code_point);
    switch (utf8proc_category((utf8proc_int32_t)code_point)) {
    case UTF8PROC_CATEGORY_MN:
    case UTF8PROC_CATEGORY_MC:
    case UTF8PROC_CATEGORY_ND:
    case UTF8PROC_CATEGORY_PC: return true;
    default:
        return js_starts_name(code_point) || code_point == 0xB7 || code_point == 0x387 ||
               (code_point >= 0x1369 && code_point <= 0x1371) || code_point == 0x19DA ||
               code_point == 0x200C || code_point == 0x200D || code_point == 0x30FB ||
               code_point == 0xFF65;
    }
}

JsToken js_word_kind(Str word) {
    const struct Keyword *keyword = find_keyword(word.data, word.length);
    return keyword != NULL ? keyword->kind : JS_TOKEN_NAME;
}

bool js_is_identifier_name(Str text) {
    const char *at = text.data;
    if (text.length == 0 || !js_starts_name(text_next(&at, str_end(text)))) return false;
    while (at < str_end(text)) {
        if (is_name_byte(*at))
            at++;
        else if (!js_continues_name(text_next(&at, str_end(text))))
            return false;
    }
    return true;
}

bool js_is_identifier(Str text, bool strict) {
    return js_is_identifier_name(text) &&
           js_word_kind(text) >= (strict ? JS_TOKEN_NAME : JS_TOKEN_AWAIT);
}

bool js_is_allowed_global(Str name) {
    return find_global(name.data, name.length) != NULL;
}

bool js_is_never_prefixed(Str name) {
    return find_global(name.data, name.length) != NULL || STR_IS(name, "require");
}
