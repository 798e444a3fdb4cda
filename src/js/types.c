// TypeScript's types, apart from their lists of members.
#include "js/grammar.h"

JsNode *js_type_name(JsParser *p) {
    if (UNLIKELY(!is_name(p->token.kind))) js_fail_expecting(p, "a type");
    if (UNLIKELY(p->token.kind < JS_TOKEN_ARGUMENTS) && !at(p, JS_TOKEN_AWAIT) &&
        in_context(p, IN_STRICT))
        js_fail_expecting(p, "a type");
    return take_leaf(p, JS_WORD);
}

static JsNode *qualified_after(JsParser *p, JsNode *name) {
    while (eat(p, JS_TOKEN_DOT)) {
        JsBuilder qualified = wrap(p, JS_QUALIFIED_NAME, name->span.start, JS_ROLE_LEFT, name);
        add(&qualified, JS_ROLE_RIGHT, take_word(p));
        name = finish(p, qualified);
    }
    return name;
}

JsNode *js_entity_name(JsParser *p) {
    return qualified_after(p, take_word(p));
}

ALWAYS_INLINE JsNode *finish_with_arguments(JsParser *p, JsBuilder type) {
    if (at_type_arguments(p) && !starts_line(p->token))
        add(&type, JS_ROLE_TYPE_ARGUMENTS, js_type_arguments(p));
    return finish(p, type);
}

JsNode *js_type_reference(JsParser *p) {
    JsBuilder reference = begin(p, JS_TYPE_REFERENCE);
    add(&reference, JS_ROLE_NAME, qualified_after(p, js_type_name(p)));
    return finish_with_arguments(p, reference);
}

JsNode *js_asserted_type(JsParser *p) {
    if (!at(p, JS_TOKEN_CONST)) return js_type(p);
    JsBuilder reference = begin(p, JS_TYPE_REFERENCE);
    add(&reference, JS_ROLE_NAME, take_word(p));
    return finish(p, reference);
}

static JsNode *import_type(JsParser *p) {
    JsBuilder import = begin_after(p, JS_TYPE_IMPORT);
    expect(p, JS_TOKEN_OPEN_PAREN);
    add(&import, JS_ROLE_SOURCE, js_string(p));
    if (eat(p, JS_TOKEN_COMMA) && at(p, JS_TOKEN_OPEN_BRACE)) js_object(p);
    expect(p, JS_TOKEN_CLOSE_PAREN);
    if (eat(p, JS_TOKEN_DOT)) add(&import, JS_ROLE_NAME, js_entity_name(p));
    return finish_with_arguments(p, import);
}

static JsNode *type_query(JsParser *p) {
    JsBuilder query = begin_after(p, JS_TYPE_QUERY);
    add(&query, JS_ROLE_NAME, at(p, JS_TOKEN_IMPORT) ? import_type(p) : js_entity_name(p));
    return finish_with_arguments(p, query);
}

static JsNode *negative_number(JsParser *p) {
    JsBuilder negation = begin_after(p, JS_UNARY);
    negation.node->op = JS_TOKEN_MINUS;
    if (!at(p, JS_TOKEN_NUMBER) && !at(p, JS_TOKEN_BIGINT)) js_fail_expecting(p, "a number");
    add(&negation, JS_ROLE_VALUE, js_literal(p));
    return finish(p, negation);
}

static JsNode *literal_type(JsParser *p, JsNode *value) {
    return finish(p, wrap(p, JS_TYPE_LITERAL, value->span.start, JS_ROLE_VALUE, value));
}

static JsNode *parenthesized_type(JsParser *p) {
    js_next(p);
    JsNode *inner = js_type(p);
    expect(p, JS_TOKEN_CLOSE_PAREN);
    inner->flags |= JS_PARENTHESIZED;
    return inner;
}

