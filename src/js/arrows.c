// Arrow functions, which look like other expressions until their `=>`.
#include "js/grammar.h"
#include "js/scope.h"

typedef enum { ARROW_NO, ARROW_PERHAPS, ARROW_SURELY } Guess;

// Tells from the first tokens after a `(`.
static Guess guess_from_parameters(JsParser *p) {
    js_next(p);
    if (at(p, JS_TOKEN_CLOSE_PAREN) || at(p, JS_TOKEN_ELLIPSIS)) return ARROW_SURELY;
    if (at(p, JS_TOKEN_OPEN_BRACE) || at(p, JS_TOKEN_OPEN_BRACKET)) return ARROW_PERHAPS;
    if (!is_name(p->token.kind)) return ARROW_NO;
    js_next(p);
    switch (p->token.kind) {
    case JS_TOKEN_COLON: return is_typescript(p) ? ARROW_SURELY : ARROW_NO;
    case JS_TOKEN_CLOSE_PAREN:
        js_next(p);
        if (at(p, JS_TOKEN_ARROW)) return ARROW_SURELY;
        return at(p, JS_TOKEN_COLON) ? ARROW_PERHAPS : ARROW_NO;
    case JS_TOKEN_COMMA:
    case JS_TOKEN_ASSIGN:
    case JS_TOKEN_QUESTION: return ARROW_PERHAPS;
    default: return ARROW_NO;
    }
}

// Moves the cursor, which the caller puts back.
static Guess guess(JsParser *p) {
    if (at(p, JS_TOKEN_OPEN_PAREN)) return guess_from_parameters(p);
    if (eat(p, JS_TOKEN_ASYNC)) {
        if (starts_line(p->token)) return ARROW_NO;
        if (is_name(p->token.kind))
            return js_peek(p).kind == JS_TOKEN_ARROW ? ARROW_SURELY : ARROW_NO;
        if (at(p, JS_TOKEN_OPEN_PAREN)) return ARROW_PERHAPS;
    }
    return at(p, JS_TOKEN_LESS) && is_typescript(p) ? ARROW_PERHAPS : ARROW_NO;
}

static void add_lone_parameter(JsParser *p, JsBuilder *arrow, JsNode *name) {
    add(arrow, JS_ROLE_ITEM,
        finish(p, wrap(p, JS_PARAMETER, name->span.start, JS_ROLE_TARGET, name)));
}

// All before the `=>`.
static JsNode *head(JsParser *p) {
    const JsContext outer = p->context;
    JsBuilder arrow = begin(p, JS_ARROW);
    if (eat(p, JS_TOKEN_ASYNC)) {
        arrow.node->flags |= JS_ASYNC;
        p->context |= IN_ASYNC;
    }
    if (is_name(p->token.kind))
        add_lone_parameter(p, &arrow, js_binding_name(p));
    else
        js_signature(p, &arrow, JS_TOKEN_COLON);
    p->context = outer;
    return arrow.node;
}

static JsNode *head_before_arrow(JsParser *p) {
    JsNode *arrow = head(p);
    return at(p, JS_TOKEN_ARROW) ? arrow : NULL;
}

static JsNode *expression_body(JsParser *p, const JsNode *arrow, JsStop stop) {
    const JsNode *only = arrow->first;
    // One plain parameter cannot clash with anything.
    if (only != NULL &&
        (only->next != NULL || only->kind != JS_PARAMETER || only->first->kind != JS_IDENTIFIER)) {
        JsScope scope;
        enter_scope(p, &scope, SCOPE_FUNCTION);
        js_declare_parameters(p, arrow);
        leave_scope(p);
    }
    p->leading_position = p->token.start;
    return js_assignment(p, stop);
}

static JsNode *with_body(JsParser *p, JsNode *node, JsStop stop) {
    if (at(p, JS_TOKEN_ARROW) && starts_line(p->token))
        js_fail(p, token_span(p), "`=>` cannot start a line", "move it up, after the parameters");
    expect(p, JS_TOKEN_ARROW);
    JsBuilder arrow = {node, &node->first};
    while (*arrow.tail != NULL) arrow.tail = &(*arrow.tail)->next;
    const JsContext outer = p->context;
    p->context &= INHERITED_BY_FUNCTIONS | IN_INITIALIZER | MAY_NEW_TARGET | MAY_SUPER_MEMBER |
                  MAY_SUPER_CALL;
    p->context |= node->flags & JS_ASYNC ? MAY_RETURN | IN_ASYNC : MAY_RETURN;
    add(&arrow, JS_ROLE_BODY,
        at(p, JS_TOKEN_OPEN_BRACE) ? js_function_body(p, node) : expression_body(p, node, stop));
    p->context = outer;
    return finish(p, arrow);
}

// In `a ? (b) : c => d`, what looks like a return type is one only if another `:` follows the body.
static JsNode *head_or_whole_before_colon(JsParser *p) {
    JsNode *arrow = head_before_arrow(p);
    if (arrow == NULL || js_child(arrow, JS_ROLE_TYPE) == NULL) return arrow;
    with_body(p, arrow, STOP_AT_COLON);
    return at(p, JS_TOKEN_COLON) ? arrow : NULL;
}

JsNode *js_try_arrow(JsParser *p, JsStop stop) {
    const JsCursor start = p->token;
    const Guess likelihood = guess(p);
    p->token = start;
    if (likelihood == ARROW_NO) return NULL;
    if (likelihood == ARROW_SURELY) return with_body(p, head(p), stop);
    JsNode *arrow =
        js_attempt(p, stop & STOP_AT_COLON ? head_or_whole_before_colon : head_before_arrow);
    if (arrow == NULL || js_child(arrow, JS_ROLE_BODY) != NULL) return arrow;
    return with_body(p, arrow, stop);
}

JsNode *js_arrow_after(JsParser *p, uint32_t start, JsNode *left, JsStop stop) {
    if (is_bare(left, JS_IDENTIFIER)) {
        js_check_binding(p, left);
        JsBuilder arrow = begin_at(p, JS_ARROW, start);
        add_lone_parameter(p, &arrow, left);
        return with_body(p, arrow.node, stop);
    }
    const Span parameters = span_since(p, start);
    // Reading it as parameters finds the token that is at fault.
    if ((left->flags & JS_PARENTHESIZED) && p->attempt == NULL) {
        p->token.end = start;
        js_next(p);
        head(p);
    }
    js_fail(p, parameters, "this is not a list of parameters, so `=>` cannot follow it",
            "put the arrow function in parentheses; to compare, write `>=`");
}
