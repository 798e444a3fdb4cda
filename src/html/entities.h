// Character references, decoded as a browser decodes them.
#pragma once

#include "base/arena.h"

enum {
    ENTITY_MAX_BYTES = 8,
    DECODED_PADDING = 32, // so many NUL bytes follow decoded text, for vector loads
};

// Decodes the reference that `text` starts with into `room`, and sets `size` to the bytes put
// there. Returns the length of the reference, or 0 where there is none.
uint32_t html_entity(Str text, char room[ENTITY_MAX_BYTES], uint32_t *size);

// The same in an attribute, where `&copy=1` is part of a URL.
uint32_t html_attribute_entity(Str text, char room[ENTITY_MAX_BYTES], uint32_t *size);

// These return `text` itself where it holds no reference.
Str html_decode_text(Arena *arena, Str text);
Str html_decode_attribute(Arena *arena, Str text);
