#include "transform/attributes.h"
#include "transform/expression.h"
#include "transform/scope.h"
#include "transform/structural.h"
#include "transform/text.h"
#include "transform/traverse.h"
#include "transform/vnode.h"

Loop enter_loop_scope(Transform *transform, const Prop *directive) {
    const ForParts *parts = directive->for_parts;
    // The parser has reported a malformed loop.
    if (parts == NULL || parts->source == NULL)
        return (Loop){.source = GEN_RAW(transform->arena, "[]")};
    Loop loop = {.source = prefix_expression(transform, parts->source, ROLE_VALUE)};
    const Expression *const aliases[] = {parts->value, parts->key, parts->index};
    for (size_t i = 0; i < COUNT_OF(aliases); i++)
        if (aliases[i] != NULL)
            loop.aliases[i] = prefix_expression(transform, aliases[i], ROLE_PARAMETERS);
    for (size_t i = 0; i < COUNT_OF(aliases); i++)
        if (aliases[i] != NULL) scope_declare_parameters(transform, loop.aliases[i]);
    return loop;
}

Gen *loop_parameters(Transform *transform, const Loop *loop, Gen *fourth) {
    Gen *parameters[] = {loop->aliases[0], loop->aliases[1], loop->aliases[2], fourth};
    uint32_t count = COUNT_OF(parameters);
    while (count > 0 && parameters[count - 1] == NULL) count--;
    for (uint32_t i = 0; i < count; i++)
        if (parameters[i] == NULL) parameters[i] = gen_raw(transform->arena, (Str){"___", i + 1});
    return GEN(gen_list(transform->arena, GEN_COMMAS, parameters, count));
}

static void check_keys_of_children(Transform *transform, const Visit *visit, const Item *loop) {
    FOR_EACH (Item, child, loop->children) {
        const Attribute *key =
            child->kind == ITEM_ELEMENT && (item_element(child)->prop_keys & KIND(KEY_KEY)) != 0
                ? find_named(child->attributes, STR("key"), NEEDS_VALUE)
                : NULL;
        if (key == NULL) continue;
        Unit *unit = transform->unit;
        Diagnostic *error = report(unit, CODE_KEY_INSIDE_TEMPLATE_FOR, key->prop->span,
                                   "the key of a `<template v-for>` is on its child");
        with_note(unit, error, element_name_span(visit->element), "the loop is here");
        with_help(unit, error, "move the key to the `<template>`");
        return;
    }
}

// A row is a block of its own, unless the list cannot change.
static void settle_row_block(Transform *transform, Gen *row, bool is_stable) {
    // Vue adjusts the helpers for a cached or memoised row as if it were a plain element.
    GenVNode stand_in = {0};
    GenVNode *vnode = row->kind == GEN_VNODE ? AS(GenVNode, row) : &stand_in;
    const bool is_block = !is_stable || vnode->requires_block;
    if (vnode->is_block != is_block || vnode == &stand_in) drop_vnode_helpers(transform, vnode);
    vnode->is_block = is_block;
    use_vnode_helpers(transform, vnode);
    if (!is_block && vnode->needs_patch) vnode->patch_flags |= PATCH_NEED_PATCH;
}

// `key` is NULL unless the row must be given one.
static Gen *row_vnode(Transform *transform, const Item *loop, Gen *key, bool is_stable) {
    const Item *child = only_child(loop);
    // What v-once has cached can take no key, so it gets a fragment that can.
    if (child == NULL || child->kind != ITEM_ELEMENT || child->code == NULL ||
        (key != NULL && child->code->kind == GEN_CACHE))
        return GEN(new_fragment(transform, gen_children(transform->arena, loop, false), key,
                                PATCH_STABLE_FRAGMENT));
    if (key != NULL) inject_key(transform, child->code, key);
    if (item_element(child)->kind != ELEMENT_SLOT)
        settle_row_block(transform, child->code, is_stable);
    return child->code;
}

static Gen *memoised_row(Transform *transform, Gen *row, Gen *memo, Gen *key) {
    Arena *arena = transform->arena;
    use_helper(transform, HELPER_IS_MEMO_SAME);
    Gen *same_key =
        key != NULL ? GEN_PHRASE(arena, " && _cached.key === (", key, ")") : GEN_RAW(arena, "");
    return GEN(GEN_LIST(arena, GEN_BLOCK, GEN_PHRASE(arena, "const _memo = (", memo, ")"),
                        GEN_PHRASE(arena, "if (_cached && _cached.el", same_key,
                                   " && _isMemoSame(_cached, _memo)) return _cached"),
                        GEN_PHRASE(arena, "const _item = ", row, ""),
                        GEN_RAW(arena, "_item.memo = _memo"), GEN_RAW(arena, "return _item")));
}

