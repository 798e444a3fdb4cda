// One input file. Positions in it are byte offsets; lines and columns are found only on demand.
#pragma once

#include "base/lines.h"
#include "vtc.h"

// So many NUL bytes follow the text, for sentinels and vector loads.
enum { SOURCE_PADDING = 64 };

typedef struct {
    const char *name;
    Str text;        // without a byte-order mark
    LineIndex lines; // made when first asked for
} Source;

// Copies the text, which is at most MAX_SOURCE_BYTES long.
Source *source_new(Arena *arena, const char *name, Str text);

// The offset of the first byte that is not UTF-8, or the length where all are.
uint32_t source_valid_length(const Source *source);

const LineIndex *source_lines(Arena *arena, Source *source);
vtc_position source_position(Arena *arena, Source *source, uint32_t offset);

static inline Str source_slice(const Source *source, Span span) {
    return str_slice(source->text, span.start, span.end);
}
