// JSX. The tree keeps only the elements and the expressions inside them.
#include "js/grammar.h"
#include "js/literals.h"
#include "js/names.h"

// A name, which may hold dashes.
static void skip_name(JsParser *p) {
    if (!is_word(p->token.kind)) js_fail_expecting(p, "a name");
    for (const char *at = p->text + p->token.end;
         *at == '-' || is_name_byte(*at) || (uint8_t)*at >= 0x80; at++)
        p->token.end++;
    js_next(p);
}

// Returns an empty name for a fragment.
static Str tag_name(JsParser *p) {
    const uint32_t start = p->token.start;
    if (at(p, JS_TOKEN_GREATER)) return STR("");
    skip_name(p);
    if (eat(p, JS_TOKEN_COLON))
        skip_name(p);
    else
        while (eat(p, JS_TOKEN_DOT)) skip_name(p);
    return str_slice(p->source, start, p->token.previous_end);
}

// From a `{` up to its `}`, which stays the current token since text may follow it.
static void embedded(JsParser *p, JsBuilder *element) {
    js_next(p);
    if (at(p, JS_TOKEN_ELLIPSIS))
        add(element, JS_ROLE_ITEM, js_spread_or_assignment(p));
    else if (!at(p, JS_TOKEN_CLOSE_BRACE))
        add(element, JS_ROLE_ITEM, js_expression(p, STOP_NEVER));
    if (!at(p, JS_TOKEN_CLOSE_BRACE)) js_fail_expecting_token(p, JS_TOKEN_CLOSE_BRACE);
}

// At the `=`. A quoted value has no escapes, and may span lines.
static void attribute_value(JsParser *p, JsBuilder *element) {
    const uint32_t start = js_skip_trivia(p, p->token.end);
    const char quote = p->text[start];
    if (quote == '"' || quote == '\'') {
        const char *end = memchr(p->text + start + 1, quote, p->source.length - start - 1);
        if (end == NULL)
            js_fail(p, (Span){start, start + 1}, "this value is never closed",
                    "add the closing quote");
        p->token.end = position_of(p, end + 1);
    } else if (js_next(p), at(p, JS_TOKEN_LESS)) {
        add(element, JS_ROLE_ITEM, js_jsx(p));
        return;
    } else {
        if (!at(p, JS_TOKEN_OPEN_BRACE) || js_peek(p).kind == JS_TOKEN_CLOSE_BRACE ||
            js_peek(p).kind == JS_TOKEN_ELLIPSIS)
            js_fail_expecting(p, "a string, or an expression in braces");
        embedded(p, element);
    }
    js_next(p);
}

static void attributes(JsParser *p, JsBuilder *element) {
    while (!at(p, JS_TOKEN_GREATER) && !at(p, JS_TOKEN_SLASH)) {
        if (at(p, JS_TOKEN_OPEN_BRACE)) {
            if (js_peek(p).kind != JS_TOKEN_ELLIPSIS) js_fail_expecting(p, "a name or `{...`");
            embedded(p, element);
            js_next(p);
            continue;
        }
        skip_name(p);
        if (eat(p, JS_TOKEN_COLON)) skip_name(p);
        if (at(p, JS_TOKEN_ASSIGN)) attribute_value(p, element);
    }
}

ALWAYS_INLINE ByteTest may_end_text(Bytes bytes) {
    return (bytes == '<') | (bytes == '{') | (bytes == 0);
}

// Makes the `<` or `{` after the text the current token.
static void skip_text(JsParser *p, Span tag) {
    const char *at = scan_to(p->text + p->token.end, may_end_text);
    for (; *at == '\0'; at = scan_to(at + 1, may_end_text))
        if (is_past_end(p, at))
            js_fail_quoting(p, tag, "the element `%s>` is never closed", "add its end tag");
    p->token.end = position_of(p, at);
    js_next(p);
}

// After the `<`, up to the last `>`, which stays the current token.
static JsNode *element_after(JsParser *p, uint32_t start) {
    descend(p);
    JsBuilder element = begin_at(p, JS_JSX, start);
    const Str name = tag_name(p);
    const Span tag = span_since(p, start);
    if (at_type_arguments(p)) js_type_arguments(p);
    attributes(p, &element);
    for (bool is_open = !eat(p, JS_TOKEN_SLASH); is_open;) {
        skip_text(p, tag);
        if (at(p, JS_TOKEN_OPEN_BRACE)) {
            embedded(p, &element);
            continue;
        }
        const uint32_t child_start = p->token.start;
        if (!eat(p, JS_TOKEN_LESS)) js_fail_expecting(p, "a tag");
        is_open = !eat(p, JS_TOKEN_SLASH);
        if (is_open)
            add(&element, JS_ROLE_ITEM, element_after(p, child_start));
        else if (!str_equal(tag_name(p), name))
            js_fail_quoting(p, span_since(p, child_start), "`%s>` does not match the open element",
                            "close the inner element first");
    }
    if (!at(p, JS_TOKEN_GREATER)) js_fail_expecting_token(p, JS_TOKEN_GREATER);
    element.node->span.end = p->token.end;
    return ascend(p, element.node);
}

JsNode *js_jsx(JsParser *p) {
    const uint32_t start = p->token.start;
    js_next(p);
    JsNode *element = element_after(p, start);
    js_next(p);
    return element;
}
