// The two kinds of comment that JavaScript and style languages share.
#pragma once

#include "base/str.h"

static inline bool is_newline(char c) {
    return c == '\n' || c == '\r';
}

// From inside a comment to just past it, or to `end`. A line comment leaves its newline.
static inline const char *text_comment_end(const char *at, const char *end, bool is_line) {
    if (!is_line) {
        const char *closer = str_find(str_between(at, end), STR("*/"));
        return closer != NULL ? closer + 2 : end;
    }
    while (at < end && !is_newline(*at)) at++;
    return at;
}
