#include "base/text.h"
#include "transform/attributes.h"
#include "transform/directives.h"
#include "transform/props.h"

// `.prop` and `.attr` are passed on as a sign before the name.
static const struct {
    Str modifier;
    Str sign;
    Str before_atom;
    Str before_phrase;
} TARGETS[] = {
    {STR_INIT("prop"), STR_INIT("."), STR_INIT("`.${"), STR_INIT("'.' + (")},
    {STR_INIT("attr"), STR_INIT("^"), STR_INIT("`^${"), STR_INIT("'^' + (")},
};

static Str modified_name(Transform *transform, const Attribute *directive) {
    Str name = directive->prop->name;
    if (has_modifier(directive, STR("camel"))) name = text_camelize(transform->arena, name);
    for (size_t i = 0; i < COUNT_OF(TARGETS) && !transform->in_ssr; i++)
        if (has_modifier(directive, TARGETS[i].modifier))
            name = arena_concat(transform->arena, TARGETS[i].sign, name);
    return name;
}

static Gen *computed_key(Transform *transform, const Attribute *directive) {
    Arena *arena = transform->arena;
    Gen *key = directive->argument;
    const bool is_atom = key->form == FORM_ATOM;
    if (directive->prop->dynamic_argument->text.length == 0)
        key = GEN_RAW(arena, "\"\"");
    else
        key = is_atom ? GEN_PHRASE(arena, "", key, " || \"\"")
                      : GEN_PHRASE(arena, "(", key, ") || \"\"");
    if (has_modifier(directive, STR("camel"))) key = CALL(transform, HELPER_CAMELIZE, key);
    for (size_t i = 0; i < COUNT_OF(TARGETS) && !transform->in_ssr; i++)
        if (has_modifier(directive, TARGETS[i].modifier))
            key = gen_wrap(arena, FORM_PHRASE,
                           is_atom ? TARGETS[i].before_atom : TARGETS[i].before_phrase, key,
                           is_atom ? STR("}`") : STR(")"));
    return key;
}

void transform_bind(Transform *transform, Visit *visit, Attribute *directive,
                    DirectiveResult *result) {
    (void)visit;
    const Prop *prop = directive->prop;
    if (prop->kind == PROP_BIND && prop->expression == NULL && has_value(directive))
        report_missing_value(transform, directive, "value");
    Gen *key = directive->argument != NULL ? computed_key(transform, directive) : NULL;
    if (key == NULL && prop->modifiers != NULL)
        rename_attribute(transform, directive, modified_name(transform, directive));
    add_result(transform->arena, result, directive->prop->name, key, directive->value)->meaning =
        directive->key;
}
