#include "transform/element.h"

#include "transform/component.h"
#include "transform/props.h"
#include "transform/slots.h"
#include "transform/vnode.h"

void refuse_side_effect_tag(Transform *transform, Visit *visit) {
    const Element *element = visit->element;
    if ((element->info->id != TAG_SCRIPT && element->info->id != TAG_STYLE) || transform->in_ssr)
        return;
    Unit *unit = transform->unit;
    with_help(unit,
              report(unit, CODE_SIDE_EFFECT_TAG, element_name_span(element),
                     "a template cannot hold a `<%.*s>`", STR_ARGS(element->tag)),
              "move it out of the template, or write `<component is=\"%.*s\">`",
              STR_ARGS(element->tag));
}

void report_too_many_children(Transform *transform, const Visit *visit, const char *help) {
    Unit *unit = transform->unit;
    const Item *first = visit->item->children;
    const Item *culprit = first != NULL && first->next != NULL ? first->next : first;
    const Span name = element_name_span(visit->element);
    Span span = culprit != NULL ? culprit->node->span : name;
    if (culprit != NULL && culprit->node->kind == NODE_ELEMENT) {
        span = element_name_span(item_element(culprit));
        const Prop *loop = element_directive(item_element(culprit), PROP_FOR);
        if (loop != NULL) span.end = loop->span.end;
    }
    Diagnostic *error =
        report(unit, CODE_TOO_MANY_CHILDREN, span, "`<%s>` takes exactly one child at a time",
               excerpt(unit, visit->element->tag));
    if (culprit != NULL) with_note(unit, error, name, "opened here");
    with_help(unit, error, "%s", help);
}

static Gen *slot_function(Transform *transform, const Slot *slot, void *data) {
    (void)data;
    Arena *arena = transform->arena;
    GenFunction *function =
        gen_function(arena, slot->directive != NULL ? slot->directive->value : NULL,
                     BODY_EXPRESSION, gen_children(arena, slot->owner, slot->implicit_only));
    return CALL(transform, HELPER_WITH_CTX, GEN(function));
}

static void add_children(Transform *transform, const Visit *visit, GenVNode *vnode) {
    const Item *item = visit->item;
    const Item *first = item->children;
    if (item->built_in == HELPER_KEEP_ALIVE) {
        vnode->is_block = true;
        vnode->patch_flags |= PATCH_DYNAMIC_SLOTS;
        if (first->next != NULL)
            report_too_many_children(
                transform, visit,
                "choose between them with `v-if` and `v-else`, or `<component :is>`");
    } else if (vnode->is_component && item->built_in != HELPER_TELEPORT) {
        const Slots slots = build_slots(transform, visit, slot_function, NULL);
        vnode->children = slots.code;
        if (slots.is_dynamic) vnode->patch_flags |= PATCH_DYNAMIC_SLOTS;
        return;
    }
    if (first->kind != ITEM_TEXT) {
        vnode->children = gen_children(transform->arena, item, false);
        return;
    }
    vnode->children = first->code;
    if (first->constancy == DYNAMIC) vnode->patch_flags |= PATCH_TEXT;
}

static Gen *name_list(Arena *arena, const Table *names) {
    GenNames *list = ARENA_ARRAY(arena, GenNames, 1);
    *list = (GenNames){{GEN_NAMES, FORM_ATOM, DYNAMIC, HELPER_NONE}, names->first};
    return GEN(list);
}

static Gen *runtime_directives(Transform *transform, const Props *props) {
    if (props->runtime_directives.count == 0) return NULL;
    GenList *list = gen_empty_list(transform->arena, GEN_ARRAY);
    for (uint32_t i = 0; i < props->runtime_directives.count; i++)
        gen_append(transform->arena, list,
                   GEN(directive_arguments(transform, props->runtime_directives.items[i])));
    return GEN(list);
}

void build_vnode(Transform *transform, Visit *visit) {
    const Element *element = visit->element;
    Item *item = visit->item;
    GenVNode *vnode = gen_vnode(transform->arena);
    vnode->is_component = element->kind == ELEMENT_COMPONENT;
    vnode->origin = element->node.span.start + 1;
    PropsUse use = PROPS_OF_COMPONENT;
    if (!vnode->is_component) {
        use = PROPS_OF_ELEMENT;
        vnode->tag = gen_string(transform->arena, element->tag);
        vnode->requires_block = changes_namespace(element);
    } else if (item->built_in != HELPER_NONE) {
        vnode->tag = helper_reference(transform, item->built_in);
    } else {
        vnode->tag = resolve_component(transform, visit);
        if (vnode->tag->kind == GEN_CALL) use = PROPS_OF_DYNAMIC_COMPONENT;
    }
    Props props;
    build_props(transform, visit, use, &props);
    vnode->props = props.code;
    vnode->patch_flags = props.patch_flags;
    vnode->directives = runtime_directives(transform, &props);
    vnode->requires_block |= props.requires_block;
    vnode->is_block = vnode->requires_block || props.wants_block ||
                      use == PROPS_OF_DYNAMIC_COMPONENT || item->built_in == HELPER_TELEPORT ||
                      item->built_in == HELPER_SUSPENSE;
    if (item->children != NULL) add_children(transform, visit, vnode);
    if (props.dynamic_names.count != 0)
        vnode->dynamic_props = name_list(transform->arena, &props.dynamic_names);
    vnode->needs_patch = props.needs_patch && (vnode->patch_flags & ~PATCH_NEED_HYDRATION) == 0;
    use_vnode_helpers(transform, vnode);
    if (vnode->directives != NULL) use_helper(transform, HELPER_WITH_DIRECTIVES);
    item->code = GEN(vnode);
}
