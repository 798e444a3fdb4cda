// Text, and what becomes of its white space.
#include "html/entities.h"
#include "parse/parser.h"

void join_text(Parser *parser, Frame *frame, Str text, Span span) {
    if (frame->joined == NULL) {
        frame->joined = ARENA_ARRAY(parser->arena, Buffer, 1);
        *frame->joined =
            buffer_new(parser->arena, (size_t)frame->text.length + text.length + DECODED_PADDING);
        buffer_add(frame->joined, frame->text);
    }
    buffer_add(frame->joined, text);
    buffer_reserve(frame->joined, DECODED_PADDING);
    memset(frame->joined->cursor, 0, DECODED_PADDING);
    frame->text = buffer_str(frame->joined);
    frame->text_span.end = span.end;
    frame->is_blank = false;
}

// The first space that is not a lone U+0020, or `end`.
static const char *find_excess_space(const char *at, const char *end) {
    for (; at < end; at += SCAN_WIDTH) {
        const Bytes bytes = scan_load(at);
        const ByteTest is_excess = (bytes != ' ') | is_space_byte(scan_load(at + 1));
        const ByteMask mask = scan_mask(is_space_byte(bytes) & is_excess);
        if (mask != 0) return at + scan_first(mask) < end ? at + scan_first(mask) : end;
    }
    return end;
}

// Makes each run of spaces one space.
static Str condense_spaces(Arena *arena, Str text) {
    const char *end = str_end(text);
    const char *excess = find_excess_space(text.data, end);
    if (excess == end) return text;
    char *condensed = arena_alloc(arena, (size_t)text.length + OVERREAD);
    char *to = condensed;
    for (const char *at = text.data;; excess = find_excess_space(at, end)) {
        str_copy(to, str_between(at, excess));
        to += excess - at;
        if (excess == end) return str_between(condensed, to);
        *to++ = ' ';
        at = scan_source(excess, end, is_not_space_byte);
    }
}

Str condense_class(Arena *arena, Str text) {
    return text_trim(condense_spaces(arena, text));
}

static Str without_carriage_returns(Arena *arena, Str text) {
    if (!str_has_char(text, '\r')) return text;
    char *copy = arena_alloc(arena, text.length);
    uint32_t length = 0;
    for (uint32_t i = 0; i < text.length; i++)
        if (!STR_STARTS(str_after(text, i), "\r\n")) copy[length++] = text.data[i];
    return (Str){copy, length};
}

void settle_text(Parser *parser, Frame *frame, NodeKind next) {
    Str text = frame->text;
    frame->text.data = NULL;
    frame->joined = NULL;
    if (UNLIKELY(frame->mode != TEXT_MODE_DATA)) {
        // It stays as it is written.
    } else if (UNLIKELY(parser->pre_depth != 0)) {
        text = without_carriage_returns(parser->arena, text);
    } else if (scan_source(text.data, str_end(text), is_not_space_byte) == str_end(text)) {
        if (!keeps_blank(parser, frame->previous, text, next)) return;
        text = STR(" ");
    } else if (parser->condenses) {
        text = condense_spaces(parser->arena, text);
    }
    TextNode *node = ARENA_ARRAY(parser->arena, TextNode, 1);
    *node = (TextNode){{NULL, frame->text_span, NODE_TEXT}, text};
    *frame->link = &node->node;
    frame->link = &node->node.next;
}

// The first `<`, `&` or `opener`, or the end.
ALWAYS_INLINE const char *find_special(const char *at, const char *end, char opener) {
    for (;; at += OVERREAD) {
        ByteMask mask = 0;
        for (int half = 0; half < OVERREAD; half += SCAN_WIDTH) {
            const Bytes bytes = scan_load(at + half);
            mask |= scan_mask((bytes == '<') | (bytes == '&') | (bytes == (uint8_t)opener)) << half;
        }
        const char *found = first_marked(at, mask, end);
        if (LIKELY(found != at + OVERREAD)) return found;
    }
}

// Adds the text from `start` on, and returns the next `<` or opening delimiter, or the end. Nothing
// before `at` is one.
ALWAYS_INLINE const char *read_text(Parser *parser, Frame *frame, const char *start,
                                    const char *at) {
    const char opener = (char)(parser->in_v_pre ? '<' : parser->open.data[0]);
    bool has_ampersand = false;
    while ((at = find_special(at, parser->end, opener)) < parser->end && *at != '<') {
        if (*at == '&') {
            // An entity may hold the first character of a delimiter, such as the `#` of `#{`.
            char room[ENTITY_MAX_BYTES];
            uint32_t size = 0;
            const uint32_t length = html_entity(str_between(at, parser->end), room, &size);
            has_ampersand |= length != 0;
            at += length != 0 ? length : 1;
            continue;
        }
        const uint32_t matched = matched_length(parser, at, parser->open);
        if (matched == parser->open.length) break;
        at += matched; // Vue never steps back into a partial match
    }
    if (at == start) return at;
    const Str raw = str_between(start, at);
    add_text(parser, frame, has_ampersand ? html_decode_text(parser->arena, raw) : raw,
             span_of(parser, start, at), false);
    return at;
}

const char *parse_words(Parser *parser, Frame *frame, const char *start, const char *at) {
    at = read_text(parser, frame, start, at);
    return at == parser->end || *at == '<' ? at : parse_interpolation(parser, frame, at);
}

// How much of the frame's end tag stands at the `<`. Vue sets the lower-case bit of what it reads,
// so a block whose name has a capital, a `_` or anything past Latin-1 never ends.
static uint32_t end_tag_match(const Parser *parser, const Frame *frame, const char *at) {
    if (peek(parser, at + 1) != '/') return 1;
    const Str name = frame->element->tag;
    const bool is_block = is_sfc_block(parser, frame);
    uint32_t length = 0;
    for (; length < name.length; length++) {
        const uint8_t c = (uint8_t)peek(parser, at + 2 + length);
        const char wanted =
            (char)(is_block ? name.data[length] : ascii_to_lower(name.data[length]));
        const bool starts_latin_1 = (c | 1) == 0xC3;
        if (c > 0xC3 || (starts_latin_1 ? c : c | 0x20) != (uint8_t)wanted) break;
    }
    return 2 + length;
}

const char *parse_special_text(Parser *parser, Frame *frame, const char *at) {
    const char *end = parser->end;
    const char *start = at;
    const uint32_t whole = 2 + frame->element->tag.length;
    while ((at = frame->mode == TEXT_MODE_RAW ? find_char(at, end, '<') : at) < end) {
        if (*at != '<') {
            at = start = parse_text(parser, frame, at);
            continue;
        }
        const uint32_t matched = end_tag_match(parser, frame, at);
        const char next = peek(parser, at + matched);
        if (matched == whole && (next == '>' || is_html_space(next))) break;
        // The character that breaks a match is plain text to Vue, even a `&` or a `{`.
        at += matched + (matched < whole && next != '<' && at + matched < end);
        if (frame->mode == TEXT_MODE_RAW) continue;
        add_text(parser, frame, str_between(start, at), span_of(parser, start, at), false);
        start = at;
    }
    if (start < at)
        add_text(parser, frame, str_between(start, at), span_of(parser, start, at), false);
    return at;
}
