// Names, the patterns that bind them, and the expressions that can be assigned to.
#include "js/grammar.h"

static _Noreturn void fail_reserved(JsParser *p, const JsNode *name) {
    js_fail_quoting(p, name->span, "`%s` is a reserved word here, so it cannot name a variable",
                    "choose another name");
}

static bool is_reserved(const JsParser *p, JsToken word, JsContext strictness) {
    if (word == JS_TOKEN_AWAIT)
        return (p->syntax & JS_SYNTAX_MODULE) ||
               in_context(p, IN_ASYNC | IN_STATIC_BLOCK | (strictness & IN_STRICT_OUTPUT));
    if (word == JS_TOKEN_YIELD && in_context(p, IN_GENERATOR)) return true;
    return !is_name(word) || (word < JS_TOKEN_ARGUMENTS && in_context(p, strictness));
}

void js_check_reference(JsParser *p, const JsNode *name) {
    if (LIKELY(name->op >= JS_TOKEN_NAME)) return;
    if (is_reserved(p, name->op, name->kind == JS_WORD ? IN_ANY_STRICT : IN_STRICT))
        fail_reserved(p, name);
    if (name->op == JS_TOKEN_ARGUMENTS && in_context(p, IN_INITIALIZER))
        js_fail(p, name->span, "a field or a static block has no `arguments`",
                "use it inside a method");
}

void js_check_binding(JsParser *p, const JsNode *name) {
    if (LIKELY(name->op >= JS_TOKEN_NAME)) return;
    if (in_context(p, IN_AMBIENT) && is_name(name->op)) return;
    if (is_reserved(p, name->op, IN_ANY_STRICT) ||
        (name->op >= JS_TOKEN_ARGUMENTS && in_context(p, IN_ANY_STRICT)))
        fail_reserved(p, name);
}

JsNode *js_binding_name(JsParser *p) {
    if (UNLIKELY(!is_word(p->token.kind))) js_fail_expecting(p, "a name");
    JsNode *name = take_leaf(p, JS_IDENTIFIER);
    js_check_binding(p, name);
    return name;
}

JsNode *js_with_default(JsParser *p, JsNode *target) {
    if (!eat(p, JS_TOKEN_ASSIGN)) return target;
    JsBuilder fallback = wrap(p, JS_DEFAULT, target->span.start, JS_ROLE_TARGET, target);
    add(&fallback, JS_ROLE_VALUE, js_assignment(p, STOP_NEVER));
    return finish(p, fallback);
}

JsNode *js_rest(JsParser *p, JsRule *target) {
    JsBuilder rest = begin_after(p, JS_REST);
    add(&rest, JS_ROLE_TARGET, target(p));
    return finish(p, rest);
}

void js_check_rest_is_last(JsParser *p, const JsNode *rest, JsToken next) {
    if (rest->kind == JS_REST && next == JS_TOKEN_COMMA)
        js_fail(p, rest->span, "nothing may follow a `...` that collects the rest",
                "move it to the end, with no comma after it");
}

static JsNode *array_element(JsParser *p) {
    if (at(p, JS_TOKEN_COMMA)) return js_hole(p);
    return at(p, JS_TOKEN_ELLIPSIS) ? js_rest(p, js_binding) : js_with_default(p, js_binding(p));
}

static JsNode *object_element(JsParser *p) {
    if (at(p, JS_TOKEN_ELLIPSIS)) return js_rest(p, js_binding_name);
    JsBuilder property = begin(p, JS_PROPERTY);
    const JsNode *key = js_key(p, &property);
    JsNode *target = NULL;
    if (at(p, JS_TOKEN_COLON) || key->kind != JS_WORD) {
        expect(p, JS_TOKEN_COLON);
        target = js_binding(p);
    } else {
        property.node->flags |= JS_SHORTHAND;
        target = copy_leaf(p, key, JS_IDENTIFIER);
        js_check_binding(p, target);
    }
    add(&property, JS_ROLE_VALUE, js_with_default(p, target));
    return finish(p, property);
}

