// Texts of the template, the JavaScript made from them, and the way back to the source.
#pragma once

#include "base/buffer.h"
#include "base/unit.h"

// What printing has learnt about a value, which saves the final check from parsing it again.
typedef enum { V2_UNCHECKED, V2_SOUND, V2_REPORTED } V2Verdict;

// An attribute's value or a run of text, as Vue 2 sees it: decoded, unindented, perhaps condensed.
typedef struct {
    Str text;
    Span span;
    V2Verdict verdict : 8;
    bool is_content;  // text between tags, where every entity is decoded
    bool is_assigned; // by v-model or .sync
} V2Value;

typedef enum {
    V2_CODE_STRING,  // not code yet: a text to put in quotes
    V2_CODE_WHOLE,   // a value, at most trimmed
    V2_CODE_PART,    // a slice of a value
    V2_CODE_DERIVED, // made around a slice of a value
} V2CodeKind;

typedef struct {
    Str text; // at least 16 readable bytes follow code
    V2Value *origin;
    Span written; // the bytes of the origin's text that it stems from
    V2CodeKind kind;
} V2Code;

// `text` lies within the origin's.
static inline V2Code v2_code(V2CodeKind kind, V2Value *origin, Str text) {
    const uint32_t start = (uint32_t)(text.data - origin->text.data);
    return (V2Code){text, origin, {start, start + text.length}, kind};
}

static inline V2Code v2_whole(V2Value *value) {
    return v2_code(V2_CODE_WHOLE, value, value->text);
}

static inline V2Code v2_string(V2Value *value) {
    return v2_code(V2_CODE_STRING, value, value->text);
}

static inline V2Code v2_derived(const V2Code *from, Str text) {
    return (V2Code){text, from->origin, from->written, V2_CODE_DERIVED};
}

static inline Str v2_written(const V2Code *code) {
    return str_slice(code->origin->text, code->written.start, code->written.end);
}

static inline V2Code *v2_keep(Arena *arena, V2Code code) {
    V2Code *kept = ARENA_ARRAY(arena, V2Code, 1);
    *kept = code;
    return kept;
}

// The code as it stands in Vue's output; a string gets its quotes.
Str v2_code_text(Arena *arena, const V2Code *code);

// Both leave the readable bytes that the JavaScript parser needs after a text.
Str v2_seal(Buffer *buffer);
Str v2_join(Arena *arena, const Str *parts, size_t count);

#define V2_JOIN(arena, ...)                                                                        \
    v2_join(arena, (const Str[]){__VA_ARGS__}, COUNT_OF(((const Str[]){__VA_ARGS__})))

// The first pipe from `start` on that Vue 2 takes for a filter's, or the length of the text.
uint32_t v2_next_pipe(Str text, uint32_t start);

// The trimmed text, which lies within the origin's, with each `| filter` turned into a call.
V2Code v2_filtered(Arena *arena, V2Value *origin, Str text);

// Replaces the five entities that Vue 2 knows in attribute values.
Str v2_decode_attribute(Arena *arena, Str text);

// Finds the source offsets of rising offsets in a value's text. It starts with only `value` set.
typedef struct {
    const V2Value *value;
    uint32_t text_offset;
    uint32_t source_distance;
} V2Cursor;

Span v2_source_span(const Unit *unit, V2Cursor *cursor, Span in_text);
