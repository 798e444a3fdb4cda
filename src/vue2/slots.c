// `slot`, `slot-scope`, `scope`, v-slot, and the name of a <slot>.
#include "vue2/parser.h"

#include "lint/rules.h"
#include "vue2/strings.h"

static void set_scope(Arena *arena, V2Element *slot, V2Value *parameters) {
    v2_edit(arena, slot)->slot_scope = v2_keep(arena, v2_whole(parameters));
}

static void take_slot_scope(V2Parser *parser, V2Element *element) {
    const bool is_template = element->info.id == TAG_TEMPLATE;
    V2Attribute *scope = is_template ? v2_take_filled(element, V2_NAME_SCOPE) : NULL;
    if (scope == NULL) scope = v2_take(element, V2_NAME_SLOT_SCOPE);
    if (scope == NULL) return;
    element->is_scoped_slot = scope->value.text.length != 0;
    if (element->is_scoped_slot || is_template) set_scope(parser->arena, element, &scope->value);
}

static void take_slot_target(V2Parser *parser, V2Element *element) {
    Arena *arena = parser->arena;
    const V2Code *target = v2_take_code(arena, element, V2_NAME_SLOT, V2_BOUND_OR_STATIC);
    if (target == NULL) return;
    const bool is_unnamed =
        target->kind == V2_CODE_STRING ? target->text.length == 0 : STR_IS(target->text, "\"\"");
    v2_edit(arena, element)->slot_target =
        is_unnamed ? v2_keep(arena, v2_derived(target, V2_JOIN(arena, STR("\"default\""))))
                   : target;
    element->has_dynamic_slot_target = v2_find_bound(element, V2_NAME_SLOT) != NULL;
    // It also stays an attribute, for a native shadow root.
    if (element->info.id != TAG_TEMPLATE && !element->is_scoped_slot)
        v2_add_prop(arena, &element->attrs, STR("slot"), *target);
}

static V2Attribute *take_first_v_slot(V2Element *element) {
    if (v2_find(element, V2_NAME_V_SLOT) == NULL) return NULL;
    V2Attribute *attribute = element->attributes;
    while (attribute->known != V2_NAME_V_SLOT) attribute++;
    attribute->is_taken = true;
    return attribute;
}

// Makes `slot` the scoped slot that the directive names.
static void apply_v_slot(V2Parser *parser, V2Element *slot, V2Attribute *directive) {
    Arena *arena = parser->arena;
    const Str long_form = STR("v-slot:");
    Str name = STR("default");
    if (directive->name.data[0] == '#')
        name = str_after(directive->name, 1);
    else if (directive->name.length > long_form.length)
        name = str_after(directive->name, long_form.length);
    if (name.length == 0)
        with_help(
            parser->unit,
            report(parser->unit, CODE_UNNAMED_SLOT, directive->span, "`#` needs a slot's name"),
            "write `#default`");

    slot->has_dynamic_slot_target = v2_is_dynamic_argument(name);
    const V2Code target =
        slot->has_dynamic_slot_target
            ? v2_name_code(parser, directive, V2_CODE_PART, str_slice(name, 1, name.length - 1))
            : v2_name_code(parser, directive, V2_CODE_DERIVED, v2_quote_name(arena, name));
    v2_edit(arena, slot)->slot_target = target.text.length != 0 ? v2_keep(arena, target) : NULL;
    slot->is_scoped_slot = true;
    set_scope(arena, slot, &directive->value);
}

static void forbid_mixed_syntax(Unit *unit, const V2Element *element,
                                const V2Attribute *directive) {
    if (element->more->slot_target == NULL && !element->is_scoped_slot) return;
    with_help(unit,
              report(unit, CODE_MIXED_SLOT_SYNTAX, directive->span,
                     "`v-slot` cannot stand beside `slot`, `slot-scope` or `scope`"),
              "say it all with one: `v-slot:name=\"parameters\"`");
}

