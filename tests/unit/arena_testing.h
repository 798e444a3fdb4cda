// An arena, and texts in it, for the tests of src/js and src/html.
#pragma once

#include "base/buffer.h"

#include <cmocka.h>

static Arena arena;

// A copy that is followed by more text, as a snippet is by the rest of its template.
static inline Str embedded(const char *text) {
    const Str longer = arena_concat(&arena, str_from(text), STR("ab'*/`)]} and so on"));
    return str_slice(longer, 0, (uint32_t)strlen(text));
}

static inline const char *terminated(Str text) {
    return arena_copy(&arena, text).data;
}

// `open` and `close` `count` times each, around `middle`.
static inline const char *repeated(const char *open, const char *middle, const char *close,
                                   int count) {
    Buffer text = buffer_new(&arena, 64);
    for (int i = 0; i < count; i++) buffer_add(&text, str_from(open));
    buffer_add(&text, str_from(middle));
    for (int i = 0; i < count; i++) buffer_add(&text, str_from(close));
    return terminated(buffer_str(&text));
}

static inline int free_arena(void **state) {
    (void)state;
    arena_free(&arena);
    return 0;
}
