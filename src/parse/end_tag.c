// End tags, and what to say when they do not pair up with the start tags.
#include "base/spelling.h"
#include "parse/parser.h"

static bool is_same_tag(Parser *parser, Str a, Str b) {
    if (str_equal_ignoring_case(a, b)) return true;
    // Only beyond ASCII can the two still differ in nothing but case.
    return ascii_to_lower(a.data[0]) == ascii_to_lower(b.data[0]) && b.length <= 3 * a.length &&
           text_utf16_length(a) != a.length &&
           str_equal(text_lower(parser->arena, a), text_lower(parser->arena, b));
}

Diagnostic *report_unclosed_tag(Parser *parser, const char *at) {
    parser->has_run_out = true;
    return with_help(parser->unit,
                     report(parser->unit, CODE_UNCLOSED_TAG, span_of(parser, at, parser->end),
                            "the template ends inside this tag"),
                     "finish the tag with `>`");
}

// The number of bytes that indent `offset`, or -1 where something else stands before it.
static int64_t indent_at(const Parser *parser, uint32_t offset) {
    uint32_t start = offset;
    while (start != 0 && (parser->base[start - 1] == ' ' || parser->base[start - 1] == '\t'))
        start--;
    return start == 0 || parser->base[start - 1] == '\n' ? (int64_t)(offset - start) : -1;
}

// An element that lacks its end tag takes that of its parent of the same name, and so on up. The
// innermost one whose end tag is indented less than its start tag is the likely culprit.
static const Element *find_culprit(const Parser *parser, const Element *element) {
    const Node *last = NULL;
    FOR_EACH (const Node, child, element->children)
        if (child->kind == NODE_ELEMENT) last = child;
    const Element *inner = (const Element *)last;
    if (inner == NULL || !str_equal(inner->tag, element->tag) || inner->is_self_closing)
        return NULL;
    const int64_t indent = indent_at(parser, last->span.end - inner->tag.length - 3);
    if (indent < 0 || indent >= indent_at(parser, last->span.start)) return NULL;
    const Element *deeper = find_culprit(parser, inner);
    return deeper != NULL ? deeper : inner;
}

static bool has_unmatchable_name(const Parser *parser, const Frame *frame) {
    if (!is_sfc_block(parser, frame)) return false;
    const Str tag = frame->element->tag;
    for (uint32_t i = 0; i < tag.length; i++)
        if (is_ascii_upper(tag.data[i]) || tag.data[i] == '_' || (uint8_t)tag.data[i] >= 0x80)
            return true;
    return false;
}

static Diagnostic *report_missing_end_tag(Parser *parser, const Frame *frame) {
    Unit *unit = parser->unit;
    const Element *element = frame->element;
    const char *tag = excerpt(unit, element->tag);
    Diagnostic *error = report(unit, CODE_MISSING_END_TAG, element_name_span(element),
                               "`<%s>` is never closed", tag);
    if (has_unmatchable_name(parser, frame))
        return with_help(unit, error, "name the block in lower-case ASCII, with `-` between words");
    if (str_has_char(element->tag, '<'))
        return with_help(unit, error, "add the `>` that is missing before the second `<`");
    const Element *culprit = find_culprit(parser, element);
    if (culprit != NULL)
        with_note(unit, error, element_name_span(culprit),
                  "going by the indentation, this is the one that lacks its end tag");
    return with_help(unit, error, "add `</%s>`, or write `<%s />` if it has no content", tag, tag);
}

void report_unclosed_element(Parser *parser, const Frame *frame) {
    if (!parser->has_run_out && !frame->is_excused) report_missing_end_tag(parser, frame);
    // Raw text has taken the end tags of the ancestors too.
    parser->has_run_out |= frame->mode != TEXT_MODE_DATA;
}

// Of the elements that an ancestor's end tag closes, the innermost is reported.
COLD static void abandon(Parser *parser, const Frame *frame, const Frame *closed, Span end_tag) {
    Diagnostic *error = frame->is_excused ? NULL : report_missing_end_tag(parser, frame);
    if (error != NULL && error->note == NULL)
        with_note(parser->unit, error, end_tag, "it is still open where `<%s>` ends",
                  excerpt(parser->unit, closed->element->tag));
    for (; frame != closed; frame = frame->parent)
        VECTOR_PUSH(parser->arena, parser->abandoned, frame->element->tag);
}

// In `<b><i></b></i>`, the `</i>` is no second mistake.
static bool is_late(Parser *parser, Str name) {
    const uint32_t count = parser->abandoned.count;
    Str *tags = parser->abandoned.items;
    for (uint32_t i = count; i != 0 && count - i < MAX_NESTING; i--) {
        if (!str_equal_ignoring_case(tags[i - 1], name)) continue;
        tags[i - 1] = tags[--parser->abandoned.count];
        return true;
    }
    return false;
}

// `<div<p>` is a `<div` without its `>`.
static void split_fused_name(Parser *parser, Element *element) {
    const char *bracket = str_find(element->tag, STR("<"));
    if (bracket == NULL) return;
    parser->swallower = element;
    parser->swallowed = span_of(parser, bracket, str_end(element->tag));
    element->tag = str_between(element->tag.data, bracket);
}

