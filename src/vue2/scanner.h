// Cuts markup into tokens by Vue 2's rules, which are those of a few regular expressions rather
// than HTML's. It knows nothing of nesting: the parser and the block splitter keep the stack.
#pragma once

#include "base/scan.h"
#include "base/source.h"

typedef enum {
    V2_TOKEN_TEXT,
    V2_TOKEN_START_TAG,
    V2_TOKEN_END_TAG,
    V2_TOKEN_COMMENT,
    V2_TOKEN_IGNORED,    // a doctype or a conditional comment
    V2_TOKEN_BROKEN_TAG, // a start tag without its `>`, which Vue 2 drops
    V2_TOKEN_STUCK,      // a `<` that nothing can finish; Vue 2 reads no further
    V2_TOKEN_END_OF_INPUT,
} V2TokenKind;

typedef struct {
    V2TokenKind kind;
    bool is_self_closing;
    Span span;
    Str text; // a tag's name, a comment's content, or the text
} V2Token;

typedef struct {
    Span span;
    uint32_t name_end;
    bool has_argument; // in [brackets]
    Span value;        // without its quotes; empty where there is none
} V2RawAttribute;

typedef struct {
    Arena *arena;
    const char *base; // what offsets count from
    const char *at;
    const char *end;
    const char *last_closer;           // the last `>`, or the start
    const char *no_argument_before;    // no [dynamic argument] that opens before this is closed
    const char *after_broken_tag;      // no doctype is seen there
    VECTOR(V2RawAttribute) attributes; // of the latest start tag
} V2Scanner;

// `text` lies in the source.
V2Scanner v2_scanner(Arena *arena, const Source *source, Str text);

V2Token v2_next_token(V2Scanner *scanner);

ALWAYS_INLINE ByteTest v2_is_not_indentation(Bytes bytes) {
    return (bytes != ' ') & (bytes != '\n');
}

static inline bool v2_tag_is(Str tag, Str name) {
    return tag.length == name.length && ascii_to_lower(tag.data[0]) == name.data[0] &&
           str_equal_ignoring_case(tag, name);
}

static inline bool v2_has_plain_text(Str tag) {
    return v2_tag_is(tag, STR("textarea")) || v2_tag_is(tag, STR("script")) ||
           v2_tag_is(tag, STR("style"));
}

// Reads the content of such an element and steps over its end tag. Without an
// end tag it stays put and returns no text.
Str v2_scan_plain_text(V2Scanner *scanner, Str tag);

// Whether an end tag with the one name closes an element with the other.
bool v2_same_tag(Str a, Str b);

static inline uint32_t v2_offset(const V2Scanner *scanner, const char *at) {
    return (uint32_t)(at - scanner->base);
}
