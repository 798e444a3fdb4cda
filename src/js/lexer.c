// Reads the next token. What depends on the grammar (regular expressions, template text, JSX, `>>`)
// the parser asks for when it meets the first character.
#include "base/text.h"
#include "js/literals.h"
#include "js/names.h"
#include "js/words.h"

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

ALWAYS_INLINE void scan_word(JsParser *p, const char *at, bool may_be_keyword) {
    const Str word = ascii_name_at(at);
    if (UNLIKELY((uint8_t)*str_end(word) >= 0x80 || *str_end(word) == '\\'))
        js_scan_unusual_name(p, p->token.start);
    else
        set_token(p, may_be_keyword ? padded_word_info(word).kind : JS_TOKEN_NAME, word.length);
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

// Comments, and all that is not plain ASCII.
OUT_OF_LINE void scan_unusual(JsParser *p, const char *at) {
    const char *start = at;
    // All the trivia go here, so that scan_from() comes back at most once.
    for (const char *next = at;; at = next) {
        if (*at == '\n' || *at == '\r') {
            p->token.flags |= TOKEN_AFTER_NEWLINE;
            next = scan_to(at + 1, ends_indentation);
        } else if (is_name_byte(*at) || (next = skip_one_trivium(p, at)) == at) {
            break;
        }
    }
    if (at != start) {
        scan_from(p, at);
    } else if (*at == '#') {
        js_scan_unusual_name(p, p->token.start + 1);
        p->token.kind = JS_TOKEN_PRIVATE_NAME;
    } else {
        js_scan_unusual_name(p, p->token.start);
    }
}

OUT_OF_LINE void scan_other(JsParser *p, const char *at) {
    switch (*at) {
    case '@': set_token(p, JS_TOKEN_AT, 1); break;
    case '~': set_token(p, JS_TOKEN_TILDE, 1); break;
    case '>': set_token(p, JS_TOKEN_GREATER, 1); break;
    case '<': scan_less(p, at); break;
    case '?': scan_question(p, at); break;
    case '!':
        scan_equality(p, at, JS_TOKEN_BANG, JS_TOKEN_NOT_EQUAL, JS_TOKEN_STRICT_NOT_EQUAL);
        break;
    case '+': set_single_or_double(p, at, JS_TOKEN_PLUS, JS_TOKEN_INCREMENT); break;
    case '-': set_single_or_double(p, at, JS_TOKEN_MINUS, JS_TOKEN_DECREMENT); break;
    case '*': set_single_or_double(p, at, JS_TOKEN_STAR, JS_TOKEN_POWER); break;
    case '&': set_single_or_double(p, at, JS_TOKEN_AMPERSAND, JS_TOKEN_AND); break;
    case '|': set_single_or_double(p, at, JS_TOKEN_PIPE, JS_TOKEN_OR); break;
    case '^': set_operator(p, at, JS_TOKEN_CARET, 1); break;
    case '%': set_operator(p, at, JS_TOKEN_PERCENT, 1); break;
    default:
        if (is_past_end(p, at))
            set_token(p, JS_TOKEN_END, 0);
        else if (is_ascii_digit(*at))
            js_scan_number(p);
        else if (*at == '/' && at[1] != '/' && at[1] != '*')
            set_operator(p, at, JS_TOKEN_SLASH, 1);
        else
            scan_unusual(p, at);
    }
}

// The tokens that are always one byte.
static const JsToken single_bytes[256] = {
    ['`'] = JS_TOKEN_BACKTICK,     ['('] = JS_TOKEN_OPEN_PAREN,    [')'] = JS_TOKEN_CLOSE_PAREN,
    ['['] = JS_TOKEN_OPEN_BRACKET, [']'] = JS_TOKEN_CLOSE_BRACKET, ['{'] = JS_TOKEN_OPEN_BRACE,
    ['}'] = JS_TOKEN_CLOSE_BRACE,  [';'] = JS_TOKEN_SEMICOLON,     [','] = JS_TOKEN_COMMA,
    [':'] = JS_TOKEN_COLON,
};

static const int8_t bracket_steps[JS_TOKEN_COLON + 1] = {
    [JS_TOKEN_OPEN_PAREN] = 1,   [JS_TOKEN_OPEN_BRACKET] = 1,   [JS_TOKEN_OPEN_BRACE] = 1,
    [JS_TOKEN_CLOSE_PAREN] = -1, [JS_TOKEN_CLOSE_BRACKET] = -1, [JS_TOKEN_CLOSE_BRACE] = -1,
};

OUT_OF_LINE void refuse_nesting(JsParser *p) {
    if (p->token.open_brackets > MAX_NESTING) js_fail_limit(p, JS_ERROR_NESTING);
}

// Every call from here is the last thing it does, so the common tokens need no stack frame.
ALWAYS_INLINE void scan_token(JsParser *p, uint32_t position) {
    const char *at = p->text + position;
    if (*at <= ' ') {
        for (;;) {
            if (*at == ' ' && at[1] != ' ') {
                at++;
            } else if (*at == '\n' || *at == '\r') {
                p->token.flags = TOKEN_AFTER_NEWLINE;
                at = scan_to(at + 1, ends_indentation);
            } else if (*at == ' ' || *at == '\t') {
                at = scan_to(at + 1, ends_indentation);
            } else {
                break;
            }
            if (*at > ' ') break;
        }
        position = position_of(p, at);
    }
    p->token.start = position;
    const JsToken kind = single_bytes[(uint8_t)*at];
    if (kind != JS_TOKEN_END) {
        set_token(p, kind, 1);
        p->token.open_brackets = (int16_t)(p->token.open_brackets + bracket_steps[kind]);
        if (UNLIKELY(p->token.open_brackets > MAX_NESTING)) refuse_nesting(p);
    } else if (is_ascii_lower(*at)) {
        scan_word(p, at, true);
    } else if (*at == '.') {
        scan_dot(p, at);
    } else if (*at == '=') {
        scan_equals(p, at);
    } else if (*at == '\'' || *at == '"') {
        js_scan_string(p);
    } else if (is_ascii_upper(*at) || *at == '_' || *at == '$') {
        scan_word(p, at, false);
    } else {
        scan_other(p, at);
    }
}

static void scan_from(JsParser *p, const char *at) {
    scan_token(p, position_of(p, at));
}

__attribute__((noinline)) void js_next(JsParser *p) {
    p->token.previous_end = p->token.end;
    p->token.flags = 0;
    scan_token(p, p->token.end);
}

void js_next_after_dot(JsParser *p) {
    const char *at = p->text + p->token.end;
    if (UNLIKELY(!is_ascii_letter(*at))) {
        js_next(p);
        return;
    }
    p->token.previous_end = p->token.start = p->token.end;
    p->token.flags = 0;
    scan_word(p, at, false);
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
