// String operations with JavaScript's meaning, which Vue's output depends on. Text is valid UTF-8.
#pragma once

#include "base/arena.h"
#include "vtc.h"

// Decodes the character at *at, which is before `end`, and steps over it.
uint32_t text_next(const char **at, const char *end);

// JavaScript's \s, which is also what `trim` removes.
bool is_js_space(uint32_t code_point);
Str text_trim_start(Str text);
Str text_trim_end(Str text);
Str text_trim(Str text);

// U+2028 or U+2029, at which JavaScript also ends a line.
ALWAYS_INLINE bool text_starts_with_separator(Str text) {
    return STR_STARTS(text, "\u2028") || STR_STARTS(text, "\u2029");
}

uint32_t text_utf16_length(Str text);

// Returns how many units the character has: one, or the two of a surrogate pair.
static inline uint32_t text_utf16_units(uint32_t code_point, uint32_t units[2]) {
    const bool is_pair = code_point > 0xFFFF;
    units[0] = is_pair ? 0xD7C0 + (code_point >> 10) : code_point;
    units[1] = 0xDC00 + (code_point & 0x3FF);
    return is_pair ? 2 : 1;
}

// What stands around an interpolation.
typedef struct {
    Str open;
    Str close;
} Delimiters;

ALWAYS_INLINE Delimiters text_delimiters(const vtc_options *options) {
    if (options->delimiter_open == NULL) return (Delimiters){STR("{{"), STR("}}")};
    return (Delimiters){str_from(options->delimiter_open), str_from(options->delimiter_close)};
}

// These return `text` itself where nothing changes.
Str text_camelize(Arena *arena, Str text);   // a-b  -> aB
Str text_hyphenate(Arena *arena, Str text);  // aB   -> a-b
Str text_capitalize(Arena *arena, Str text); // ab   -> Ab
Str text_lower(Arena *arena, Str text);
