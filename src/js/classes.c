// Classes and their members.
#include "js/grammar.h"
#include "js/scope.h"

typedef enum {
    MODIFIER_ACCESS = 1 << 0, // `public`, `protected`, `private`
    MODIFIER_STATIC = 1 << 1,
    MODIFIER_OVERRIDE = 1 << 2,
    MODIFIER_READONLY = 1 << 3,
    MODIFIER_ABSTRACT = 1 << 4,
    MODIFIER_DECLARE = 1 << 5,
} Modifiers;

typedef struct {
    bool is_abstract;
    bool is_derived;
    bool has_constructor;
} Class;

void js_decorators(JsParser *p, JsBuilder *decorated) {
    while (at(p, JS_TOKEN_AT)) {
        if (!is_typescript(p) || p->is_snippet)
            js_fail(p, token_span(p), "`@` has no meaning here",
                    "a decorator needs a script with `lang=\"ts\"`; a path needs quotes");
        js_next(p);
        descend(p);
        add(decorated, JS_ROLE_DECORATOR, ascend(p, js_operand(p)));
    }
}

static Modifiers modifier_for(const JsParser *p) {
    if (at(p, JS_TOKEN_STATIC)) return MODIFIER_STATIC;
    if (!is_typescript(p)) return 0;
    switch (p->token.kind) {
    case JS_TOKEN_PUBLIC:
    case JS_TOKEN_PROTECTED:
    case JS_TOKEN_PRIVATE: return MODIFIER_ACCESS;
    case JS_TOKEN_OVERRIDE: return MODIFIER_OVERRIDE;
    case JS_TOKEN_READONLY: return MODIFIER_READONLY;
    case JS_TOKEN_ABSTRACT: return MODIFIER_ABSTRACT;
    case JS_TOKEN_DECLARE: return MODIFIER_DECLARE;
    default: return 0;
    }
}

static Modifiers read_modifiers(JsParser *p, const Class *class) {
    const Modifiers ordered = MODIFIER_ABSTRACT - 1;
    Modifiers seen = 0;
    for (Modifiers modifier = 0; (modifier = modifier_for(p)) != 0; seen |= modifier) {
        const JsCursor next = js_peek(p);
        if (!js_starts_key(next.kind) && next.kind != JS_TOKEN_STAR) break;
        if (starts_line(next) && modifier != MODIFIER_STATIC) break;
        if ((seen & modifier) || (seen & ordered) > modifier ||
            (modifier == MODIFIER_ABSTRACT && !class->is_abstract) ||
            (modifier == MODIFIER_OVERRIDE && !class->is_derived))
            js_fail_quoting(p, token_span(p), "`%s` cannot stand here",
                            "remove it, or move it left");
        // The word may be all that ends a field on the line before.
        if (p->is_snippet && modifier != MODIFIER_STATIC)
            js_add_erasure(p, (Span){p->token.start, next.start}, seen == 0 ? ';' : 0);
        p->token = next;
    }
    return seen;
}

static JsContext initializer_context(const JsParser *p) {
    return (p->context & INHERITED_BY_FUNCTIONS) | IN_INITIALIZER | MAY_NEW_TARGET |
           MAY_SUPER_MEMBER;
}

static JsNode *static_block(JsParser *p) {
    const JsContext outer = p->context;
    const JsLabel *labels = p->labels;
    p->context = initializer_context(p) | IN_STATIC_BLOCK;
    p->labels = NULL;
    JsScope scope;
    enter_scope(p, &scope, SCOPE_FUNCTION);
    JsBuilder block = begin_after(p, JS_STATIC_BLOCK);
    js_next(p);
    js_statements(p, &block, JS_TOKEN_CLOSE_BRACE);
    leave_scope(p);
    p->context = outer;
    p->labels = labels;
    return finish(p, block);
}

