// Primary expressions, and the calls and member accesses that follow them.
#include "js/grammar.h"
#include "js/literals.h"
#include "js/scope.h"

JsNode *js_literal(JsParser *p) {
    if (UNLIKELY(p->token.flags & TOKEN_LEGACY_OCTAL) && in_context(p, IN_ANY_STRICT)) {
        if (at(p, JS_TOKEN_STRING))
            js_fail(p, token_span(p), "strict code cannot hold an octal escape",
                    "use a `\\x` or `\\u` escape; for a backslash, write `\\\\`");
        js_fail(p, token_span(p), "in strict code a number cannot start with a zero",
                "drop the zero, or write an octal number as `0o17`");
    }
    return take_leaf(p, (JsKind)(JS_STRING + (p->token.kind - JS_TOKEN_STRING)));
}

JsNode *js_string(JsParser *p) {
    if (!at(p, JS_TOKEN_STRING)) js_fail_expecting(p, "a string");
    return js_literal(p);
}

JsNode *js_any_expression(JsParser *p) {
    return js_expression(p, STOP_NEVER);
}

JsNode *js_template(JsParser *p, JsKind kind, JsRule *substitution, bool is_tagged) {
    JsBuilder literal = begin(p, kind);
    for (;;) {
        JsNode *text = begin_at(p, JS_TEMPLATE_TEXT, p->token.end).node;
        text->text = p->source.data + text->span.start;
        text->span.end = js_scan_template_text(p, text, is_tagged);
        add(&literal, JS_ROLE_ITEM, text);
        p->token.end = text->span.end + 1;
        js_next(p);
        if (p->text[text->span.end] == '`') return finish(p, literal);
        js_next(p); // over the `{` of `${`
        add(&literal, JS_ROLE_ITEM, substitution(p));
        if (!at(p, JS_TOKEN_CLOSE_BRACE)) js_fail_expecting_token(p, JS_TOKEN_CLOSE_BRACE);
    }
}

ALWAYS_INLINE void arguments(JsParser *p, JsBuilder *call) {
    expect(p, JS_TOKEN_OPEN_PAREN);
    while (!eat(p, JS_TOKEN_CLOSE_PAREN)) {
        add(call, JS_ROLE_ITEM, js_spread_or_assignment(p));
        expect_comma_or(p, JS_TOKEN_CLOSE_PAREN);
    }
}

static JsNode *meta_property(JsParser *p, Str property, bool is_allowed, const char *help) {
    JsBuilder meta = begin(p, JS_META_PROPERTY);
    add(&meta, JS_ROLE_TARGET, take_word(p));
    js_next(p);
    const bool is_known = at_word(p, property);
    add(&meta, JS_ROLE_KEY, take_word(p));
    if (!is_known || !is_allowed)
        js_fail_quoting(p, finish(p, meta)->span, "`%s` has no meaning here", help);
    return finish(p, meta);
}

OUT_OF_LINE JsNode *import_expression(JsParser *p) {
    if (js_peek(p).kind == JS_TOKEN_DOT)
        return meta_property(p, STR("meta"), (p->syntax & JS_SYNTAX_MODULE) != 0,
                             "`import.meta` belongs in a script module; read it there");
    JsBuilder call = begin_after(p, JS_IMPORT_CALL);
    arguments(p, &call);
    uint32_t count = 0;
    FOR_EACH_JS_CHILD (argument, call.node) count += argument->kind == JS_SPREAD ? 3 : 1;
    if (count != 1 && count != 2)
        js_fail(p, finish(p, call)->span, "`import()` takes a module's name, and perhaps options",
                "pass one or two arguments, without `...`");
    return finish(p, call);
}

OUT_OF_LINE JsNode *super_expression(JsParser *p) {
    JsNode *super = take_leaf(p, JS_SUPER);
    const bool is_member = at(p, JS_TOKEN_DOT) || at(p, JS_TOKEN_OPEN_BRACKET);
    if (is_member ? !in_context(p, MAY_SUPER_MEMBER)
                  : !in_context(p, MAY_SUPER_CALL) || !at(p, JS_TOKEN_OPEN_PAREN))
        js_fail(p, super->span, "`super` has no meaning here",
                "`super.a` belongs in a method, `super()` in the constructor of a subclass");
    return super;
}

OUT_OF_LINE JsNode *primary(JsParser *p);
OUT_OF_LINE JsNode *suffixes(JsParser *p, uint32_t start, JsNode *target, bool takes_calls);

OUT_OF_LINE JsNode *new_expression(JsParser *p) {
    if (js_peek(p).kind == JS_TOKEN_DOT)
        return meta_property(p, STR("target"), in_context(p, MAY_NEW_TARGET),
                             "`new.target` belongs inside a `function` or a class");
    descend(p);
    JsBuilder call = begin_after(p, JS_NEW);
    const uint32_t start = p->token.start;
    JsNode *target = primary(p);
    if (is_bare(target, JS_IMPORT_CALL) || (target->kind == JS_SUPER && at(p, JS_TOKEN_OPEN_PAREN)))
        js_fail(p, target->span, "this cannot follow `new`", "remove the `new`");
    target = suffixes(p, start, target, false);
    JsNode *types = NULL;
    if (is_bare(target, JS_INSTANTIATION)) {
        target = target->first;
        types = target->next;
    }
    add(&call, JS_ROLE_TARGET, target);
    if (types != NULL) add(&call, JS_ROLE_TYPE_ARGUMENTS, types);
    if (at(p, JS_TOKEN_OPEN_PAREN)) arguments(p, &call);
    return ascend(p, finish(p, call));
}

