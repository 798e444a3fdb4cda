// `class` and `style`, plain and bound.
#include "vue2/parser.h"

#include "base/scan.h"
#include "base/text.h"
#include "html/style.h"

ALWAYS_INLINE ByteTest may_be_space(Bytes bytes) {
    return (ByteTest)bytes <= ' ';
}

static bool has_only_single_spaces(Str text) {
    const char *end = str_end(text);
    for (const char *at = text.data; (at = scan_text(at, end, may_be_space)) != end; at++)
        if (*at != ' ' || at == text.data || at + 1 == end || at[1] == ' ') return false;
    return true;
}

static Str condense_class(Arena *arena, Str text) {
    if (LIKELY(has_only_single_spaces(text))) return text;
    Buffer out = buffer_new(arena, text.length);
    for (text = text_trim(text); text.length != 0;) {
        const Str word = text_trim_start(text);
        if (word.length != text.length) buffer_add_char(&out, ' ');
        buffer_add_char(&out, word.data[0]);
        const char *next = word.data;
        text_next(&next, str_end(word));
        buffer_add(&out, str_between(word.data + 1, next));
        text = str_between(next, str_end(word));
    }
    return buffer_str(&out);
}

static const char *line_end(const char *at, const char *end) {
    for (; at < end && *at != '\n' && *at != '\r'; at++)
        if (*at == '\xE2' && text_starts_with_separator(str_between(at, end))) break;
    return at;
}

// A value is what follows the first colon on the same line.
static Str find_value(Str declaration) {
    const char *end = str_end(declaration);
    for (const char *colon = declaration.data; (colon = memchr(colon, ':', (size_t)(end - colon)));
         colon++) {
        const Str value = str_between(colon + 1, line_end(colon + 1, end));
        if (value.length != 0) return value;
    }
    return (Str){0};
}

void v2_take_class_and_style(V2Parser *parser, V2Element *element) {
    Arena *arena = parser->arena;
    const V2Attribute *classes = v2_take_filled(element, V2_NAME_CLASS);
    if (classes != NULL) {
        v2_forbid_interpolation(parser, classes);
        element->static_class = condense_class(arena, classes->value.text);
    }
    element->class_binding = v2_take_code(arena, element, V2_NAME_CLASS, V2_BOUND_ONLY);
    if (element->class_binding != NULL) element->is_dynamic = true;

    const V2Attribute *style = v2_take_filled(element, V2_NAME_STYLE);
    if (style != NULL) {
        v2_forbid_interpolation(parser, style);
        element->static_style = html_parse_style(arena, style->value.text, find_value);
    }
    const V2Code *binding = v2_take_code(arena, element, V2_NAME_STYLE, V2_BOUND_ONLY);
    if (binding != NULL) v2_edit(arena, element)->style_binding = binding;
}
