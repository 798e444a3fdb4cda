// Text between tags. Vue 2 decodes it and condenses it before it looks for interpolations.
#include "vue2/parser.h"

#include "base/scan.h"
#include "base/text.h"
#include "html/entities.h"

// Vue's pattern for an interpolation takes a line feed and, between the default delimiters, CRLF.
static bool breaks_interpolation(const V2Parser *parser, Str rest) {
    if (rest.data[0] == '\r')
        return parser->unit->options->delimiter_open != NULL || !STR_STARTS(rest, "\r\n");
    return text_starts_with_separator(rest);
}

Str v2_find_interpolation(const V2Parser *parser, Str text) {
    const Str open = parser->delimiters.open;
    const Str close = parser->delimiters.close;
    const char *end = str_end(text);
    for (const char *start = text.data; (start = str_find(str_between(start, end), open));) {
        const char *content = start + open.length;
        const char *at = content;
        for (; at < end; at++) {
            const Str rest = str_between(at, end);
            if (*at == close.data[0] && at > content && str_starts_with(rest, close))
                return str_between(start, at + close.length);
            if (UNLIKELY(*at == '\r' || *at == '\xE2') && breaks_interpolation(parser, rest)) break;
        }
        start = at;
    }
    return (Str){0};
}

static V2Part **add_part(Arena *arena, V2Part **link, V2Code code) {
    *link = ARENA_ARRAY(arena, V2Part, 1);
    **link = (V2Part){.code = code};
    return &(*link)->next;
}

static void split_interpolations(V2Parser *parser, V2Text *node) {
    V2Value *value = &node->value;
    V2Part **link = &node->parts;
    Str rest = value->text;
    for (Str found; (found = v2_find_interpolation(parser, rest)).data != NULL;) {
        const Str before = str_between(rest.data, found.data);
        if (before.length != 0)
            link = add_part(parser->arena, link, v2_code(V2_CODE_STRING, value, before));
        const Str content = str_slice(found, parser->delimiters.open.length,
                                      found.length - parser->delimiters.close.length);
        link = add_part(parser->arena, link, v2_filtered(parser->arena, value, content));
        rest = str_between(str_end(found), str_end(rest));
    }
    if (node->parts == NULL) return;
    node->node.kind = V2_INTERPOLATED_TEXT;
    if (rest.length != 0) add_part(parser->arena, link, v2_code(V2_CODE_STRING, value, rest));
}

static Str condense(Arena *arena, Str text) {
    Buffer out = buffer_new(arena, (size_t)text.length + 16);
    bool follows_space = false;
    for (uint32_t i = 0; i < text.length; i++) {
        const bool is_space = is_html_space(text.data[i]);
        *out.cursor = (char)(is_space ? ' ' : text.data[i]);
        out.cursor += !(is_space && follows_space);
        follows_space = is_space;
    }
    return v2_seal(&out);
}

static bool is_blank(Str raw) {
    const char *at = scan_source(raw.data, str_end(raw), v2_is_not_indentation);
    return at == str_end(raw) || text_trim_start(str_between(at, str_end(raw))).length == 0;
}

// What is left of a run of text; it may be nothing.
static Str kept_text(V2Parser *parser, Str raw) {
    const bool condenses = parser->unit->options->whitespace == VTC_WHITESPACE_CONDENSE;
    if (!parser->in_pre_tag && is_blank(raw)) {
        const bool is_dropped = parser->current->child_count == 0 ||
                                (condenses && (str_has_char(raw, '\n') || str_has_char(raw, '\r')));
        return is_dropped ? STR("") : STR(" ");
    }
    Str text = v2_unindent(parser->arena, &parser->indent, raw);
    const TagId parent = parser->current->info.id;
    if (parent != TAG_SCRIPT && parent != TAG_STYLE) text = html_decode_text(parser->arena, text);
    return condenses && !parser->in_pre_tag ? condense(parser->arena, text) : text;
}

static V2Text *add_node(V2Parser *parser, V2NodeKind kind, Str text, Span span) {
    V2Text *node = ARENA_ARRAY(parser->arena, V2Text, 1);
    *node = (V2Text){.node = {kind, span}, .value = {text, span, .is_content = true}};
    v2_add_child(parser, &node->node);
    return node;
}

void v2_add_text(V2Parser *parser, Str raw) {
    const Str text = kept_text(parser, raw);
    const bool is_space = STR_IS(text, " ");
    const V2Node *previous = v2_last_child(parser);
    if (text.length == 0 || (is_space && previous != NULL && v2_is_space(previous))) return;
    const uint32_t start = v2_offset(&parser->scanner, raw.data);
    V2Text *node = add_node(parser, V2_TEXT, text, (Span){start, start + raw.length});
    if (!is_space && !parser->in_v_pre) split_interpolations(parser, node);
}

void v2_add_comment(V2Parser *parser, const V2Token *token) {
    if (parser->current == NULL || !parser->unit->options->comments) return;
    add_node(parser, V2_COMMENT, v2_unindent(parser->arena, &parser->indent, token->text),
             token->span);
}
