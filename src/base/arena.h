// All memory of one compilation. Nothing is freed alone, and no allocation returns NULL: when
// memory runs out, control jumps to `escape`.
#pragma once

#include "base/str.h"

#include <setjmp.h>
#include <stdarg.h>

// What setjmp(arena->escape) returns.
typedef enum { ESCAPE_NONE, ESCAPE_OUT_OF_MEMORY, ESCAPE_TOO_LARGE, ESCAPE_REPORTED } Escape;

typedef struct ArenaBlock ArenaBlock;

// A zeroed arena is empty and ready.
typedef struct {
    char *cursor;
    char *limit;
    ArenaBlock *used;  // chunks, the current one first
    ArenaBlock *spare; // chunks kept from earlier compilations
    ArenaBlock *large; // one block per large allocation, so that it can grow in place
    jmp_buf escape;
} Arena;

enum { ARENA_ALIGNMENT = 8, ARENA_LARGE = 32 << 10 };

void *arena_alloc_slowly(Arena *arena, size_t size);

static inline size_t arena_round(size_t size) {
    return (size + ARENA_ALIGNMENT - 1) & ~(size_t)(ARENA_ALIGNMENT - 1);
}

// The bytes are not cleared.
static inline void *arena_alloc(Arena *arena, size_t size) {
    const size_t rounded = arena_round(size);
    if (UNLIKELY(size >= ARENA_LARGE || rounded >= (size_t)(arena->limit - arena->cursor)))
        return arena_alloc_slowly(arena, size);
    void *memory = arena->cursor;
    arena->cursor += rounded;
    return memory;
}

static inline void *arena_alloc_zeroed(Arena *arena, size_t size) {
    return memset(arena_alloc(arena, size), 0, size);
}

#define ARENA_NEW(arena, Type) ((Type *)arena_alloc_zeroed(arena, sizeof(Type)))
#define ARENA_ARRAY(arena, Type, count) ((Type *)arena_alloc(arena, sizeof(Type) * (size_t)(count)))

// Gives back the end of an allocation, if it is the latest.
static inline void arena_shrink(Arena *arena, void *memory, size_t old_size, size_t new_size) {
    char *start = memory;
    if (start + arena_round(old_size) == arena->cursor)
        arena->cursor = start + arena_round(new_size);
}

// Like realloc; `old_size` is the size that `memory` was allocated with.
void *arena_grow(Arena *arena, void *memory, size_t old_size, size_t new_size);

// A growing array. Zeroed, it is empty.
#define VECTOR(Type)                                                                               \
    struct {                                                                                       \
        Type *items; /* NOLINT(bugprone-macro-parentheses) */                                      \
        uint32_t count;                                                                            \
        uint32_t capacity;                                                                         \
    }

#define VECTOR_PUSH(arena, vector, item)                                                           \
    do {                                                                                           \
        if (UNLIKELY((vector).count == (vector).capacity))                                         \
            (vector).items = arena_grow_vector(arena, (vector).items, &(vector).capacity,          \
                                               sizeof(__typeof__(*(vector).items)));               \
        (vector).items[(vector).count] = (item);                                                   \
        (vector).count++;                                                                          \
    } while (0)

void *arena_grow_vector(Arena *arena, void *items, uint32_t *capacity, size_t item_size);

// The results end in NUL; after the first two, a vector load may start anywhere in them.
Str arena_copy(Arena *arena, Str text);
Str arena_concat(Arena *arena, Str first, Str second);
Str arena_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);
Str arena_vformat(Arena *arena, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

// Forgets every allocation, and keeps a few chunks: a fresh page costs more than a small template.
void arena_reset(Arena *arena);
void arena_free(Arena *arena);
