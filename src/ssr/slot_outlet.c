#include "ssr/server.h"

static bool is_only_element(const Visit *visit) {
    if (visit->siblings->has_element) return false;
    // A branch around just this element has none of its siblings.
    if (visit->siblings->parent->node == &visit->element->node) return true;
    FOR_EACH (const Node, node, visit->element->node.next)
        if (node->kind == NODE_ELEMENT) return false;
    return true;
}

// A transition flattens the fragment of such a slot, so its markers must not be rendered.
static bool is_content_of_transition(const Visit *visit) {
    const Item *parent = visit->siblings->parent;
    if (parent->kind == ITEM_BRANCH && parent->children == visit->item)
        parent = visit->siblings->outer->parent;
    return (parent->built_in == HELPER_TRANSITION || parent->built_in == HELPER_TRANSITION_GROUP) &&
           is_only_element(visit);
}

void transform_server_outlet(Transform *transform, Visit *visit) {
    Arena *arena = transform->arena;
    const Component *component = transform->component;
    const Outlet outlet = read_outlet(transform, visit);
    GenList *call =
        GEN_LIST(arena, GEN_CALL, GEN_RAW(arena, "_ctx.$slots"), outlet.name,
                 outlet.props != NULL ? outlet.props : GEN_RAW(arena, "{}"), GEN_RAW(arena, "null"),
                 GEN_RAW(arena, "_push"), GEN_RAW(arena, "_parent"));
    call->origin = visit->element->node.span.start + 1;
    const bool passes_scope_id =
        component->scope_id.data != NULL && !omits_slot_scope_id(component);
    if (passes_scope_id)
        gen_append(arena, call,
                   gen_string(arena, arena_concat(arena, component->scope_id, STR("-s"))));
    const bool is_inner = is_content_of_transition(visit);
    if (is_inner && !passes_scope_id) gen_append(arena, call, GEN_RAW(arena, "null"));
    if (is_inner) gen_append(arena, call, GEN_RAW(arena, "true"));
    visit->item->code =
        use_call(transform, call, is_inner ? HELPER_SSR_RENDER_SLOT_INNER : HELPER_SSR_RENDER_SLOT);
}
