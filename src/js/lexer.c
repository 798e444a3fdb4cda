// Reads the next token. What depends on the grammar (regular expressions, template text, JSX, `>>`)
// the parser asks for when it meets the first character.
#include "base/text.h"
#include "js/literals.h"
#include "js/names.h"

// gperf gives its lookup external linkage unless it was declared otherwise before.
struct Keyword;
static inline const struct Keyword *find_keyword(const char *str, size_t len);
#include "js/keywords.inc"

ALWAYS_INLINE JsToken word_kind(Str word) {
    const struct Keyword *keyword = find_keyword(word.data, word.length);
    return keyword != NULL ? keyword->kind : JS_TOKEN_NAME;
}

JsToken js_word_kind(Str word) {
    return word_kind(word);
}

ALWAYS_INLINE ByteTest may_end_line(Bytes bytes) {
    return (bytes <= '\r') | (bytes == 0xE2);
}

ALWAYS_INLINE ByteTest may_end_comment(Bytes bytes) {
    return (bytes == '/') | (bytes == 0);
}

ALWAYS_INLINE ByteTest ends_indentation(Bytes bytes) {
    return (bytes != ' ') & (bytes != '\t');
}

static const char *find_line_end(const JsParser *p, const char *at) {
    for (;; at++) {
        at = scan_to(at, may_end_line);
        if (*at == '\n' || *at == '\r' || at_line_separator(at) || is_past_end(p, at)) return at;
    }
}

static const char *skip_line_comment(JsParser *p, const char *start) {
    const char *end = find_line_end(p, start);
    if (is_past_end(p, end)) p->final_comment = start;
    return end;
}

static const char *skip_block_comment(JsParser *p, const char *start) {
    const char *at = start + 3;
    for (;; at++) {
        at = scan_to(at, may_end_comment);
        if (is_past_end(p, at))
            js_fail(p, (Span){position_of(p, start), position_of(p, start) + 2},
                    "this comment is never closed", "end it with `*/`");
        if (*at == '/' && at[-1] == '*') break;
    }
    for (const char *line = start; !starts_line(p->token); line++) {
        line = scan_source(line, at, may_end_line);
        if (line == at) break;
        if (*line == '\n' || *line == '\r' || at_line_separator(line))
            p->token.flags |= TOKEN_AFTER_NEWLINE;
    }
    return at + 1;
}

// Steps over one comment or one space of any script, if that is what comes next.
static const char *skip_one_trivium(JsParser *p, const char *at) {
    if (at[0] == '/' && at[1] == '/') return skip_line_comment(p, at);
    if (at[0] == '/' && at[1] == '*') return skip_block_comment(p, at);
    if (at == p->text && at[0] == '#' && at[1] == '!' && !p->is_snippet)
        return skip_line_comment(p, at);
    const char *next = at;
    if (is_past_end(p, at) || !is_js_space(text_next(&next, p->text + p->source.length))) return at;
    if (at_line_separator(at)) p->token.flags |= TOKEN_AFTER_NEWLINE;
    return next;
}

uint32_t js_skip_trivia(JsParser *p, uint32_t position) {
    for (const char *at = p->text + position;;) {
        const char *next = skip_one_trivium(p, at);
        if (next == at) return position_of(p, at);
        at = next;
    }
}

ALWAYS_INLINE void set_token(JsParser *p, JsToken kind, uint32_t length) {
    p->token.kind = kind;
    p->token.end = p->token.start + length;
}

ALWAYS_INLINE void open_bracket(JsParser *p, JsToken kind) {
    set_token(p, kind, 1);
    if (UNLIKELY(++p->token.open_brackets > MAX_NESTING)) js_fail_limit(p, JS_ERROR_NESTING);
}

ALWAYS_INLINE void close_bracket(JsParser *p, JsToken kind) {
    set_token(p, kind, 1);
    p->token.open_brackets--;
}

// An operator of `length` bytes, or the assignment that a `=` after it makes.
ALWAYS_INLINE void set_operator(JsParser *p, const char *at, JsToken kind, uint32_t length) {
    if (at[length] != '=')
        set_token(p, kind, length);
    else
        set_token(p, kind <= JS_TOKEN_AND ? JS_TOKEN_LOGICAL_ASSIGN : JS_TOKEN_ARITHMETIC_ASSIGN,
                  length + 1);
}

