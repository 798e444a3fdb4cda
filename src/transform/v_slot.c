#include "transform/attributes.h"
#include "transform/directives.h"
#include "transform/expression.h"
#include "transform/scope.h"
#include "transform/slots.h"
#include "transform/structural.h"

void enter_slot_loop(Transform *transform, Visit *visit) {
    Attribute *directive = find_valued_directive(visit->attributes, KIND(PROP_FOR));
    if (directive == NULL) return;
    Arena *arena = transform->arena;
    const Loop loop = enter_loop_scope(transform, directive->prop);
    // The call waits in the directive until the component gives its function a body.
    GenFunction *each =
        gen_function(arena, loop_parameters(transform, &loop, NULL), BODY_RETURN, NULL);
    directive->value = GEN(GEN_LIST(arena, GEN_CALL, loop.source, GEN(each)));
}

void exit_slot_loop(Transform *transform, Visit *visit) {
    scope_restore(transform, visit->scope_before_loop);
}

void enter_slot_scope(Transform *transform, Visit *visit) {
    const Attribute *directive = find_valued_directive(visit->attributes, KIND(PROP_SLOT));
    visit->scope_before_slot = scope_mark(transform);
    if (directive == NULL) return;
    scope_declare_parameters(transform, directive->value);
    transform->slot_depth++;
}

void exit_slot_scope(Transform *transform, Visit *visit) {
    scope_restore(transform, visit->scope_before_slot);
    if (find_valued_directive(visit->attributes, KIND(PROP_SLOT)) != NULL) transform->slot_depth--;
}

void report_slot_on_element(Transform *transform, const Attribute *directive) {
    Unit *unit = transform->unit;
    with_help(unit,
              report(unit, CODE_MISPLACED_SLOT, prop_name_span(directive->prop),
                     "only a component or a `<template>` can have `%s`",
                     written_name(transform, directive)),
              "wrap this element in `<template %s>`", written_name(transform, directive));
}

void check_slot_template(Transform *transform, Visit *visit) {
    const Item *parent = visit->siblings->parent;
    const bool is_component = is_element_of_kind(parent, ELEMENT_COMPONENT);
    if (is_component && parent->built_in != HELPER_TELEPORT &&
        parent->built_in != HELPER_KEEP_ALIVE)
        return;
    Unit *unit = transform->unit;
    const Prop *directive = find_directive(visit->attributes, KIND(PROP_SLOT))->prop;
    Diagnostic *error = report(unit, CODE_MISPLACED_SLOT, prop_name_span(directive),
                               "a slot template must be a direct child of a component");
    if (parent->kind != ITEM_ROOT && parent->node != NULL)
        with_note(unit, error, element_name_span(item_element(parent)),
                  is_component ? "this built-in takes children, not slots" : "its parent is here");
    with_help(unit, error,
              parent->kind == ITEM_BRANCH || parent->kind == ITEM_FOR
                  ? "put the `v-if` or `v-for` on the slot template itself"
                  : "move it directly into the component that has this slot");
}

typedef struct {
    Transform *transform;
    SlotBuilder *builder;
    void *data;
    GenObject *fixed;  // the slots that are always there
    GenList *changing; // conditional and looped ones, or NULL
    GenBranch *last_test;
    uint32_t chain_length;
    uint32_t branch_count;
    Table names; // of fixed slots -> their v-slot
    bool is_dynamic;
} Collector;

static void add_fixed(Collector *collector, const Attribute *directive, Gen *function) {
    const bool is_named = directive != NULL && directive->prop->name.data != NULL;
    object_append(collector->fixed,
                  gen_property(collector->transform->arena,
                               is_named ? directive->prop->name : STR("default"),
                               directive != NULL ? directive->argument : NULL, function));
}

static void add_changing(Collector *collector, Gen *slot) {
    Arena *arena = collector->transform->arena;
    if (collector->changing == NULL) collector->changing = gen_empty_list(arena, GEN_ARRAY);
    gen_append(arena, collector->changing, slot);
    collector->is_dynamic = true;
}

static GenObject *slot_descriptor(Transform *transform, const Attribute *directive, Gen *function) {
    Arena *arena = transform->arena;
    Gen *name = attribute_argument(transform, directive);
    GenObject *descriptor = gen_object(arena);
    object_add(arena, descriptor, STR("name"),
               name != NULL ? name : gen_string(arena, STR("default")));
    object_add(arena, descriptor, STR("fn"), function);
    return descriptor;
}

static void add_branch(Collector *collector, const Attribute *condition, GenObject *descriptor) {
    Transform *transform = collector->transform;
    Arena *arena = transform->arena;
    Gen *key = gen_number(arena, GEN_NUMBER, collector->branch_count++);
    object_add(arena, descriptor, STR("key"),
               gen_wrap(arena, FORM_ATOM, STR("\""), key, STR("\"")));
    GenBranch *previous = collector->last_test;
    Gen *branch = GEN(descriptor);
    if (condition->value != NULL) {
        collector->last_test = gen_branch(arena, GEN_CONDITIONAL, condition->value, branch,
                                          GEN_RAW(arena, "undefined"));
        branch = GEN(collector->last_test);
    }
    if (condition->kind == PROP_IF || previous == NULL) {
        collector->chain_length = 0;
        add_changing(collector, branch);
        return;
    }
    if (++collector->chain_length > MAX_CHAIN)
        unit_refuse_chain(transform->unit, prop_name_span(condition->prop), "`v-else-if` branches");
    previous->alternate = branch;
}

static bool is_open_condition(const Item *item) {
    return item != NULL && is_slot_template(item) &&
           find_valued_directive(item->attributes, KIND(PROP_IF) | KIND(PROP_ELSE_IF)) != NULL;
}

