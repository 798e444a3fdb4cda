// Expressions, from the comma down to the unary operators.
#include "js/grammar.h"
#include "js/scope.h"

typedef enum __attribute__((packed)) {
    NOT_BINARY,
    LEVEL_OR, // `??` too, which may not be mixed with it
    LEVEL_AND,
    LEVEL_BIT_OR,
    LEVEL_BIT_XOR,
    LEVEL_BIT_AND,
    LEVEL_EQUALITY,
    LEVEL_RELATION,
    LEVEL_SHIFT,
    LEVEL_SUM,
    LEVEL_PRODUCT,
    LEVEL_POWER,
} Level;

static const Level levels[JS_TOKEN_COUNT] = {
    [JS_TOKEN_COALESCE] = LEVEL_OR,
    [JS_TOKEN_OR] = LEVEL_OR,
    [JS_TOKEN_AND] = LEVEL_AND,
    [JS_TOKEN_PIPE] = LEVEL_BIT_OR,
    [JS_TOKEN_CARET] = LEVEL_BIT_XOR,
    [JS_TOKEN_AMPERSAND] = LEVEL_BIT_AND,
    [JS_TOKEN_EQUAL] = LEVEL_EQUALITY,
    [JS_TOKEN_NOT_EQUAL] = LEVEL_EQUALITY,
    [JS_TOKEN_STRICT_EQUAL] = LEVEL_EQUALITY,
    [JS_TOKEN_STRICT_NOT_EQUAL] = LEVEL_EQUALITY,
    [JS_TOKEN_LESS] = LEVEL_RELATION,
    [JS_TOKEN_GREATER] = LEVEL_RELATION,
    [JS_TOKEN_LESS_EQUAL] = LEVEL_RELATION,
    [JS_TOKEN_GREATER_EQUAL] = LEVEL_RELATION,
    [JS_TOKEN_IN] = LEVEL_RELATION,
    [JS_TOKEN_INSTANCEOF] = LEVEL_RELATION,
    [JS_TOKEN_AS] = LEVEL_RELATION,
    [JS_TOKEN_SATISFIES] = LEVEL_RELATION,
    [JS_TOKEN_SHIFT_LEFT] = LEVEL_SHIFT,
    [JS_TOKEN_SHIFT_RIGHT] = LEVEL_SHIFT,
    [JS_TOKEN_SHIFT_RIGHT_UNSIGNED] = LEVEL_SHIFT,
    [JS_TOKEN_PLUS] = LEVEL_SUM,
    [JS_TOKEN_MINUS] = LEVEL_SUM,
    [JS_TOKEN_STAR] = LEVEL_PRODUCT,
    [JS_TOKEN_SLASH] = LEVEL_PRODUCT,
    [JS_TOKEN_PERCENT] = LEVEL_PRODUCT,
    [JS_TOKEN_POWER] = LEVEL_POWER,
};

static const bool is_prefix[JS_TOKEN_COUNT] = {
    [JS_TOKEN_BANG] = true,      [JS_TOKEN_TILDE] = true,        [JS_TOKEN_PLUS] = true,
    [JS_TOKEN_MINUS] = true,     [JS_TOKEN_TYPEOF] = true,       [JS_TOKEN_VOID] = true,
    [JS_TOKEN_DELETE] = true,    [JS_TOKEN_AWAIT] = true,        [JS_TOKEN_INCREMENT] = true,
    [JS_TOKEN_DECREMENT] = true, [JS_TOKEN_PRIVATE_NAME] = true, [JS_TOKEN_LESS] = true,
};

// Without `<` and `/`, which may also go on with an expression.
bool js_starts_expression(JsToken kind) {
    switch (kind) {
    case JS_TOKEN_STRING:
    case JS_TOKEN_NUMBER:
    case JS_TOKEN_BIGINT:
    case JS_TOKEN_BACKTICK:
    case JS_TOKEN_OPEN_PAREN:
    case JS_TOKEN_OPEN_BRACKET:
    case JS_TOKEN_OPEN_BRACE:
    case JS_TOKEN_CLASS:
    case JS_TOKEN_FALSE:
    case JS_TOKEN_FUNCTION:
    case JS_TOKEN_IMPORT:
    case JS_TOKEN_NEW:
    case JS_TOKEN_NULL:
    case JS_TOKEN_SUPER:
    case JS_TOKEN_THIS:
    case JS_TOKEN_TRUE: return true;
    default: return is_name(kind) || (is_prefix[kind] && kind != JS_TOKEN_LESS);
    }
}

