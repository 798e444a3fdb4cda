// Which characters and words make names.
#pragma once

#include "base/str.h"

bool js_starts_name(uint32_t code_point);
bool js_continues_name(uint32_t code_point);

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

// The ASCII name at `at`, in text that ends in NULs.
ALWAYS_INLINE Str ascii_name_at(const char *at) {
    uint32_t length = count_name_bytes(at);
    if (UNLIKELY(length == SCAN_WIDTH))
        while (is_name_byte(at[length])) length++;
    return (Str){at, length};
}