static JsNode *parenthesized(JsParser *p) {
    js_next(p);
    JsNode *inner = js_any_expression(p);
    expect(p, JS_TOKEN_CLOSE_PAREN);
    inner->flags |= JS_PARENTHESIZED;
    return inner;
}

OUT_OF_LINE JsNode *special_name(JsParser *p) {
    if (js_at_async_function(p)) return js_function(p, JS_FUNCTION, false);
    if (at(p, JS_TOKEN_IF) || at(p, JS_TOKEN_FOR) || at(p, JS_TOKEN_CONST) || at(p, JS_TOKEN_VAR) ||
        at(p, JS_TOKEN_RETURN) || at(p, JS_TOKEN_THROW))
        js_fail_quoting(p, token_span(p), "`%s` starts a statement, but an expression belongs here",
                        "use an expression, such as `a ? b : c`, or call a method");
    if (!is_word(p->token.kind)) js_fail_expecting(p, "an expression");
    JsNode *name = take_leaf(p, JS_IDENTIFIER);
    if (name->op == JS_TOKEN_AWAIT && !starts_line(p->token) &&
        (p->token.kind == JS_TOKEN_NEW || p->token.kind == JS_TOKEN_THIS ||
         (is_name(p->token.kind) && !at(p, JS_TOKEN_AS) && !at(p, JS_TOKEN_SATISFIES) &&
          !at(p, JS_TOKEN_OF))))
        js_fail(p, name->span, "`await` works only inside an `async` function",
                "make the function `async`; a handler can be `async () => { … }`");
    js_check_reference(p, name);
    return name;
}

OUT_OF_LINE JsNode *primary(JsParser *p) {
    switch (p->token.kind) {
    case JS_TOKEN_STRING:
    case JS_TOKEN_NUMBER:
    case JS_TOKEN_BIGINT: return js_literal(p);
    case JS_TOKEN_TRUE: return take_leaf(p, JS_TRUE);
    case JS_TOKEN_FALSE: return take_leaf(p, JS_FALSE);
    case JS_TOKEN_NULL: return take_leaf(p, JS_NULL);
    case JS_TOKEN_THIS: return take_leaf(p, JS_THIS);
    case JS_TOKEN_OPEN_PAREN: return parenthesized(p);
    case JS_TOKEN_OPEN_BRACKET: return js_array(p);
    case JS_TOKEN_OPEN_BRACE: return js_object(p);
    case JS_TOKEN_BACKTICK: return js_template(p, JS_TEMPLATE, js_any_expression, false);
    case JS_TOKEN_FUNCTION: return js_function(p, JS_FUNCTION, false);
    case JS_TOKEN_AT:
    case JS_TOKEN_CLASS: return js_class(p, JS_CLASS, false);
    case JS_TOKEN_NEW: return new_expression(p);
    case JS_TOKEN_IMPORT: return import_expression(p);
    case JS_TOKEN_SUPER: return super_expression(p);
    case JS_TOKEN_LESS:
        if (p->syntax & JS_SYNTAX_JSX) return js_jsx(p);
        js_fail(p, token_span(p), "expected an expression, found `<`",
                "JSX needs a script with `lang=\"jsx\"` or `lang=\"tsx\"`");
    default:
        if (p->text[p->token.start] != '/') return special_name(p);
        js_scan_regexp(p);
        return take_leaf(p, JS_REGEXP);
    }
}

ALWAYS_INLINE JsNode *member_name(JsParser *p, const JsNode *target) {
    if (UNLIKELY(at(p, JS_TOKEN_PRIVATE_NAME)) && target->kind != JS_SUPER)
        return js_private_reference(p);
    return take_word(p);
}

// The state of a run of suffixes.
typedef struct {
    uint32_t start;
    JsNode *target;
    JsFlags flags; // for the next node: JS_IN_CHAIN, JS_OPTIONAL
} Chain;

ALWAYS_INLINE JsBuilder extend(JsParser *p, Chain *chain, JsKind kind) {
    const JsBuilder link = wrap(p, kind, chain->start, JS_ROLE_TARGET, chain->target);
    link.node->flags = chain->flags;
    chain->flags &= JS_IN_CHAIN;
    return link;
}

ALWAYS_INLINE JsNode *named_member(JsParser *p, Chain *chain) {
    JsBuilder member = extend(p, chain, JS_MEMBER);
    add(&member, JS_ROLE_KEY, member_name(p, chain->target));
    return finish(p, member);
}

