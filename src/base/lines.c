#include "base/lines.h"

#include "base/text.h"

ALWAYS_INLINE ByteTest is_newline(Bytes bytes) {
    return bytes == '\n';
}

ALWAYS_INLINE ByteTest is_return(Bytes bytes) {
    return bytes == '\r';
}

// Judged at its last byte.
static bool ends_line_of_code(Str text, uint32_t at) {
    const Str before = str_slice(text, 0, at + 1);
    if (text.data[at] == '\r') return at + 1 == text.length || text.data[at + 1] != '\n';
    return str_ends_with(before, STR("\u2028")) || str_ends_with(before, STR("\u2029"));
}

LinePosition walk_line_block(const LineIndex *index, uint32_t start, uint32_t end) {
    const Str text = index->text;
    LinePosition position = index->blocks[start / LINE_BLOCK].start;
    for (uint32_t at = start; at < end; at++) {
        if (text.data[at] != '\n' && !(index->is_code && ends_line_of_code(text, at))) continue;
        position = (LinePosition){position.line + 1, 0};
        start = at + 1;
    }
    position.column += text_utf16_length(str_slice(text, start, end));
    return position;
}

LineIndex index_lines(Arena *arena, Str text, bool is_code) {
    const LineIndex index = {text, ARENA_ARRAY(arena, LineBlock, text.length / LINE_BLOCK + 1),
                             is_code};
    LinePosition position = {0, 0};
    for (uint32_t start = 0;; start += LINE_BLOCK) {
        const char *at = text.data + start;
        const ByteMask unusual =
            scan_wide(at, is_beyond_ascii) | (is_code ? scan_wide(at, is_return) : 0);
        index.blocks[start / LINE_BLOCK] =
            (LineBlock){position, scan_wide(at, is_newline), unusual == 0};
        if (text.length - start < LINE_BLOCK) return index;
        position = position_in_block(&index, start, LINE_BLOCK);
    }
}

Utf16Index index_utf16(Arena *arena, Str text) {
    const uint32_t last = text.length / LINE_BLOCK;
    const Utf16Index index = {text, ARENA_ARRAY(arena, uint32_t, last + 1)};
    index.units_before[0] = 0;
    for (uint32_t i = 0; i < last; i++)
        index.units_before[i + 1] =
            index.units_before[i] +
            text_utf16_length(str_slice(text, i * LINE_BLOCK, (i + 1) * LINE_BLOCK));
    return index;
}

uint32_t utf16_offset(const Utf16Index *index, uint32_t offset) {
    return index->units_before[offset / LINE_BLOCK] +
           text_utf16_length(str_slice(index->text, offset - offset % LINE_BLOCK, offset));
}
