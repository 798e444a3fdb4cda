// Looks at text 16 bytes at a time. A ByteMask has one bit per byte, the lowest for the first.
#pragma once

#include "base/str.h"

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

ALWAYS_INLINE ByteMask scan_mask(ByteTest test) {
#ifdef __SSE2__
    return (ByteMask)_mm_movemask_epi8((__m128i)test);
#else
    // The product gathers one bit of each byte into the top byte.
    uint64_t half[2];
    memcpy(half, &test, sizeof half);
    ByteMask mask = 0;
    for (int i = 0; i < 2; i++) {
        if (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__) half[i] = __builtin_bswap64(half[i]);
        mask |= (ByteMask)(((half[i] & 0x8080808080808080U) * 0x0002040810204081U) >> 56) << 8 * i;
    }
    return mask;
#endif
}

// The index of the first marked byte; the mask is not 0.
ALWAYS_INLINE uint32_t scan_first(ByteMask mask) {
    return (uint32_t)__builtin_ctz(mask);
}

typedef ByteTest ScanTest(Bytes bytes);

// The first byte of [at, end) that passes `test`, or `end`. The text must lie in a Source.
ALWAYS_INLINE const char *scan_source(const char *at, const char *end, ScanTest *test) {
    for (; at < end; at += SCAN_WIDTH) {
        const ByteMask mask = scan_mask(test(scan_load(at)));
        if (mask != 0) return at + scan_first(mask) < end ? at + scan_first(mask) : end;
    }
    return end;
}

// The same for any text: it reads nothing past `end`.
ALWAYS_INLINE const char *scan_text(const char *at, const char *end, ScanTest *test) {
    for (; end - at >= SCAN_WIDTH; at += SCAN_WIDTH) {
        const ByteMask mask = scan_mask(test(scan_load(at)));
        if (mask != 0) return at + scan_first(mask);
    }
    const size_t left = (size_t)(end - at);
    // Overlapping words cover the tail without a loop; a miss, the usual case, ends here.
    uint64_t words[2] = {0, 0};
    if (left >= 8) {
        memcpy(&words[0], at, 8);
        memcpy(&words[1], end - 8, 8);
    } else if (left >= 4) {
        uint32_t head;
        uint32_t tail;
        memcpy(&head, at, 4);
        memcpy(&tail, end - 4, 4);
        words[0] = words[1] = head | (uint64_t)tail << 32;
    }
    if (left >= 4 && scan_mask(test(scan_load((const char *)words))) == 0) return end;
    while (at < end && test((Bytes){(uint8_t)*at})[0] == 0) at++;
    return at;
}
