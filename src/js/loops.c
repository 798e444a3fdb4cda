// Loops, labels, and the jumps out of them.
#include "js/grammar.h"
#include "js/scope.h"

struct JsLabel {
    const JsLabel *outer;
    Str name;
    uint32_t body_start;
    bool is_loop;
};

static JsNode *loop_body(JsParser *p) {
    const JsContext outer = p->context;
    p->context |= IN_LOOP;
    JsNode *body = js_substatement(p);
    p->context = outer;
    return body;
}

static void check_loop_variable(JsParser *p, const JsNode *variables) {
    const JsNode *first = variables->first;
    const bool tolerates_value = variables->op == JS_TOKEN_VAR && at(p, JS_TOKEN_IN) &&
                                 first->first->kind == JS_IDENTIFIER &&
                                 !in_context(p, IN_ANY_STRICT);
    if (first->next != NULL || (js_child(first, JS_ROLE_VALUE) != NULL && !tolerates_value) ||
        (variables->op == JS_TOKEN_USING && at(p, JS_TOKEN_IN)))
        js_fail(p, variables->span, "this loop takes one plain variable, without a value",
                "write it as in `for (const a of b)`");
}

static void for_each_head(JsParser *p, JsBuilder *loop, JsNode *left, JsToken first) {
    const bool is_of = at(p, JS_TOKEN_OF);
    if (left->kind == JS_VARIABLES) {
        check_loop_variable(p, left);
    } else {
        const bool is_bare_async = first == JS_TOKEN_ASYNC && left->kind == JS_IDENTIFIER &&
                                   !(loop->node->flags & JS_ASYNC);
        if (is_of && (first == JS_TOKEN_LET || is_bare_async))
            js_fail_quoting(p, left->span, "`%s` is ambiguous before `of`",
                            "put it in parentheses");
        js_convert_to_target(p, left);
    }
    loop->node->kind = is_of ? JS_FOR_OF : JS_FOR_IN;
    js_next(p);
    add(loop, JS_ROLE_RIGHT, is_of ? js_assignment(p, STOP_NEVER) : js_expression(p, STOP_NEVER));
}

static void for_head(JsParser *p, JsBuilder *loop) {
    const JsToken first = p->token.kind;
    JsNode *left = NULL;
    if (!at(p, JS_TOKEN_SEMICOLON))
        left = add(loop, JS_ROLE_LEFT,
                   js_at_variables(p, true) ? js_variables(p, STOP_AT_IN)
                                            : js_expression(p, STOP_AT_IN));
    if ((loop->node->flags & JS_ASYNC) && !at(p, JS_TOKEN_OF)) js_fail_expecting(p, "`of`");
    if (left != NULL && (at(p, JS_TOKEN_OF) || at(p, JS_TOKEN_IN))) {
        for_each_head(p, loop, left, first);
        return;
    }
    if (left != NULL && left->kind == JS_VARIABLES) js_check_initializers(p, left);
    expect(p, JS_TOKEN_SEMICOLON);
    if (!at(p, JS_TOKEN_SEMICOLON)) add(loop, JS_ROLE_TEST, js_expression(p, STOP_NEVER));
    expect(p, JS_TOKEN_SEMICOLON);
    if (!at(p, JS_TOKEN_CLOSE_PAREN)) add(loop, JS_ROLE_RIGHT, js_expression(p, STOP_NEVER));
}

static JsNode *for_loop(JsParser *p) {
    JsBuilder loop = begin_after(p, JS_FOR);
    if (in_context(p, IN_ASYNC) && eat(p, JS_TOKEN_AWAIT)) loop.node->flags |= JS_ASYNC;
    expect(p, JS_TOKEN_OPEN_PAREN);
    JsScope scope;
    enter_scope(p, &scope, SCOPE_BLOCK);
    for_head(p, &loop);
    expect(p, JS_TOKEN_CLOSE_PAREN);
    add(&loop, JS_ROLE_BODY, loop_body(p));
    leave_scope(p);
    return finish(p, loop);
}

JsNode *js_loop(JsParser *p) {
    if (at(p, JS_TOKEN_FOR)) return for_loop(p);
    JsBuilder loop = begin_after(p, at(p, JS_TOKEN_DO) ? JS_DO_WHILE : JS_WHILE);
    if (loop.node->kind == JS_WHILE) add(&loop, JS_ROLE_TEST, js_parenthesized_test(p));
    add(&loop, JS_ROLE_BODY, loop_body(p));
    if (loop.node->kind == JS_DO_WHILE) {
        expect(p, JS_TOKEN_WHILE);
        add(&loop, JS_ROLE_TEST, js_parenthesized_test(p));
        eat(p, JS_TOKEN_SEMICOLON);
    }
    return finish(p, loop);
}

static const JsLabel *find_label(const JsParser *p, const JsNode *name) {
    const JsLabel *label = p->labels;
    while (label != NULL && !str_equal(label->name, js_text(name))) label = label->outer;
    return label;
}

JsNode *js_jump(JsParser *p) {
    const bool is_break = at(p, JS_TOKEN_BREAK);
    JsBuilder jump = begin_after(p, is_break ? JS_BREAK : JS_CONTINUE);
    bool has_target = in_context(p, is_break ? IN_LOOP | IN_SWITCH : IN_LOOP);
    if (!at_statement_end(p)) {
        const JsLabel *label = find_label(p, add(&jump, JS_ROLE_NAME, take_word(p)));
        has_target = label != NULL && (is_break || label->is_loop);
    }
    if (!has_target)
        js_fail_quoting(p, finish(p, jump)->span, "`%s` has nowhere to go",
                        "use it inside the loop or the labelled statement that it leaves");
    end_statement(p);
    return finish(p, jump);
}

// Whether a loop comes next, perhaps after more labels.
static bool at_loop(JsParser *p) {
    const JsCursor start = p->token;
    while (is_name(p->token.kind) && js_peek(p).kind == JS_TOKEN_COLON) {
        js_next(p);
        js_next(p);
    }
    const bool is_loop = at(p, JS_TOKEN_FOR) || at(p, JS_TOKEN_WHILE) || at(p, JS_TOKEN_DO);
    p->token = start;
    return is_loop;
}

JsNode *js_labeled(JsParser *p, JsNode *name) {
    name->kind = JS_WORD;
    js_check_reference(p, name);
    if (find_label(p, name) != NULL)
        js_fail_quoting(p, name->span, "the label `%s` is already in use", "choose another name");
    js_next(p);
    // Labels in a row share their answer, so that the row is read ahead only once.
    const bool is_in_row = p->labels != NULL && p->labels->body_start == name->span.start;
    const JsLabel label = {p->labels, js_text(name), p->token.start,
                           is_in_row ? p->labels->is_loop : at_loop(p)};
    p->labels = &label;
    JsBuilder statement = wrap(p, JS_LABELED, name->span.start, JS_ROLE_NAME, name);
    add(&statement, JS_ROLE_BODY, js_function_or_substatement(p));
    p->labels = label.outer;
    return finish(p, statement);
}
