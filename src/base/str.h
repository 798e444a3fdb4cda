// A string slice: it borrows its bytes and need not end in NUL.
#pragma once

#include "base/scan.h"

// Without padding, a copy loads no more than was stored. A wider load would wait for the store.
typedef struct __attribute__((packed, aligned(4))) {
    const char *data; // NULL for "no string", which differs from an empty one
    uint32_t length;
} Str;

#define STR(literal) ((Str){"" literal, sizeof(literal) - 1})
#define STR_INIT(literal)                                                                          \
    { "" literal, sizeof(literal) - 1 }
#define STR_IS(text, literal) str_equal(text, STR(literal))
#define STR_STARTS(text, literal) str_starts_with(text, STR(literal))
// The arguments of a "%.*s".
#define STR_ARGS(text) (int)(text).length, (text).data

static inline Str str_from(const char *text) {
    return (Str){text, (uint32_t)strlen(text)};
}

static inline Str str_between(const char *start, const char *end) {
    return (Str){start, (uint32_t)(end - start)};
}

static inline Str str_slice(Str text, uint32_t start, uint32_t end) {
    return (Str){text.data + start, end - start};
}

static inline Str str_after(Str text, uint32_t start) {
    return str_slice(text, start, text.length);
}

static inline const char *str_end(Str text) {
    return text.data + text.length;
}

ALWAYS_INLINE bool str_equal(Str a, Str b) {
    if (a.length != b.length) return false;
    if (!__builtin_constant_p(b.length) &&
        LIKELY(b.length <= SCAN_WIDTH && can_overread(a.data) && can_overread(b.data)))
        return (scan_mask(scan_load(overread(a.data)) != scan_load(overread(b.data))) &
                scan_within(b.length)) == 0;
    // NOLINTNEXTLINE(clang-analyzer-core.NonNullParamChecker): only an empty Str has no data
    return b.length == 0 || memcmp(a.data, b.data, b.length) == 0;
}

ALWAYS_INLINE bool str_starts_with(Str text, Str prefix) {
    return text.length >= prefix.length && str_equal((Str){text.data, prefix.length}, prefix);
}

static inline bool str_ends_with(Str text, Str suffix) {
    return text.length >= suffix.length &&
           str_equal(str_after(text, text.length - suffix.length), suffix);
}

static inline bool str_has_char(Str text, char c) {
    if (LIKELY(text.length <= OVERREAD && can_overread(text.data))) {
        const char *at = overread(text.data);
        const ByteMask found = scan_mask(scan_load(at) == (uint8_t)c) |
                               scan_mask(scan_load(at + SCAN_WIDTH) == (uint8_t)c) << SCAN_WIDTH;
        return (found & scan_within(text.length)) != 0;
    }
    return text.length != 0 && memchr(text.data, c, text.length) != NULL;
}

// May write up to OVERREAD bytes past the copy.
ALWAYS_INLINE void str_copy(char *to, Str text) {
    if (!__builtin_constant_p(text.length) &&
        LIKELY(text.length <= OVERREAD && can_overread(text.data)))
        memcpy(to, overread(text.data), OVERREAD);
    else if (text.length != 0)
        memcpy(to, text.data, text.length);
}

// The same, and returns the end of the copy.
ALWAYS_INLINE char *str_put(char *to, Str text) {
    str_copy(to, text);
    return to + text.length;
}

// Copies the text up to the first byte that passes `test`, and returns how much that is. May write
// up to OVERREAD bytes past it.
ALWAYS_INLINE uint32_t str_copy_until(char *to, Str text, ScanTest *test) {
    if (text.length == 0) return 0;
    uint32_t done = 0;
    for (; LIKELY(can_overread(text.data + done)) || text.length - done >= OVERREAD;
         done += OVERREAD) {
        const char *at = overread(text.data + done);
        const uint32_t found =
            done + (uint32_t)__builtin_ctzll(scan_wide(at, test) | (uint64_t)1 << OVERREAD);
        memcpy(to + done, at, OVERREAD);
        const uint32_t stop = found < text.length ? found : text.length;
        if (LIKELY(stop < done + OVERREAD)) return stop;
    }
    for (; done < text.length && test((Bytes){(uint8_t)text.data[done]})[0] == 0; done++)
        to[done] = text.data[done];
    return done;
}

static inline bool is_ascii_digit(char c) {
    return c >= '0' && c <= '9';
}

static inline bool is_ascii_upper(char c) {
    return c >= 'A' && c <= 'Z';
}

static inline bool is_ascii_lower(char c) {
    return c >= 'a' && c <= 'z';
}

static inline bool is_ascii_letter(char c) {
    return is_ascii_lower((char)(c | 0x20));
}

// A set of bytes is four words, so that testing for a member takes no branch.
#define BYTE_BIT(c) ((uint64_t)1 << (c) % 64)
#define BYTE_RANGE(first, last) (2 * BYTE_BIT(last) - BYTE_BIT(first))
#define WORD_LETTERS (BYTE_RANGE('A', 'Z') | BYTE_BIT('_') | BYTE_RANGE('a', 'z'))

ALWAYS_INLINE bool is_in_byte_set(char c, const uint64_t set[4]) {
    return (set[(uint8_t)c / 64] >> (uint8_t)c % 64 & 1) != 0;
}

// JavaScript's \w.
static inline bool is_word_char(char c) {
    static const uint64_t set[4] = {BYTE_RANGE('0', '9'), WORD_LETTERS};
    return is_in_byte_set(c, set);
}

// The five spaces of HTML.
static inline bool is_html_space(char c) {
    return c == ' ' || c == '\n' || c == '\t' || c == '\r' || c == '\f';
}

static inline char ascii_to_lower(char c) {
    return (char)(is_ascii_upper(c) ? c + 32 : c);
}

static inline char ascii_to_upper(char c) {
    return (char)(is_ascii_lower(c) ? c - 32 : c);
}

// -1 for what is no digit.
static inline int hex_digit_value(char c) {
    if (is_ascii_digit(c)) return c - '0';
    const char lower = ascii_to_lower(c);
    return lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : -1;
}

static inline bool is_utf8_continuation(char c) {
    return (c & 0xC0) == 0x80;
}

static inline bool str_is_among(Str word, const Str *words, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (str_equal(word, words[i])) return true;
    return false;
}

// Where `needle` first starts in `text`, or NULL.
const char *str_find(Str text, Str needle);

bool str_equal_ignoring_case(Str a, Str b);

// `*` in the pattern matches any run of characters.
bool str_matches_glob(Str text, const char *pattern);
