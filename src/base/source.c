#include "base/source.h"

#include "base/scan.h"
#include "base/text.h"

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

ALWAYS_INLINE ByteTest is_beyond_ascii(Bytes bytes) {
    return (ByteTest)bytes < 0;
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

ALWAYS_INLINE ByteTest is_newline(Bytes bytes) {
    return bytes == '\n';
}

static void index_lines(Arena *arena, Source *source) {
    const char *end = str_end(source->text);
    for (const char *at = source->text.data; at <= end; at = scan_source(at, end, is_newline) + 1)
        VECTOR_PUSH(arena, source->line_starts, (uint32_t)(at - source->text.data));
}

// Counts from 1.
static uint32_t line_of(const Source *source, uint32_t offset) {
    uint32_t low = 0;
    uint32_t high = source->line_starts.count;
    while (high - low > 1) {
        const uint32_t middle = (low + high) / 2;
        *(source->line_starts.items[middle] <= offset ? &low : &high) = middle;
    }
    return high;
}

vtc_position source_position(Arena *arena, Source *source, uint32_t offset) {
    if (source->line_starts.count == 0) index_lines(arena, source);
    const uint32_t line = line_of(source, offset);
    vtc_position from = source->latest;
    if (from.line != line) from = (vtc_position){source->line_starts.items[line - 1], line, 1};
    if (offset >= from.offset)
        from.column += text_utf16_length(str_slice(source->text, from.offset, offset));
    else
        from.column -= text_utf16_length(str_slice(source->text, offset, from.offset));
    from.offset = offset;
    return source->latest = from;
}
