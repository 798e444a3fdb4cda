// Words a syntax error and leaves the parse with it.
#include "js/parser.h"

enum { LONGEST_QUOTE = 40 };

static _Noreturn void leave(JsParser *p, JsError error) {
    JsError *kept = ARENA_ARRAY(p->arena, JsError, 1);
    *kept = error;
    p->error = kept;
    longjmp(*p->escape, 1);
}

// Nobody reads the message of a failed attempt, so none is made.
static void leave_attempt(const JsParser *p) {
    if (p->attempt != NULL) longjmp(*p->attempt, 1);
}

void js_fail(JsParser *p, Span span, const char *message, const char *help) {
    leave_attempt(p);
    if (span.end > p->source.length) span.end = p->source.length;
    if (span.start > span.end) span.start = span.end;
    leave(p, (JsError){JS_ERROR_SYNTAX, span, message, help});
}

static Str quote(JsParser *p, Span span) {
    const Str text = str_slice(p->source, span.start, span.end);
    uint32_t length = 0;
    while (length < text.length && length < LONGEST_QUOTE && (uint8_t)text.data[length] >= ' ')
        length++;
    if (length == text.length) return text;
    while (length > 0 && is_utf8_continuation(text.data[length])) length--;
    return arena_concat(p->arena, str_slice(text, 0, length), STR("…"));
}

void js_fail_quoting(JsParser *p, Span span, const char *message, const char *help) {
    leave_attempt(p);
    const char *slot = strstr(message, "%s");
    js_fail(p, span,
            arena_format(p->arena, "%.*s%.*s%s", STR_ARGS(str_between(message, slot)),
                         STR_ARGS(quote(p, span)), slot + 2)
                .data,
            help);
}

static _Noreturn void fail_expecting(JsParser *p, const char *what, const char *help) {
    if (at(p, JS_TOKEN_END)) {
        const Span end = {p->token.previous_end, p->token.previous_end};
        js_fail(p, end, arena_format(p->arena, "expected %s, but the code ends", what).data, help);
    }
    const char *found = "`%s`";
    if (at(p, JS_TOKEN_STRING)) found = "the string %s";
    if (at(p, JS_TOKEN_BACKTICK)) found = "a backtick (%s)";
    js_fail_quoting(p, token_span(p),
                    arena_format(p->arena, "expected %s, found %s", what, found).data, help);
}

void js_fail_expecting(JsParser *p, const char *what) {
    leave_attempt(p);
    fail_expecting(p, what, arena_format(p->arena, "write %s here", what).data);
}

static const char *spelling(JsToken kind) {
    switch (kind) {
    case JS_TOKEN_OPEN_PAREN: return "`(`";
    case JS_TOKEN_CLOSE_PAREN: return "`)`";
    case JS_TOKEN_OPEN_BRACKET: return "`[`";
    case JS_TOKEN_CLOSE_BRACKET: return "`]`";
    case JS_TOKEN_OPEN_BRACE: return "`{`";
    case JS_TOKEN_CLOSE_BRACE: return "`}`";
    case JS_TOKEN_SEMICOLON: return "`;`";
    case JS_TOKEN_COLON: return "`:`";
    case JS_TOKEN_ARROW: return "`=>`";
    case JS_TOKEN_ASSIGN: return "`=`";
    case JS_TOKEN_GREATER: return "`>`";
    case JS_TOKEN_QUESTION: return "`?`";
    case JS_TOKEN_AS: return "`as`";
    case JS_TOKEN_CLASS: return "`class`";
    case JS_TOKEN_FROM: return "`from`";
    case JS_TOKEN_IN: return "`in`";
    case JS_TOKEN_NAMESPACE: return "`namespace`";
    case JS_TOKEN_NEW: return "`new`";
    case JS_TOKEN_WHILE: return "`while`";
    default: return "the end of the expression";
    }
}

static bool is_closer(JsToken kind) {
    return kind == JS_TOKEN_CLOSE_PAREN || kind == JS_TOKEN_CLOSE_BRACKET ||
           kind == JS_TOKEN_CLOSE_BRACE;
}

static const char *help_for_missing(const JsParser *p, JsToken kind) {
    const bool ends = kind == JS_TOKEN_END || kind == JS_TOKEN_SEMICOLON;
    if (at_word(p, STR("and")) || at_word(p, STR("or")))
        return "JavaScript writes `and` as `&&`, and `or` as `||`";
    if (!is_typescript(p) && (at(p, JS_TOKEN_AS) || at(p, JS_TOKEN_COLON)))
        return "if this is TypeScript, give the script `lang=\"ts\"`";
    if (ends && is_closer(p->token.kind)) return "remove it, or add the bracket that it closes";
    if (kind == JS_TOKEN_END && at(p, JS_TOKEN_SEMICOLON))
        return "remove the `;`: only an event handler may hold statements";
    if (kind == JS_TOKEN_END) return "join the two parts with an operator, or remove one";
    if (kind == JS_TOKEN_SEMICOLON) return "end the statement with `;`, or add an operator";
    if (is_closer(kind) && !at(p, JS_TOKEN_END) && !is_closer(p->token.kind))
        return "add the missing comma, operator or closing bracket";
    return arena_format(p->arena, "add the missing %s", spelling(kind)).data;
}

void js_fail_expecting_token(JsParser *p, JsToken kind) {
    leave_attempt(p);
    fail_expecting(p, spelling(kind), help_for_missing(p, kind));
}

void js_fail_limit(JsParser *p, JsErrorKind kind) {
    const char *message = kind == JS_ERROR_NESTING ? "brackets are nested too deeply"
                                                   : "too many operations are chained or nested";
    leave(p, (JsError){kind, token_span(p), message, "split the code into smaller parts"});
}
