#include "parse/expression.h"

#include "html/entities.h"
#include "parse/parse.h"

// The length of the entity at the cursor, or 0; `size` becomes the length of what it stands for.
static uint32_t entity_at(const SourceCursor *cursor, uint32_t *size) {
    const Str raw = str_after(cursor->raw, cursor->raw_at);
    char room[ENTITY_MAX_BYTES];
    uint32_t length = html_attribute_entity(raw, room, size);
    if (length != 0) return length;
    // Only text decodes the `&copy` of `&copy=1`.
    length = html_entity(raw, room, size);
    const Str text = str_after(cursor->text, cursor->text_at);
    return str_starts_with(text, str_slice(raw, 0, length)) ? 0 : length;
}

uint32_t source_cursor_walk(SourceCursor *cursor, uint32_t offset) {
    if (offset >= cursor->text.length) return cursor->start + cursor->raw.length;
    if (offset < cursor->text_at) cursor->text_at = cursor->raw_at = 0;
    while (cursor->text_at < offset && cursor->raw_at < cursor->raw.length) {
        uint32_t size = 0;
        uint32_t length = cursor->raw.data[cursor->raw_at] == '&' ? entity_at(cursor, &size) : 0;
        if (length == 0) length = size = 1;
        if (cursor->text_at + size > offset) break;
        cursor->text_at += size;
        cursor->raw_at += length;
    }
    return cursor->start + cursor->raw_at;
}

Diagnostic *report_in_expression(Unit *unit, Span whole, Span place, const char *message) {
    const Span before = {whole.start, place.start};
    if (!str_has_char(source_slice(unit->source, before), '\n'))
        return report(unit, CODE_INVALID_EXPRESSION, place, "%s", message);
    Diagnostic *error =
        report(unit, CODE_INVALID_EXPRESSION, (Span){whole.start, place.end}, "%s", message);
    return with_note(unit, error, place, "the mistake is here");
}

void report_expression_error(Unit *unit, const Expression *expression, const JsError *error) {
    SourceCursor cursor = source_cursor(unit->source, expression->text, expression->span);
    const Span place = source_cursor_span(&cursor, error->span);
    if (error->kind == JS_ERROR_NESTING) unit_refuse_nesting(unit, place, "brackets");
    if (error->kind == JS_ERROR_CHAIN) unit_refuse_chain(unit, place, "operators");
    with_help(unit, report_in_expression(unit, expression->span, place, error->message), "%s",
              error->help != NULL ? error->help : "write valid JavaScript here");
}

const JsError *try_expression(Unit *unit, Expression *expression, JsGoal goal) {
    // Code that Vue does not parse goes to the browser as it is.
    if (!vue_parses_code(unit)) goal |= JS_GOAL_COMPARISONS;
    const bool is_strict = unit->options->mode == VTC_MODE_MODULE;
    const JsError *error =
        js_parse_snippet(&unit->arena, expression->text, goal, is_strict, &expression->js);
    if (UNLIKELY(error != NULL)) expression->js = (JsSnippet){0};
    return error;
}

Expression *parse_expression(Unit *unit, Str text, Span span, JsGoal goal) {
    Expression *expression = ARENA_ARRAY(&unit->arena, Expression, 1);
    expression->text = text;
    expression->span = span;
    const JsError *error = try_expression(unit, expression, goal);
    if (UNLIKELY(error != NULL)) report_expression_error(unit, expression, error);
    return expression;
}
