// Array and object literals, and the keys that objects share with classes, patterns and types.
#include "js/grammar.h"

JsNode *js_spread_or_assignment(JsParser *p) {
    if (LIKELY(!at(p, JS_TOKEN_ELLIPSIS))) return js_assignment(p, STOP_NEVER);
    JsBuilder spread = begin_after(p, JS_SPREAD);
    add(&spread, JS_ROLE_VALUE, js_assignment(p, STOP_NEVER));
    // Should this turn out to be a pattern, a comma after it is an error.
    spread.node->op = p->token.kind;
    return finish(p, spread);
}

JsNode *js_hole(JsParser *p) {
    JsNode *hole = begin(p, JS_HOLE).node;
    hole->span.end = hole->span.start;
    hole->text = p->source.data + hole->span.start;
    return hole;
}

JsNode *js_array(JsParser *p) {
    JsBuilder array = begin_after(p, JS_ARRAY);
    while (!eat(p, JS_TOKEN_CLOSE_BRACKET)) {
        add(&array, JS_ROLE_ITEM, at(p, JS_TOKEN_COMMA) ? js_hole(p) : js_spread_or_assignment(p));
        expect_comma_or(p, JS_TOKEN_CLOSE_BRACKET);
    }
    return finish(p, array);
}

bool js_starts_key(JsToken kind) {
    return is_word(kind) || kind == JS_TOKEN_OPEN_BRACKET ||
           (kind >= JS_TOKEN_STRING && kind <= JS_TOKEN_PRIVATE_NAME);
}

OUT_OF_LINE JsNode *unusual_key(JsParser *p, JsNode *member) {
    if (p->token.kind >= JS_TOKEN_STRING && p->token.kind <= JS_TOKEN_BIGINT) return js_literal(p);
    if (!eat(p, JS_TOKEN_OPEN_BRACKET)) js_fail_expecting(p, "the name of a property");
    member->flags |= JS_COMPUTED;
    JsNode *key = js_assignment(p, STOP_NEVER);
    expect(p, JS_TOKEN_CLOSE_BRACKET);
    return key;
}

ALWAYS_INLINE JsNode *add_key(JsParser *p, JsBuilder *member) {
    return add(member, JS_ROLE_KEY,
               is_word(p->token.kind) ? take_leaf(p, JS_WORD) : unusual_key(p, member->node));
}

JsNode *js_key(JsParser *p, JsBuilder *member) {
    return add_key(p, member);
}

bool js_key_is(JsParser *p, const JsNode *member, Str name) {
    const JsNode *key = js_child(member, JS_ROLE_KEY);
    if (member->flags & JS_COMPUTED) return false;
    return str_equal(key->kind == JS_STRING ? js_string_value(p->arena, key) : js_text(key), name);
}

ALWAYS_INLINE bool may_be_method_prefix(JsToken kind) {
    return kind != JS_TOKEN_NAME && (kind == JS_TOKEN_STAR || kind == JS_TOKEN_ASYNC ||
                                     kind == JS_TOKEN_GET || kind == JS_TOKEN_SET);
}

JsFlags js_method_prefix(JsParser *p) {
    const JsToken kind = p->token.kind;
    if (!may_be_method_prefix(kind)) return 0;
    if (eat(p, JS_TOKEN_STAR)) return JS_GENERATOR;
    const JsCursor next = js_peek(p);
    if (kind != JS_TOKEN_ASYNC) {
        if (!js_starts_key(next.kind)) return 0;
        p->token = next;
        return kind == JS_TOKEN_GET ? JS_GETTER : JS_SETTER;
    }
    if (starts_line(next) || !(js_starts_key(next.kind) || next.kind == JS_TOKEN_STAR)) return 0;
    p->token = next;
    return eat(p, JS_TOKEN_STAR) ? JS_ASYNC | JS_GENERATOR : JS_ASYNC;
}

// Refuses the property at the end of the parse, unless the object has become a pattern by then.
static void allow_only_in_pattern(JsParser *p, const JsNode *object, const JsNode *property) {
    VECTOR_PUSH(p->arena, p->pattern_only, object);
    VECTOR_PUSH(p->arena, p->pattern_only, property);
}

OUT_OF_LINE JsNode *shorthand_value(JsParser *p, const JsNode *object, JsNode *property) {
    const JsNode *key = property->first;
    if (at(p, JS_TOKEN_MINUS) && key->kind == JS_WORD)
        js_fail(p, (Span){key->span.start, p->token.end}, "a key with a `-` in it needs quotes",
                "put the key in quotes, as in `{ 'is-open': open }`");
    if (key->kind != JS_WORD || (property->flags & JS_COMPUTED))
        js_fail_expecting_token(p, JS_TOKEN_COLON);
    property->flags |= JS_SHORTHAND;
    JsNode *name = copy_leaf(p, key, JS_IDENTIFIER);
    js_check_reference(p, name);
    if (!at(p, JS_TOKEN_ASSIGN)) return name;
    allow_only_in_pattern(p, object, property);
    return js_with_default(p, name);
}

OUT_OF_LINE JsNode *object_method(JsParser *p, JsBuilder method) {
    method.node->kind = JS_METHOD;
    method.node->op = JS_TOKEN_OPEN_BRACE;
    js_method(p, &method, MAY_SUPER_MEMBER, true);
    return finish(p, method);
}

ALWAYS_INLINE JsNode *property(JsParser *p, const JsNode *object, uint32_t *prototype_count) {
    JsBuilder member = begin(p, JS_PROPERTY);
    const JsFlags prefix = may_be_method_prefix(p->token.kind) ? js_method_prefix(p) : 0;
    member.node->flags = prefix;
    const JsNode *key = add_key(p, &member);
    if (prefix == 0 && eat(p, JS_TOKEN_COLON)) {
        const bool may_be_prototype =
            (key->flags & JS_ESCAPED) || p->text[key->span.start + 1] == '_';
        if (UNLIKELY(may_be_prototype) && js_key_is(p, member.node, STR("__proto__")) &&
            ++*prototype_count > 1)
            allow_only_in_pattern(p, object, member.node);
        add(&member, JS_ROLE_VALUE, js_assignment(p, STOP_NEVER));
    } else if (prefix != 0 || at(p, JS_TOKEN_OPEN_PAREN) || at(p, JS_TOKEN_LESS)) {
        return object_method(p, member);
    } else {
        add(&member, JS_ROLE_VALUE, shorthand_value(p, object, member.node));
    }
    return finish(p, member);
}

JsNode *js_object(JsParser *p) {
    JsBuilder object = begin_after(p, JS_OBJECT);
    uint32_t prototype_count = 0;
    while (!eat(p, JS_TOKEN_CLOSE_BRACE)) {
        add(&object, JS_ROLE_ITEM,
            at(p, JS_TOKEN_ELLIPSIS) ? js_spread_or_assignment(p)
                                     : property(p, object.node, &prototype_count));
        expect_comma_or(p, JS_TOKEN_CLOSE_BRACE);
    }
    return finish(p, object);
}
