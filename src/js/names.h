// Which characters and words make names.
#pragma once

#include "base/str.h"

bool js_starts_name(uint32_t code_point);
bool js_continues_name(uint32_t code_point);

static inline bool is_name_byte(char c) {
    static const uint64_t set[4] = {BYTE_BIT('$') | BYTE_RANGE('0', '9'), WORD_LETTERS};
    return is_in_byte_set(c, set);
}

static inline bool is_name_start_byte(char c) {
    static const uint64_t set[4] = {BYTE_BIT('$'), WORD_LETTERS};
    return is_in_byte_set(c, set);
}

ALWAYS_INLINE ByteTest is_not_name_byte(Bytes bytes) {
    return is_not_word_byte(bytes) & (bytes != '$');
}

// How many of the 16 bytes at `at` are ASCII name characters, before the first that is not.
ALWAYS_INLINE uint32_t count_name_bytes(const char *at) {
    return scan_first(scan_mask(is_not_name_byte(scan_load(at))) | 1U << SCAN_WIDTH);
}

// The ASCII name at `at`, in text that ends in NULs.
ALWAYS_INLINE Str ascii_name_at(const char *at) {
    uint32_t length = count_name_bytes(at);
    for (uint32_t step = length; UNLIKELY(step == SCAN_WIDTH); length += step)
        step = count_name_bytes(at + length);
    return (Str){at, length};
}
