#include "base/text.h"

#include "base/buffer.h"

#include <utf8proc.h>

uint32_t text_next(const char **at, const char *end) {
    int32_t code_point = (uint8_t)(**at);
    utf8proc_ssize_t size = 1;
    if (code_point >= 0x80) size = utf8proc_iterate((const uint8_t *)*at, end - *at, &code_point);
    *at += size > 0 ? size : 1;
    return size > 0 ? (uint32_t)code_point : 0xFFFD;
}

bool is_js_space(uint32_t code_point) {
    if (code_point < 0x80) return code_point == ' ' || (code_point >= '\t' && code_point <= '\r');
    return code_point == 0xFEFF || code_point == 0x2028 || code_point == 0x2029 ||
           utf8proc_category((int32_t)code_point) == UTF8PROC_CATEGORY_ZS;
}

static bool is_visible_ascii(char c) {
    return (int8_t)c > ' ';
}

Str text_trim_start(Str text) {
    while (text.length != 0 && !is_visible_ascii(text.data[0])) {
        const char *next = text.data;
        if (!is_js_space(text_next(&next, str_end(text)))) break;
        text = str_between(next, str_end(text));
    }
    return text;
}

Str text_trim_end(Str text) {
    while (text.length != 0 && !is_visible_ascii(text.data[text.length - 1])) {
        uint32_t last = text.length - 1;
        while (last > 0 && is_utf8_continuation(text.data[last])) last--;
        const char *at = text.data + last;
        if (!is_js_space(text_next(&at, str_end(text)))) break;
        text.length = last;
    }
    return text;
}

Str text_trim(Str text) {
    return text_trim_end(text_trim_start(text));
}

uint32_t text_utf16_length(Str text) {
    uint32_t units = 0;
    for (uint32_t i = 0; i < text.length; i++)
        units += (uint32_t)!is_utf8_continuation(text.data[i]) + ((uint8_t)text.data[i] >= 0xF0);
    return units;
}

Str text_camelize(Arena *arena, Str text) {
    if (!str_has_char(text, '-')) return text;
    char *bytes = arena_alloc(arena, text.length);
    uint32_t length = 0;
    for (uint32_t i = 0; i < text.length; i++) {
        char c = text.data[i];
        if (c == '-' && i + 1 < text.length && is_word_char(text.data[i + 1]))
            c = ascii_to_upper(text.data[++i]);
        bytes[length++] = c;
    }
    return (Str){bytes, length};
}

Str text_hyphenate(Arena *arena, Str text) {
    Buffer out = buffer_new(arena, 2 * (size_t)text.length);
    for (uint32_t i = 0; i < text.length; i++) {
        if (i > 0 && is_ascii_upper(text.data[i]) && is_word_char(text.data[i - 1]))
            buffer_add_char(&out, '-');
        buffer_add_char(&out, text.data[i]);
    }
    return text_lower(arena, buffer_str(&out));
}

// Some letters (ß, ﬁ) become several in upper case; their case folding spells those out.
static void add_upper(Buffer *out, int32_t letter) {
    int32_t folded[4];
    utf8proc_ssize_t count = 0;
    if (utf8proc_islower(letter))
        count = utf8proc_decompose_char(letter, folded, COUNT_OF(folded), UTF8PROC_CASEFOLD, NULL);
    if (count < 2) {
        folded[0] = letter;
        count = 1;
    }
    for (int i = 0; i < count; i++)
        buffer_add_code_point(out, (uint32_t)utf8proc_toupper(folded[i]));
}

Str text_capitalize(Arena *arena, Str text) {
    if (text.length == 0 || is_ascii_upper(text.data[0])) return text;
    const char *rest = text.data;
    const uint32_t first = text_next(&rest, str_end(text));
    // JavaScript sees only half of a surrogate pair here, and leaves it alone.
    if (first > 0xFFFF) return text;
    Buffer out = buffer_new(arena, text.length);
    if (first < 0x80)
        buffer_add_char(&out, ascii_to_upper((char)first));
    else
        add_upper(&out, (int32_t)first);
    buffer_add(&out, str_between(rest, str_end(text)));
    return buffer_str(&out);
}

Str text_lower(Arena *arena, Str text) {
    const char *end = str_end(text);
    const char *at = text.data;
    while (at < end && !is_ascii_upper(*at) && (uint8_t)*at < 0x80) at++;
    if (at == end) return text;
    Buffer out = buffer_new(arena, (size_t)text.length + 4);
    buffer_add(&out, str_between(text.data, at));
    while (at < end) {
        const uint32_t letter = text_next(&at, end);
        if (letter < 0x80)
            buffer_add_char(&out, ascii_to_lower((char)letter));
        else if (letter == 0x130) // İ keeps its dot as a combining mark
            BUFFER_ADD(&out, "i\u0307");
        else
            buffer_add_code_point(&out, (uint32_t)utf8proc_tolower((int32_t)letter));
    }
    return buffer_str(&out);
}
