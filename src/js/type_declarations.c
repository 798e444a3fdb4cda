// The declarations that TypeScript adds.
#include "js/grammar.h"
#include "js/scope.h"

static void add_name(JsParser *p, JsBuilder *declaration, JsBinding binding) {
    js_declare(p, add(declaration, JS_ROLE_NAME, js_binding_name(p)), binding);
}

static JsNode *type_alias(JsParser *p) {
    JsBuilder alias = begin_after(p, JS_TYPE_ALIAS);
    add_name(p, &alias, BIND_ALIAS);
    add_type_parameters(p, &alias);
    expect(p, JS_TOKEN_ASSIGN);
    add(&alias, JS_ROLE_TYPE, js_type(p));
    end_statement(p);
    return finish(p, alias);
}

static JsNode *interface(JsParser *p) {
    JsBuilder builder = begin_after(p, JS_INTERFACE);
    add_name(p, &builder, BIND_INTERFACE);
    add_type_parameters(p, &builder);
    if (eat(p, JS_TOKEN_EXTENDS)) {
        do add(&builder, JS_ROLE_EXTENDS, js_type_reference(p));
        while (eat(p, JS_TOKEN_COMMA));
    }
    js_type_members(p, &builder);
    return finish(p, builder);
}

static JsNode *enumeration(JsParser *p) {
    JsBuilder builder = begin(p, JS_ENUM);
    const bool is_const = eat(p, JS_TOKEN_CONST);
    if (is_const) builder.node->flags |= JS_CONST;
    js_require_erasable(p, token_span(p), "an `enum`");
    js_next(p);
    add_name(p, &builder, is_const ? BIND_CONST_ENUM : BIND_ENUM);
    expect(p, JS_TOKEN_OPEN_BRACE);
    while (!eat(p, JS_TOKEN_CLOSE_BRACE)) {
        JsBuilder member = begin(p, JS_ENUM_MEMBER);
        add(&member, JS_ROLE_KEY, at(p, JS_TOKEN_STRING) ? js_literal(p) : take_word(p));
        if (eat(p, JS_TOKEN_ASSIGN)) add(&member, JS_ROLE_VALUE, js_assignment(p, STOP_NEVER));
        add(&builder, JS_ROLE_ITEM, finish(p, member));
        expect_comma_or(p, JS_TOKEN_CLOSE_BRACE);
    }
    return finish(p, builder);
}

static JsNode *namespace_block(JsParser *p) {
    const JsContext outer = p->context;
    p->context &= INHERITED_BY_FUNCTIONS;
    JsScope scope;
    enter_scope(p, &scope, SCOPE_FUNCTION);
    JsBuilder block = begin(p, JS_BLOCK);
    expect(p, JS_TOKEN_OPEN_BRACE);
    js_module_items(p, &block, JS_TOKEN_CLOSE_BRACE);
    leave_scope(p);
    p->context = outer;
    return finish(p, block);
}

// What follows a namespace's name: its block, or `.b` and the rest.
static JsNode *namespace_body(JsParser *p) {
    if (!eat(p, JS_TOKEN_DOT)) return namespace_block(p);
    descend(p);
    JsBuilder inner = begin(p, JS_NAMESPACE);
    add(&inner, JS_ROLE_NAME, js_binding_name(p));
    add(&inner, JS_ROLE_BODY, namespace_body(p));
    return ascend(p, finish(p, inner));
}

static JsNode *namespace(JsParser *p) {
    js_require_erasable(p, token_span(p), "a namespace");
    JsBuilder builder = begin(p, JS_NAMESPACE);
    if (at(p, JS_TOKEN_GLOBAL)) {
        add(&builder, JS_ROLE_NAME, take_leaf(p, JS_IDENTIFIER));
    } else if (js_next(p), at(p, JS_TOKEN_STRING)) {
        add(&builder, JS_ROLE_NAME, js_literal(p));
        if (!at(p, JS_TOKEN_OPEN_BRACE)) {
            end_statement(p);
            return finish(p, builder);
        }
    } else {
        add_name(p, &builder, BIND_MERGING);
    }
    add(&builder, JS_ROLE_BODY, namespace_body(p));
    return finish(p, builder);
}

static JsNode *ambient(JsParser *p) {
    const JsCursor start = p->token;
    const JsContext outer = p->context;
    js_next(p);
    p->context |= IN_AMBIENT;
    JsNode *declaration = js_try_declaration(p);
    p->context = outer;
    if (declaration == NULL) {
        p->token = start;
        return NULL;
    }
    declaration->flags |= JS_DECLARE;
    declaration->span.start = start.start;
    return declaration;
}

static JsNode *declaration_before(JsParser *p, JsToken next) {
    switch (p->token.kind) {
    case JS_TOKEN_TYPE: return is_name(next) ? type_alias(p) : NULL;
    case JS_TOKEN_INTERFACE: return is_name(next) ? interface(p) : NULL;
    case JS_TOKEN_NAMESPACE: return is_name(next) ? namespace(p) : NULL;
    case JS_TOKEN_MODULE: return is_name(next) || next == JS_TOKEN_STRING ? namespace(p) : NULL;
    case JS_TOKEN_GLOBAL: return next == JS_TOKEN_OPEN_BRACE ? namespace(p) : NULL;
    case JS_TOKEN_DECLARE: return is_word(next) && next != JS_TOKEN_DECLARE ? ambient(p) : NULL;
    case JS_TOKEN_ABSTRACT:
        return next == JS_TOKEN_CLASS ? js_class(p, JS_CLASS_DECLARATION, true) : NULL;
    default: return NULL;
    }
}

JsNode *js_try_type_declaration(JsParser *p) {
    if (at(p, JS_TOKEN_ENUM) || at(p, JS_TOKEN_CONST)) return enumeration(p);
    if (!is_name(p->token.kind)) return NULL;
    const JsCursor next = js_peek(p);
    if (starts_line(next) && !at(p, JS_TOKEN_GLOBAL)) return NULL;
    JsNode *declaration = declaration_before(p, next.kind);
    if (declaration != NULL && js_is_erased_declaration(declaration))
        erase_since(p, declaration->span.start, ';');
    return declaration;
}