static _Noreturn void fail_member(JsParser *p, const JsNode *member, const char *message) {
    js_fail_quoting(p, js_child(member, JS_ROLE_KEY)->span, message,
                    "rename the member, or change its form");
}

// Returns whether it has a body.
static bool method(JsParser *p, Class *class, JsBuilder *member, Modifiers modifiers) {
    const JsNode *node = member->node;
    member->node->kind = JS_METHOD;
    const bool is_constructor =
        !(node->flags & JS_STATIC) && js_key_is(p, node, STR("constructor"));
    if (is_constructor && (node->flags & (JS_ASYNC | JS_GENERATOR | JS_GETTER | JS_SETTER)))
        fail_member(p, node, "the `%s` must be a plain method");
    if (modifiers & (MODIFIER_READONLY | MODIFIER_DECLARE))
        fail_member(p, node, "the method `%s` has a modifier that is only for fields");
    const JsContext allowed =
        is_constructor && class->is_derived ? MAY_SUPER_MEMBER | MAY_SUPER_CALL : MAY_SUPER_MEMBER;
    if (!js_method(p, member, allowed, false)) return false;
    if (modifiers & MODIFIER_ABSTRACT) fail_member(p, node, "the abstract `%s` cannot have a body");
    if (is_constructor && class->has_constructor && (!is_typescript(p) || p->is_snippet))
        fail_member(p, node, "the class has a second `%s`");
    class->has_constructor |= is_constructor;
    return true;
}

static void field(JsParser *p, JsBuilder *member, Modifiers modifiers) {
    if (js_key_is(p, member->node, STR("constructor")))
        fail_member(p, member->node, "a field cannot be named `%s`");
    if (!(member->node->flags & JS_OPTIONAL) && !starts_line(p->token))
        eat_erased(p, JS_TOKEN_BANG);
    add_annotation(p, member);
    if (eat(p, JS_TOKEN_ASSIGN)) {
        if ((modifiers & MODIFIER_ABSTRACT) ||
            ((modifiers & MODIFIER_DECLARE) && !(modifiers & MODIFIER_READONLY)))
            fail_member(p, member->node, "`%s` is only declared, so it cannot have a value");
        const JsContext outer = p->context;
        p->context = initializer_context(p);
        add(member, JS_ROLE_VALUE, js_assignment(p, STOP_NEVER));
        p->context = outer;
    } else if (!at(p, JS_TOKEN_SEMICOLON)) {
        // Without its type, a field named `get` would be a prefix of the next member.
        const JsNode *key = js_child(member->node, JS_ROLE_KEY);
        if ((key->op == JS_TOKEN_GET || key->op == JS_TOKEN_SET || key->op == JS_TOKEN_STATIC) &&
            key->span.end != p->token.previous_end)
            erase_since(p, p->token.previous_end, ';');
    }
    end_statement(p);
}

// Returns whether it exists when the code runs.
static bool keyed_member(JsParser *p, Class *class, JsBuilder *member, Modifiers modifiers) {
    const JsFlags prefix = js_method_prefix(p);
    member->node->flags |= prefix;
    const JsNode *key = at(p, JS_TOKEN_PRIVATE_NAME)
                            ? add(member, JS_ROLE_KEY, take_leaf(p, JS_PRIVATE_NAME))
                            : js_key(p, member);
    if (js_key_is(p, member->node, STR("#constructor")) && key->kind == JS_PRIVATE_NAME)
        fail_member(p, member->node, "a member cannot be named `%s`");
    if ((modifiers & MODIFIER_STATIC) && js_key_is(p, member->node, STR("prototype")))
        fail_member(p, member->node, "a static member cannot be named `%s`");
    if (eat_erased(p, JS_TOKEN_QUESTION)) member->node->flags |= JS_OPTIONAL;
    bool is_real = !(modifiers & (MODIFIER_ABSTRACT | MODIFIER_DECLARE));
    if (prefix != 0 || at(p, JS_TOKEN_OPEN_PAREN) || at(p, JS_TOKEN_LESS))
        is_real = method(p, class, member, modifiers);
    else
        field(p, member, modifiers);
    if (key->kind == JS_PRIVATE_NAME &&
        (is_real || (member->node->kind == JS_FIELD && !p->is_snippet)))
        js_declare_private(p, key, member->node->flags);
    return is_real;
}

