// Functions and methods: their signatures and bodies.
#include "js/grammar.h"
#include "js/scope.h"

static bool is_parameter_modifier(JsToken kind) {
    return kind == JS_TOKEN_PUBLIC || kind == JS_TOKEN_PRIVATE || kind == JS_TOKEN_PROTECTED ||
           kind == JS_TOKEN_READONLY || kind == JS_TOKEN_OVERRIDE;
}

// `constructor(private a)`, which also declares a field.
static void parameter_modifiers(JsParser *p, const JsNode *function) {
    while (is_parameter_modifier(p->token.kind) && is_typescript(p)) {
        const JsCursor next = js_peek(p);
        if (!is_word(next.kind) || starts_line(next)) return;
        if (function->kind != JS_METHOD || !js_key_is(p, function, STR("constructor")))
            js_fail_quoting(p, token_span(p), "only a constructor's parameter can be `%s`",
                            "remove the word");
        js_require_erasable(p, token_span(p), "a parameter that declares a field");
        p->token = next;
    }
}

static JsNode *this_parameter(JsParser *p, JsBuilder parameter) {
    add(&parameter, JS_ROLE_TARGET, take_leaf(p, JS_THIS));
    add_annotation(p, &parameter);
    const uint32_t end = at(p, JS_TOKEN_COMMA) ? p->token.end : p->token.previous_end;
    if (p->is_snippet) js_add_erasure(p, (Span){parameter.node->span.start, end}, 0);
    return finish(p, parameter);
}

static JsNode *parameter(JsParser *p, const JsNode *function) {
    JsBuilder builder = begin(p, JS_PARAMETER);
    if (UNLIKELY(!at(p, JS_TOKEN_NAME))) {
        if (at(p, JS_TOKEN_THIS) && is_typescript(p) && function->kind != JS_ARROW)
            return this_parameter(p, builder);
        js_decorators(p, &builder);
        parameter_modifiers(p, function);
    }
    const JsNode *target = add(&builder, JS_ROLE_TARGET,
                               at(p, JS_TOKEN_ELLIPSIS) ? js_rest(p, js_binding) : js_binding(p));
    if (target->kind != JS_REST && eat_erased(p, JS_TOKEN_QUESTION))
        builder.node->flags |= JS_OPTIONAL;
    add_annotation(p, &builder);
    if (target->kind == JS_REST) {
        if (!in_context(p, IN_AMBIENT)) js_check_rest_is_last(p, target, p->token.kind);
    } else if (eat(p, JS_TOKEN_ASSIGN)) {
        add(&builder, JS_ROLE_VALUE, js_assignment(p, STOP_NEVER));
    }
    return finish(p, builder);
}

void js_parameter_list(JsParser *p, JsBuilder *function, JsToken close) {
    const JsContext outer = p->context;
    p->context |= IN_PARAMETERS;
    while (!at(p, close)) {
        add(function, JS_ROLE_ITEM, parameter(p, function->node));
        expect_comma_or(p, close);
    }
    p->context = outer;
}

void js_signature(JsParser *p, JsBuilder *function, JsToken before_return_type) {
    add_type_parameters(p, function);
    expect(p, JS_TOKEN_OPEN_PAREN);
    js_parameter_list(p, function, JS_TOKEN_CLOSE_PAREN);
    js_next(p);
    if (before_return_type == JS_TOKEN_COLON && !(at(p, JS_TOKEN_COLON) && is_typescript(p)))
        return;
    const uint32_t start = p->token.previous_end;
    expect(p, before_return_type);
    add(function, JS_ROLE_TYPE, js_return_type(p));
    erase_since(p, start, 0);
}

static bool has_simple_parameters(const JsNode *function) {
    FOR_EACH_JS_ITEM (item, function)
        if (!js_is_leaf(js_child(item, JS_ROLE_TARGET)) || js_child(item, JS_ROLE_VALUE) != NULL)
            return false;
    return true;
}

typedef struct {
    JsParser *parser;
    bool must_differ;
} Parameters;

static void declare_parameter(void *context, const JsNode *name) {
    const Parameters *parameters = context;
    JsParser *p = parameters->parser;
    TableEntry *entry = table_add(p->arena, &p->scope->names, js_text(name));
    if (entry->number != 0 && parameters->must_differ)
        js_fail_quoting(p, name->span, "two parameters are named `%s`",
                        "give one of the two another name");
    entry->number = BIND_VAR;
}

void js_declare_parameters(JsParser *p, const JsNode *function) {
    Parameters parameters = {p, function->kind == JS_ARROW || function->kind == JS_METHOD ||
                                    in_context(p, IN_ANY_STRICT) ||
                                    !has_simple_parameters(function)};
    FOR_EACH_JS_ITEM (item, function) js_visit_bound_names(item, declare_parameter, &parameters);
}

