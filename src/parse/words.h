// Small fixed word sets, looked up without a branch: which word comes next is unpredictable.
#pragma once

#include "base/scan.h"

enum { WORD_SLOTS = 64 };

typedef struct {
    char text[SCAN_WIDTH - 2];
    uint8_t length;
    uint8_t value;
} Word;

#define WORD_SLOT(first, last) (((first) + 3 * (last)) % WORD_SLOTS)

// A row of a table. Two words with one slot do not compile.
#define WORD(first, last, text, value) [WORD_SLOT(first, last)] = {text, sizeof(text) - 1, value}

ALWAYS_INLINE const Word *word_slot(const Word table[WORD_SLOTS], Str text) {
    return &table[WORD_SLOT((uint8_t)text.data[0], (uint8_t)str_end(text)[-1])];
}

// The value of a word, or 0. It lies in a Source, after the first byte.
ALWAYS_INLINE uint32_t find_word(const Word table[WORD_SLOTS], Str text) {
    const Word *word = word_slot(table, text);
    const ByteMask differences = scan_mask(scan_load(text.data) != scan_load((const char *)word));
    const bool is_equal =
        ((differences & scan_within(word->length)) | (text.length ^ word->length)) == 0;
    return word->value & -(uint32_t)is_equal;
}
