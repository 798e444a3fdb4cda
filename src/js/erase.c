// Notes the TypeScript that a snippet's output leaves out.
#include "js/names.h"
#include "js/parser.h"

#include <stdlib.h>

void js_add_erasure(JsParser *p, Span span, char replacement) {
    const JsMark erasure = {.start = span.start,
                            .length = span.end - span.start,
                            .kind = JS_MARK_TYPE,
                            .replacement = replacement};
    VECTOR_PUSH(p->arena, p->erasures, erasure);
}

static uint32_t end_of(const JsMark *mark) {
    return mark->start + mark->length;
}

void js_keep_statements_apart(JsParser *p) {
    const uint32_t end = p->token.previous_end;
    if (end_of(&p->erasures.items[p->erasures.count - 1]) == end &&
        (str_has_char(STR("([`+-*/<"), p->text[p->token.start]) || at(p, JS_TOKEN_IN) ||
         at(p, JS_TOKEN_INSTANCEOF)))
        js_add_erasure(p, (Span){end, end}, ';');
}

void js_require_erasable(JsParser *p, Span span, const char *what) {
    if (!p->is_snippet || in_context(p, IN_AMBIENT)) return;
    js_fail(p, span,
            arena_format(p->arena, "%s is more than a type, so it cannot be left out", what).data,
            "move it into the component's script");
}

// By position. At one position: what closes, what opens, then the widest, then an erasure.
static int compare_marks(const void *left, const void *right) {
    const JsMark *a = left;
    const JsMark *b = right;
    if (a->start != b->start) return a->start < b->start ? -1 : 1;
    if ((a->length == 0) != (b->length == 0)) return a->length == 0 ? -1 : 1;
    if (a->length != b->length) return a->length > b->length ? -1 : 1;
    if (a->length == 0) return (b->replacement == ')') - (a->replacement == ')');
    return (b->replacement != 0) - (a->replacement != 0);
}

static bool is_in_word(char c) {
    return is_name_byte(c) || (uint8_t)c >= 0x80 || c == '\\';
}

// Whether the text on the two sides of an erasure would run together into another token.
static bool would_fuse(const JsParser *p, const JsMark *erasure) {
    if (erasure->start == 0) return false;
    const char before = p->text[erasure->start - 1];
    const char after = p->text[end_of(erasure)];
    if (after == '.') {
        uint32_t start = erasure->start;
        while (start > 0 && is_in_word(p->text[start - 1])) start--;
        return start < erasure->start && is_ascii_digit(p->text[start]);
    }
    if (is_in_word(after)) return is_in_word(before) || before == '/' || before == '.';
    if (before == '/') return after == '/' || after == '*';
    if (before == '<') return after == '!';
    return before == after && (before == '+' || before == '-');
}

void js_merge_erasures(JsParser *p, JsSnippet *snippet) {
    for (uint32_t i = 0; i < snippet->mark_count; i++)
        VECTOR_PUSH(p->arena, p->erasures, snippet->marks[i]);
    JsMark *marks = p->erasures.items;
    qsort(marks, p->erasures.count, sizeof *marks, compare_marks);
    uint32_t count = 1;
    for (uint32_t i = 1; i < p->erasures.count; i++) {
        JsMark *last = &marks[count - 1];
        if (marks[i].start < end_of(last)) continue;
        if (marks[i].start == end_of(last) && last->kind == JS_MARK_TYPE &&
            marks[i].kind == JS_MARK_TYPE && marks[i].replacement == 0)
            last->length += marks[i].length;
        else
            marks[count++] = marks[i];
    }
    for (uint32_t i = 0; i < count; i++)
        if (marks[i].kind == JS_MARK_TYPE && marks[i].replacement == 0 && would_fuse(p, &marks[i]))
            marks[i].replacement = ' ';
    snippet->marks = marks;
    snippet->mark_count = count;
    snippet->traits |= JS_HAS_TYPES;
}