// A "use strict" reaches back to the function's name and parameters.
static void apply_use_strict(JsParser *p, const JsNode *function, const JsNode *directive) {
    if (!has_simple_parameters(function))
        js_fail(p, directive->span,
                "\"use strict\" cannot follow parameters with defaults, patterns or `...`",
                "remove the directive");
    const JsContext inner = p->context;
    p->context &= INHERITED_BY_FUNCTIONS;
    FOR_EACH_JS_CHILD (child, function) {
        const JsNode *name = child->kind == JS_PARAMETER ? js_child(child, JS_ROLE_TARGET) : child;
        if (name->kind == JS_IDENTIFIER && child->role != JS_ROLE_KEY) js_check_binding(p, name);
    }
    p->context = inner;
}

JsNode *js_function_body(JsParser *p, const JsNode *function) {
    if (UNLIKELY(in_context(p, IN_AMBIENT)))
        js_fail(p, token_span(p), "a function under `declare` cannot have a body",
                "remove the body, or the `declare`");
    const JsLabel *labels = p->labels;
    p->labels = NULL;
    JsScope scope;
    enter_scope(p, &scope, SCOPE_FUNCTION);
    JsBuilder body = begin(p, JS_BLOCK);
    expect(p, JS_TOKEN_OPEN_BRACE);
    const JsNode *use_strict = at(p, JS_TOKEN_STRING) ? js_directives(p, &body) : NULL;
    if (use_strict != NULL) apply_use_strict(p, function, use_strict);
    js_declare_parameters(p, function);
    js_statements(p, &body, JS_TOKEN_CLOSE_BRACE);
    leave_scope(p);
    p->labels = labels;
    return finish(p, body);
}

static JsContext context_inside(const JsParser *p, const JsNode *function) {
    JsContext context = (p->context & INHERITED_BY_FUNCTIONS) | MAY_RETURN | MAY_NEW_TARGET;
    if (function->flags & JS_ASYNC) context |= IN_ASYNC;
    if (function->flags & JS_GENERATOR) context |= IN_GENERATOR;
    return context;
}

void js_check_accessor(JsParser *p, const JsNode *method) {
    if (!(method->flags & (JS_GETTER | JS_SETTER))) return;
    uint32_t count = 0;
    FOR_EACH_JS_ITEM (item, method) {
        const JsKind kind = js_child(item, JS_ROLE_TARGET)->kind;
        if (kind != JS_THIS) count += kind == JS_REST ? 2 : 1;
    }
    if (count != (method->flags & JS_SETTER ? 1 : 0))
        js_fail(p, js_child(method, JS_ROLE_KEY)->span,
                "a getter takes no parameter, and a setter exactly one", "correct the parameters");
}

bool js_method(JsParser *p, JsBuilder *method, JsContext allowed, bool needs_body) {
    const JsContext outer = p->context;
    p->context = context_inside(p, method->node) | allowed;
    js_signature(p, method, JS_TOKEN_COLON);
    js_check_accessor(p, method->node);
    const bool has_body = needs_body || !is_typescript(p) || at(p, JS_TOKEN_OPEN_BRACE);
    if (has_body)
        add(method, JS_ROLE_BODY, js_function_body(p, method->node));
    else
        end_statement(p);
    p->context = outer;
    return has_body;
}

bool js_at_async_function(JsParser *p) {
    if (!at(p, JS_TOKEN_ASYNC)) return false;
    const JsCursor next = js_peek(p);
    return next.kind == JS_TOKEN_FUNCTION && !starts_line(next);
}

JsNode *js_function(JsParser *p, JsKind kind, bool needs_name) {
    JsBuilder function = begin(p, kind);
    if (eat(p, JS_TOKEN_ASYNC)) function.node->flags |= JS_ASYNC;
    js_next(p);
    if (eat(p, JS_TOKEN_STAR)) function.node->flags |= JS_GENERATOR;
    if (needs_name || is_word(p->token.kind)) {
        // The name of an expression lives inside it.
        const JsContext outer = p->context;
        if (kind == JS_FUNCTION) p->context = context_inside(p, function.node);
        add(&function, JS_ROLE_NAME, js_binding_name(p));
        p->context = outer;
    }
    if (!js_method(p, &function, 0, kind == JS_FUNCTION))
        erase_since(p, function.node->span.start, ';');
    if (kind == JS_FUNCTION_DECLARATION) js_declare_function(p, function.node);
    return finish(p, function);
}