static COLD void report_repeated(Transform *transform, Span span, Str name, const Attribute *first,
                                 const char *help) {
    Unit *unit = transform->unit;
    Diagnostic *error = report(unit, CODE_DUPLICATE_SLOT, span, "the slot `%s` is filled twice",
                               excerpt(unit, name));
    with_note(unit, error, prop_name_span(first->prop), "also filled here");
    with_help(unit, error, "%s", help);
}

static void check_name(Collector *collector, Attribute *directive) {
    Transform *transform = collector->transform;
    const Str name = directive->prop->name.data != NULL ? directive->prop->name : STR("default");
    TableEntry *entry = table_add(transform->arena, &collector->names, name);
    if (entry->pointer != NULL)
        report_repeated(transform, directive->prop->span, name, entry->pointer,
                        "merge the two templates, or rename one");
    entry->pointer = directive;
}

// `previous` is the sibling before it, comments and spaces aside.
static void collect_template(Collector *collector, Item *template, const Item *previous) {
    Transform *transform = collector->transform;
    Attribute *directive = find_directive(template->attributes, KIND(PROP_SLOT));
    Gen *function =
        collector->builder(transform, &(Slot){template, false, directive}, collector->data);
    collector->is_dynamic |= directive->argument != NULL;
    const Attribute *condition = find_valued_directive(template->attributes, KIND(PROP_IF));
    if (condition == NULL)
        condition = find_directive(template->attributes, KIND(PROP_ELSE_IF) | KIND(PROP_ELSE));
    const Attribute *loop = find_valued_directive(template->attributes, KIND(PROP_FOR));
    if (condition != NULL) {
        if (condition->kind != PROP_IF && !is_open_condition(previous))
            report_lone_else(transform, condition, previous);
        add_branch(collector, condition, slot_descriptor(transform, directive, function));
    } else if (loop != NULL) {
        GenList *call = AS(GenList, loop->value);
        AS(GenFunction, call->members.items[1])->body =
            GEN(slot_descriptor(transform, directive, function));
        add_changing(collector, use_call(transform, call, HELPER_RENDER_LIST));
    } else {
        if (directive->argument == NULL) check_name(collector, directive);
        add_fixed(collector, directive, function);
        if (has_argument(directive)) template->code = function;
    }
}

static void collect_own_slot(Collector *collector, Item *component, Attribute *directive) {
    Transform *transform = collector->transform;
    collector->is_dynamic |= directive->argument != NULL;
    add_fixed(collector, directive,
              collector->builder(transform, &(Slot){component, false, directive}, collector->data));
    FOR_EACH (const Item, child, component->children) {
        if (!is_slot_template(child)) continue;
        Unit *unit = transform->unit;
        Diagnostic *error = report(
            unit, CODE_MIXED_SLOTS, find_directive(child->attributes, KIND(PROP_SLOT))->prop->span,
            "a component with a `v-slot` of its own cannot hold slot templates");
        with_note(unit, error, prop_name_span(directive->prop), "its own is here");
        with_help(unit, error, "move that one to a `<template>` too");
        return;
    }
}

static void collect_children(Collector *collector, Item *component) {
    const Item *previous = NULL;
    const Item *first_implicit = NULL;
    bool has_templates = false;
    bool has_content = false;
    FOR_EACH (Item, child, component->children) {
        if (is_slot_template(child)) {
            has_templates = true;
            collect_template(collector, child, previous);
        } else if (child->kind != ITEM_COMMENT) {
            if (first_implicit == NULL) first_implicit = child;
            has_content |= !child->is_blank;
        }
        if (!is_comment_or_blank(child)) previous = child;
    }
    if (has_templates && !has_content) return;
    const TableEntry *named = table_find(&collector->names, STR("default"));
    if (named != NULL && first_implicit != NULL)
        report_repeated(collector->transform, first_implicit->node->span, named->key,
                        named->pointer, "move this content into the default slot's template");
    const Slot implicit = {component, has_templates, NULL};
    add_fixed(collector, NULL,
              collector->builder(collector->transform, &implicit, collector->data));
}

static Str stability(const Transform *transform, bool is_dynamic, bool forwards) {
    const Str flag = is_dynamic ? STR("2 /* DYNAMIC */")
                     : forwards ? STR("3 /* FORWARDED */")
                                : STR("1 /* STABLE */");
    return transform->is_dev ? flag : str_slice(flag, 0, 1);
}

Slots build_slots(Transform *transform, const Visit *visit, SlotBuilder *builder, void *data) {
    Arena *arena = transform->arena;
    use_helper(transform, HELPER_WITH_CTX);
    // Without scope analysis, any enclosing loop or scoped slot has to be assumed to matter.
    const bool knows_locals = transform->has_prefixes && transform->preset->makes_vnodes;
    Collector collector = {
        .transform = transform,
        .builder = builder,
        .data = data,
        .fixed = gen_object(arena),
        .is_dynamic = knows_locals ? visit->uses_outer_locals
                                   : transform->slot_depth + transform->loop_depth != 0,
    };
    if (visit_has(visit, KIND(PROP_SLOT)))
        collect_own_slot(&collector, visit->item,
                         find_directive(visit->attributes, KIND(PROP_SLOT)));
    else
        collect_children(&collector, visit->item);
    object_add(arena, collector.fixed, STR("_"),
               gen_raw(arena, stability(transform, collector.is_dynamic, visit->forwards_slots)));
    Gen *code = GEN(collector.fixed);
    if (collector.changing != NULL)
        code = CALL(transform, HELPER_CREATE_SLOTS, code, GEN(collector.changing));
    return (Slots){code, collector.is_dynamic};
}
