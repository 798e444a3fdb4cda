#include "js/literals.h"

#include "base/buffer.h"
#include "base/text.h"
#include "js/names.h"
#include "js/words.h"

static Span span_between(const JsParser *p, const char *start, const char *end) {
    return (Span){position_of(p, start), position_of(p, end)};
}

static uint32_t read_code_point(const JsParser *p, const char **at) {
    return is_past_end(p, *at) ? 0 : text_next(at, p->text + p->source.length);
}

int32_t js_read_unicode_escape(const char **at) {
    const bool is_braced = **at == '{';
    const char *digits = *at + is_braced;
    int32_t value = 0;
    size_t count = 0;
    for (; (is_braced || count < 4) && hex_digit_value(digits[count]) >= 0; count++) {
        value = value * 16 + hex_digit_value(digits[count]);
        if (value > 0x10FFFF) return -1;
    }
    if (is_braced ? count == 0 || digits[count] != '}' : count != 4) return -1;
    *at = digits + count + is_braced;
    return value;
}

// Returns 0 for a malformed escape.
static uint32_t read_name_character(const JsParser *p, const char **at) {
    if ((*at)[0] != '\\' || (*at)[1] != 'u') return read_code_point(p, at);
    *at += 2;
    const int32_t value = js_read_unicode_escape(at);
    return value < 0 ? 0 : (uint32_t)value;
}

Str js_decode_name(Arena *arena, Str text) {
    Buffer name = buffer_new(arena, text.length);
    for (const char *at = text.data; at < str_end(text);) {
        if (*at != '\\') {
            buffer_add_char(&name, *at++);
            continue;
        }
        at += 2;
        buffer_add_code_point(&name, (uint32_t)js_read_unicode_escape(&at));
    }
    *name.cursor = '\0';
    return buffer_str(&name);
}

static _Noreturn void fail_at_character(JsParser *p) {
    const char *start = p->text + p->token.start;
    const char *end = start;
    const uint32_t c = read_code_point(p, &end);
    const Span span = span_between(p, start, end);
    const char *help = "remove it, or put it inside a string";
    if (c >= 0x2018 && c <= 0x201F) help = "use a straight quote: `'` or `\"`";
    if (c > 0xFF00 && c < 0xFF5F)
        help = arena_format(p->arena, "use the ASCII `%c`", (char)(c - 0xFF00 + ' ')).data;
    if (c > ' ' && c < 0x7F) js_fail_quoting(p, span, "`%s` has no meaning here", help);
    js_fail(p, span, arena_format(p->arena, "the character U+%04X has no meaning here", c).data,
            help);
}

void js_scan_unusual_name(JsParser *p, uint32_t position) {
    const char *start = p->text + position;
    const char *end = start;
    for (;;) {
        const char *next = end;
        const uint32_t c = read_name_character(p, &next);
        if (!(end == start ? js_starts_name(c) : js_continues_name(c))) break;
        if (*end == '\\') p->token.flags |= TOKEN_ESCAPED;
        end = next;
    }
    if (end == start) fail_at_character(p);
    p->token.end = position_of(p, end);
    if (!(p->token.flags & TOKEN_ESCAPED)) {
        p->token.kind = word_info(str_between(start, end)).kind;
        return;
    }
    const JsToken kind = word_info(js_decode_name(p->arena, token_text(p))).kind;
    if (kind < JS_TOKEN_ARGUMENTS)
        p->token.kind = JS_TOKEN_ESCAPED_KEYWORD;
    else
        p->token.kind = kind < JS_TOKEN_NAME ? kind : JS_TOKEN_NAME;
}

static bool is_digit_in(char c, int base) {
    return (unsigned)hex_digit_value(c) < (unsigned)base;
}

// A separator is taken only between two digits; any other is left over, and refused.
static const char *skip_digits(const char *at, int base) {
    while (is_digit_in(*at, base)) at += at[1] == '_' && is_digit_in(at[2], base) ? 2 : 1;
    return at;
}

static const char *skip_fraction_and_exponent(const char *at) {
    if (*at == '.') at = skip_digits(at + 1, 10);
    if (ascii_to_lower(*at) != 'e') return at;
    const char *digits = at + (at[1] == '+' || at[1] == '-' ? 2 : 1);
    return is_ascii_digit(*digits) ? skip_digits(digits, 10) : at;
}

static int base_after_zero(char c) {
    switch (ascii_to_lower(c)) {
    case 'x': return 16;
    case 'o': return 8;
    case 'b': return 2;
    default: return 10;
    }
}

