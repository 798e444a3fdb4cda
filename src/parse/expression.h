// JavaScript in a template: parsing it, and finding its parts in the source.
#pragma once

#include "ast/template.h"
#include "base/unit.h"

// Reports a syntax error at its place within `span`. At least 16 readable bytes follow the text.
Expression *parse_expression(Unit *unit, Str text, Span span, JsGoal goal);

// The two halves of that. The first leaves `js` zeroed after an error, and returns it.
const JsError *try_expression(Unit *unit, Expression *expression, JsGoal goal);
COLD void report_expression_error(Unit *unit, const Expression *expression, const JsError *error);

// Reports a fault at `place` within an expression. Vue reports each on the expression's first line,
// so one on a later line gets a span from there, and a note at the place itself.
COLD Diagnostic *report_in_expression(Unit *unit, Span whole, Span place, const char *message);

// Finds offsets of a decoded text in the source, where entities make it longer.
typedef struct {
    Str text;
    Str raw;
    uint32_t start; // of `raw` in the source
    uint32_t text_at;
    uint32_t raw_at;
} SourceCursor;

static inline SourceCursor source_cursor(const Source *source, Str text, Span span) {
    return (SourceCursor){text, source_slice(source, span), span.start, 0, 0};
}

// Linear in total while the offsets do not decrease.
uint32_t source_cursor_walk(SourceCursor *cursor, uint32_t offset);

static inline uint32_t source_cursor_seek(SourceCursor *cursor, uint32_t offset) {
    if (LIKELY(cursor->text.data == cursor->raw.data)) return cursor->start + offset;
    return source_cursor_walk(cursor, offset);
}

static inline Span source_cursor_span(SourceCursor *cursor, Span part) {
    const uint32_t start = source_cursor_seek(cursor, part.start);
    return (Span){start, source_cursor_seek(cursor, part.end)};
}