static JsNode *pattern(JsParser *p, JsKind kind, JsRule *element, JsToken close) {
    JsBuilder list = begin_after(p, kind);
    while (!eat(p, close)) {
        const JsNode *item = add(&list, JS_ROLE_ITEM, element(p));
        js_check_rest_is_last(p, item, p->token.kind);
        expect_comma_or(p, close);
    }
    return finish(p, list);
}

// The limit on brackets bounds this recursion.
JsNode *js_binding(JsParser *p) {
    if (at(p, JS_TOKEN_OPEN_BRACE))
        return pattern(p, JS_OBJECT_PATTERN, object_element, JS_TOKEN_CLOSE_BRACE);
    if (at(p, JS_TOKEN_OPEN_BRACKET))
        return pattern(p, JS_ARRAY_PATTERN, array_element, JS_TOKEN_CLOSE_BRACKET);
    return js_binding_name(p);
}

static _Noreturn void fail_unassignable(JsParser *p, const JsNode *target) {
    js_fail_quoting(p, target->span, "`%s` cannot be assigned to",
                    target->flags & JS_IN_CHAIN
                        ? "use `.` in place of `?.`"
                        : "assign to a name or a property; to compare, write `===`");
}

void js_check_simple_target(JsParser *p, const JsNode *target, bool allows_call) {
    const JsNode *inner = target;
    while (inner->kind >= JS_AS && inner->kind < JS_INSTANTIATION)
        inner = js_child(inner, JS_ROLE_VALUE);
    if (inner->kind == JS_IDENTIFIER) {
        if ((inner->op == JS_TOKEN_EVAL && in_context(p, IN_STRICT)) ||
            (inner->op == JS_TOKEN_ARGUMENTS && in_context(p, IN_ANY_STRICT)))
            js_fail_quoting(p, inner->span, "strict code cannot assign to `%s`",
                            "use another variable");
        return;
    }
    // For the sake of old pages, sloppy code fails on `f() = 1` only when it runs.
    const bool is_tolerated =
        allows_call && target->kind == JS_CALL && !in_context(p, IN_ANY_STRICT);
    if ((inner->kind != JS_MEMBER && !is_tolerated) || (inner->flags & JS_IN_CHAIN))
        fail_unassignable(p, inner);
}

static void convert_pattern(JsParser *p, JsNode *node);

static void convert_element(JsParser *p, JsNode *node) {
    // The target of an assignment was converted when its `=` was read.
    if (is_bare(node, JS_ASSIGNMENT) && node->op == JS_TOKEN_ASSIGN) node->kind = JS_DEFAULT;
    if (node->kind != JS_DEFAULT)
        convert_pattern(p, node);
    else if (node->first->kind != JS_ARRAY_PATTERN && node->first->kind != JS_OBJECT_PATTERN)
        js_check_simple_target(p, node->first, false);
}

static void convert_pattern(JsParser *p, JsNode *node) {
    if (!is_bare(node, JS_ARRAY) && !is_bare(node, JS_OBJECT)) {
        js_check_simple_target(p, node, false);
        return;
    }
    node->kind = node->kind == JS_ARRAY ? JS_ARRAY_PATTERN : JS_OBJECT_PATTERN;
    FOR_EACH (JsNode, item, node->first) {
        if (item->kind == JS_SPREAD) {
            item->kind = JS_REST;
            item->first->role = JS_ROLE_TARGET;
            js_check_rest_is_last(p, item, item->op);
            if (node->kind == JS_OBJECT_PATTERN) js_check_simple_target(p, item->first, false);
            convert_pattern(p, item->first);
        } else if (item->kind != JS_HOLE) {
            convert_element(p, item->kind == JS_PROPERTY ? item->first->next : item);
        }
    }
}

void js_convert_to_target(JsParser *p, JsNode *expression) {
    if (expression->kind == JS_CALL)
        js_check_simple_target(p, expression, true);
    else
        convert_pattern(p, expression);
}
