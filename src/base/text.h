// String operations with JavaScript's meaning, which Vue's output depends on. Text is valid UTF-8.
#pragma once

#include "base/arena.h"

// Decodes the character at *at, which is before `end`, and steps over it.
uint32_t text_next(const char **at, const char *end);

// JavaScript's \s, which is also what `trim` removes.
bool is_js_space(uint32_t code_point);
Str text_trim_start(Str text);
Str text_trim_end(Str text);
Str text_trim(Str text);

uint32_t text_utf16_length(Str text);

// These return `text` itself where nothing changes.
Str text_camelize(Arena *arena, Str text);   // a-b  -> aB
Str text_hyphenate(Arena *arena, Str text);  // aB   -> a-b
Str text_capitalize(Arena *arena, Str text); // ab   -> Ab
Str text_lower(Arena *arena, Str text);
