#include "vue2/syntax.h"

#include "base/scan.h"
#include "base/text.h"
#include "js/parse.h"
#include "js/references.h"

// Only in blocks, in patterns and in names like a compiled filter's do the two Vues find other
// names.
ALWAYS_INLINE ByteTest may_be_read_otherwise(Bytes bytes) {
    return (bytes == '{') | (bytes == '[') | (bytes == '_');
}

bool v2_may_differ_in_references(Str text) {
    return scan_source(text.data, str_end(text), may_be_read_otherwise) != str_end(text);
}

void v2_mark_references(Arena *arena, JsSnippet *js) {
    const JsReferences references = js_vue2_references(arena, js->root);
    JsMark *marks = ARENA_ARRAY(arena, JsMark, references.count + js->mark_count);
    uint32_t count = 0;
    uint32_t old = 0;
    for (uint32_t i = 0; i <= references.count; i++) {
        const JsReference *reference = i < references.count ? &references.items[i] : NULL;
        const Span span = reference != NULL ? reference->identifier->span : (Span){UINT32_MAX, 0};
        for (; old < js->mark_count && js->marks[old].start <= span.start; old++)
            if (js->marks[old].kind == JS_MARK_TYPE) marks[count++] = js->marks[old];
        if (reference == NULL) break;
        marks[count++] =
            (JsMark){.start = span.start,
                     .length = span.end - span.start,
                     .kind = reference->is_shorthand ? JS_MARK_SHORTHAND : JS_MARK_NAME};
    }
    js->marks = marks;
    js->mark_count = count;
}

COLD static const JsError *reserved_name(Arena *arena, Str text, const JsMark *mark) {
    const Span span = {mark->start, mark->start + mark->length};
    JsError *error = ARENA_ARRAY(arena, JsError, 1);
    *error = (JsError){JS_ERROR_SYNTAX, span,
                       arena_format(arena, "`%.*s` cannot stand here as a variable",
                                    (int)mark->length, text.data + mark->start)
                           .data,
                       "choose a name that JavaScript does not reserve"};
    return error;
}

const JsError *v2_parse_snippet(Arena *arena, Str text, JsGoal goal, bool strict, JsSnippet *js) {
    const JsError *error = js_parse_snippet(arena, text, goal, strict, js);
    if (error != NULL) return error;
    // Vue 3 takes any lone word for a name, even a keyword or one with a no-break space beside it.
    if ((js->traits & JS_IS_NAME) && js->mark_count != 0 &&
        UNLIKELY(js->marks->needs_prefix || (text.data[0] | text.data[text.length - 1]) & 0x80) &&
        !js_is_identifier(text, false))
        return reserved_name(arena, text, js->marks);
    if (js->root == NULL || !strict) return NULL;
    for (uint32_t i = 0; i < js->mark_count; i++)
        if (UNLIKELY(js->marks[i].needs_prefix)) return reserved_name(arena, text, &js->marks[i]);
    return NULL;
}

JsError v2_shift_error(const JsError *error, uint32_t shift, uint32_t length) {
    JsError shifted = *error;
    uint32_t *const offsets[] = {&shifted.span.start, &shifted.span.end};
    for (size_t i = 0; i < COUNT_OF(offsets); i++) {
        *offsets[i] = *offsets[i] > shift ? *offsets[i] - shift : 0;
        if (*offsets[i] > length) *offsets[i] = length;
    }
    return shifted;
}

static Span source_span(const Unit *unit, const V2Code *code, Span in_written) {
    V2Cursor cursor = {.value = code->origin};
    const uint32_t start = code->written.start;
    return v2_source_span(unit, &cursor, (Span){start + in_written.start, start + in_written.end});
}

static void report_error(Unit *unit, Span span, const JsError *error) {
    if (error->kind == JS_ERROR_NESTING) unit_refuse_nesting(unit, span, "brackets");
    if (error->kind == JS_ERROR_CHAIN) unit_refuse_chain(unit, span, "operators");
    with_help(unit, report(unit, CODE_INVALID_EXPRESSION, span, "%s", error->message), "%s",
              error->help != NULL ? error->help : "correct the JavaScript here");
}

// Finds the fault in what the author wrote, which the code was made from. Returns whether it did.
static bool report_in_written(Unit *unit, const V2Code *code) {
    const Str written = v2_written(code);
    for (uint32_t start = 0; start <= written.length;) {
        const uint32_t end = v2_next_pipe(written, start);
        const Str piece = str_slice(written, start, end);
        // A filter's name need not be an expression, but its arguments are those of a call.
        const bool is_judged = start == 0 || str_has_char(piece, '(');
        JsSnippet unused;
        const JsError *error =
            is_judged && text_trim(piece).length != 0
                ? v2_parse_snippet(&unit->arena, piece, JS_GOAL_EXPRESSION, false, &unused)
                : NULL;
        if (error != NULL) {
            const Span span = {start + error->span.start, start + error->span.end};
            report_error(unit, source_span(unit, code, span), error);
            return true;
        }
        start = end + 1;
    }
    return false;
}

void v2_report_syntax(Unit *unit, const V2Code *code, const JsError *error, bool may_be_echo) {
    V2Value *origin = code->origin;
    if (origin->verdict == V2_REPORTED && !origin->is_content) return;
    const Str written = v2_written(code);
    const Span whole = {0, written.length};
    if (origin->is_content && STR_STARTS(written, "{") && written.data[-1] == '{' &&
        STR_STARTS(text_trim_start(str_after(origin->text, code->written.end)), "}}}") &&
        !str_has_char(written, ':')) {
        with_help(unit,
                  report(unit, CODE_INVALID_EXPRESSION, source_span(unit, code, whole),
                         "Vue 2 has no `{{{ }}}`"),
                  "use `v-html` to insert HTML");
    } else if (code->kind != V2_CODE_DERIVED) {
        report_error(unit, source_span(unit, code, error->span), error);
    } else if (report_in_written(unit, code)) {
        // The error is at its token.
    } else if (may_be_echo && !origin->is_content) {
        return;
    } else if (origin->is_assigned && error->kind == JS_ERROR_SYNTAX) {
        with_help(unit,
                  report(unit, CODE_MODEL_NOT_ASSIGNABLE, source_span(unit, code, whole),
                         "`%s` cannot be assigned to", excerpt(unit, written)),
                  "name a variable or a property, as in `form.title`");
    } else {
        report_error(unit, source_span(unit, code, whole), error);
    }
    origin->verdict = V2_REPORTED;
}