OUT_OF_LINE JsNode *prefixed(JsParser *p);

ALWAYS_INLINE JsNode *postfixed(JsParser *p) {
    const uint32_t start = p->token.start;
    JsNode *operand = js_operand(p);
    if (LIKELY(!at(p, JS_TOKEN_INCREMENT) && !at(p, JS_TOKEN_DECREMENT)) || starts_line(p->token))
        return operand;
    js_check_simple_target(p, operand, true);
    const JsBuilder update = wrap(p, JS_UPDATE, start, JS_ROLE_TARGET, operand);
    update.node->op = p->token.kind;
    js_next(p);
    return finish(p, update);
}

ALWAYS_INLINE JsNode *unary(JsParser *p) {
    return is_prefix[p->token.kind] ? prefixed(p) : postfixed(p);
}

static JsNode *type_assertion(JsParser *p) {
    const bool is_leading = p->leading_position == p->token.start;
    JsBuilder assertion = begin_after(p, JS_TYPE_ASSERTION);
    if ((p->syntax & JS_SYNTAX_COMPARISONS) && p->token.start != p->token.previous_end)
        js_fail(
            p, (Span){assertion.node->span.start, p->token.previous_end},
            "expected an expression, found `<`",
            "put what it compares before it; an object that starts a statement needs parentheses");
    add(&assertion, JS_ROLE_TYPE, js_asserted_type(p));
    expect(p, JS_TOKEN_GREATER);
    const Span erased = {assertion.node->span.start, p->token.start};
    if (is_leading) p->leading_position = p->token.start;
    // Without the type before it, these would be read as a block or a declaration.
    const bool needs_parentheses =
        is_leading && (at(p, JS_TOKEN_OPEN_BRACE) || at(p, JS_TOKEN_FUNCTION) ||
                       at(p, JS_TOKEN_CLASS) || at(p, JS_TOKEN_LET) || js_at_async_function(p));
    if (p->is_snippet) js_add_erasure(p, erased, needs_parentheses ? '(' : 0);
    add(&assertion, JS_ROLE_VALUE, unary(p));
    if (needs_parentheses) erase_since(p, p->token.previous_end, ')');
    return finish(p, assertion);
}

static void check_deletion(JsParser *p, JsNode *operand) {
    while (operand->kind >= JS_AS && operand->kind <= JS_INSTANTIATION && p->is_snippet)
        operand = operand->kind == JS_TYPE_ASSERTION ? operand->first->next : operand->first;
    if (operand->kind == JS_IDENTIFIER) operand->flags |= JS_DELETED;
    if (operand->kind == JS_IDENTIFIER && in_context(p, IN_STRICT))
        js_fail_quoting(p, operand->span, "strict code cannot delete the variable `%s`",
                        "`delete` takes a property, as in `delete a.b`");
    if (operand->kind == JS_MEMBER && operand->first->next->kind == JS_PRIVATE_NAME)
        js_fail(p, operand->span, "a private member cannot be deleted", "assign `undefined` to it");
}

static JsNode *prefix_operation(JsParser *p) {
    const JsToken op = p->token.kind;
    const bool is_update = op == JS_TOKEN_INCREMENT || op == JS_TOKEN_DECREMENT;
    if (op == JS_TOKEN_AWAIT && in_context(p, IN_PARAMETERS))
        js_fail(p, token_span(p), "a parameter cannot `await`", "move it into the function's body");
    JsBuilder operation = begin_after(p, op == JS_TOKEN_AWAIT ? JS_AWAIT : JS_UNARY);
    operation.node->op = op;
    JsNode *operand = add(&operation, is_update ? JS_ROLE_TARGET : JS_ROLE_VALUE, unary(p));
    if (op == JS_TOKEN_DELETE) check_deletion(p, operand);
    if (is_update) {
        js_check_simple_target(p, operand, true);
        operation.node->kind = JS_UPDATE;
        operation.node->flags = JS_PREFIX;
    }
    return finish(p, operation);
}

