// Starts a parse, and backs out of wrong guesses.
#include "js/parser.h"

#include "base/scan.h"
#include "js/scope.h"

// Failed attempts are remembered, so text is read again only once for each bracket around it, and
// in real code hardly ever. Only contrived text goes past this budget.
enum { REREAD_FACTOR = 16, REREAD_ALLOWANCE = 1 << 19 };

enum { GENERATED_EXTRA_DEPTH = 12 * MAX_NESTING };

void js_begin(JsParser *p, Arena *arena, Str text, JsSyntax syntax) {
    enum { PADDING = 2 * SCAN_WIDTH };
    char *copy = arena_alloc(arena, (size_t)text.length + PADDING);
    if (text.length != 0) memcpy(copy, text.data, text.length);
    memset(copy + text.length, 0, PADDING);
    *p = (JsParser){.text = copy, .source = text, .arena = arena, .syntax = syntax};
    if (syntax & (JS_SYNTAX_MODULE | JS_SYNTAX_STRICT)) p->context |= IN_STRICT;
    if (syntax & JS_SYNTAX_MODULE) p->context |= IN_ASYNC;
    if (syntax & JS_SYNTAX_FUNCTION_BODY) p->context |= MAY_RETURN | MAY_NEW_TARGET;
    if (syntax & JS_SYNTAX_GENERATED) {
        p->depth = -GENERATED_EXTRA_DEPTH;
        p->token.open_brackets = -GENERATED_EXTRA_DEPTH;
    }
}

static void check_pattern_only(JsParser *p) {
    for (uint32_t i = 0; i < p->pattern_only.count; i += 2) {
        const JsNode *property = p->pattern_only.items[i + 1];
        if (p->pattern_only.items[i]->kind == JS_OBJECT_PATTERN) continue;
        if (property->flags & JS_SHORTHAND)
            js_fail(p, property->span, "a property takes its value after `:`, not `=`",
                    "replace the `=` with `:`");
        js_fail(p, property->span, "the object sets `__proto__` twice", "remove one of them");
    }
}

JsNode *js_run(JsParser *p, JsRule *rule) {
    jmp_buf escape;
    p->escape = &escape;
    JsNode *volatile root = NULL;
    if (setjmp(escape) == 0) {
        js_next(p);
        JsNode *result = rule(p);
        if (!at(p, JS_TOKEN_END)) js_fail_expecting_token(p, JS_TOKEN_END);
        check_pattern_only(p);
        root = result;
    }
    p->escape = NULL;
    return root;
}

void js_mark_dead_end(JsParser *p, uint32_t position, bool is_dead) {
    if (p->dead_ends == NULL) p->dead_ends = arena_alloc_zeroed(p->arena, p->source.length / 8 + 1);
    const unsigned bit = 1U << position % 8;
    uint8_t *byte = &p->dead_ends[position / 8];
    *byte = (uint8_t)(is_dead ? *byte | bit : *byte & ~bit);
}

static JsNode *run_guarded(JsParser *p, JsRule *rule, jmp_buf *guard) {
    p->attempt = guard;
    if (setjmp(*guard) != 0) return NULL;
    return rule(p);
}

// What an attempt may allocate that outlives it.
static uint64_t lasting_capacity(const JsParser *p) {
    return (uint64_t)p->pattern_only.capacity + p->erasures.capacity + (p->dead_ends != NULL) +
           (p->class_scope != NULL ? p->class_scope->uses.capacity : 0);
}

static JsNode *try_rule(JsParser *p, JsRule *rule, bool always_returns) {
    const JsCursor token = p->token;
    const JsContext context = p->context;
    const int32_t depth = p->depth;
    JsScope *scope = p->scope;
    JsClassScope *class_scope = p->class_scope;
    const uint32_t private_use_count = class_scope != NULL ? class_scope->uses.count : 0;
    const JsLabel *labels = p->labels;
    const uint32_t pattern_only_count = p->pattern_only.count;
    const uint32_t erasure_count = p->erasures.count;
    const uint64_t capacity = lasting_capacity(p);
    char *memory = p->arena->cursor;
    const char *chunk_end = p->arena->limit;
    jmp_buf *outer = p->attempt;

    jmp_buf guard;
    JsNode *result = run_guarded(p, rule, &guard);
    p->attempt = outer;
    if (result != NULL && !always_returns) return result;

    p->reread_bytes += p->token.end - token.start;
    p->token = token;
    if (p->reread_bytes > (uint64_t)p->source.length * REREAD_FACTOR + REREAD_ALLOWANCE)
        js_fail_limit(p, JS_ERROR_NESTING);
    p->context = context;
    p->depth = depth;
    p->scope = scope;
    p->class_scope = class_scope;
    if (class_scope != NULL) class_scope->uses.count = private_use_count;
    p->labels = labels;
    p->pattern_only.count = pattern_only_count;
    p->erasures.count = erasure_count;
    // Nested guesses would otherwise keep a discarded tree for each level.
    if (p->arena->limit == chunk_end && lasting_capacity(p) == capacity) p->arena->cursor = memory;
    return result;
}

JsNode *js_attempt(JsParser *p, JsRule *rule) {
    const uint32_t start = p->token.start;
    if (p->dead_ends != NULL && (p->dead_ends[start / 8] >> start % 8 & 1)) return NULL;
    JsNode *result = try_rule(p, rule, false);
    if (result == NULL) js_mark_dead_end(p, start, true);
    return result;
}

bool js_look_ahead(JsParser *p, JsRule *rule) {
    return try_rule(p, rule, true) != NULL;
}
