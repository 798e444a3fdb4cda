#include "base/source.h"

#include "base/scan.h"

#include <utf8proc.h>

Source *source_new(Arena *arena, const char *name, Str text) {
    if (STR_STARTS(text, "\xEF\xBB\xBF")) text = str_after(text, 3);
    char *copy = arena_alloc(arena, (size_t)text.length + SOURCE_PADDING);
    if (text.length != 0) memcpy(copy, text.data, text.length);
    memset(copy + text.length, 0, SOURCE_PADDING);
    Source *source = ARENA_NEW(arena, Source);
    source->name = name;
    source->text = (Str){copy, text.length};
    return source;
}

uint32_t source_valid_length(const Source *source) {
    const char *end = str_end(source->text);
    const char *at = source->text.data;
    while (at < end) {
        const Bytes any =
            scan_load(at) | scan_load(at + 16) | scan_load(at + 32) | scan_load(at + 48);
        if (LIKELY(scan_mask(is_beyond_ascii(any)) == 0)) {
            at += SOURCE_PADDING;
            continue;
        }
        at = scan_source(at, end, is_beyond_ascii);
        int32_t code_point = 0;
        const utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)at, end - at, &code_point);
        if (size < 0) break;
        at += size;
    }
    return (uint32_t)((at < end ? at : end) - source->text.data);
}

const LineIndex *source_lines(Arena *arena, Source *source) {
    if (source->lines.blocks == NULL) source->lines = index_lines(arena, source->text, false);
    return &source->lines;
}

vtc_position source_position(Arena *arena, Source *source, uint32_t offset) {
    const uint32_t within = offset < source->text.length ? offset : source->text.length;
    const LinePosition position = line_position(source_lines(arena, source), within);
    return (vtc_position){offset, position.line + 1, position.column + 1 + (offset - within)};
}
