// `class` and `style`, plain and bound.
#include "vue2/parser.h"

#include "base/scan.h"
#include "base/text.h"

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
static void add_declaration(Arena *arena, Table *style, Str declaration) {
    const char *end = str_end(declaration);
    for (const char *colon = declaration.data; (colon = memchr(colon, ':', (size_t)(end - colon)));
         colon++) {
        const Str value = str_between(colon + 1, line_end(colon + 1, end));
        if (value.length == 0) continue;
        const Str property = text_trim(str_between(declaration.data, colon));
        if (STR_IS(property, "__proto__")) return;
        Str *kept = ARENA_ARRAY(arena, Str, 1);
        *kept = text_trim(value);
        table_add(arena, style, property)->pointer = kept;
        return;
    }
}

// A semicolon ends a declaration unless the next parenthesis is a closing one.
static const Table *parse_style(Arena *arena, Str text) {
    Table *style = ARENA_NEW(arena, Table);
    uint32_t start = 0;
    uint32_t parenthesis = 0;
    for (uint32_t at = 0; at < text.length; at++) {
        if (text.data[at] != ';') continue;
        if (parenthesis < at) parenthesis = at;
        while (parenthesis < text.length && text.data[parenthesis] != '(' &&
               text.data[parenthesis] != ')')
            parenthesis++;
        if (parenthesis < text.length && text.data[parenthesis] == ')') continue;
        add_declaration(arena, style, str_slice(text, start, at));
        start = at + 1;
    }
    add_declaration(arena, style, str_after(text, start));
    v2_order_as_object(arena, style);
    return style;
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
        element->static_style = parse_style(arena, style->value.text);
    }
    const V2Code *binding = v2_take_code(arena, element, V2_NAME_STYLE, V2_BOUND_ONLY);
    if (binding != NULL) v2_edit(arena, element)->style_binding = binding;
}
