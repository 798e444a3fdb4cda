// Looks at text 16 bytes at a time. A ByteMask has one bit per byte, the lowest for the first.
#pragma once

#include "base/common.h"

#include <string.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

enum { SCAN_WIDTH = 16 };

typedef uint8_t Bytes __attribute__((vector_size(SCAN_WIDTH)));
// What comparing Bytes gives: all ones where the comparison holds.
typedef int8_t ByteTest __attribute__((vector_size(SCAN_WIDTH)));
typedef uint32_t ByteMask;

// All 16 bytes must be readable; anywhere in a Source they are.
ALWAYS_INLINE Bytes scan_load(const char *at) {
    Bytes bytes;
    memcpy(&bytes, at, sizeof bytes);
    return bytes;
}

// Converts to or from that byte order.
ALWAYS_INLINE uint64_t little_endian(uint64_t word) {
    return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? __builtin_bswap64(word) : word;
}

ALWAYS_INLINE ByteMask scan_mask(ByteTest test) {
#ifdef __SSE2__
    return (ByteMask)_mm_movemask_epi8((__m128i)test);
#else
    // The product gathers one bit of each byte into the top byte.
    uint64_t half[2];
    memcpy(half, &test, sizeof half);
    ByteMask mask = 0;
    for (int i = 0; i < 2; i++) {
        half[i] = little_endian(half[i]);
        mask |= (ByteMask)(((half[i] & 0x8080808080808080U) * 0x0002040810204081U) >> 56) << 8 * i;
    }
    return mask;
#endif
}

enum { OVERREAD = 2 * SCAN_WIDTH };

// Whether OVERREAD bytes can be loaded at `at` however short its text is, because they share its
// page. Short strings have unpredictable lengths, and a branch on one costs more than the work.
ALWAYS_INLINE bool can_overread(const char *at) {
#if defined(__x86_64__) && !CHECKS_ADDRESSES && !defined(__SANITIZE_THREAD__) &&                   \
    !defined(__clang_analyzer__)
    // The very start of a page may be the end of an empty text, or NULL.
    return (uint32_t)((uintptr_t)at & 4095) - 1 < 4096 - OVERREAD;
#else
    (void)at;
    return false;
#endif
}

// Hides from the compiler which object `at` points into, so that it assumes nothing of its size.
ALWAYS_INLINE const char *overread(const char *at) {
    __asm__("" : "+r"(at));
    return at;
}

// The bits of the first `length` bytes, for a length of at most 32.
ALWAYS_INLINE ByteMask scan_within(size_t length) {
    return (ByteMask)(((uint64_t)1 << length) - 1);
}

// The index of the first marked byte; the mask is not 0.
ALWAYS_INLINE uint32_t scan_first(ByteMask mask) {
    return (uint32_t)__builtin_ctz(mask);
}

// How many bytes are marked. The baseline x86-64 has no instruction for it, and a call is slower.
ALWAYS_INLINE uint32_t scan_count(ByteMask mask) {
    mask -= mask >> 1 & 0x55555555;
    mask = (mask & 0x33333333) + (mask >> 2 & 0x33333333);
    return ((mask + (mask >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24;
}

typedef ByteTest ScanTest(Bytes bytes);

// The sum moves the range to the bottom of the signed bytes, where one comparison finds it.
ALWAYS_INLINE ByteTest is_in_range(Bytes bytes, char first, char last) {
    return (ByteTest)(bytes + (uint8_t)(0x80 - first)) < (int8_t)(-0x80 + (last - first) + 1);
}

ALWAYS_INLINE ByteTest is_beyond_ascii(Bytes bytes) {
    return (ByteTest)bytes < 0;
}

// JavaScript's \W.
ALWAYS_INLINE ByteTest is_not_word_byte(Bytes bytes) {
    return ~(is_in_range(bytes | 0x20, 'a', 'z') | is_in_range(bytes, '0', '9') | (bytes == '_'));
}

// The first byte of [at, end) that passes `test`, or `end`. The text must lie in a Source.
ALWAYS_INLINE const char *scan_source(const char *at, const char *end, ScanTest *test) {
    for (; at < end; at += SCAN_WIDTH) {
        const ByteMask mask = scan_mask(test(scan_load(at)));
        if (mask != 0) return at + scan_first(mask) < end ? at + scan_first(mask) : end;
    }
    return end;
}

// Tests 32 readable bytes.
ALWAYS_INLINE ByteMask scan_wide(const char *at, ScanTest *test) {
    return scan_mask(test(scan_load(at))) | scan_mask(test(scan_load(at + SCAN_WIDTH)))
                                                << SCAN_WIDTH;
}

// As scan_source, for any text.
ALWAYS_INLINE const char *scan_text(const char *at, const char *end, ScanTest *test) {
    for (; end - at > OVERREAD; at += OVERREAD) {
        const ByteMask mask = scan_wide(at, test);
        if (mask != 0) return at + scan_first(mask);
    }
    if (LIKELY(can_overread(at)))
        return at + __builtin_ctzll(scan_wide(overread(at), test) | (uint64_t)1 << (end - at));
    while (at < end && test((Bytes){(uint8_t)*at})[0] == 0) at++;
    return at;
}
