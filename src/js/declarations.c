// Variables, and the choice between the kinds of declaration.
#include "js/grammar.h"
#include "js/scope.h"

// `using a`, but not `using of b` in a loop.
static bool at_using(JsParser *p, bool in_for) {
    const JsCursor start = p->token;
    bool is_using = false;
    if (eat(p, JS_TOKEN_USING) && is_name(p->token.kind) && !starts_line(p->token)) {
        const bool may_be_operator = in_for && at(p, JS_TOKEN_OF);
        is_using = !may_be_operator || js_peek(p).kind == JS_TOKEN_ASSIGN;
    }
    p->token = start;
    return is_using;
}

static bool at_await_using(JsParser *p) {
    if (!in_context(p, IN_ASYNC)) return false;
    const JsCursor start = p->token;
    js_next(p);
    const bool is_using = !starts_line(p->token) && at_using(p, false);
    p->token = start;
    return is_using;
}

bool js_at_variables(JsParser *p, bool in_for) {
    switch (p->token.kind) {
    case JS_TOKEN_VAR:
    case JS_TOKEN_CONST: return true;
    case JS_TOKEN_USING: return at_using(p, in_for);
    case JS_TOKEN_AWAIT: return at_await_using(p);
    case JS_TOKEN_LET: {
        if (in_context(p, IN_STRICT)) return true;
        const JsToken next = js_peek(p).kind;
        return next == JS_TOKEN_OPEN_BRACKET || next == JS_TOKEN_OPEN_BRACE ||
               (is_word(next) && next != JS_TOKEN_IN && next != JS_TOKEN_INSTANCEOF);
    }
    default: return false;
    }
}

JsNode *js_variables(JsParser *p, JsStop stop) {
    JsBuilder variables = begin(p, JS_VARIABLES);
    if (eat(p, JS_TOKEN_AWAIT)) variables.node->flags |= JS_ASYNC;
    const JsToken keyword = p->token.kind;
    variables.node->op = keyword;
    do {
        js_next(p);
        JsBuilder declarator = begin(p, JS_DECLARATOR);
        const JsNode *target = add(&declarator, JS_ROLE_TARGET,
                                   keyword == JS_TOKEN_USING ? js_binding_name(p) : js_binding(p));
        js_declare(p, target, keyword == JS_TOKEN_VAR ? BIND_VAR : BIND_LEXICAL);
        if (at_on_same_line(p, JS_TOKEN_BANG) && target->kind == JS_IDENTIFIER)
            eat_erased(p, JS_TOKEN_BANG);
        add_annotation(p, &declarator);
        if (eat(p, JS_TOKEN_ASSIGN)) add(&declarator, JS_ROLE_VALUE, js_assignment(p, stop));
        add(&variables, JS_ROLE_ITEM, finish(p, declarator));
    } while (at(p, JS_TOKEN_COMMA));
    return finish(p, variables);
}

void js_check_initializers(JsParser *p, const JsNode *variables) {
    if (in_context(p, IN_AMBIENT)) return;
    const bool is_constant = variables->op == JS_TOKEN_CONST || variables->op == JS_TOKEN_USING;
    FOR_EACH_JS_CHILD (declarator, variables)
        if ((is_constant || declarator->first->kind != JS_IDENTIFIER) &&
            js_child(declarator, JS_ROLE_VALUE) == NULL)
            js_fail_quoting(p, declarator->first->span, "`%s` is declared without a value",
                            "add `=` and a value");
}

static JsNode *variable_statement(JsParser *p) {
    if (at(p, JS_TOKEN_USING) && p->scope->parent == NULL && !(p->syntax & JS_SYNTAX_MODULE) &&
        !in_context(p, MAY_RETURN))
        js_fail(p, token_span(p), "`using` needs a block around it", "put the code in braces");
    JsNode *variables = js_variables(p, STOP_NEVER);
    end_statement(p);
    js_check_initializers(p, variables);
    variables->span.end = p->token.previous_end;
    return variables;
}

// Looks at the text, which costs less than a token, since nearly every `const` is a variable.
static bool at_const_enum(JsParser *p) {
    const char *after = p->text + p->token.end;
    if (after[0] == ' ' && after[1] != 'e' && is_ascii_letter(after[1])) return false;
    return js_peek(p).kind == JS_TOKEN_ENUM;
}

JsNode *js_try_declaration(JsParser *p) {
    if (at(p, JS_TOKEN_CONST) && is_typescript(p) && at_const_enum(p))
        return js_try_type_declaration(p);
    if (js_at_variables(p, false)) return variable_statement(p);
    if (at(p, JS_TOKEN_FUNCTION) || js_at_async_function(p))
        return js_function(p, JS_FUNCTION_DECLARATION, true);
    if (at(p, JS_TOKEN_CLASS) || at(p, JS_TOKEN_AT)) return js_class(p, JS_CLASS_DECLARATION, true);
    return is_typescript(p) ? js_try_type_declaration(p) : NULL;
}