static JsNode *primary_type(JsParser *p) {
    switch (p->token.kind) {
    case JS_TOKEN_PRIMITIVE:
        if (p->text[p->token.end] == '.') return js_type_reference(p);
        return take_leaf(p, JS_TYPE_KEYWORD);
    case JS_TOKEN_VOID:
    case JS_TOKEN_NULL:
    case JS_TOKEN_THIS: return take_leaf(p, JS_TYPE_KEYWORD);
    case JS_TOKEN_STRING:
    case JS_TOKEN_NUMBER:
    case JS_TOKEN_BIGINT: return literal_type(p, js_literal(p));
    case JS_TOKEN_TRUE: return literal_type(p, take_leaf(p, JS_TRUE));
    case JS_TOKEN_FALSE: return literal_type(p, take_leaf(p, JS_FALSE));
    case JS_TOKEN_MINUS: return literal_type(p, negative_number(p));
    case JS_TOKEN_BACKTICK: return js_template(p, JS_TYPE_TEMPLATE, js_type, false);
    case JS_TOKEN_TYPEOF: return type_query(p);
    case JS_TOKEN_IMPORT: return import_type(p);
    case JS_TOKEN_OPEN_BRACE: return js_object_type(p);
    case JS_TOKEN_OPEN_BRACKET: return js_tuple_type(p);
    case JS_TOKEN_OPEN_PAREN: return parenthesized_type(p);
    default: return js_type_reference(p);
    }
}

static JsNode *suffixed_type(JsParser *p) {
    const uint32_t start = p->token.start;
    JsNode *type = primary_type(p);
    while (at_on_same_line(p, JS_TOKEN_OPEN_BRACKET)) {
        js_next(p);
        const bool is_array = at(p, JS_TOKEN_CLOSE_BRACKET);
        JsBuilder outer = wrap(p, is_array ? JS_TYPE_ARRAY : JS_TYPE_INDEXED, start,
                               is_array ? JS_ROLE_TYPE : JS_ROLE_TARGET, type);
        if (!is_array) add(&outer, JS_ROLE_KEY, js_type(p));
        expect(p, JS_TOKEN_CLOSE_BRACKET);
        type = finish(p, outer);
    }
    return type;
}

static JsNode *any_type(JsParser *p, bool in_condition);

// In `infer A extends B ? C : D`, the `extends` starts a conditional type, where one can start.
static JsNode *infer_constraint(JsParser *p) {
    js_next(p);
    JsNode *constraint = any_type(p, true);
    return in_context(p, IN_TYPE_CONDITION) || !at(p, JS_TOKEN_QUESTION) ? constraint : NULL;
}

static JsNode *operator_type(JsParser *p) {
    const JsToken op = p->token.kind;
    if (op == JS_TOKEN_INFER) {
        JsBuilder infer = begin_after(p, JS_TYPE_INFER);
        add(&infer, JS_ROLE_NAME, js_type_name(p));
        JsNode *constraint = at(p, JS_TOKEN_EXTENDS) ? js_attempt(p, infer_constraint) : NULL;
        if (constraint != NULL) add(&infer, JS_ROLE_EXTENDS, constraint);
        return finish(p, infer);
    }
    if (op != JS_TOKEN_KEYOF && op != JS_TOKEN_READONLY && op != JS_TOKEN_UNIQUE)
        return suffixed_type(p);
    descend(p);
    JsBuilder operation = begin_after(p, JS_TYPE_OPERATOR);
    operation.node->op = op;
    const JsNode *operand = add(&operation, JS_ROLE_TYPE, operator_type(p));
    if (op == JS_TOKEN_READONLY && operand->kind != JS_TYPE_ARRAY && operand->kind != JS_TYPE_TUPLE)
        js_fail(p, operand->span, "`readonly` applies only to an array or a tuple",
                "use `Readonly<T>`");
    return ascend(p, finish(p, operation));
}

ALWAYS_INLINE JsNode *joined_types(JsParser *p, JsKind kind, JsToken separator, JsRule *part) {
    const uint32_t start = p->token.start;
    const bool is_led = eat(p, separator);
    JsNode *first = part(p);
    if (!is_led && !at(p, separator)) return first;
    JsBuilder list = wrap(p, kind, start, JS_ROLE_ITEM, first);
    while (eat(p, separator)) add(&list, JS_ROLE_ITEM, part(p));
    return finish(p, list);
}