static void visit_row(Transform *transform, Visit *visit, Siblings *children) {
    transform->loop_depth++;
    if (visit->element->kind == ELEMENT_TEMPLATE)
        visit_nodes(transform, children, visit->element->children);
    else
        visit_element(transform, visit, children);
    transform->loop_depth--;
}

static Gen *loop_vnode(Transform *transform, Visit *visit, const Loop *loop, Siblings *children) {
    Arena *arena = transform->arena;
    const bool is_template = visit->element->kind == ELEMENT_TEMPLATE;
    Attribute *memo =
        transform->in_ssr ? NULL : find_valued_directive(visit->attributes, KIND(PROP_MEMO));
    Attribute *key_prop = find_named(visit->attributes, STR("key"), MAY_BE_BARE);
    const bool needs_key = key_prop != NULL && (is_template || memo != NULL) &&
                           (key_prop->kind == PROP_BIND || has_value(key_prop));
    Gen *key = needs_key ? attribute_value(transform, key_prop) : NULL;
    if (memo != NULL) attribute_value(transform, memo);
    if (memo != NULL && needs_key && key_prop->kind == PROP_BIND) visit->memo_key = key_prop;

    const bool is_stable = loop->source->form == FORM_ATOM && loop->source->constancy != DYNAMIC;
    const PatchFlags keying = key_prop != NULL ? PATCH_KEYED_FRAGMENT : PATCH_UNKEYED_FRAGMENT;
    Gen *list = CALL(transform, HELPER_RENDER_LIST, loop->source, NULL);
    GenVNode *fragment =
        new_fragment(transform, list, NULL, is_stable ? PATCH_STABLE_FRAGMENT : keying);
    fragment->disables_tracking = !is_stable;

    visit_row(transform, visit, children);
    wrap_text(transform, children);
    if (is_template) check_keys_of_children(transform, visit, children->parent);

    Gen *row = row_vnode(transform, children->parent, is_template ? key : NULL, is_stable);
    Gen *parameters =
        loop_parameters(transform, loop, memo != NULL ? GEN_RAW(arena, "_cached") : NULL);
    AS(GenList, list)->members.items[1] =
        GEN(memo == NULL ? gen_function(arena, parameters, BODY_RETURN, row)
                         : gen_function(arena, parameters, BODY_STATEMENTS,
                                        memoised_row(transform, row, memo->value, key)));
    if (memo != NULL) {
        gen_append(arena, AS(GenList, list), GEN_RAW(arena, "_cache"));
        gen_append(arena, AS(GenList, list),
                   gen_number(arena, GEN_NUMBER, transform->cache_size++));
    }
    return GEN(fragment);
}

static const Attribute *take_loop(Transform *transform, Visit *visit) {
    const Attribute *first = take_directive(visit, KIND(PROP_FOR));
    while (visit_has(visit, KIND(PROP_FOR))) {
        Unit *unit = transform->unit;
        const Span span = prop_name_span(take_directive(visit, KIND(PROP_FOR))->prop);
        with_help(
            unit,
            report(unit, CODE_CONFLICTING_DIRECTIVES, span, "this element already has a loop"),
            "put the outer loop on a `<template>` around it");
    }
    return first;
}

Item *transform_for(Transform *transform, Visit *visit, Siblings *siblings) {
    Arena *arena = transform->arena;
    const uint32_t scope = scope_mark(transform);
    const Loop loop = enter_loop_scope(transform, take_loop(transform, visit)->prop);
    note_locals(transform, loop.source);
    Item *item = new_item(transform, ITEM_FOR, &visit->element->node);
    append_item(siblings, item);
    Siblings children;
    begin_children(&children, item, siblings);
    if (transform->preset->makes_vnodes) {
        item->code = loop_vnode(transform, visit, &loop, &children);
    } else {
        visit_row(transform, visit, &children);
        GenFunction *row =
            gen_function(arena, loop_parameters(transform, &loop, NULL), BODY_STATEMENTS, NULL);
        item->code = GEN(GEN_LIST(arena, GEN_CALL, loop.source, GEN(row)));
    }
    scope_restore(transform, scope);
    return item;
}
