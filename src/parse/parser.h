// What the files of the parser share. The shape is recursive descent:
//
//     children  := (text | interpolation | comment | declaration | element)*
//     element   := start_tag children end_tag
//     start_tag := `<` name attribute* (`>` | `/>`)
//
// Each rule takes the position where it starts and returns the one after it. Where Vue accepts a
// template the tree is Vue's, oddities included; after an error the recovery is our own.
#pragma once

#include "base/buffer.h"
#include "base/scan.h"
#include "base/text.h"
#include "parse/parse.h"
#include "parse/stops.h"
#include "parse/words.h"

// How the content of an element is read. CDATA sections and attribute values hold no nodes, so
// each is one step of another rule.
typedef enum {
    TEXT_MODE_DATA,   // tags, entities and interpolations
    TEXT_MODE_RCDATA, // no tags: <textarea>, <title>
    TEXT_MODE_RAW,    // only text: <script>, <style> and the blocks of a .vue file
} TextMode;

// An open element, and the list of children that it is collecting.
typedef struct Frame {
    struct Frame *parent;
    Element *element;
    Node **link;
    NodeKind previous; // the kind of the last child; NODE_ROOT before the first
    TextMode mode;
    // Text waits here, because what becomes of it depends on what follows. `data` is NULL for none.
    Str text;
    Span text_span;
    bool is_blank;   // the text is known to be all spaces, and they are subject to removal
    bool holds_html; // an <annotation-xml> with such an encoding
    bool is_garbled; // its start tag has an error, and may have taken later tags in
    bool is_excused; // an error that is reported already explains a missing end tag
    Buffer *joined;  // holds `text` once that has several pieces
} Frame;

typedef struct {
    Unit *unit;
    Arena *arena;
    const char *base; // offset 0 of the source
    const char *end;
    Stops stops;
    Str open; // the delimiters
    Str close;
    uint32_t depth;
    uint32_t pre_depth; // open <pre> elements
    bool in_v_pre;
    bool in_xml; // <script>, <style>, <title> and <textarea> hold ordinary markup
    bool is_sfc;
    bool keeps_comments;
    bool condenses;
    bool vue_parses_code;
    SfcBlock **block_link;

    const Frame *closing; // what the latest end tag closes, until the descent is back there
    const char *end_tag;  // where that starts

    // Recovery.
    bool has_run_out;           // an error has taken the rest of the input, end tags and all
    const char *unclosed_until; // opening delimiters before this are known to have no closer
    VECTOR(Str) abandoned;      // the tags that were closed for lack of an end tag
    const Element *swallower;   // the latest start tag that took a `<` for an attribute
    Span swallowed;
} Parser;

ALWAYS_INLINE uint32_t offset_of(const Parser *parser, const char *at) {
    return (uint32_t)(at - parser->base);
}

ALWAYS_INLINE Span span_of(const Parser *parser, const char *start, const char *end) {
    return (Span){offset_of(parser, start), offset_of(parser, end)};
}

// The byte at `at`, or NUL past the end.
ALWAYS_INLINE char peek(const Parser *parser, const char *at) {
    return (char)(at < parser->end ? *at : 0);
}

ALWAYS_INLINE ByteTest is_not_space_byte(Bytes bytes) {
    return ~is_space_byte(bytes);
}

ALWAYS_INLINE bool ends_tag_name(char c) {
    return (c == '/') | (c == '>') | ((uint8_t)c <= ' ');
}

// Where a mask of the bytes from `at` on points, or past them without a mark; at most `end`.
ALWAYS_INLINE const char *first_marked(const char *at, ByteMask mask, const char *end) {
    const char *found = at + __builtin_ctzll(mask | (uint64_t)1 << OVERREAD);
    return found < end ? found : end;
}

ALWAYS_INLINE const char *skip_spaces(const Parser *parser, const char *at) {
    return next_stop(&parser->stops, STOP_AFTER_SPACES, at);
}

ALWAYS_INLINE const char *find_tag_name_end(const Parser *parser, const char *at) {
    while ((at = next_stop(&parser->stops, STOP_IN_NAME, at)) < parser->end &&
           UNLIKELY(!ends_tag_name(*at)))
        at++;
    return at;
}

// The first `c` or `d` in [at, end), or `end`.
ALWAYS_INLINE const char *find_either(const char *at, const char *end, char c, char d) {
    for (;; at += OVERREAD) {
        const Bytes low = scan_load(at);
        const Bytes high = scan_load(at + SCAN_WIDTH);
        const ByteMask mask = scan_mask((low == (uint8_t)c) | (low == (uint8_t)d)) |
                              scan_mask((high == (uint8_t)c) | (high == (uint8_t)d)) << SCAN_WIDTH;
        const char *found = first_marked(at, mask, end);
        if (LIKELY(found != at + OVERREAD)) return found;
    }
}

ALWAYS_INLINE const char *find_char(const char *at, const char *end, char c) {
    return find_either(at, end, c, c);
}

