#include "transform/component.h"

#include "base/buffer.h"
#include "base/text.h"
#include "js/parse.h"
#include "transform/attributes.h"

static Attribute *is_attribute(const Visit *visit) {
    if ((visit->element->prop_keys & KIND(KEY_IS)) == 0) return NULL;
    return find_named(visit->attributes, STR("is"), MAY_BE_BARE);
}

static bool names_component(const Attribute *is) {
    return is != NULL && is->kind == PROP_ATTRIBUTE && STR_STARTS(is->prop->value, "vue:");
}

bool selects_component(const Element *element, const Attribute *attribute) {
    return attribute->key == KEY_IS &&
           (element->info->id == TAG_COMPONENT || names_component(attribute));
}

// `is="vue:name"` stands in for the tag.
static Str component_name(const Visit *visit) {
    const Attribute *is = is_attribute(visit);
    const bool is_renamed = names_component(is) && visit->element->info->id != TAG_COMPONENT;
    return is_renamed ? str_after(is->prop->value, 4) : visit->element->tag;
}

Helper built_in_named(const TagInfo *tag) {
    switch (tag->id) {
    case TAG_TELEPORT: return HELPER_TELEPORT;
    case TAG_SUSPENSE: return HELPER_SUSPENSE;
    case TAG_KEEP_ALIVE: return HELPER_KEEP_ALIVE;
    case TAG_BASE_TRANSITION: return HELPER_BASE_TRANSITION;
    case TAG_TRANSITION: return HELPER_TRANSITION;
    case TAG_TRANSITION_GROUP: return HELPER_TRANSITION_GROUP;
    default: return HELPER_NONE;
    }
}

Helper built_in_component(const Visit *visit) {
    return built_in_named(is_attribute(visit) != NULL ? tag_info(component_name(visit))
                                                      : visit->element->info);
}

// Where several spellings of a name are bound, the lowest rank wins.
static uint32_t rank_of(BindingKind binding) {
    static const BindingKind order[] = {
        BINDING_SETUP_CONST, BINDING_SETUP_REACTIVE_CONST, BINDING_LITERAL_CONST, BINDING_SETUP_LET,
        BINDING_SETUP_REF,   BINDING_SETUP_MAYBE_REF,      BINDING_PROPS,
    };
    for (uint32_t rank = 0; binding != BINDING_NONE && rank < COUNT_OF(order); rank++)
        if (order[rank] == binding) return rank;
    return UINT32_MAX;
}

// What <script setup> declares under that name, or NULL.
static Gen *setup_reference(Transform *transform, Str name) {
    const Component *component = transform->component;
    if (component->bindings.count == 0 || component->is_options_api) return NULL;
    Arena *arena = transform->arena;
    const Str camel = text_camelize(arena, name);
    const Str spellings[] = {name, camel, text_capitalize(arena, camel)};
    BindingKind best = BINDING_NONE;
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        if (i > 0 && spellings[i].data == spellings[i - 1].data) continue;
        const BindingKind binding = component_binding(component, spellings[i]);
        if (rank_of(binding) >= rank_of(best)) continue;
        best = binding;
        name = spellings[i];
    }
    if (best == BINDING_NONE) return NULL;
    if (best != BINDING_PROPS) return GEN_PHRASE(arena, "$setup[", gen_string(arena, name), "]");
    use_helper(transform, HELPER_UNREF);
    return GEN_PHRASE(arena, "_unref($props[", gen_string(arena, name), "])");
}

// `<Form.Input>` is a member of a binding.
static Gen *member_reference(Transform *transform, const Visit *visit, Str name) {
    const char *dot = str_find(name, STR("."));
    if (dot == NULL || dot == name.data) return NULL;
    Gen *object = setup_reference(transform, str_between(name.data, dot));
    if (object == NULL) return NULL;
    if (!js_is_identifier_name(str_between(dot + 1, str_end(name))))
        doubt(transform, element_name_span(visit->element),
              "what follows the dot is not a property name",
              "use `<component :is>` with an expression");
    return gen_wrap(transform->arena, FORM_PHRASE, STR(""), object,
                    str_between(dot, str_end(name)));
}

// Vue spells out other characters as the numbers of their UTF-16 units.
static void add_variable_characters(Buffer *out, Str name) {
    for (const char *at = name.data;;) {
        const char *other = scan_text(at, str_end(name), is_not_word_byte);
        buffer_add(out, str_between(at, other));
        at = other;
        if (at == str_end(name)) return;
        if (*at == '-') {
            buffer_add_char(out, '_');
            at++;
            continue;
        }
        uint32_t units[2];
        const uint32_t count = text_utf16_units(text_next(&at, str_end(name)), units);
        for (uint32_t i = 0; i < count; i++) buffer_add_number(out, units[i]);
    }
}