ALWAYS_INLINE JsNode *computed_member(JsParser *p, Chain *chain) {
    JsBuilder member = extend(p, chain, JS_MEMBER);
    member.node->flags |= JS_COMPUTED;
    js_next(p);
    add(&member, JS_ROLE_KEY, js_any_expression(p));
    expect(p, JS_TOKEN_CLOSE_BRACKET);
    return finish(p, member);
}

ALWAYS_INLINE JsNode *call(JsParser *p, Chain *chain, JsNode *types) {
    JsBuilder builder = extend(p, chain, JS_CALL);
    if (types != NULL) add(&builder, JS_ROLE_TYPE_ARGUMENTS, types);
    arguments(p, &builder);
    return finish(p, builder);
}

OUT_OF_LINE JsNode *tagged_template(JsParser *p, Chain chain, JsNode *types) {
    if (chain.flags & JS_IN_CHAIN)
        js_fail(p, token_span(p), "a template literal cannot follow an optional chain",
                "use `.` in place of `?.`");
    JsBuilder tagged = extend(p, &chain, JS_TAGGED_TEMPLATE);
    if (types != NULL) add(&tagged, JS_ROLE_TYPE_ARGUMENTS, types);
    add(&tagged, JS_ROLE_VALUE, js_template(p, JS_TEMPLATE, js_any_expression, true));
    return finish(p, tagged);
}

OUT_OF_LINE JsNode *after_type_arguments(JsParser *p, Chain chain, JsNode *types,
                                         bool takes_calls) {
    if (takes_calls && at(p, JS_TOKEN_OPEN_PAREN)) return call(p, &chain, types);
    if (at(p, JS_TOKEN_BACKTICK)) return tagged_template(p, chain, types);
    if (at(p, JS_TOKEN_DOT) ||
        (at(p, JS_TOKEN_QUESTION_DOT) && js_peek(p).kind != JS_TOKEN_OPEN_PAREN))
        js_fail(p, token_span(p), "a member access cannot follow type arguments",
                "put parentheses around what comes before it");
    JsBuilder instance = wrap(p, JS_INSTANTIATION, chain.start, JS_ROLE_VALUE, chain.target);
    add(&instance, JS_ROLE_TYPE_ARGUMENTS, types);
    return finish(p, instance);
}

OUT_OF_LINE JsNode *optional_suffix(JsParser *p, Chain chain, bool takes_calls) {
    if (!takes_calls)
        js_fail(p, token_span(p), "`new` cannot take an optional chain",
                "use `.` in place of `?.`");
    js_next(p);
    chain.flags = JS_IN_CHAIN | JS_OPTIONAL;
    if (at(p, JS_TOKEN_OPEN_BRACKET)) return computed_member(p, &chain);
    if (at(p, JS_TOKEN_OPEN_PAREN) || at_type_arguments(p))
        return call(p, &chain, at_type_arguments(p) ? js_type_arguments(p) : NULL);
    return named_member(p, &chain);
}

OUT_OF_LINE JsNode *suffixes(JsParser *p, uint32_t start, JsNode *target, bool takes_calls) {
    for (Chain chain = {start, target, 0};;) {
        if (at(p, JS_TOKEN_DOT)) {
            js_next_after_dot(p);
            chain.target = named_member(p, &chain);
        } else if (at(p, JS_TOKEN_OPEN_PAREN) && takes_calls) {
            chain.target = call(p, &chain, NULL);
        } else if (at(p, JS_TOKEN_OPEN_BRACKET)) {
            chain.target = computed_member(p, &chain);
        } else if (at(p, JS_TOKEN_QUESTION_DOT)) {
            chain.target = optional_suffix(p, chain, takes_calls);
            chain.flags = JS_IN_CHAIN;
        } else if (at(p, JS_TOKEN_BACKTICK)) {
            chain.target = tagged_template(p, chain, NULL);
        } else if (at_on_same_line(p, JS_TOKEN_BANG) && eat_erased(p, JS_TOKEN_BANG)) {
            chain.target = finish(p, wrap(p, JS_NON_NULL, start, JS_ROLE_VALUE, chain.target));
        } else {
            JsNode *types = at_type_arguments(p) ? js_try_type_arguments(p) : NULL;
            if (types == NULL) return chain.target;
            chain.target = after_type_arguments(p, chain, types, takes_calls);
        }
    }
}

static const bool may_be_suffix[JS_TOKEN_COUNT] = {
    [JS_TOKEN_DOT] = true,          [JS_TOKEN_OPEN_PAREN] = true, [JS_TOKEN_OPEN_BRACKET] = true,
    [JS_TOKEN_QUESTION_DOT] = true, [JS_TOKEN_BACKTICK] = true,   [JS_TOKEN_BANG] = true,
    [JS_TOKEN_LESS] = true,         [JS_TOKEN_SHIFT_LEFT] = true,
};

JsNode *js_operand(JsParser *p) {
    const uint32_t start = p->token.start;
    JsNode *operand = p->token.kind >= JS_TOKEN_NAME && !at(p, JS_TOKEN_ASYNC)
                          ? take_leaf(p, JS_IDENTIFIER)
                          : primary(p);
    return may_be_suffix[p->token.kind] ? suffixes(p, start, operand, true) : operand;
}
