// Tells reserved words, contextual words and Vue's globals from other names.
#pragma once

#include "base/str.h"
#include "js/token.h"

typedef struct {
    JsToken kind;   // JS_TOKEN_NAME for a word that has no kind of its own
    bool is_global; // Vue 3 never prefixes it inside a larger expression
} WordInfo;

// gperf gives its lookup external linkage unless it was declared otherwise before.
struct KnownWord;
static inline const struct KnownWord *find_word(const char *str, size_t len);
#include "js/words.inc"

static inline WordInfo word_info(Str word) {
    const struct KnownWord *known = find_word(word.data, word.length);
    return known != NULL ? known->info : (WordInfo){JS_TOKEN_NAME, false};
}

// The same for a word with 16 readable bytes at its start. Whether a name is known is hard to
// predict, so this decides without branching on it.
ALWAYS_INLINE WordInfo padded_word_info(Str word) {
    if (UNLIKELY(word.length > SCAN_WIDTH)) return word_info(word);
    const unsigned hash = hash_word(word.data, word.length);
    const unsigned slot = hash < MAX_HASH_VALUE ? hash : MAX_HASH_VALUE;
    const ByteMask same = scan_mask(scan_load(word.data) == scan_load(known_words[slot].name));
    const unsigned is_known = (unsigned)(known_word_lengths[slot] == word.length) &
                              (unsigned)(scan_first(~same) >= word.length);
    // No word is short enough for slot 0, so it describes the unknown ones.
    return known_words[slot & -is_known].info;
}
