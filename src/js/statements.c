// Statements, other than loops and declarations.
#include "js/grammar.h"
#include "js/scope.h"

// Steps over `close` too.
void js_statements(JsParser *p, JsBuilder *parent, JsToken close) {
    while (!at(p, close) && !at(p, JS_TOKEN_END)) add(parent, JS_ROLE_ITEM, js_statement(p));
    expect(p, close);
}

const JsNode *js_directives(JsParser *p, JsBuilder *parent) {
    const JsNode *use_strict = NULL;
    JsCursor octal = {0};
    while (at(p, JS_TOKEN_STRING)) {
        const JsCursor first = p->token;
        const JsNode *value = js_without_types(add(parent, JS_ROLE_ITEM, js_statement(p))->first);
        if (value->kind != JS_STRING) break;
        if (first.flags & TOKEN_LEGACY_OCTAL) octal = first;
        if (!STR_IS(str_slice(p->source, first.start + 1, first.end - 1), "use strict")) continue;
        use_strict = value;
        p->context |= IN_STRICT;
        if (octal.kind == JS_TOKEN_STRING) {
            p->token = octal;
            js_literal(p); // fails, now that the code is strict
        }
    }
    return use_strict;
}

static JsNode *block_in_scope(JsParser *p) {
    JsBuilder block = begin(p, JS_BLOCK);
    expect(p, JS_TOKEN_OPEN_BRACE);
    js_statements(p, &block, JS_TOKEN_CLOSE_BRACE);
    return finish(p, block);
}

static JsNode *scoped_block(JsParser *p) {
    JsScope scope;
    enter_scope(p, &scope, SCOPE_BLOCK);
    JsNode *block = block_in_scope(p);
    leave_scope(p);
    return block;
}

JsNode *js_parenthesized_test(JsParser *p) {
    expect(p, JS_TOKEN_OPEN_PAREN);
    JsNode *test = js_expression(p, STOP_NEVER);
    expect(p, JS_TOKEN_CLOSE_PAREN);
    return test;
}

// Sloppy code lets a plain function stand after an `if` or a label.
JsNode *js_function_or_substatement(JsParser *p) {
    if (!at(p, JS_TOKEN_FUNCTION) || in_context(p, IN_ANY_STRICT) ||
        js_peek(p).kind == JS_TOKEN_STAR)
        return js_substatement(p);
    JsScope scope;
    enter_scope(p, &scope, SCOPE_BLOCK);
    JsNode *function = js_statement(p);
    leave_scope(p);
    return function;
}

static JsNode *if_statement(JsParser *p) {
    JsBuilder choice = begin_after(p, JS_IF);
    add(&choice, JS_ROLE_TEST, js_parenthesized_test(p));
    add(&choice, JS_ROLE_THEN, js_function_or_substatement(p));
    if (eat(p, JS_TOKEN_ELSE)) add(&choice, JS_ROLE_ELSE, js_function_or_substatement(p));
    return finish(p, choice);
}

static JsNode *return_statement(JsParser *p) {
    if (!in_context(p, MAY_RETURN))
        js_fail(p, token_span(p), "`return` stands outside any function",
                "use an `if`, or wrap the code in a function");
    JsBuilder statement = begin_after(p, JS_RETURN);
    if (!at_statement_end(p)) add(&statement, JS_ROLE_VALUE, js_expression(p, STOP_NEVER));
    end_statement(p);
    return finish(p, statement);
}

static JsNode *throw_statement(JsParser *p) {
    JsBuilder statement = begin_after(p, JS_THROW);
    if (starts_line(p->token))
        js_fail(p, finish(p, statement)->span, "a line cannot end with `throw`",
                "start the value on the same line");
    add(&statement, JS_ROLE_VALUE, js_expression(p, STOP_NEVER));
    end_statement(p);
    return finish(p, statement);
}

static JsNode *switch_case(JsParser *p, bool *has_default) {
    if (!at(p, JS_TOKEN_CASE) && !at(p, JS_TOKEN_DEFAULT)) js_fail_expecting(p, "`case` or `}`");
    const bool is_default = at(p, JS_TOKEN_DEFAULT);
    if (is_default && *has_default)
        js_fail(p, token_span(p), "the `switch` has a second `default`", "merge the two");
    *has_default |= is_default;
    JsBuilder clause = begin_after(p, JS_CASE);
    if (!is_default) add(&clause, JS_ROLE_TEST, js_expression(p, STOP_NEVER));
    expect(p, JS_TOKEN_COLON);
    while (!at(p, JS_TOKEN_CASE) && !at(p, JS_TOKEN_DEFAULT) && !at(p, JS_TOKEN_CLOSE_BRACE))
        add(&clause, JS_ROLE_ITEM, js_statement(p));
    return finish(p, clause);
}

