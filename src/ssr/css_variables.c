// The v-bind() values of a component's styles, which go on its outermost elements.
#include "ssr/server.h"

#include "base/buffer.h"
#include "base/text.h"
#include "transform/attributes.h"
#include "transform/component.h"
#include "transform/expression.h"

void pass_css_variables_down(Transform *transform, Visit *visit) {
    const Element *element = visit->element;
    if (!visit->children.takes_css_variables || element->kind == ELEMENT_TEMPLATE) return;
    const Helper built_in = built_in_named(element->info);
    if (built_in != HELPER_NONE && built_in != HELPER_TRANSITION_GROUP) return;
    visit->children.takes_css_variables = false;
    if (element->kind != ELEMENT_SLOT)
        add_attribute(transform, visit, PROP_BIND, (Str){0}, GEN_RAW(transform->arena, "_cssVars"));
}

// The classic 31-multiplier string hash over UTF-16 units, with a negative result made positive
// and doubled. The style compiler names the variables by the same one.
static uint64_t mix(uint64_t seed, Str text) {
    uint32_t hash = (uint32_t)seed;
    for (const char *at = text.data; at < str_end(text);) {
        uint32_t units[2];
        const uint32_t count = text_utf16_units(text_next(&at, str_end(text)), units);
        for (uint32_t i = 0; i < count; i++) hash = hash * 31 + units[i];
    }
    return hash <= INT32_MAX ? hash : (((uint64_t)1 << 32) - hash) * 2;
}

static Str production_name(Arena *arena, Str id, Str expression) {
    const uint64_t seed = mix(mix(0, STR("[object String]")), STR("string"));
    const Str hash = arena_format(
        arena, "v%08llx", (unsigned long long)mix(seed, arena_concat(arena, id, expression)));
    return is_ascii_digit(hash.data[1]) ? hash : str_after(hash, 1);
}

// Escaped for CSS.
static Str development_name(Arena *arena, Str id, Str expression) {
    Buffer name = buffer_new(arena, 32);
    buffer_add(&name, id);
    BUFFER_ADD(&name, "-");
    for (uint32_t i = 0; i < expression.length; i++) {
        const char c = expression.data[i];
        if (c >= ' ' && c <= '~' && c != '-' && !is_word_char(c)) BUFFER_ADD(&name, "\\");
        buffer_add_char(&name, c);
    }
    return buffer_str(&name);
}

Gen *declare_css_variables(Transform *transform) {
    Arena *arena = transform->arena;
    const Component *component = transform->component;
    GenList *entries = gen_empty_list(arena, GEN_CONCAT);
    FOR_EACH (const TableEntry, variable, component->css_variables.first) {
        Buffer key = buffer_new(arena, 32);
        BUFFER_ADD(&key, "  \":--");
        buffer_add_string_content(&key,
                                  (transform->is_dev ? development_name : production_name)(
                                      arena, component->style_id, variable->key),
                                  '"');
        BUFFER_ADD(&key, "\": (");
        Gen *value = prefix_expression(transform, variable->pointer, ROLE_PART);
        gen_append(arena, entries,
                   gen_wrap(arena, FORM_PHRASE, buffer_str(&key), value,
                            variable->next != NULL ? STR("),\n") : STR(")\n")));
    }
    return GEN_PHRASE(arena, "const _cssVars = { style: {\n", GEN(entries), "}}");
}
