#include "base/arena.h"

#include <stdio.h>
#include <stdlib.h>

struct ArenaBlock {
    ArenaBlock *next;
    ArenaBlock **link; // what points at a large block, to be mended when realloc moves it
    char bytes[];
};

enum { CHUNK_BYTES = 96 << 10, SPARE_CHUNKS = 32 };

// Under AddressSanitizer every allocation is a block of its own, so that overruns show.
static bool is_large(size_t size) {
    return CHECKS_ADDRESSES || size >= ARENA_LARGE;
}

static ArenaBlock *resize_block(Arena *arena, ArenaBlock *old, size_t size) {
    ArenaBlock *block = realloc(old, sizeof(ArenaBlock) + size);
    if (block == NULL) longjmp(arena->escape, ESCAPE_OUT_OF_MEMORY);
    return block;
}

static void *link_large(ArenaBlock *block) {
    *block->link = block;
    if (block->next != NULL) block->next->link = &block->next;
    return block->bytes;
}

static void start_chunk(Arena *arena) {
    ArenaBlock *chunk = arena->spare;
    if (chunk != NULL)
        arena->spare = chunk->next;
    else
        chunk = resize_block(arena, NULL, CHUNK_BYTES);
    chunk->next = arena->used;
    arena->used = chunk;
    arena->cursor = chunk->bytes;
    arena->limit = chunk->bytes + CHUNK_BYTES;
}

void *arena_alloc_slowly(Arena *arena, size_t size) {
    if (!is_large(size)) {
        start_chunk(arena);
        return arena_alloc(arena, size);
    }
    ArenaBlock *block = resize_block(arena, NULL, size);
    block->next = arena->large;
    block->link = &arena->large;
    return link_large(block);
}

void *arena_grow(Arena *arena, void *memory, size_t old_size, size_t new_size) {
    if (memory == NULL) return arena_alloc(arena, new_size);
    if (!is_large(old_size)) return memcpy(arena_alloc(arena, new_size), memory, old_size);
    return link_large(resize_block(arena, (ArenaBlock *)memory - 1, new_size));
}

void *arena_grow_vector(Arena *arena, void *items, uint32_t *capacity, size_t item_size) {
    const uint32_t old = *capacity;
    const uint32_t grown = old == 0 ? 8 : old * 2;
    items = arena_grow(arena, items, old * item_size, grown * item_size);
    *capacity = grown;
    return items;
}

Str arena_copy(Arena *arena, Str text) {
    return arena_concat(arena, text, STR(""));
}

Str arena_concat(Arena *arena, Str first, Str second) {
    const uint32_t length = first.length + second.length;
    char *bytes = arena_alloc(arena, (size_t)length + OVERREAD);
    str_copy(bytes, first);
    str_copy(bytes + first.length, second);
    bytes[length] = '\0';
    return (Str){bytes, length};
}

Str arena_vformat(Arena *arena, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    const size_t length = (size_t)vsnprintf(NULL, 0, format, again);
    va_end(again);
    char *bytes = arena_alloc(arena, length + 1);
    vsnprintf(bytes, length + 1, format, arguments);
    return (Str){bytes, (uint32_t)length};
}

Str arena_format(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const Str text = arena_vformat(arena, format, arguments);
    va_end(arguments);
    return text;
}

static void free_blocks(ArenaBlock **list) {
    while (*list != NULL) {
        ArenaBlock *block = *list;
        *list = block->next;
        free(block);
    }
}

void arena_reset(Arena *arena) {
    free_blocks(&arena->large);
    for (int kept = 0; arena->used != NULL && kept < SPARE_CHUNKS; kept++) {
        ArenaBlock *chunk = arena->used;
        arena->used = chunk->next;
        chunk->next = arena->spare;
        arena->spare = chunk;
    }
    free_blocks(&arena->used);
    arena->cursor = arena->limit = NULL;
}

void arena_free(Arena *arena) {
    arena_reset(arena);
    free_blocks(&arena->spare);
}