OUT_OF_LINE JsNode *prefixed(JsParser *p) {
    if (at(p, JS_TOKEN_AWAIT) && !in_context(p, IN_ASYNC)) return postfixed(p);
    if (at(p, JS_TOKEN_LESS) && (!is_typescript(p) || (p->syntax & JS_SYNTAX_JSX)))
        return postfixed(p);
    if (at(p, JS_TOKEN_PRIVATE_NAME)) js_fail_expecting(p, "an expression");
    descend(p);
    return ascend(p, at(p, JS_TOKEN_LESS) ? type_assertion(p) : prefix_operation(p));
}

// `#a` is an operand only before `in`.
ALWAYS_INLINE JsNode *binary_operand(JsParser *p, Level floor, JsStop stop) {
    if (UNLIKELY(at(p, JS_TOKEN_PRIVATE_NAME)) && floor < LEVEL_RELATION && !(stop & STOP_AT_IN) &&
        js_peek(p).kind == JS_TOKEN_IN)
        return js_private_reference(p);
    return unary(p);
}

static const JsNode *without_bare_types(const JsNode *node) {
    while (node->kind >= JS_AS && node->kind <= JS_INSTANTIATION &&
           !(node->flags & JS_PARENTHESIZED))
        node = js_child(node, JS_ROLE_VALUE);
    return node;
}

static bool is_bare_unary(const JsNode *node) {
    return is_bare(node, JS_UNARY) || is_bare(node, JS_AWAIT);
}

OUT_OF_LINE JsNode *type_cast(JsParser *p, uint32_t start, JsNode *value) {
    const uint32_t value_end = p->token.previous_end;
    JsBuilder cast =
        wrap(p, at(p, JS_TOKEN_AS) ? JS_AS : JS_SATISFIES, start, JS_ROLE_VALUE, value);
    js_next(p);
    add(&cast, JS_ROLE_TYPE, js_asserted_type(p));
    if (p->is_snippet) {
        // In `a + b as T * c` the type is all that keeps the sum together.
        if (at(p, JS_TOKEN_GREATER)) js_extend_greater(p);
        const JsNode *inner = without_bare_types(value);
        const bool is_regrouped =
            is_bare(inner, JS_BINARY)
                ? levels[p->token.kind] > levels[inner->op] || at(p, JS_TOKEN_POWER)
                : is_bare_unary(inner) && at(p, JS_TOKEN_POWER);
        if (is_regrouped) js_add_erasure(p, (Span){start, start}, '(');
        erase_since(p, value_end, is_regrouped ? ')' : 0);
    }
    return finish(p, cast);
}

static void check_coalescing(JsParser *p, JsToken op, const JsNode *operand) {
    if (is_bare(operand, JS_BINARY) && levels[operand->op] <= LEVEL_AND &&
        (operand->op == JS_TOKEN_COALESCE) != (op == JS_TOKEN_COALESCE))
        js_fail(p, operand->span, "`??` cannot be mixed with `||` or `&&`",
                "put parentheses around the part that goes first");
}

// Goes on after `left` for as long as operators bind tighter than `floor`.
OUT_OF_LINE JsNode *binary(JsParser *p, uint32_t start, JsNode *left, Level floor, JsStop stop) {
    for (;;) {
        if (at(p, JS_TOKEN_GREATER)) js_extend_greater(p);
        const JsToken op = p->token.kind;
        const Level level = levels[op];
        if (level <= floor || (op == JS_TOKEN_IN && (stop & STOP_AT_IN))) return left;
        if (op >= JS_TOKEN_AS) {
            if (!is_typescript(p) || starts_line(p->token)) return left;
            left = type_cast(p, start, left);
            continue;
        }
        if (op == JS_TOKEN_POWER &&
            is_bare_unary(left->kind == JS_TYPE_ASSERTION ? without_bare_types(left) : left))
            js_fail(p, left->span, "it is unclear whether this operator or `**` goes first",
                    "add parentheses, as in `(-a) ** b` or `-(a ** b)`");
        JsBuilder operation = wrap(p, JS_BINARY, start, JS_ROLE_LEFT, left);
        operation.node->op = op;
        js_next(p);
        const uint32_t right_start = p->token.start;
        JsNode *right = binary_operand(p, level, stop);
        if (levels[p->token.kind] != NOT_BINARY) {
            descend(p);
            const Level right_floor = op == JS_TOKEN_POWER ? LEVEL_PRODUCT : level;
            right = ascend(p, binary(p, right_start, right, right_floor, stop));
        }
        add(&operation, JS_ROLE_RIGHT, right);
        if (level == LEVEL_OR) {
            check_coalescing(p, op, left);
            check_coalescing(p, op, right);
        }
        left = finish(p, operation);
    }
}