ALWAYS_INLINE ByteTest is_unusual_in_name(Bytes bytes) {
    return (is_not_word_byte(bytes) & (bytes != '-')) | (bytes == '_');
}

static void list_variables(Transform *transform, const Assets *assets) {
    for (uint32_t i = 0; i < assets->count; i++)
        table_add(transform->arena, &transform->variables, assets->items[i].variable)->number = 1;
}

static COLD Str unused_variable(Transform *transform, Str variable) {
    if (transform->variables.count == 0) {
        list_variables(transform, &transform->render->components);
        list_variables(transform, &transform->render->directives);
    }
    TableEntry *taken = table_add(transform->arena, &transform->variables, variable);
    if (taken->number++ == 0) return variable;
    return arena_format(transform->arena, "%.*s$%u", STR_ARGS(variable), (unsigned)taken->number);
}

static Gen *declare_asset(Transform *transform, Assets *assets, Str kind, Str name,
                          bool may_be_self) {
    Buffer spelt = buffer_new(transform->arena, (size_t)kind.length + name.length);
    buffer_add(&spelt, kind);
    add_variable_characters(&spelt, name);
    Str variable = buffer_str(&spelt);
    // Names of letters, digits and hyphens give distinct variables; `my_c` gets that of `my-c`.
    if (transform->variables.count != 0 ||
        scan_text(name.data, str_end(name), is_unusual_in_name) != str_end(name))
        variable = unused_variable(transform, variable);
    VECTOR_PUSH(transform->arena, *assets, ((Asset){name, variable, may_be_self}));
    return gen_raw(transform->arena, variable);
}

// The file's name without its folder, extension and query.
static Str file_stem(const char *file_name) {
    const char *end = file_name + strcspn(file_name, "?");
    const char *dot = end;
    while (dot > file_name && is_word_char(dot[-1])) dot--;
    if (dot == end || dot == file_name || *--dot != '.') return STR("");
    const char *start = dot;
    while (start > file_name && start[-1] != '/' && start[-1] != '\\') start--;
    return str_between(start, dot);
}

static Str pascal_case(Arena *arena, Str name) {
    return text_capitalize(arena, text_camelize(arena, name));
}

static bool may_be_self(Transform *transform, Str name) {
    if (transform->file_stem.data == NULL) {
        const char *file_name = transform->component->file_name;
        transform->file_stem = file_stem(file_name != NULL ? file_name : "");
    }
    const Str stem = transform->file_stem;
    if (stem.length == 0 || name.length == 0) return false;
    // Nearly all names end differently, which no change of spelling mends.
    const char last = str_end(stem)[-1];
    if ((uint8_t)(last | str_end(name)[-1]) < 0x80 &&
        ascii_to_lower(last) != ascii_to_lower(str_end(name)[-1]))
        return false;
    return str_equal(pascal_case(transform->arena, name), pascal_case(transform->arena, stem));
}

Gen *resolve_component(Transform *transform, const Visit *visit) {
    Attribute *is = visit->element->info->id == TAG_COMPONENT ? is_attribute(visit) : NULL;
    if (is != NULL && (is->kind == PROP_BIND || has_value(is)))
        return CALL(transform, HELPER_RESOLVE_DYNAMIC_COMPONENT, attribute_value(transform, is));
    const Str name = component_name(visit);
    TableEntry *known = table_add(transform->arena, &transform->components, name);
    if (known->pointer == NULL) known->pointer = setup_reference(transform, name);
    if (known->pointer == NULL) known->pointer = member_reference(transform, visit, name);
    if (known->pointer == NULL) {
        use_helper(transform, HELPER_RESOLVE_COMPONENT);
        known->pointer = declare_asset(transform, &transform->render->components,
                                       STR("_component_"), name, may_be_self(transform, name));
    }
    return known->pointer;
}

Gen *resolve_directive(Transform *transform, Str name) {
    TableEntry *known = table_add(transform->arena, &transform->directives, name);
    if (known->pointer == NULL)
        known->pointer =
            setup_reference(transform, arena_concat(transform->arena, STR("v-"), name));
    if (known->pointer == NULL) {
        use_helper(transform, HELPER_RESOLVE_DIRECTIVE);
        known->pointer = declare_asset(transform, &transform->render->directives,
                                       STR("_directive_"), name, false);
    }
    return known->pointer;
}