static void take_template_v_slot(V2Parser *parser, V2Element *element, V2Attribute *directive) {
    Unit *unit = parser->unit;
    forbid_mixed_syntax(unit, element, directive);
    if (element->parent != NULL && !element->parent->takes_slots) {
        Diagnostic *error = report(unit, CODE_MISPLACED_SLOT, directive->span,
                                   "a slot's `<template>` must be a direct child of a component");
        with_note(unit, error, v2_tag_span(element->parent), "its parent is no component");
        with_help(unit, error, "move it right below the component that gets the slot");
    }
    apply_v_slot(parser, element, directive);
}

// v-slot on the component itself: its children move into a <template>.
static void take_own_v_slot(V2Parser *parser, V2Element *owner, V2Attribute *directive) {
    Unit *unit = parser->unit;
    if (!owner->takes_slots)
        with_help(unit,
                  report(unit, CODE_MISPLACED_SLOT, directive->span,
                         "`v-slot` belongs on a component or a `<template>`"),
                  "put it on a `<template>` around this element");
    forbid_mixed_syntax(unit, owner, directive);
    if (owner->more->scoped_slots != NULL)
        with_help(unit,
                  report(unit, CODE_MIXED_SLOT_SYNTAX, directive->span,
                         "a component with slot templates cannot have `v-slot` itself"),
                  "move this slot's content into a `<template #default>`");

    const Str tag = STR("template");
    V2Element *slot = v2_new_element(parser->arena, tag, v2_classify_tag(parser->arena, tag),
                                     owner->node.span, owner);
    apply_v_slot(parser, slot, directive);
    slot->children = owner->children;
    slot->child_count = owner->child_count;
    owner->child_count = 0;
    v2_drop_scoped_children(slot);
    for (uint32_t i = 0; i < slot->child_count; i++) {
        V2Element *child = v2_as_element(slot->children[i]);
        if (child != NULL) child->parent = slot;
    }
    v2_add_scoped_slot(parser, owner, slot);
}

void v2_take_slot_attributes(V2Parser *parser, V2Element *element) {
    take_slot_scope(parser, element);
    take_slot_target(parser, element);
    V2Attribute *directive = take_first_v_slot(element);
    if (directive != NULL && element->info.id == TAG_TEMPLATE)
        take_template_v_slot(parser, element, directive);
    else if (directive != NULL)
        take_own_v_slot(parser, element, directive);
    if (element->info.id == TAG_SLOT)
        v2_edit(parser->arena, element)->slot_name =
            v2_take_code(parser->arena, element, V2_NAME_NAME, V2_BOUND_OR_STATIC);
}

void v2_add_scoped_slot(V2Parser *parser, V2Element *owner, V2Element *slot) {
    Arena *arena = parser->arena;
    V2Extras *extras = v2_edit(arena, owner);
    if (extras->scoped_slots == NULL) extras->scoped_slots = ARENA_NEW(arena, Table);
    const V2Code *target = slot->more->slot_target;
    const Str name = target != NULL ? v2_code_text(arena, target) : STR("\"default\"");
    if (STR_IS(name, "__proto__")) return; // no key of an object, and no name of any data
    TableEntry *entry = table_add(arena, extras->scoped_slots, name);
    const V2Element *replaced = entry->pointer;
    entry->pointer = slot;
    if (replaced == NULL || !parser->unit->wants_warnings) return;
    Unit *unit = parser->unit;
    Diagnostic *warning =
        lint_warn(&(Lint){unit, slot->node.span.start}, CODE_REPLACED_SLOT, v2_tag_span(slot),
                  "this replaces an earlier slot with the name %s", excerpt(unit, name));
    with_note(unit, warning, v2_tag_span(replaced), "this one is never rendered");
    with_help(unit, warning, "merge the two, or join them with `v-if` and `v-else`");
}

// They stayed among the children until now, so that a v-else could find its v-if.
void v2_drop_scoped_children(V2Element *element) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < element->child_count; i++) {
        const V2Element *child = v2_as_element(element->children[i]);
        if (child == NULL || !child->is_scoped_slot)
            element->children[kept++] = element->children[i];
    }
    element->child_count = kept;
}
