// The values of strings.
#include "base/buffer.h"
#include "js/literals.h"

// After a `\u`. Joins a surrogate pair that is written as two escapes.
static uint32_t read_code_point_escape(const char **at) {
    const int32_t unit = js_read_unicode_escape(at);
    if (unit >= 0 && (unit < 0xD800 || unit > 0xDFFF)) return (uint32_t)unit;
    if (unit < 0 || unit > 0xDBFF || (*at)[0] != '\\' || (*at)[1] != 'u') return 0xFFFD;
    const char *after = *at + 2;
    const int32_t low = js_read_unicode_escape(&after);
    if (low < 0xDC00 || low > 0xDFFF) return 0xFFFD;
    *at = after;
    return (uint32_t)(0x10000 + ((unit - 0xD800) << 10) + (low - 0xDC00));
}

// After the backslash. Returns where the escape ends.
static const char *add_escape(Buffer *value, const char *at) {
    const int32_t control = control_escape_value(*at);
    if (control >= 0) {
        buffer_add_char(value, (char)control);
        return at + 1;
    }
    if (*at == 'x' && hex_digit_value(at[1]) >= 0 && hex_digit_value(at[2]) >= 0) {
        buffer_add_code_point(value,
                              (uint32_t)(hex_digit_value(at[1]) * 16 + hex_digit_value(at[2])));
        return at + 3;
    }
    if (*at == 'u') {
        at++;
        buffer_add_code_point(value, read_code_point_escape(&at));
    } else if (*at >= '0' && *at <= '7') {
        buffer_add_code_point(value, read_octal_escape(&at));
    } else if (*at == '\r' || *at == '\n') {
        at += at[0] == '\r' && at[1] == '\n' ? 2 : 1;
    } else if (at_line_separator(at)) {
        at += 3;
    } else {
        buffer_add_char(value, *at++);
    }
    return at;
}

Str js_string_value(Arena *arena, const JsNode *string) {
    Str text = js_text(string);
    if (string->kind == JS_STRING) text = str_slice(text, 1, text.length - 1);
    if (!(string->flags & JS_ESCAPED) && (string->kind == JS_STRING || !str_has_char(text, '\r')))
        return text;
    Buffer value = buffer_new(arena, text.length);
    for (const char *at = text.data; at < str_end(text);) {
        const char c = *at++;
        if (c == '\\')
            at = add_escape(&value, at);
        else if (c != '\r' || *at != '\n')
            buffer_add_char(&value, (char)(c == '\r' ? '\n' : c));
    }
    return buffer_str(&value);
}