OUT_OF_LINE JsNode *yield_expression(JsParser *p, JsStop stop) {
    if (in_context(p, IN_PARAMETERS))
        js_fail(p, token_span(p), "a parameter cannot `yield`", "move it into the function's body");
    JsBuilder yield = begin_after(p, JS_YIELD);
    if (!starts_line(p->token) && (eat(p, JS_TOKEN_STAR) || js_starts_expression(p->token.kind) ||
                                   at(p, JS_TOKEN_LESS) || p->text[p->token.start] == '/'))
        add(&yield, JS_ROLE_VALUE, js_assignment(p, stop));
    return finish(p, yield);
}

OUT_OF_LINE JsNode *conditional(JsParser *p, uint32_t start, JsNode *test, JsStop stop) {
    JsBuilder choice = wrap(p, JS_CONDITIONAL, start, JS_ROLE_TEST, test);
    js_next(p);
    add(&choice, JS_ROLE_THEN, js_assignment(p, STOP_AT_COLON));
    expect(p, JS_TOKEN_COLON);
    add(&choice, JS_ROLE_ELSE, js_assignment(p, stop));
    return finish(p, choice);
}

OUT_OF_LINE JsNode *assignment_to(JsParser *p, uint32_t start, JsNode *target, JsStop stop) {
    if (is_bare(target, JS_AS) || is_bare(target, JS_SATISFIES) ||
        is_bare(target, JS_TYPE_ASSERTION))
        js_fail(p, target->span, "a type assertion before `=` needs parentheses",
                "write `(a as T) = b`");
    if (at(p, JS_TOKEN_ASSIGN))
        js_convert_to_target(p, target);
    else
        js_check_simple_target(p, target, at(p, JS_TOKEN_ARITHMETIC_ASSIGN));
    JsBuilder assignment = wrap(p, JS_ASSIGNMENT, start, JS_ROLE_TARGET, target);
    assignment.node->op = p->token.kind;
    js_next(p);
    add(&assignment, JS_ROLE_VALUE, js_assignment(p, stop));
    return finish(p, assignment);
}

JsNode *js_assignment(JsParser *p, JsStop stop) {
    descend(p);
    const uint32_t start = p->token.start;
    const JsToken first = p->token.kind;
    if (first == JS_TOKEN_OPEN_PAREN || first == JS_TOKEN_ASYNC || first == JS_TOKEN_LESS) {
        JsNode *arrow = js_try_arrow(p, stop);
        if (arrow != NULL) return ascend(p, arrow);
    } else if (UNLIKELY(first == JS_TOKEN_YIELD) && in_context(p, IN_GENERATOR)) {
        return ascend(p, yield_expression(p, stop));
    }
    JsNode *left = binary_operand(p, NOT_BINARY, stop);
    if (p->token.kind < JS_TOKEN_QUESTION) return ascend(p, left);
    if (levels[p->token.kind] != NOT_BINARY) left = binary(p, start, left, NOT_BINARY, stop);
    if (at(p, JS_TOKEN_QUESTION))
        left = conditional(p, start, left, stop);
    else if (p->token.kind >= JS_TOKEN_ASSIGN && p->token.kind <= JS_TOKEN_LOGICAL_ASSIGN)
        left = assignment_to(p, start, left, stop);
    else if (at(p, JS_TOKEN_ARROW))
        left = js_arrow_after(p, start, left, stop);
    return ascend(p, left);
}

JsNode *js_expression(JsParser *p, JsStop stop) {
    const uint32_t start = p->token.start;
    JsNode *first = js_assignment(p, stop);
    if (LIKELY(!at(p, JS_TOKEN_COMMA))) return first;
    JsBuilder sequence = wrap(p, JS_SEQUENCE, start, JS_ROLE_ITEM, first);
    while (eat(p, JS_TOKEN_COMMA)) add(&sequence, JS_ROLE_ITEM, js_assignment(p, stop));
    return finish(p, sequence);
}
