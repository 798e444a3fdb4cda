#include "transform/static_style.h"

#include "base/buffer.h"
#include "transform/attributes.h"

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

static Str find_value(Str declaration) {
    const char *colon = str_find(declaration, STR(":"));
    return colon != NULL ? str_between(colon + 1, str_end(declaration)) : (Str){0};
}

const Table *parse_style(Arena *arena, Str css) {
    return html_parse_style(arena, without_comments(arena, css), find_value);
}

Gen *style_object(Arena *arena, const Table *style) {
    Buffer out = buffer_new(arena, 32 * (size_t)style->count + 2);
    BUFFER_ADD(&out, "{");
    FOR_EACH (const TableEntry, declaration, style->first) {
        buffer_add_json(&out, declaration->key);
        BUFFER_ADD(&out, ":");
        buffer_add_json(&out, style_value(declaration));
        if (declaration->next != NULL) BUFFER_ADD(&out, ",");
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
        const Table *style = parse_style(transform->arena, attribute->prop->value);
        bind_attribute(visit, attribute, style_object(transform->arena, style));
    }
}
