#include "html/style.h"

#include "base/key_order.h"
#include "base/text.h"

static void add_declaration(Arena *arena, Table *style, Str text, StyleValueFinder *find_value) {
    const Str value = find_value(text);
    if (value.length == 0) return;
    const Str property = text_trim(str_between(text.data, value.data - 1));
    if (STR_IS(property, "__proto__")) return;
    Str *kept = ARENA_ARRAY(arena, Str, 1);
    *kept = text_trim(value);
    table_add(arena, style, property)->pointer = kept;
}

const Table *html_parse_style(Arena *arena, Str css, StyleValueFinder *find_value) {
    Table *style = ARENA_NEW(arena, Table);
    uint32_t start = 0;
    uint32_t parenthesis = 0; // the next one; a semicolon before a closing one is part of a value
    for (uint32_t at = 0; at < css.length; at++) {
        if (css.data[at] != ';') continue;
        if (parenthesis < at) parenthesis = at;
        while (parenthesis < css.length && css.data[parenthesis] != '(' &&
               css.data[parenthesis] != ')')
            parenthesis++;
        if (parenthesis < css.length && css.data[parenthesis] == ')') continue;
        add_declaration(arena, style, str_slice(css, start, at), find_value);
        start = at + 1;
    }
    add_declaration(arena, style, str_after(css, start), find_value);
    order_as_object(arena, style);
    return style;
}