static JsNode *intersection(JsParser *p) {
    return joined_types(p, JS_TYPE_INTERSECTION, JS_TOKEN_AMPERSAND, operator_type);
}

// Succeeds where what follows a `(` can only be parameters.
static JsNode *parameters_start(JsParser *p) {
    js_next(p);
    JsNode *first = is_word(p->token.kind) ? take_word(p) : js_binding(p);
    if (at(p, JS_TOKEN_COLON) || at(p, JS_TOKEN_COMMA) || at(p, JS_TOKEN_QUESTION) ||
        at(p, JS_TOKEN_ASSIGN) || (eat(p, JS_TOKEN_CLOSE_PAREN) && at(p, JS_TOKEN_ARROW)))
        return first;
    return NULL;
}

static bool at_function_type(JsParser *p) {
    if (at(p, JS_TOKEN_LESS) || at(p, JS_TOKEN_NEW)) return true;
    if (at(p, JS_TOKEN_ABSTRACT)) return js_peek(p).kind == JS_TOKEN_NEW;
    if (!at(p, JS_TOKEN_OPEN_PAREN)) return false;
    const JsToken next = js_peek(p).kind;
    if (next == JS_TOKEN_CLOSE_PAREN || next == JS_TOKEN_ELLIPSIS) return true;
    return js_look_ahead(p, parameters_start);
}

static JsNode *function_type(JsParser *p) {
    JsBuilder function = begin(p, JS_TYPE_FUNCTION);
    eat(p, JS_TOKEN_ABSTRACT);
    if (eat(p, JS_TOKEN_NEW)) function.node->kind = JS_TYPE_CONSTRUCTOR;
    js_signature(p, &function, JS_TOKEN_ARROW);
    return finish(p, function);
}

static JsNode *conditional_type(JsParser *p, uint32_t start, JsNode *checked) {
    JsBuilder choice = wrap(p, JS_TYPE_CONDITIONAL, start, JS_ROLE_LEFT, checked);
    js_next(p);
    add(&choice, JS_ROLE_EXTENDS, any_type(p, true));
    expect(p, JS_TOKEN_QUESTION);
    add(&choice, JS_ROLE_THEN, js_type(p));
    expect(p, JS_TOKEN_COLON);
    add(&choice, JS_ROLE_ELSE, js_type(p));
    return finish(p, choice);
}

static JsNode *any_type(JsParser *p, bool in_condition) {
    descend(p);
    const JsContext outer = p->context;
    p->context = in_condition ? outer | IN_TYPE_CONDITION : outer & ~(JsContext)IN_TYPE_CONDITION;
    const uint32_t start = p->token.start;
    JsNode *type = at_function_type(p)
                       ? function_type(p)
                       : joined_types(p, JS_TYPE_UNION, JS_TOKEN_PIPE, intersection);
    if (!in_condition && at_on_same_line(p, JS_TOKEN_EXTENDS))
        type = conditional_type(p, start, type);
    p->context = outer;
    return ascend(p, type);
}

JsNode *js_type(JsParser *p) {
    return any_type(p, false);
}

static bool at_predicate_subject(const JsParser *p) {
    return is_name(p->token.kind) || at(p, JS_TOKEN_THIS);
}

// A type, or `a is T`, `asserts a` or `asserts a is T`.
JsNode *js_return_type(JsParser *p) {
    const JsCursor start = p->token;
    const bool asserts =
        eat(p, JS_TOKEN_ASSERTS) && at_predicate_subject(p) && !starts_line(p->token);
    if (!asserts) {
        p->token = start;
        const JsCursor next = at_predicate_subject(p) ? js_peek(p) : start;
        if (!at_predicate_subject(p) || next.kind != JS_TOKEN_IS || starts_line(next))
            return js_type(p);
    }
    JsBuilder predicate = begin_at(p, JS_TYPE_PREDICATE, start.start);
    add(&predicate, JS_ROLE_NAME, take_word(p));
    if (at_on_same_line(p, JS_TOKEN_IS)) {
        js_next(p);
        add(&predicate, JS_ROLE_TYPE, js_type(p));
    }
    return finish(p, predicate);
}
