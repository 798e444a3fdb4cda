#include "vue2/warn_code.h"

#include "base/text.h"
#include "js/parse.h"
#include "vue2/syntax.h"

JsSnippet v2_parse_for_lint(const V2Linter *linter, Str text, JsGoal goal) {
    JsSnippet js;
    if (text.length == 0 || v2_parse_snippet(&linter->unit->arena, text, goal, false, &js) != NULL)
        return (JsSnippet){0};
    return js;
}

static Span span_of(const V2Linter *linter, V2Cursor *cursor, Str part) {
    const uint32_t start = (uint32_t)(part.data - cursor->value->text.data);
    return v2_source_span(linter->unit, cursor, (Span){start, start + part.length});
}

static bool declares(const Table *locals, Str name) {
    const TableEntry *local = table_find(locals, name);
    return local != NULL && local->number != 0;
}

void v2_check_names(const V2Linter *linter, V2Cursor *cursor, Str text, JsGoal goal) {
    const JsSnippet js = v2_parse_for_lint(linter, text, goal);
    for (uint32_t i = 0; i < js.mark_count; i++) {
        if (js.marks[i].kind != JS_MARK_NAME && js.marks[i].kind != JS_MARK_SHORTHAND) continue;
        const Str name = {text.data + js.marks[i].start, js.marks[i].length};
        if (declares(&linter->locals, name)) continue;
        if (declares(&linter->hidden, name))
            with_help(linter->unit,
                      lint_warn(&linter->lint, CODE_ONCE_READS_LOCAL, span_of(linter, cursor, name),
                                "this `v-once` is rendered apart, where `%s` does not exist",
                                excerpt(linter->unit, name)),
                      "remove `v-once`");
        else if (!v2_is_global(name) && component_binding(linter->component, name) == BINDING_NONE)
            lint_free_name(&linter->lint, name, span_of(linter, cursor, name));
    }
}

static Str filter_name(Str filter) {
    const char *arguments = memchr(filter.data, '(', filter.length);
    return arguments != NULL ? str_between(filter.data, arguments) : filter;
}

void v2_check_filtered(const V2Linter *linter, V2Cursor *cursor, Str text) {
    Unit *unit = linter->unit;
    uint32_t pipe = v2_next_pipe(text, 0);
    v2_check_names(linter, cursor, text_trim(str_slice(text, 0, pipe)), JS_GOAL_EXPRESSION);
    for (uint32_t next = 0; pipe < text.length; pipe = next) {
        next = v2_next_pipe(text, pipe + 1);
        const Str name = filter_name(text_trim(str_slice(text, pipe + 1, next)));
        if (js_is_identifier_name(text_camelize(&unit->arena, name))) continue;
        with_help(unit,
                  lint_warn(&linter->lint, CODE_PIPE_AS_FILTER,
                            span_of(linter, cursor, text_trim(str_slice(text, pipe, next))),
                            "this `|` calls a filter named `%s`", excerpt(unit, name)),
                  "for a bitwise or, put it in parentheses; for a logical one, write `||`");
    }
}

// Text, a list or the target of an assignment is hardly ever the result of a bitwise or.
void v2_check_unfiltered(const V2Linter *linter, const V2Attribute *attribute, Str text) {
    const uint32_t pipe = v2_next_pipe(text, 0);
    if (pipe == text.length) return;
    const Str filter = text_trim(str_slice(text, pipe + 1, v2_next_pipe(text, pipe + 1)));
    if (filter.length == 0 || !is_ascii_lower(filter.data[0])) return;
    Unit *unit = linter->unit;
    V2Cursor cursor = {.value = &attribute->value};
    with_help(unit,
              lint_warn(&linter->lint, CODE_FILTER_AS_PIPE,
                        span_of(linter, &cursor, str_between(text.data + pipe, str_end(filter))),
                        "`%s` has no filters, so this `|` is a bitwise or",
                        excerpt(unit, attribute->name)),
              "use a computed property, or call `$options.filters.%s(…)`",
              excerpt(unit, filter_name(filter)));
}

static bool has_dropped_tag_at(const Unit *unit, uint32_t offset) {
    for (uint32_t i = 0; i < unit->diagnostics.count; i++) {
        const Diagnostic *diagnostic = unit->diagnostics.items[i];
        if (diagnostic->code == CODE_DROPPED_TAG && diagnostic->span.start == offset) return true;
    }
    return false;
}

// `text` is what is left as text, in which no interpolation was found.
static void check_unread(const V2Linter *linter, V2Cursor *cursor, Str text) {
    Unit *unit = linter->unit;
    const Delimiters delimiters = text_delimiters(unit->options);
    const char *opening = str_find(text, delimiters.open);
    // A tag that was dropped from it has its own warning.
    if (opening == NULL || has_dropped_tag_at(unit, cursor->value->span.end)) return;
    const Str rest = str_between(opening, str_end(text));
    const bool is_hidden = str_has_char(rest, '\r') && str_find(rest, delimiters.close) != NULL;
    with_help(unit,
              lint_warn(&linter->lint, CODE_UNREAD_INTERPOLATION,
                        span_of(linter, cursor, (Str){opening, delimiters.open.length}),
                        "Vue 2 finds no end to this interpolation, and shows it as text"),
              is_hidden ? "a carriage return hides its end; save the file with LF line endings"
                        : "close it before the next tag, or add `v-pre` if it is meant as text");
}

void v2_check_text(const V2Linter *linter, const V2Text *text) {
    V2Cursor cursor = {.value = &text->value};
    if (text->parts == NULL) check_unread(linter, &cursor, text->value.text);
    FOR_EACH (const V2Part, part, text->parts) {
        if (part->code.kind == V2_CODE_STRING)
            check_unread(linter, &cursor, part->code.text);
        else
            v2_check_filtered(linter, &cursor, v2_written(&part->code));
    }
}