static JsNode *class_member(JsParser *p, Class *class) {
    if (at(p, JS_TOKEN_STATIC) && js_peek(p).kind == JS_TOKEN_OPEN_BRACE) return static_block(p);
    JsBuilder member = begin(p, JS_FIELD);
    js_decorators(p, &member);
    const Modifiers modifiers = read_modifiers(p, class);
    if (modifiers & MODIFIER_STATIC) member.node->flags |= JS_STATIC;
    if (is_typescript(p) && js_at_index_signature(p)) {
        if (modifiers & ~(Modifiers)(MODIFIER_STATIC | MODIFIER_READONLY))
            js_fail(p, span_since(p, member.node->span.start),
                    "an index signature can only be `static` or `readonly`",
                    "remove the other modifiers");
        js_index_signature(p, &member);
        if (!eat(p, JS_TOKEN_COMMA)) end_statement(p);
    } else if (keyed_member(p, class, &member, modifiers)) {
        return finish(p, member);
    }
    member.node->flags |= JS_DECLARE;
    erase_since(p, member.node->span.start, ';');
    return finish(p, member);
}

static void heritage(JsParser *p, JsBuilder *builder, Class *class) {
    if (eat(p, JS_TOKEN_EXTENDS)) {
        class->is_derived = true;
        add(builder, JS_ROLE_EXTENDS, js_operand(p));
        if (at_type_arguments(p)) add(builder, JS_ROLE_TYPE_ARGUMENTS, js_type_arguments(p));
    }
    const uint32_t start = p->token.previous_end;
    if (!is_typescript(p) || !eat(p, JS_TOKEN_IMPLEMENTS)) return;
    do add(builder, JS_ROLE_TYPE, js_type_reference(p));
    while (eat(p, JS_TOKEN_COMMA));
    erase_since(p, start, 0);
}

JsNode *js_class(JsParser *p, JsKind kind, bool needs_name) {
    descend(p);
    JsBuilder builder = begin(p, kind);
    js_decorators(p, &builder);
    return ascend(p, js_class_after_decorators(p, builder, needs_name));
}

JsNode *js_class_after_decorators(JsParser *p, JsBuilder builder, bool needs_name) {
    const uint32_t start = p->token.start;
    Class class = {.is_abstract = is_typescript(p) && eat(p, JS_TOKEN_ABSTRACT)};
    if (class.is_abstract) erase_since(p, start, 0);
    const JsContext outer = p->context;
    p->context |= IN_STRICT;
    expect(p, JS_TOKEN_CLASS);
    if (needs_name ||
        (is_name(p->token.kind) && !(at(p, JS_TOKEN_IMPLEMENTS) && is_typescript(p)))) {
        const JsNode *name = add(&builder, JS_ROLE_NAME, js_binding_name(p));
        if (builder.node->kind == JS_CLASS_DECLARATION)
            js_declare(p, name, in_context(p, IN_AMBIENT) ? BIND_MERGING : BIND_CLASS);
    }
    add_type_parameters(p, &builder);
    heritage(p, &builder, &class);
    expect(p, JS_TOKEN_OPEN_BRACE);
    JsClassScope scope = {.parent = p->class_scope};
    p->class_scope = &scope;
    while (!at(p, JS_TOKEN_CLOSE_BRACE))
        if (!eat(p, JS_TOKEN_SEMICOLON)) add(&builder, JS_ROLE_ITEM, class_member(p, &class));
    js_leave_class_scope(p);
    p->context = outer;
    js_next(p);
    return finish(p, builder);
}