static bool is_explained_by_swallowing(const Parser *parser, Str name) {
    if (parser->swallower == NULL) return false;
    const Str swallowed = source_slice(parser->unit->source, parser->swallowed);
    return str_equal_ignoring_case(str_after(swallowed, 1), name) ||
           str_equal_ignoring_case(parser->swallower->tag, name);
}

// Returns the frame that the tag was meant to close, or NULL.
COLD static Frame *recover_unmatched(Parser *parser, Frame *frame, Str name, Span span) {
    if (frame->is_garbled || is_late(parser, name)) return NULL;
    split_fused_name(parser, frame->element);
    Unit *unit = parser->unit;
    const char *shown = excerpt(unit, name);
    Diagnostic *error =
        report(unit, CODE_UNMATCHED_END_TAG, span, "`</%s>` closes no open element", shown);
    if (is_explained_by_swallowing(parser, name)) {
        with_note(unit, error, element_name_span(parser->swallower),
                  "this tag lacks its `>`, so `%s` became a part of it",
                  excerpt(unit, source_slice(unit->source, parser->swallowed)));
        with_help(unit, error, "finish `<%s` with `>`", excerpt(unit, parser->swallower->tag));
        parser->swallower = NULL;
        return str_equal_ignoring_case(frame->element->tag, name) ? frame : NULL;
    }
    with_help(unit, error, "remove it, or add the missing `<%s>`", shown);
    if (frame->parent == NULL) return NULL;
    const Str open = frame->element->tag;
    with_note(unit, error, element_name_span(frame->element), "the innermost open element is this");
    frame->is_excused = true;
    if (open.length < 2 || !is_one_slip_apart(open, name)) return NULL;
    with_help(unit, error, "did you mean `</%s>`?", excerpt(unit, open));
    VECTOR_PUSH(parser->arena, parser->abandoned, open);
    return frame;
}

// The frame that an end tag closes, or NULL.
static const Frame *find_open(Parser *parser, Frame *frame, Str name, Span span) {
    if (tag_info(name)->flags & TAG_IS_VOID) return NULL;
    for (const Frame *open = frame; open->parent != NULL; open = open->parent) {
        if (!is_same_tag(parser, name, open->element->tag)) continue;
        if (open != frame) abandon(parser, frame, open, span);
        return open;
    }
    return recover_unmatched(parser, frame, name, span);
}

ALWAYS_INLINE ByteTest ends_name(Bytes bytes) {
    return is_space_byte(bytes) | (bytes == '>');
}

COLD static const char *recover_nameless(Parser *parser, Frame *frame, const char *at,
                                         const char *end) {
    Unit *unit = parser->unit;
    Diagnostic *error =
        report(unit, CODE_MISSING_TAG_NAME, span_of(parser, at, end), "this end tag has no name");
    with_help(unit, error, "remove it");
    if (frame->parent == NULL) return end;
    with_help(unit, error, "write `</%s>`, or remove it", excerpt(unit, frame->element->tag));
    frame->is_excused = true;
    return end;
}

// Any end tag but the exact one of the innermost element.
COLD static const char *parse_unusual_end_tag(Parser *parser, Frame *frame, const char *at) {
    const char *end = parser->end;
    const char *name = skip_spaces(parser, at + 2);
    if (peek(parser, name) == '>') return recover_nameless(parser, frame, at, name + 1);
    if (name < end && !is_ascii_letter(*name)) return parse_bogus_comment(parser, frame, at, name);
    const char *name_end = scan_source(name, end, ends_name);
    if (name_end == end) {
        report_unclosed_tag(parser, at);
        return end;
    }
    const char *bracket = find_char(name_end, end, '>');
    const char *after = bracket < end ? bracket + 1 : end;
    const Span span =
        span_of(parser, at, skip_spaces(parser, name_end) == bracket ? after : name_end);
    parser->closing = find_open(parser, frame, str_between(name, name_end), span);
    if (bracket < end) return after;
    // Without any `>`, Vue drops the rest but for its last character.
    while (is_utf8_continuation(*--after)) continue;
    return is_html_space(*after) || *after == '<' ? end : after;
}

// Both lie in the source.
ALWAYS_INLINE bool is_repeated_at(const char *at, Str tag) {
    if (UNLIKELY(tag.length > SCAN_WIDTH)) return memcmp(at, tag.data, tag.length) == 0;
    return scan_first(~scan_mask(scan_load(at) == scan_load(tag.data))) >= tag.length;
}

const char *parse_end_tag(Parser *parser, Frame *frame, const char *at) {
    const Str tag = frame->element->tag;
    const char *name = at + 2;
    parser->end_tag = at;
    if (UNLIKELY(frame->parent == NULL || parser->end - name <= tag.length ||
                 name[tag.length] != '>' || !is_repeated_at(name, tag)))
        return parse_unusual_end_tag(parser, frame, at);
    parser->closing = frame;
    return name + tag.length + 1;
}
