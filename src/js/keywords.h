// Tells reserved and contextual words from other names.
#pragma once

#include "base/scan.h"
#include "js/token.h"

// gperf gives its lookup external linkage unless it was declared otherwise before.
struct Keyword;
static inline const struct Keyword *find_keyword(const char *str, size_t len);
#include "js/keywords.inc"

// As js_word_kind(), for a word with 16 readable bytes at its start: one comparison does.
ALWAYS_INLINE JsToken padded_word_kind(const char *word, uint32_t length) {
    if (length < MIN_WORD_LENGTH || length > MAX_WORD_LENGTH) return JS_TOKEN_NAME;
    const unsigned slot = hash_keyword(word, length);
    if (slot > MAX_HASH_VALUE || keyword_lengths[slot] != length) return JS_TOKEN_NAME;
    const ByteMask same = scan_mask(scan_load(word) == scan_load((const char *)&keywords[slot]));
    return scan_first(~same) >= length ? keywords[slot].kind : JS_TOKEN_NAME;
}
