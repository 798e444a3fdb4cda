#include "lint/element.h"

#include "base/text.h"
#include "lint/modifiers.h"

static bool is_declared(const Component *component, Str name) {
    return component_binding(component, name) != BINDING_NONE;
}

static bool may_bind_any_name(const Element *element) {
    FOR_EACH (const Prop, prop, element->props)
        if (prop->kind == PROP_BIND && prop->name.data == NULL) return true;
    return false;
}

// One with an id, a ref or any other attribute of its own is meant to be native.
static bool is_bare(const Element *template) {
    FOR_EACH (const Prop, prop, template->props)
        if (prop->key != KEY_KEY && prop->key != KEY_CLASS && prop->key != KEY_STYLE &&
            prop->kind != PROP_ONCE && prop->kind != PROP_MEMO)
            return false;
    return template->children != NULL;
}

static void lint_template_tag(const Lint *lint, const Element *parent, const Element *element) {
    const Prop *show = element_directive(element, PROP_SHOW);
    if (show != NULL)
        lint_template_show(lint, prop_name_span(show));
    else if (element->kind == ELEMENT_PLAIN && !parent->is_custom && is_bare(element))
        with_help(lint->unit,
                  lint_warn(lint, CODE_BARE_TEMPLATE, element_name_span(element),
                            "a `<template>` without a directive is native, and hides its content"),
                  "remove its tags, or add `v-if`, `v-for` or `v-slot`");
}

static void lint_tag(const Lint *lint, const Component *component, const Element *parent,
                     const Element *element) {
    const Span span = element_name_span(element);
    if (element->info->id == TAG_TEMPLATE && !element->is_pre) {
        lint_template_tag(lint, parent, element);
    } else if (element->kind == ELEMENT_PLAIN) {
        if (parent->node.kind == NODE_ELEMENT && parent->kind == ELEMENT_PLAIN &&
            (parent->ns == NAMESPACE_HTML || parent->info->id == TAG_SVG))
            lint_nesting(lint, parent->tag, parent->info, element_name_span(parent), element->tag,
                         element->info, span);
    } else if (element->info->id == TAG_COMPONENT) {
        if (!(element->prop_keys & 1 << KEY_IS) && !may_bind_any_name(element) &&
            !is_declared(component, STR("Component")) && !is_declared(component, element->tag))
            lint_missing_is(lint, span);
    } else if (!is_ascii_lower(str_end(element->tag)[-1]) &&
               !is_declared(component, element->tag)) {
        lint_component_name(lint, element->tag, span);
    }
}

static void lint_old_slot(const Lint *lint, const Element *parent, const Element *element,
                          const Prop *prop) {
    const bool is_template = element->info->id == TAG_TEMPLATE;
    const bool is_scope =
        STR_IS(prop->name, "slot-scope") || (is_template && STR_IS(prop->name, "scope"));
    // On other elements, `slot` may be meant for a web component.
    const bool is_name =
        is_template && parent->kind == ELEMENT_COMPONENT && STR_IS(prop->name, "slot");
    if (!is_scope && !is_name) return;
    // The two of a pair are one mistake, so both have one place.
    with_help(lint->unit,
              lint_warn(lint, CODE_VUE2_SLOT, element_name_span(element),
                        "Vue 3 takes `%.*s` for a plain attribute", STR_ARGS(prop->name)),
              "write `<template #name=\"props\">`");
}

static void lint_directive_name(const Lint *lint, const Component *component, const Prop *prop) {
    Arena *arena = &lint->unit->arena;
    const Str name = *prop->directive_name;
    if (component->bindings.count != 0 &&
        is_declared(component, text_camelize(arena, arena_concat(arena, STR("v-"), name))))
        return;
    lint_custom_directive(lint, name, prop_name_span(prop));
}

static bool is_simple_binding(const Prop *prop) {
    return prop->kind == PROP_BIND && prop->name.data != NULL && prop->modifiers == NULL;
}

static void lint_repeats(const Lint *lint, const Element *element, NameFilter shared_bits) {
    Table plain = {0};
    FOR_EACH (Prop, prop, element->props)
        if (prop->kind == PROP_ATTRIBUTE && filter_may_hold(shared_bits, name_bits(prop->name)))
            table_add(&lint->unit->arena, &plain, prop->name)->pointer = prop;
    FOR_EACH (const Prop, prop, element->props) {
        const TableEntry *twin = is_simple_binding(prop) ? table_find(&plain, prop->name) : NULL;
        if (twin != NULL)
            lint_bound_twice(lint, prop->name, prop_name_span(twin->pointer), prop_name_span(prop));
    }
}

void lint_element(const Lint *lint, const Component *component, const Element *parent,
                  const Element *element) {
    lint_tag(lint, component, parent, element);
    if (element->is_pre) return;
    NameFilter plain_bits = 0;
    NameFilter bound_bits = 0;
    FOR_EACH (const Prop, prop, element->props) {
        if (prop->kind == PROP_ATTRIBUTE) {
            lint_attribute(lint, prop->name, prop->value, prop->span);
            lint_old_slot(lint, parent, element, prop);
        } else if (prop->kind == PROP_CUSTOM) {
            lint_directive_name(lint, component, prop);
        } else if (prop->kind == PROP_ELSE) {
            lint_else_value(lint, prop->value, prop->span);
        }
        if (prop->modifiers != NULL) lint_modifiers(lint, element, prop);
        if (prop->key == KEY_CLASS || prop->key == KEY_STYLE) continue;
        if (prop->kind == PROP_ATTRIBUTE) plain_bits |= name_bits(prop->name);
        if (is_simple_binding(prop)) bound_bits |= name_bits(prop->name);
    }
    if (plain_bits & bound_bits) lint_repeats(lint, element, plain_bits & bound_bits);
}
