// Type parameters and type arguments.
#include "js/grammar.h"

static JsNode *type_parameter(JsParser *p) {
    JsBuilder parameter = begin(p, JS_TYPE_PARAMETER);
    while ((at(p, JS_TOKEN_CONST) || at(p, JS_TOKEN_IN) || at(p, JS_TOKEN_OUT)) &&
           is_name(js_peek(p).kind))
        js_next(p);
    add(&parameter, JS_ROLE_NAME, js_type_name(p));
    if (eat(p, JS_TOKEN_EXTENDS)) add(&parameter, JS_ROLE_EXTENDS, js_type(p));
    if (eat(p, JS_TOKEN_ASSIGN)) add(&parameter, JS_ROLE_VALUE, js_type(p));
    return finish(p, parameter);
}

// Stops at the closing `>`.
static JsBuilder angled_list(JsParser *p, JsKind kind, JsRule *item) {
    p->token.end = p->token.start + 1; // the first half of a `<<`
    JsBuilder list = begin_after(p, kind);
    do {
        add(&list, JS_ROLE_ITEM, item(p));
        expect_comma_or(p, JS_TOKEN_GREATER);
    } while (!at(p, JS_TOKEN_GREATER));
    return list;
}

JsNode *js_type_parameters(JsParser *p) {
    const JsBuilder list = angled_list(p, JS_TYPE_PARAMETERS, type_parameter);
    js_next(p);
    // A line break left after `return` or `async` would change the meaning.
    const uint32_t end = at(p, JS_TOKEN_OPEN_PAREN) ? p->token.start : p->token.previous_end;
    if (p->is_snippet) js_add_erasure(p, (Span){list.node->span.start, end}, 0);
    return finish(p, list);
}

static JsNode *close_arguments(JsParser *p, JsBuilder list) {
    js_next(p);
    erase_since(p, list.node->span.start, 0);
    return finish(p, list);
}

JsNode *js_type_arguments(JsParser *p) {
    // If an attempt fails inside this list, one that started here would too. Noting so keeps
    // `a < b < c < …` linear.
    const uint32_t start = p->token.start;
    const bool is_attempted = p->attempt != NULL;
    if (is_attempted) js_mark_dead_end(p, start, true);
    const JsBuilder list = angled_list(p, JS_TYPE_ARGUMENTS, js_type);
    if (is_attempted) js_mark_dead_end(p, start, false);
    return close_arguments(p, list);
}

// `a < b > c` compares; `a<b>(c)` and `a<b>;` do not.
static JsNode *arguments_in_expression(JsParser *p) {
    const JsBuilder list = angled_list(p, JS_TYPE_ARGUMENTS, js_type);
    js_extend_greater(p);
    if (!at(p, JS_TOKEN_GREATER)) return NULL;
    JsNode *arguments = close_arguments(p, list);
    if (at(p, JS_TOKEN_OPEN_PAREN) || at(p, JS_TOKEN_BACKTICK) || at(p, JS_TOKEN_AS) ||
        at(p, JS_TOKEN_SATISFIES))
        return arguments;
    if (at(p, JS_TOKEN_GREATER)) return NULL;
    return starts_line(p->token) || !js_starts_expression(p->token.kind) ? arguments : NULL;
}

JsNode *js_try_type_arguments(JsParser *p) {
    if ((p->syntax & JS_SYNTAX_COMPARISONS) && p->token.start != p->token.previous_end) return NULL;
    return js_attempt(p, arguments_in_expression);
}
