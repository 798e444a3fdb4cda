#include "api/edit.h"

#include "parse/parse.h"

static void strip_attributes(vtc_element *element, vtc_strings globs) {
    for (const vtc_prop *prop = vtc_element_props(element); prop != NULL;
         prop = vtc_prop_next(prop)) {
        const vtc_text directive = vtc_prop_directive(prop);
        const vtc_text name = vtc_prop_name(prop);
        if (name.data == NULL ||
            (directive.data != NULL &&
             !STR_IS(((Str){directive.data, (uint32_t)directive.length}), "bind")))
            continue;
        for (size_t i = 0; i < globs.count; i++)
            if (str_matches_glob((Str){name.data, (uint32_t)name.length}, globs.items[i]))
                vtc_element_remove_prop(element, prop);
    }
}

static void call(const vtc_transform *transform, vtc_element *handle, const Prop *directive) {
    handle->origin = directive != NULL ? directive->span : element_name_span(handle->element);
    transform->run(handle, (const vtc_prop *)directive, transform->data);
    if (handle->escape != ESCAPE_NONE) longjmp(handle->unit->arena.escape, (int)handle->escape);
}

// It does not see the props that it adds itself, which could go on for ever.
static void run_for_directives(const vtc_transform *transform, vtc_element *handle) {
    const Str wanted = str_from(transform->directive);
    size_t count = 0;
    FOR_EACH (const Prop, prop, handle->element->props) count++;
    const Prop *prop = handle->element->props;
    for (; count > 0 && !handle->is_removed; count--, prop = prop->next) {
        const vtc_text name = vtc_prop_directive((const vtc_prop *)prop);
        if (name.data != NULL && !is_prop_removed(prop) &&
            str_equal((Str){name.data, (uint32_t)name.length}, wanted))
            call(transform, handle, prop);
    }
}

static void settle_props(Element *element) {
    element->prop_kinds = element->prop_keys = 0;
    for (Prop **link = &element->props; *link != NULL;) {
        Prop *prop = *link;
        if (is_prop_removed(prop)) {
            *link = prop->next;
            continue;
        }
        element->prop_kinds |= 1U << prop->kind;
        element->prop_keys |= 1U << prop->key;
        link = &prop->next;
    }
    element->kind = element_kind(element);
}

// Returns whether the element stays.
static bool edit_element(Unit *unit, Element *element) {
    const vtc_options *options = unit->options;
    vtc_element handle = {.unit = unit, .element = element};
    for (size_t i = 0; i < options->transforms.count && !handle.is_removed; i++) {
        const vtc_transform *transform = &options->transforms.items[i];
        if (transform->directive != NULL)
            run_for_directives(transform, &handle);
        else
            call(transform, &handle, NULL);
    }
    if (options->strip_attributes.count != 0) strip_attributes(&handle, options->strip_attributes);
    if (handle.is_changed) settle_props(element);
    return !handle.is_removed;
}

static bool is_space(const Node *node) {
    return node != NULL && node->kind == NODE_TEXT &&
           STR_IS(((const TextNode *)node)->content, " ");
}

// Removed elements can leave spaces side by side or at an end, where the parser leaves none.
static void drop_spare_spaces(Element *parent) {
    bool is_first = true;
    for (Node **link = &parent->children; *link != NULL;) {
        Node *node = *link;
        if (is_space(node) && (is_first || node->next == NULL || is_space(node->next))) {
            *link = node->next;
        } else {
            is_first = false;
            link = &node->next;
        }
    }
}

static void edit_children(Unit *unit, Element *parent, bool keeps_spaces) {
    bool has_gaps = false;
    for (Node **link = &parent->children; *link != NULL;) {
        Node *node = *link;
        Element *element = node->kind == NODE_ELEMENT ? (Element *)node : NULL;
        if (element != NULL && !edit_element(unit, element)) {
            *link = node->next;
            has_gaps = true;
            continue;
        }
        if (element != NULL)
            edit_children(unit, element, keeps_spaces || element->info->id == TAG_PRE);
        link = &node->next;
    }
    if (has_gaps && !keeps_spaces) drop_spare_spaces(parent);
}

void edit_template(Unit *unit, Element *root) {
    if (unit->options->transforms.count != 0 || unit->options->strip_attributes.count != 0)
        edit_children(unit, root, false);
}
