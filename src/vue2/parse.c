// Turns tokens into elements, and keeps the stack of those that are open.
#include "vue2/parser.h"

#include "base/text.h"
#include "lint/rules.h"

static void close_current(V2Parser *parser, uint32_t end) {
    V2Element *element = parser->current;
    element->node.span.end = end;
    if (element->child_count != 0) {
        parser->children.count -= element->child_count;
        const size_t size = element->child_count * sizeof(V2Node *);
        element->children = (V2Node **)arena_alloc(parser->arena, size);
        memcpy(element->children, parser->children.items + parser->children.count, size);
    }
    parser->current = element->parent;
    parser->depth--;
    v2_attach(parser, element);
}

static void open_element(V2Parser *parser, V2Element *element, bool is_empty) {
    element = v2_open_element(parser, element);
    if (parser->root == NULL) v2_set_root(parser, element);
    if (parser->depth == MAX_NESTING)
        unit_refuse_nesting(parser->unit, v2_tag_span(element), "elements");
    if (is_empty) {
        v2_attach(parser, element);
    } else {
        parser->current = element;
        parser->depth++;
    }
}

static Diagnostic *report_unclosed(Unit *unit, const V2Element *element) {
    const char *tag = excerpt(unit, element->tag);
    return with_help(
        unit,
        report(unit, CODE_MISSING_END_TAG, v2_tag_span(element), "`<%s>` is never closed", tag),
        "add `</%s>`", tag);
}

// Something at `span` has no end, and so swallows the rest of the template. It is one mistake,
// however many elements it leaves open.
static void refuse_rest(V2Parser *parser, Span span, const char *what, const char *ending) {
    Unit *unit = parser->unit;
    Diagnostic *error = NULL;
    if (parser->current != NULL)
        error = with_note(unit, report_unclosed(unit, parser->current), span,
                          "this %s has no end, so it takes up the rest of the template", what);
    else
        error = report(unit, CODE_UNFINISHED_MARKUP, span, "this %s has no end", what);
    with_help(unit, error, "end the %s with `%s`", what, ending);
    parser->scanner.at = parser->scanner.end;
    while (parser->current != NULL)
        close_current(parser, v2_offset(&parser->scanner, parser->scanner.end));
}

static void refuse_unfinished_markup(V2Parser *parser) {
    const Str rest = str_between(parser->scanner.at, parser->scanner.end);
    const uint32_t start = v2_offset(&parser->scanner, rest.data);
    if (STR_STARTS(rest, "<!--"))
        refuse_rest(parser, (Span){start, start + 4}, "comment", "-->");
    else if (STR_STARTS(rest, "<!["))
        refuse_rest(parser, (Span){start, start + 3}, "conditional comment", "]>");
    else
        refuse_rest(parser, (Span){start, start + 1}, "tag", ">");
}

static void skip_line_feed(V2Parser *parser) {
    V2Scanner *scanner = &parser->scanner;
    scanner->at = v2_skip_line_feed(&parser->indent, str_between(scanner->at, scanner->end)).data;
}

static void parse_plain_text(V2Parser *parser) {
    const V2Element *element = parser->current;
    Str text = v2_scan_plain_text(&parser->scanner, element->tag);
    const bool has_end = text.data != NULL;
    // So a <textarea> loses up to two line feeds.
    if (has_end && v2_tag_is(element->tag, STR("textarea")))
        text = v2_skip_line_feed(&parser->indent, text);
    if (text.length != 0) v2_add_text(parser, text);
    close_current(parser, v2_offset(&parser->scanner, parser->scanner.at));
    if (has_end) return;
    refuse_rest(parser, v2_tag_span(element), "element",
                arena_format(parser->arena, "</%.*s>", STR_ARGS(element->tag)).data);
}

static void parse_start_tag(V2Parser *parser, const V2Token *token) {
    const TagInfo info = v2_classify_tag(parser->arena, token->text);
    if ((info.flags & TAG_V2_NON_PHRASING) && parser->current != NULL &&
        parser->current->info.id == TAG_P)
        close_current(parser, token->span.start);
    if ((info.flags & TAG_V2_LEFT_OPEN) && parser->current != NULL &&
        str_equal(parser->current->tag, token->text))
        close_current(parser, token->span.start);

    V2Element *element =
        v2_new_element(parser->arena, token->text, info, token->span, parser->current);
    v2_read_attributes(parser, element);
    const bool is_empty = token->is_self_closing || (info.flags & TAG_V2_VOID);
    open_element(parser, element, is_empty);
    if (v2_tag_is(token->text, STR("pre")) || v2_tag_is(token->text, STR("textarea")))
        skip_line_feed(parser);
    if (v2_has_plain_text(token->text) && !is_empty && parser->scanner.at != parser->scanner.end)
        parse_plain_text(parser);
}