// An operator that has another meaning when doubled, as `&` and `&&` do.
ALWAYS_INLINE void set_single_or_double(JsParser *p, const char *at, JsToken once, JsToken twice) {
    if (at[1] != at[0])
        set_operator(p, at, once, 1);
    else if (twice == JS_TOKEN_INCREMENT || twice == JS_TOKEN_DECREMENT)
        set_token(p, twice, 2);
    else
        set_operator(p, at, twice, 2);
}

ALWAYS_INLINE void scan_word(JsParser *p, const char *at) {
    uint32_t length = count_name_bytes(at);
    if (UNLIKELY(length == SCAN_WIDTH))
        while (is_name_byte(at[length])) length += count_name_bytes(at + length);
    if (UNLIKELY((uint8_t)at[length] >= 0x80 || at[length] == '\\'))
        js_scan_unusual_name(p, p->token.start);
    else
        set_token(p, word_kind((Str){at, length}), length);
}

ALWAYS_INLINE void scan_dot(JsParser *p, const char *at) {
    if (is_ascii_digit(at[1]))
        js_scan_number(p);
    else if (at[1] == '.' && at[2] == '.')
        set_token(p, JS_TOKEN_ELLIPSIS, 3);
    else
        set_token(p, JS_TOKEN_DOT, 1);
}

ALWAYS_INLINE void scan_question(JsParser *p, const char *at) {
    if (at[1] == '?')
        set_operator(p, at, JS_TOKEN_COALESCE, 2);
    else if (at[1] == '.' && !is_ascii_digit(at[2]))
        set_token(p, JS_TOKEN_QUESTION_DOT, 2);
    else
        set_token(p, JS_TOKEN_QUESTION, 1);
}

// `=` or `!`, and up to two `=` after it.
ALWAYS_INLINE void scan_equality(JsParser *p, const char *at, JsToken alone, JsToken loose,
                                 JsToken strict) {
    if (at[1] != '=')
        set_token(p, alone, 1);
    else if (at[2] != '=')
        set_token(p, loose, 2);
    else
        set_token(p, strict, 3);
}

ALWAYS_INLINE void scan_equals(JsParser *p, const char *at) {
    if (at[1] == '>')
        set_token(p, JS_TOKEN_ARROW, 2);
    else
        scan_equality(p, at, JS_TOKEN_ASSIGN, JS_TOKEN_EQUAL, JS_TOKEN_STRICT_EQUAL);
}

ALWAYS_INLINE void scan_less(JsParser *p, const char *at) {
    if (at[1] == '<')
        set_operator(p, at, JS_TOKEN_SHIFT_LEFT, 2);
    else if (at[1] == '=')
        set_token(p, JS_TOKEN_LESS_EQUAL, 2);
    else if (at[1] == '!' && at[2] == '-' && at[3] == '-' && !(p->syntax & JS_SYNTAX_MODULE))
        js_fail(p, (Span){p->token.start, p->token.start + 4},
                "`<!--` would start a comment in a script, but not in a module",
                "write a comment as `/* … */`");
    else
        set_token(p, JS_TOKEN_LESS, 1);
}

static void scan_from(JsParser *p, const char *at);

// Comments, the end, and all that is not plain ASCII.
static __attribute__((noinline)) void scan_unusual(JsParser *p, const char *at) {
    const char *start = at;
    for (;;) {
        if (*at == '\n' || *at == '\r') {
            p->token.flags |= TOKEN_AFTER_NEWLINE;
            at = scan_to(at + 1, ends_indentation);
            continue;
        }
        if (is_name_byte(*at)) break;
        const char *next = skip_one_trivium(p, at);
        if (next == at) break;
        at = next;
    }
    if (at != start) {
        scan_from(p, at);
    } else if (*at == '#' && !is_ascii_digit(at[1])) {
        js_scan_unusual_name(p, p->token.start + 1);
        p->token.kind = JS_TOKEN_PRIVATE_NAME;
    } else {
        js_scan_unusual_name(p, p->token.start);
    }
}

