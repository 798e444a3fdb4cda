// Finds the line, the UTF-16 column or the UTF-16 offset of any offset in a text, without a search.
#pragma once

#include "base/arena.h"

// Both count from 0.
typedef struct {
    uint32_t line;
    uint32_t column;
} LinePosition;

enum { LINE_BLOCK = 32 };

typedef struct {
    LinePosition start;
    ByteMask newlines;
    bool is_plain; // every byte is one column, and only "\n" ends a line
} LineBlock;

typedef struct {
    Str text;
    LineBlock *blocks;
    bool is_code; // an engine also ends a line at a lone CR, U+2028 and U+2029
} LineIndex;

// LINE_BLOCK readable bytes follow the text.
LineIndex index_lines(Arena *arena, Str text, bool is_code);

LinePosition walk_line_block(const LineIndex *index, uint32_t start, uint32_t end);

// The position `length` bytes into a block that starts at `start`.
ALWAYS_INLINE LinePosition position_in_block(const LineIndex *index, uint32_t start,
                                             uint32_t length) {
    const LineBlock *block = &index->blocks[start / LINE_BLOCK];
    if (UNLIKELY(!block->is_plain)) return walk_line_block(index, start, start + length);
    const ByteMask newlines = block->newlines & scan_within(length);
    const uint32_t line_start = 63 - (uint32_t)__builtin_clzll((uint64_t)newlines << 1 | 1);
    const uint32_t carried = block->start.column & -(uint32_t)(newlines == 0);
    return (LinePosition){block->start.line + scan_count(newlines), carried + length - line_start};
}

ALWAYS_INLINE LinePosition line_position(const LineIndex *index, uint32_t offset) {
    return position_in_block(index, offset - offset % LINE_BLOCK, offset % LINE_BLOCK);
}

typedef struct {
    Str text;
    uint32_t *units_before; // each block
} Utf16Index;

Utf16Index index_utf16(Arena *arena, Str text);

// The offset as JavaScript counts it.
uint32_t utf16_offset(const Utf16Index *index, uint32_t offset);
