// {{ expression }}. The first closing delimiter ends it, whatever JavaScript would say, so an error
// inside is often one of the delimiters.
#include "html/entities.h"
#include "parse/expression.h"
#include "parse/parser.h"

enum { LATER_CLOSERS_TRIED = 4, LONGEST_RETRY = 4096 };

// The next closing delimiter, or NULL.
static const char *find_closer(const Parser *parser, const char *at) {
    while ((at = find_char(at, parser->end, parser->close.data[0])) < parser->end) {
        const uint32_t matched = matched_length(parser, at, parser->close);
        if (matched == parser->close.length) return at;
        at += matched;
    }
    return NULL;
}

ALWAYS_INLINE void take_text(Parser *parser, Expression *expression, const char *start,
                             const char *end) {
    start = skip_spaces(parser, start);
    if (start > end) start = end;
    while (end > start && is_html_space(end[-1])) end--;
    expression->span = span_of(parser, start, end);
    expression->text = str_between(start, end);
    if (find_char(start, end, '&') < end)
        expression->text = html_decode_text(parser->arena, expression->text);
}

// Goes on as if the opening delimiter were text.
COLD static const char *recover_unclosed(Parser *parser, Frame *frame, const char *at,
                                         const char *through) {
    const char *after = at + parser->open.length;
    Unit *unit = parser->unit;
    const char *open = excerpt(unit, parser->open);
    with_help(unit,
              report(unit, CODE_UNCLOSED_INTERPOLATION, span_of(parser, at, through),
                     "this `%s` is never closed", open),
              "end it with `%s`, or put `v-pre` on the element to show `%s` as text",
              excerpt(unit, parser->close), open);
    add_text(parser, frame, str_between(at, after), span_of(parser, at, after), false);
    return after;
}

// The later closing delimiter that would make the expression valid, or NULL.
COLD static const char *find_intended_closer(Parser *parser, const char *start,
                                             const char *closer) {
    for (int i = 0; i < LATER_CLOSERS_TRIED; i++) {
        closer = find_closer(parser, closer + 1);
        if (closer == NULL || closer - start > LONGEST_RETRY) break;
        Expression longer;
        take_text(parser, &longer, start, closer);
        if (try_expression(parser->unit, &longer, JS_GOAL_EXPRESSION) == NULL) return closer;
    }
    return NULL;
}

COLD static void report_early_closer(Parser *parser, const Expression *expression,
                                     const char *closer) {
    Unit *unit = parser->unit;
    const char *close = excerpt(unit, parser->close);
    const Str message = arena_format(
        parser->arena, "this `%s` ends the interpolation, even inside a string or brackets", close);
    const Span place = span_of(parser, closer, closer + parser->close.length);
    with_help(unit, report_in_expression(unit, expression->span, place, message.data),
              "break the `%s` up with a space, or in a string with a `\\`", close);
}

// The last opening delimiter past the start of `text`, or NULL. The closer is that one's.
static const char *find_last_opener(const Parser *parser, Str text) {
    for (; text.length > parser->open.length; text.length--)
        if (str_ends_with(text, parser->open)) return str_end(text) - parser->open.length;
    return NULL;
}

// Reports the likeliest cause of a syntax error, and returns where to go on.
COLD static const char *recover(Parser *parser, Frame *frame, const char *at, const char *closer,
                                const Expression *expression, const JsError *error) {
    if (error->kind == JS_ERROR_SYNTAX) {
        const char *intended = find_intended_closer(parser, at + parser->open.length, closer);
        if (intended != NULL) {
            report_early_closer(parser, expression, closer);
            return intended + parser->close.length;
        }
        const Str raw = source_slice(parser->unit->source, expression->span);
        const char *opener = find_last_opener(parser, raw);
        if (opener != NULL) {
            parser->unclosed_until = opener;
            const char *after = at + parser->open.length;
            const bool is_one_line = !str_has_char(str_between(after, raw.data), '\n');
            return recover_unclosed(parser, frame, at, is_one_line ? after : raw.data + 1);
        }
    }
    report_expression_error(parser->unit, expression, error);
    return closer + parser->close.length;
}

const char *parse_interpolation(Parser *parser, Frame *frame, const char *at) {
    const char *start = at + parser->open.length;
    if (UNLIKELY(at < parser->unclosed_until)) return recover_unclosed(parser, frame, at, start);
    const char *closer = find_closer(parser, start);
    if (UNLIKELY(closer == NULL)) {
        parser->unclosed_until = parser->end;
        return recover_unclosed(parser, frame, at, start);
    }
    const char *end = closer + parser->close.length;
    Expression *expression = ARENA_ARRAY(parser->arena, Expression, 1);
    take_text(parser, expression, start, closer);
    if (UNLIKELY(is_blank_code(expression->text))) {
        expression = NULL;
    } else {
        const JsError *error = try_expression(parser->unit, expression, JS_GOAL_EXPRESSION);
        if (UNLIKELY(error != NULL)) end = recover(parser, frame, at, closer, expression, error);
        if (UNLIKELY(end == start)) return end;
    }
    Interpolation *node = ARENA_ARRAY(parser->arena, Interpolation, 1);
    *node = (Interpolation){{NULL, span_of(parser, at, end), NODE_INTERPOLATION}, expression};
    add_node(parser, frame, &node->node);
    return end;
}
