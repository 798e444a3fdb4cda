// Which characters and words make names.
#pragma once

#include "base/str.h"
#include "js/token.h"

bool js_starts_name(uint32_t code_point);
bool js_continues_name(uint32_t code_point);

// JS_TOKEN_NAME for a word that has no kind of its own.
JsToken js_word_kind(Str word);

// A name that Vue 3 never prefixes inside a larger expression.
bool js_is_never_prefixed(Str name);

static inline bool is_name_byte(char c) {
    return is_word_char(c) || c == '$';
}

// How many of the 16 bytes at `at` are ASCII name characters, before the first that is not.
ALWAYS_INLINE uint32_t count_name_bytes(const char *at) {
    const Bytes bytes = scan_load(at);
    // The sums move each range to the bottom of the signed bytes, where one comparison finds it.
    const ByteTest letters = (ByteTest)((bytes | 0x20) + (0x80 - 'a')) < -0x80 + 26;
    const ByteTest digits = (ByteTest)(bytes + (0x80 - '0')) < -0x80 + 10;
    return scan_first(~scan_mask(letters | digits | (bytes == '_') | (bytes == '$')));
}