static void scan_from(JsParser *p, const char *at) {
    for (;;) {
        if (*at == ' ') at++;
        p->token.start = position_of(p, at);
        if (is_ascii_letter(*at)) break;
        switch (*at) {
        case '\n':
        case '\r': p->token.flags |= TOKEN_AFTER_NEWLINE; // fall through
        case ' ':
        case '\t': at = scan_to(at + 1, ends_indentation); continue;
        case '_':
        case '$': break;
        case '(': open_bracket(p, JS_TOKEN_OPEN_PAREN); return;
        case '[': open_bracket(p, JS_TOKEN_OPEN_BRACKET); return;
        case '{': open_bracket(p, JS_TOKEN_OPEN_BRACE); return;
        case ')': close_bracket(p, JS_TOKEN_CLOSE_PAREN); return;
        case ']': close_bracket(p, JS_TOKEN_CLOSE_BRACKET); return;
        case '}': close_bracket(p, JS_TOKEN_CLOSE_BRACE); return;
        case ';': set_token(p, JS_TOKEN_SEMICOLON, 1); return;
        case ',': set_token(p, JS_TOKEN_COMMA, 1); return;
        case ':': set_token(p, JS_TOKEN_COLON, 1); return;
        case '@': set_token(p, JS_TOKEN_AT, 1); return;
        case '~': set_token(p, JS_TOKEN_TILDE, 1); return;
        case '`': set_token(p, JS_TOKEN_BACKTICK, 1); return;
        case '>': set_token(p, JS_TOKEN_GREATER, 1); return;
        case '<': scan_less(p, at); return;
        case '.': scan_dot(p, at); return;
        case '?': scan_question(p, at); return;
        case '=': scan_equals(p, at); return;
        case '!':
            scan_equality(p, at, JS_TOKEN_BANG, JS_TOKEN_NOT_EQUAL, JS_TOKEN_STRICT_NOT_EQUAL);
            return;
        case '+': set_single_or_double(p, at, JS_TOKEN_PLUS, JS_TOKEN_INCREMENT); return;
        case '-': set_single_or_double(p, at, JS_TOKEN_MINUS, JS_TOKEN_DECREMENT); return;
        case '*': set_single_or_double(p, at, JS_TOKEN_STAR, JS_TOKEN_POWER); return;
        case '&': set_single_or_double(p, at, JS_TOKEN_AMPERSAND, JS_TOKEN_AND); return;
        case '|': set_single_or_double(p, at, JS_TOKEN_PIPE, JS_TOKEN_OR); return;
        case '^': set_operator(p, at, JS_TOKEN_CARET, 1); return;
        case '%': set_operator(p, at, JS_TOKEN_PERCENT, 1); return;
        case '"':
        case '\'': js_scan_string(p); return;
        case '/':
            if (at[1] == '/' || at[1] == '*')
                scan_unusual(p, at);
            else
                set_operator(p, at, JS_TOKEN_SLASH, 1);
            return;
        default:
            if (is_ascii_digit(*at))
                js_scan_number(p);
            else if (is_past_end(p, at))
                set_token(p, JS_TOKEN_END, 0);
            else
                scan_unusual(p, at);
            return;
        }
        break;
    }
    scan_word(p, at);
}

void js_next(JsParser *p) {
    p->token.previous_end = p->token.end;
    p->token.flags = 0;
    scan_from(p, p->text + p->token.end);
}

JsCursor js_peek(JsParser *p) {
    const JsCursor current = p->token;
    js_next(p);
    const JsCursor next = p->token;
    p->token = current;
    return next;
}

void js_extend_greater(JsParser *p) {
    const char *at = p->text + p->token.start;
    if (at[1] == '=')
        set_token(p, JS_TOKEN_GREATER_EQUAL, 2);
    else if (at[1] == '>' && at[2] == '>')
        set_operator(p, at, JS_TOKEN_SHIFT_RIGHT_UNSIGNED, 3);
    else if (at[1] == '>')
        set_operator(p, at, JS_TOKEN_SHIFT_RIGHT, 2);
}
