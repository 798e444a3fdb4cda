#include "transform/static_style.h"

#include "base/buffer.h"
#include "base/text.h"
#include "transform/attributes.h"

#include <stdlib.h>

// Past the quote that closes the string at `at`, or NULL.
static const char *string_end(const char *at, const char *end) {
    const char quote = *at;
    for (at++; at < end; at++) {
        if (*at == quote) return at + 1;
        if (*at == '\\') at++;
    }
    return NULL;
}

static Str without_comments(Arena *arena, Str css) {
    if (str_find(css, STR("/*")) == NULL) return css;
    Buffer out = buffer_new(arena, css.length);
    const char *end = str_end(css);
    // What is found unclosed once is unclosed from there on.
    bool comments_close = true;
    bool quotes_close[2] = {true, true};
    for (const char *at = css.data; at < end;) {
        const char *next = NULL;
        if (*at == '\\' && at + 1 < end) {
            next = at + 2;
        } else if ((*at == '"' || *at == '\'') && quotes_close[*at == '"']) {
            next = string_end(at, end);
            quotes_close[*at == '"'] = next != NULL;
        } else if (comments_close && STR_STARTS(str_between(at, end), "/*")) {
            const char *close = str_find(str_between(at + 2, end), STR("*/"));
            comments_close = close != NULL;
            if (comments_close) {
                at = close + 2;
                continue;
            }
        }
        if (next == NULL) next = at + 1;
        buffer_add(&out, str_between(at, next));
        at = next;
    }
    return buffer_str(&out);
}

// The value of a name that JavaScript takes for an array index, or else UINT64_MAX.
static uint64_t index_of(Str name) {
    if (name.length == 0 || name.length > 10 || (name.length > 1 && name.data[0] == '0'))
        return UINT64_MAX;
    uint64_t index = 0;
    for (uint32_t i = 0; i < name.length; i++) {
        if (!is_ascii_digit(name.data[i])) return UINT64_MAX;
        index = index * 10 + (uint64_t)(name.data[i] - '0');
    }
    return index < UINT32_MAX ? index : UINT64_MAX;
}

static int compare_indices(const void *first, const void *second) {
    return index_of(((const Declaration *)first)->name) <
                   index_of(((const Declaration *)second)->name)
               ? -1
               : 1;
}

static void add_declaration(Arena *arena, Table *values, Str text) {
    const char *colon = str_find(text, STR(":"));
    if (colon == NULL || colon + 1 == str_end(text)) return;
    const Str name = text_trim(str_between(text.data, colon));
    if (STR_IS(name, "__proto__")) return;
    Str *value = ARENA_ARRAY(arena, Str, 1);
    *value = text_trim(str_between(colon + 1, str_end(text)));
    table_add(arena, values, name)->pointer = value;
}

static void list_declarations(Arena *arena, const Table *values, bool indices, Declarations *list) {
    FOR_EACH (const TableEntry, entry, values->first)
        if ((index_of(entry->key) != UINT64_MAX) == indices)
            VECTOR_PUSH(arena, *list, ((Declaration){entry->key, *(const Str *)entry->pointer}));
}

Declarations parse_style(Arena *arena, Str css) {
    css = without_comments(arena, css);
    Table values = {0};
    uint32_t start = 0;
    uint32_t parenthesis = 0; // the next one; a semicolon before a closing one is part of a value
    for (uint32_t at = 0; at < css.length; at++) {
        if (css.data[at] != ';') continue;
        if (parenthesis < at) parenthesis = at;
        while (parenthesis < css.length && css.data[parenthesis] != '(' &&
               css.data[parenthesis] != ')')
            parenthesis++;
        if (parenthesis < css.length && css.data[parenthesis] == ')') continue;
        add_declaration(arena, &values, str_slice(css, start, at));
        start = at + 1;
    }
    add_declaration(arena, &values, str_after(css, start));
    Declarations list = {0};
    list_declarations(arena, &values, true, &list);
    if (list.count > 1) qsort(list.items, list.count, sizeof *list.items, compare_indices);
    list_declarations(arena, &values, false, &list);
    return list;
}

Gen *style_object(Arena *arena, const Declarations *declarations) {
    Buffer out = buffer_new(arena, 32 * (size_t)declarations->count + 2);
    BUFFER_ADD(&out, "{");
    for (uint32_t i = 0; i < declarations->count; i++) {
        if (i != 0) BUFFER_ADD(&out, ",");
        buffer_add_json(&out, declarations->items[i].name);
        BUFFER_ADD(&out, ":");
        buffer_add_json(&out, declarations->items[i].value);
    }
    BUFFER_ADD(&out, "}");
    return gen_text(arena, GEN_RAW, CACHEABLE, buffer_str(&out));
}

void bind_static_style(Transform *transform, Visit *visit) {
    if ((visit->element->prop_keys & KIND(KEY_STYLE)) == 0) return;
    FOR_EACH (Attribute, attribute, visit->attributes) {
        if (attribute->kind != PROP_ATTRIBUTE || attribute->key != KEY_STYLE ||
            !has_value(attribute))
            continue;
        const Declarations declarations = parse_style(transform->arena, attribute->prop->value);
        bind_attribute(visit, attribute, style_object(transform->arena, &declarations));
    }
}