// How many bytes of `word` stand at `at`.
ALWAYS_INLINE uint32_t matched_length(const Parser *parser, const char *at, Str word) {
    uint32_t length = 0;
    while (length < word.length && peek(parser, at + length) == word.data[length]) length++;
    return length;
}

ALWAYS_INLINE bool is_blank_code(Str text) {
    const bool starts_visibly = text.length != 0 && (int8_t)text.data[0] > ' ';
    return !starts_visibly && text_trim_start(text).length == 0;
}

ALWAYS_INLINE bool is_sfc_block(const Parser *parser, const Frame *frame) {
    return parser->is_sfc && frame->parent->parent == NULL;
}

// ---- text.c ----

void join_text(Parser *parser, Frame *frame, Str text, Span span);

ALWAYS_INLINE void add_text(Parser *parser, Frame *frame, Str text, Span span, bool is_blank) {
    if (UNLIKELY(frame->text.data != NULL)) {
        join_text(parser, frame, text, span);
        return;
    }
    frame->text = text;
    frame->text_span = span;
    frame->is_blank = is_blank;
}

// Whether text of only spaces stays between two nodes. NODE_ROOT stands for no node.
ALWAYS_INLINE bool keeps_blank(const Parser *parser, NodeKind previous, Str text, NodeKind next) {
    // Bitwise, since the kinds are unpredictable and the outcome is not.
    const uint32_t kinds = 1U << previous | 1U << next;
    const bool is_spared = ((kinds >> NODE_INTERPOLATION & 1) | !parser->condenses) != 0;
    const bool is_inner = (kinds & 1 << NODE_ROOT) == 0;
    const bool may_part_elements = (kinds == 1 << NODE_ELEMENT) & (text.data[0] != '\n');
    if (LIKELY(!(is_inner & (is_spared | may_part_elements)))) return false;
    return is_spared || find_either(text.data, str_end(text), '\n', '\r') == str_end(text);
}

void settle_text(Parser *parser, Frame *frame, NodeKind next);

// Turns the waiting text into a node, or drops it. Most is indentation, which needs no call.
ALWAYS_INLINE void flush_text(Parser *parser, Frame *frame, NodeKind next) {
    if (frame->text.data == NULL) return;
    if (frame->is_blank && !keeps_blank(parser, frame->previous, frame->text, next))
        frame->text.data = NULL;
    else
        settle_text(parser, frame, next);
}

ALWAYS_INLINE void add_node(Parser *parser, Frame *frame, Node *node) {
    flush_text(parser, frame, node->kind);
    *frame->link = node;
    frame->link = &node->next;
    frame->previous = node->kind;
}

// The same as the next, where [start, at) is known to be spaces.
const char *parse_words(Parser *parser, Frame *frame, const char *start, const char *at);

// Reads text up to the next `<`, or through the next interpolation.
ALWAYS_INLINE const char *parse_text(Parser *parser, Frame *frame, const char *at) {
    const char *word = skip_spaces(parser, at);
    if (*word != '<') return parse_words(parser, frame, at, word);
    add_text(parser, frame, str_between(at, word), span_of(parser, at, word),
             frame->mode == TEXT_MODE_DATA && parser->pre_depth == 0);
    return word;
}

// Reads the content of an element that is not in TEXT_MODE_DATA, up to its end tag.
const char *parse_special_text(Parser *parser, Frame *frame, const char *at);

// ---- interpolation.c ----

const char *parse_interpolation(Parser *parser, Frame *frame, const char *at);

// ---- comment.c ----

// From `<!`: a comment, a CDATA section or a doctype.
const char *parse_declaration(Parser *parser, Frame *frame, const char *at);

// From `<?`.
const char *parse_instruction(Parser *parser, Frame *frame, const char *at);

// From a `</` that no letter follows; `content` is what does.
const char *parse_bogus_comment(Parser *parser, Frame *frame, const char *at, const char *content);

// ---- tag.c ----

extern const Word prop_keys[WORD_SLOTS];

// Reads what follows the name of the frame's element: its props and the `>`.
const char *parse_tag(Parser *parser, Frame *frame, const char *at);

// ---- directive.c ----

// Gives a prop with such a name its kind, argument and modifiers. Returns whether it is v-pre.
bool parse_directive_name(Parser *parser, Prop *prop, Str name);

// Parses the value, where that is all there is to do and it is valid. Returns whether it was.
bool try_directive_code(Parser *parser, Prop *prop);

// Parses the dynamic argument and the value, once the tag is complete.
void parse_directive_code(Parser *parser, const Frame *frame, Prop *prop);

// ---- loop.c ----

void parse_for(Parser *parser, const Frame *frame, Prop *prop);

// ---- end_tag.c ----

// Sets parser->closing where the tag closes an element.
const char *parse_end_tag(Parser *parser, Frame *frame, const char *at);

// For an element that ends at an ancestor's end tag, or with the input.
COLD void report_unclosed_element(Parser *parser, const Frame *frame);

// For a tag that starts at `at` and takes the rest of the input.
COLD Diagnostic *report_unclosed_tag(Parser *parser, const char *at);