static JsNode *switch_statement(JsParser *p) {
    JsBuilder statement = begin_after(p, JS_SWITCH);
    add(&statement, JS_ROLE_VALUE, js_parenthesized_test(p));
    expect(p, JS_TOKEN_OPEN_BRACE);
    const JsContext outer = p->context;
    p->context |= IN_SWITCH;
    JsScope scope;
    enter_scope(p, &scope, SCOPE_BLOCK);
    bool has_default = false;
    while (!eat(p, JS_TOKEN_CLOSE_BRACE))
        add(&statement, JS_ROLE_ITEM, switch_case(p, &has_default));
    leave_scope(p);
    p->context = outer;
    return finish(p, statement);
}

static JsNode *catch_clause(JsParser *p) {
    JsBuilder clause = begin_after(p, JS_CATCH);
    JsScope scope;
    enter_scope(p, &scope, SCOPE_BLOCK);
    if (eat(p, JS_TOKEN_OPEN_PAREN)) {
        const JsNode *caught = add(&clause, JS_ROLE_TARGET, js_binding(p));
        js_declare(p, caught, caught->kind == JS_IDENTIFIER ? BIND_CATCH : BIND_LEXICAL);
        add_annotation(p, &clause);
        expect(p, JS_TOKEN_CLOSE_PAREN);
    }
    add(&clause, JS_ROLE_BODY, block_in_scope(p));
    leave_scope(p);
    return finish(p, clause);
}

static JsNode *try_statement(JsParser *p) {
    JsBuilder statement = begin_after(p, JS_TRY);
    add(&statement, JS_ROLE_BODY, scoped_block(p));
    if (at(p, JS_TOKEN_CATCH))
        add(&statement, JS_ROLE_THEN, catch_clause(p));
    else if (!at(p, JS_TOKEN_FINALLY))
        js_fail_expecting(p, "`catch` or `finally`");
    if (eat(p, JS_TOKEN_FINALLY)) add(&statement, JS_ROLE_ELSE, scoped_block(p));
    return finish(p, statement);
}

static JsNode *with_statement(JsParser *p) {
    if (in_context(p, IN_ANY_STRICT))
        js_fail(p, token_span(p), "strict code cannot use `with`", "name the object at each use");
    JsBuilder statement = begin_after(p, JS_WITH);
    add(&statement, JS_ROLE_VALUE, js_parenthesized_test(p));
    add(&statement, JS_ROLE_BODY, js_substatement(p));
    return finish(p, statement);
}

static JsNode *empty_statement(JsParser *p) {
    const JsBuilder statement = begin(p, JS_EMPTY);
    eat(p, JS_TOKEN_DEBUGGER);
    end_statement(p);
    return finish(p, statement);
}

static JsNode *expression_statement(JsParser *p) {
    const uint32_t start = p->token.start;
    p->leading_position = start;
    JsNode *value = js_expression(p, STOP_NEVER);
    if (UNLIKELY(at(p, JS_TOKEN_COLON)) && is_bare(value, JS_IDENTIFIER))
        return js_labeled(p, value);
    end_statement(p);
    return finish(p, wrap(p, JS_EXPRESSION_STATEMENT, start, JS_ROLE_VALUE, value));
}

static JsNode *statement(JsParser *p) {
    if (at(p, JS_TOKEN_NAME)) return expression_statement(p);
    switch (p->token.kind) {
    case JS_TOKEN_OPEN_BRACE: return scoped_block(p);
    case JS_TOKEN_SEMICOLON:
    case JS_TOKEN_DEBUGGER: return empty_statement(p);
    case JS_TOKEN_IF: return if_statement(p);
    case JS_TOKEN_RETURN: return return_statement(p);
    case JS_TOKEN_THROW: return throw_statement(p);
    case JS_TOKEN_SWITCH: return switch_statement(p);
    case JS_TOKEN_TRY: return try_statement(p);
    case JS_TOKEN_WITH: return with_statement(p);
    case JS_TOKEN_FOR:
    case JS_TOKEN_WHILE:
    case JS_TOKEN_DO: return js_loop(p);
    case JS_TOKEN_BREAK:
    case JS_TOKEN_CONTINUE: return js_jump(p);
    case JS_TOKEN_IMPORT:
    case JS_TOKEN_EXPORT:
        if (js_at_module_item(p))
            js_fail_quoting(p, token_span(p), "`%s` belongs at the top level of a script module",
                            "move it there");
        return expression_statement(p);
    default: {
        JsNode *declaration = js_try_declaration(p);
        return declaration != NULL ? declaration : expression_statement(p);
    }
    }
}

JsNode *js_statement(JsParser *p) {
    descend(p);
    return ascend(p, statement(p));
}

// The body of an `if`, a loop or a label.
JsNode *js_substatement(JsParser *p) {
    const Span first = token_span(p);
    JsNode *body = js_statement(p);
    if (body->kind == JS_FUNCTION_DECLARATION || body->kind == JS_CLASS_DECLARATION ||
        (body->kind == JS_VARIABLES && body->op != JS_TOKEN_VAR))
        js_fail(p, first, "a declaration cannot be the whole body of a statement",
                "put braces around it");
    return body;
}
