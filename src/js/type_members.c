// The members of interfaces, object types and tuples.
#include "js/grammar.h"

// Whether `[`, a name and `after` come next.
static bool at_bracketed_name(JsParser *p, JsToken after) {
    if (!at(p, JS_TOKEN_OPEN_BRACKET)) return false;
    const JsCursor start = p->token;
    js_next(p);
    const bool is_match = is_name(p->token.kind) && js_peek(p).kind == after;
    p->token = start;
    return is_match;
}

bool js_at_index_signature(JsParser *p) {
    return at_bracketed_name(p, JS_TOKEN_COLON);
}

void js_index_signature(JsParser *p, JsBuilder *member) {
    member->node->kind = JS_INDEX_SIGNATURE;
    js_next(p);
    JsBuilder key = begin(p, JS_PARAMETER);
    add(&key, JS_ROLE_TARGET, take_leaf(p, JS_IDENTIFIER));
    add_annotation(p, &key);
    add(member, JS_ROLE_ITEM, finish(p, key));
    expect(p, JS_TOKEN_CLOSE_BRACKET);
    add_annotation(p, member);
}

static bool starts_signature(JsToken kind) {
    return kind == JS_TOKEN_OPEN_PAREN || kind == JS_TOKEN_LESS;
}

static void keyed_member(JsParser *p, JsBuilder *member) {
    if (at(p, JS_TOKEN_READONLY)) {
        const JsCursor next = js_peek(p);
        if (js_starts_key(next.kind) && !starts_line(next)) p->token = next;
    }
    if (js_at_index_signature(p)) {
        js_index_signature(p, member);
        return;
    }
    const JsFlags prefix = at(p, JS_TOKEN_GET) || at(p, JS_TOKEN_SET) ? js_method_prefix(p) : 0;
    member->node->flags |= prefix;
    js_key(p, member);
    if (eat(p, JS_TOKEN_QUESTION)) member->node->flags |= JS_OPTIONAL;
    if (prefix == 0 && !starts_signature(p->token.kind)) {
        add_annotation(p, member);
        return;
    }
    member->node->kind = JS_METHOD;
    js_signature(p, member, JS_TOKEN_COLON);
    js_check_accessor(p, member->node);
}

static JsNode *type_member(JsParser *p) {
    JsBuilder member = begin(p, JS_FIELD);
    if (starts_signature(p->token.kind) ||
        (at(p, JS_TOKEN_NEW) && starts_signature(js_peek(p).kind))) {
        member.node->kind = eat(p, JS_TOKEN_NEW) ? JS_CONSTRUCT_SIGNATURE : JS_CALL_SIGNATURE;
        js_signature(p, &member, JS_TOKEN_COLON);
    } else {
        keyed_member(p, &member);
    }
    if (!eat(p, JS_TOKEN_COMMA)) end_statement(p);
    return finish(p, member);
}

static void members_after_brace(JsParser *p, JsBuilder *parent) {
    while (!eat(p, JS_TOKEN_CLOSE_BRACE)) add(parent, JS_ROLE_ITEM, type_member(p));
}

void js_type_members(JsParser *p, JsBuilder *parent) {
    expect(p, JS_TOKEN_OPEN_BRACE);
    members_after_brace(p, parent);
}

// `readonly` or `?`, perhaps after a sign. Returns whether it is there and not taken away.
static bool mapping_modifier(JsParser *p, JsToken modifier) {
    const bool removes = at(p, JS_TOKEN_MINUS);
    if ((removes || at(p, JS_TOKEN_PLUS)) && js_peek(p).kind == modifier) js_next(p);
    return eat(p, modifier) && !removes;
}

static void mapping(JsParser *p, JsBuilder *type) {
    type->node->kind = JS_TYPE_MAPPED;
    js_next(p);
    add(type, JS_ROLE_NAME, js_type_name(p));
    expect(p, JS_TOKEN_IN);
    add(type, JS_ROLE_EXTENDS, js_type(p));
    if (eat(p, JS_TOKEN_AS)) add(type, JS_ROLE_KEY, js_type(p));
    expect(p, JS_TOKEN_CLOSE_BRACKET);
    if (mapping_modifier(p, JS_TOKEN_QUESTION)) type->node->flags |= JS_OPTIONAL;
    add_annotation(p, type);
    if (!eat(p, JS_TOKEN_SEMICOLON)) eat(p, JS_TOKEN_COMMA);
    expect(p, JS_TOKEN_CLOSE_BRACE);
}

JsNode *js_object_type(JsParser *p) {
    JsBuilder type = begin_after(p, JS_TYPE_OBJECT);
    const JsCursor first = p->token;
    mapping_modifier(p, JS_TOKEN_READONLY);
    if (at_bracketed_name(p, JS_TOKEN_IN)) {
        mapping(p, &type);
    } else {
        p->token = first;
        members_after_brace(p, &type);
    }
    return finish(p, type);
}

static bool at_tuple_label(JsParser *p) {
    if (!is_word(p->token.kind)) return false;
    const JsCursor start = p->token;
    js_next(p);
    eat(p, JS_TOKEN_QUESTION);
    const bool is_label = at(p, JS_TOKEN_COLON);
    p->token = start;
    return is_label;
}

static JsNode *tuple_member(JsParser *p) {
    JsBuilder member = begin(p, JS_TYPE_TUPLE_MEMBER);
    if (eat(p, JS_TOKEN_ELLIPSIS)) member.node->flags |= JS_VARIADIC;
    const bool is_named = at_tuple_label(p);
    if (is_named) {
        add(&member, JS_ROLE_NAME, take_word(p));
        if (eat(p, JS_TOKEN_QUESTION)) member.node->flags |= JS_OPTIONAL;
        js_next(p);
    }
    JsNode *type = add(&member, JS_ROLE_TYPE, js_type(p));
    if (!is_named && eat(p, JS_TOKEN_QUESTION)) member.node->flags |= JS_OPTIONAL;
    return is_named || member.node->flags != 0 ? finish(p, member) : type;
}

JsNode *js_tuple_type(JsParser *p) {
    JsBuilder tuple = begin_after(p, JS_TYPE_TUPLE);
    for (bool follows_optional = false; !eat(p, JS_TOKEN_CLOSE_BRACKET);) {
        const JsNode *member = add(&tuple, JS_ROLE_ITEM, tuple_member(p));
        // A mapped type has an optional flag of its own.
        const unsigned flags = member->kind == JS_TYPE_TUPLE_MEMBER ? member->flags : 0;
        if (follows_optional && !(flags & (JS_OPTIONAL | JS_VARIADIC)))
            js_fail(p, member->span, "a required element cannot follow an optional one",
                    "add a `?` to it");
        follows_optional |= (flags & JS_OPTIONAL) != 0;
        expect_comma_or(p, JS_TOKEN_CLOSE_BRACKET);
    }
    return finish(p, tuple);
}