// As in a browser, `</br>` and `</p>` make an element where none is open.
static void parse_stray_end_tag(V2Parser *parser, const V2Token *token) {
    Unit *unit = parser->unit;
    const bool makes_element =
        v2_tag_is(token->text, STR("br")) || v2_tag_is(token->text, STR("p"));
    if (makes_element) {
        const TagInfo info = v2_classify_tag(parser->arena, token->text);
        open_element(parser,
                     v2_new_element(parser->arena, token->text, info, token->span, parser->current),
                     true);
    }
    if (!unit->wants_warnings || v2_tag_is(token->text, STR("br"))) return;
    if (v2_classify_tag(parser->arena, token->text).flags & TAG_V2_VOID) return;
    with_help(unit,
              lint_warn(&(Lint){unit, token->span.start}, CODE_STRAY_END_TAG, token->span,
                        "`</%s>` closes nothing, so %s", excerpt(unit, token->text),
                        makes_element ? "it adds an empty paragraph" : "Vue 2 drops it"),
              makes_element ? "a block such as `<div>` ends the `<p>` around it; move it out"
                            : "remove it, or add its start tag");
}

static void parse_end_tag(V2Parser *parser, const V2Token *token) {
    const V2Element *match = parser->current;
    while (match != NULL && !str_equal(match->tag, token->text) &&
           !v2_same_tag(match->tag, token->text))
        match = match->parent;
    if (match == NULL) {
        parse_stray_end_tag(parser, token);
        return;
    }
    while (parser->current != match) {
        with_note(parser->unit, report_unclosed(parser->unit, parser->current), token->span,
                  "the element around it ends here");
        close_current(parser, token->span.end);
    }
    close_current(parser, token->span.end);
}

static void parse_text(V2Parser *parser, const V2Token *token) {
    if (LIKELY(parser->current != NULL))
        v2_add_text(parser, token->text);
    else
        v2_refuse_outer_text(parser, token);
}

static void warn_of_broken_tag(Unit *unit, const V2Token *token) {
    if (!unit->wants_warnings) return;
    with_help(unit,
              lint_warn(&(Lint){unit, token->span.start}, CODE_DROPPED_TAG, token->span,
                        "this looks like a `<%s>` tag without its `>`, so Vue 2 drops it",
                        excerpt(unit, token->text)),
              "finish the tag; for a comparison, put a space after the `<` or write `&lt;`");
}

static void parse_tokens(V2Parser *parser) {
    for (;;) {
        const V2Token token = v2_next_token(&parser->scanner);
        switch (token.kind) {
        case V2_TOKEN_TEXT: parse_text(parser, &token); break;
        case V2_TOKEN_START_TAG: parse_start_tag(parser, &token); break;
        case V2_TOKEN_END_TAG: parse_end_tag(parser, &token); break;
        case V2_TOKEN_COMMENT: v2_add_comment(parser, &token); break;
        case V2_TOKEN_IGNORED: break;
        case V2_TOKEN_BROKEN_TAG: warn_of_broken_tag(parser->unit, &token); break;
        case V2_TOKEN_STUCK: refuse_unfinished_markup(parser); break;
        case V2_TOKEN_END_OF_INPUT:
            while (parser->current != NULL) {
                report_unclosed(parser->unit, parser->current);
                close_current(parser, token.span.end);
            }
            return;
        }
    }
}

V2Element *v2_parse(Unit *unit, Vue2Template template, V2ParseOptions options) {
    const Str text = source_slice(unit->source, template.span);
    V2Parser parser = {
        .unit = unit,
        .arena = &unit->arena,
        .scanner = v2_scanner(&unit->arena, unit->source, text_trim(text)),
        .indent = {.block = template.is_block ? text : (Str){0}},
        .delimiters = text_delimiters(unit->options),
        .stripped = options.strips_attributes ? unit->options->strip_attributes : (vtc_strings){0},
        .imports_assets = options.imports_assets,
    };
    parse_tokens(&parser);
    return parser.root;
}
