// Where the parser's most frequent scans stop, as a bit for each byte of a template. Each step of
// the parser waits for the one before, and counting bits is three times as quick as testing bytes.
#pragma once

#include "base/arena.h"

typedef enum {
    STOP_AFTER_SPACES,
    STOP_IN_NAME,  // a space, a quote, or one of `/<=>`
    STOP_IN_VALUE, // `"` or `&`
    STOP_KIND_COUNT
} StopKind;

typedef struct {
    const char *start;
    const uint8_t *bits[STOP_KIND_COUNT];
} Stops;

// The text lies in a Source.
Stops find_stops(Arena *arena, Str text);

// The first stop from `at` on. The end of the text is one of every kind.
ALWAYS_INLINE const char *next_stop(const Stops *stops, StopKind kind, const char *at) {
    for (;; at += 64 - 8) {
        const size_t offset = (size_t)(at - stops->start);
        uint64_t bits = 0;
        memcpy(&bits, stops->bits[kind] + offset / 8, sizeof bits);
        bits = little_endian(bits) >> offset % 8;
        if (LIKELY(bits != 0)) return at + (uint32_t)__builtin_ctzll(bits);
    }
}

ALWAYS_INLINE ByteTest is_space_byte(Bytes bytes) {
    return (bytes == ' ') | (is_in_range(bytes, '\t', '\r') & (bytes != '\v'));
}
