// A growing string in an arena.
#pragma once

#include "base/arena.h"

typedef struct {
    char *cursor;
    char *limit; // OVERREAD more bytes may be written past it
    char *data;
    Arena *arena;
} Buffer;

static inline Buffer buffer_new(Arena *arena, size_t capacity) {
    char *data = arena_alloc(arena, capacity + OVERREAD);
    return (Buffer){data, data + capacity, data, arena};
}

static inline uint32_t buffer_length(const Buffer *buffer) {
    return (uint32_t)(buffer->cursor - buffer->data);
}

// Valid until the buffer grows.
static inline Str buffer_str(const Buffer *buffer) {
    return str_between(buffer->data, buffer->cursor);
}

// Ends the buffer's use, and gives back the room that is left: no spare bytes follow the text.
static inline Str buffer_finish(const Buffer *buffer) {
    const size_t capacity = (size_t)(buffer->limit - buffer->data);
    arena_shrink(buffer->arena, buffer->data, capacity + OVERREAD, buffer_length(buffer));
    return buffer_str(buffer);
}

// Escapes with ESCAPE_TOO_LARGE past MAX_OUTPUT_BYTES.
COLD void buffer_grow(Buffer *buffer, size_t extra);

// Makes room for `extra` bytes at the cursor.
ALWAYS_INLINE void buffer_reserve(Buffer *buffer, size_t extra) {
    if (UNLIKELY((size_t)(buffer->limit - buffer->cursor) < extra)) buffer_grow(buffer, extra);
}

ALWAYS_INLINE void buffer_add(Buffer *buffer, Str text) {
    buffer_reserve(buffer, text.length);
    buffer->cursor = str_put(buffer->cursor, text);
}

#define BUFFER_ADD(buffer, literal) buffer_add(buffer, STR(literal))

ALWAYS_INLINE void buffer_add_char(Buffer *buffer, char c) {
    buffer_reserve(buffer, 1);
    char *to = buffer->cursor;
    *to = c;
    buffer->cursor = to + 1;
}

// Writes at most ten digits, and returns their end.
char *put_number(char *to, uint32_t number);

void buffer_add_number(Buffer *buffer, uint32_t number);
void buffer_add_code_point(Buffer *buffer, uint32_t code_point);

ALWAYS_INLINE ByteTest needs_json_escape(Bytes bytes) {
    return (bytes < 0x20) | (bytes == '"') | (bytes == '\\');
}

// As JSON.stringify writes a string: with its quotes, or only what stands between them.
void buffer_add_json(Buffer *buffer, Str text);
void buffer_add_json_content(Buffer *buffer, Str text);

// What stands between the quotes of a JavaScript string, with no more escapes than it needs.
void buffer_add_string_content(Buffer *buffer, Str text, char quote);