void js_scan_number(JsParser *p) {
    const char *start = p->text + p->token.start;
    const int base = start[0] == '0' ? base_after_zero(start[1]) : 10;
    const char *end = start;
    p->token.kind = JS_TOKEN_NUMBER;
    if (start[0] == '0' && is_ascii_digit(start[1])) {
        p->token.flags |= TOKEN_LEGACY_OCTAL;
        end += strspn(start, "0123456789");
        if (start + strspn(start, "01234567") != end) end = skip_fraction_and_exponent(end);
    } else {
        if (base != 10 && is_digit_in(start[2], base))
            end = skip_digits(start + 2, base);
        else
            end = start[0] == '0' ? start + 1 : skip_digits(start, 10);
        if (*end == 'n') {
            p->token.kind = JS_TOKEN_BIGINT;
            end++;
        } else if (base == 10) {
            end = skip_fraction_and_exponent(end);
        }
    }
    p->token.end = position_of(p, end);
    if (!is_name_byte(*end) && (uint8_t)*end < 0x80) return;
    const char *word_end = end;
    for (const char *next = end; js_continues_name(read_code_point(p, &next));) word_end = next;
    if (word_end != end)
        js_fail_quoting(p, span_between(p, start, word_end), "`%s` is neither a number nor a name",
                        "if it is text, put it in quotes");
}

static bool is_octal_escape(const char *backslash) {
    return is_ascii_digit(backslash[1]) && (backslash[1] != '0' || is_ascii_digit(backslash[2]));
}

static void check_escape(JsParser *p, const char *backslash) {
    const char *digits = backslash + 2;
    const Span span = span_between(p, backslash, digits);
    if (backslash[1] == 'x' && !(is_digit_in(digits[0], 16) && is_digit_in(digits[1], 16)))
        js_fail(p, span, "`\\x` needs two hexadecimal digits", "for a backslash, write `\\\\`");
    if (backslash[1] == 'u' && js_read_unicode_escape(&digits) < 0)
        js_fail(p, span, "`\\u` needs four hexadecimal digits, or a code point in braces",
                "for a backslash, write `\\\\`");
}

ALWAYS_INLINE ByteTest may_end_string(Bytes bytes) {
    return (bytes == '"') | (bytes == '\'') | (bytes == '\\') | (bytes <= '\r');
}

void js_scan_string(JsParser *p) {
    const char *start = p->text + p->token.start;
    const char *at = start;
    while (*(at = scan_to(at + 1, may_end_string)) != *start) {
        if (*at == '\n' || *at == '\r' || is_past_end(p, at))
            js_fail(p, span_between(p, start, at), "this string is not closed on its line",
                    "add the closing quote; for text of several lines, use backticks");
        if (*at != '\\') continue;
        check_escape(p, at);
        p->token.flags |= is_octal_escape(at) ? TOKEN_ESCAPED | TOKEN_LEGACY_OCTAL : TOKEN_ESCAPED;
        at += at[1] == '\r' && at[2] == '\n' ? 2 : 1;
    }
    p->token.kind = JS_TOKEN_STRING;
    p->token.end = position_of(p, at + 1);
}

ALWAYS_INLINE ByteTest may_end_template_text(Bytes bytes) {
    return (bytes == '`') | (bytes == '$') | (bytes == '\\') | (bytes == 0);
}

uint32_t js_scan_template_text(JsParser *p, JsNode *text, bool is_tagged) {
    for (const char *at = p->text + text->span.start;; at++) {
        at = scan_to(at, may_end_template_text);
        if (is_past_end(p, at))
            js_fail(p, token_span(p), "this template literal is never closed",
                    "end it with a backtick");
        if (*at == '`' || (*at == '$' && at[1] == '{')) return position_of(p, at);
        if (*at != '\\') continue;
        text->flags |= JS_ESCAPED;
        if (!is_tagged) check_escape(p, at);
        if (!is_tagged && is_octal_escape(at))
            js_fail(p, span_between(p, at, at + 2),
                    "a template literal cannot hold an octal escape",
                    "use a `\\x` or `\\u` escape");
        at++;
    }
}

static void check_regexp_flags(JsParser *p, Span span) {
    const Str flags = str_slice(p->source, span.start, span.end);
    for (uint32_t i = 0; i < flags.length; i++)
        if (!str_has_char(STR("dgimsuvy"), flags.data[i]) ||
            str_has_char(str_slice(flags, 0, i), flags.data[i]) ||
            (flags.data[i] == 'u' && str_has_char(flags, 'v')))
            js_fail_quoting(p, span, "`%s` is not a set of flags for a regular expression",
                            "use each of `d`, `g`, `i`, `m`, `s`, `y`, and `u` or `v`, at most "
                            "once; if this is a path, put it in quotes");
}

void js_scan_regexp(JsParser *p) {
    const char *start = p->text + p->token.start;
    const char *at = start + 1;
    for (bool in_class = false; *at != '/' || in_class; at++) {
        if (*at == '[' || *at == ']') in_class = *at == '[';
        if (*at == '\\') at++;
        if (*at == '\n' || *at == '\r' || at_line_separator(at) || is_past_end(p, at))
            js_fail(p, span_between(p, start, at), "this regular expression is never closed",
                    "end it with `/`; if this is a path, put it in quotes");
    }
    const char *end = at + 1;
    for (const char *next = end; js_continues_name(read_code_point(p, &next));) end = next;
    p->token.end = position_of(p, end);
    check_regexp_flags(p, span_between(p, at + 1, end));
    // A script's patterns are for its own compiler to judge; the others go into our output.
    if (p->is_snippet || (p->syntax & JS_SYNTAX_FUNCTION_BODY))
        js_check_regexp(p, span_between(p, start + 1, at), str_between(at + 1, end));
}
