// A component's slots are compiled twice: to strings, and to vnodes for a child that has only a
// render function.
#include "ssr/server.h"

#include "transform/attributes.h"
#include "transform/client.h"
#include "transform/component.h"
#include "transform/expression.h"
#include "transform/scope.h"
#include "transform/structural.h"
#include "transform/text.h"
#include "transform/traverse.h"

void enter_server_component(Transform *transform, Visit *visit) {
    if (visit->item->built_in != HELPER_NONE) return;
    visit->component = resolve_component(transform, visit);
    transform->server->component_depth++;
}

static bool is_slot_template_node(const Node *node) {
    const Element *element = (const Element *)node;
    return node->kind == NODE_ELEMENT && element->kind == ELEMENT_TEMPLATE &&
           element_has(element, PROP_SLOT);
}

// Each level of components repeats all that is below it, so the output limit can be reached long
// before anything is printed.
static void charge_fallback(Transform *transform, uint32_t nodes) {
    Server *server = transform->server;
    server->fallback_bytes += (uint64_t)nodes * (16 + 6 * server->component_depth);
    if (server->fallback_bytes > MAX_OUTPUT_BYTES)
        longjmp(transform->arena->escape, ESCAPE_TOO_LARGE);
}

static Gen *slot_as_vnodes(Transform *transform, const Slot *slot) {
    const Preset *server_preset = transform->preset;
    HelperSet *server_helpers = transform->helpers;
    const uint32_t scope = scope_mark(transform);
    const uint32_t nodes = transform->node_count;
    HelperSet helpers = {0};
    transform->preset = &CLIENT_PRESET;
    transform->helpers = &helpers;

    const Attribute *loop = is_slot_template(slot->owner)
                                ? find_valued_directive(slot->owner->attributes, KIND(PROP_FOR))
                                : NULL;
    if (loop != NULL) enter_loop_scope(transform, loop->prop);
    if (slot->directive != NULL && slot->directive->value != NULL)
        scope_declare_parameters(transform, slot->directive->value);
    Item *holder = new_item(transform, ITEM_BRANCH, NULL);
    Siblings children;
    begin_children(&children, holder, NULL);
    FOR_EACH (const Node, node, item_element(slot->owner)->children) {
        if (!is_slot_template_node(node) && !(slot->implicit_only && node->kind == NODE_COMMENT))
            visit_node(transform, &children, node);
    }
    wrap_text(transform, &children);

    scope_restore(transform, scope);
    transform->preset = server_preset;
    transform->helpers = server_helpers;
    helpers_merge(server_helpers, &helpers);
    charge_fallback(transform, transform->node_count - nodes);
    return GEN_PHRASE(transform->arena, "return ", gen_children(transform->arena, holder, false),
                      "");
}

typedef struct {
    ServerSlot *first;
    ServerSlot **link;
} ServerSlots;

static ServerSlot *add_slot(Transform *transform, ServerSlots *slots, const Slot *slot,
                            Gen *parameters) {
    ServerSlot *added = ARENA_NEW(transform->arena, ServerSlot);
    added->slot = *slot;
    added->function = gen_function(transform->arena, parameters, BODY_STATEMENTS, NULL);
    *slots->link = added;
    slots->link = &added->next;
    return added;
}

static Gen *component_slot(Transform *transform, const Slot *slot, void *slots) {
    Arena *arena = transform->arena;
    Gen *parameters = slot->directive != NULL ? slot->directive->value : NULL;
    if (parameters == NULL || slot->directive->prop->value.length == 0)
        parameters = GEN_RAW(arena, "_");
    else if (parameters->kind != GEN_EXPRESSION)
        doubt(transform, slot->directive->prop->span, "this value is empty", "remove it");
    else if (AS(GenExpression, parameters)->source->js.traits & JS_ENDS_PARAMETERS)
        doubt(transform, AS(GenExpression, parameters)->source->span,
              "no further parameter can follow these, but Vue passes more",
              "remove the rest parameter or the trailing comma");
    ServerSlot *added = add_slot(transform, slots, slot,
                                 GEN_PHRASE(arena, "", parameters, ", _push, _parent, _scopeId"));
    added->fallback = slot_as_vnodes(transform, slot);
    return CALL(transform, HELPER_WITH_CTX, GEN(added->function));
}

static Gen *suspense_slot(Transform *transform, const Slot *slot, void *slots) {
    return GEN(add_slot(transform, slots, slot, NULL)->function);
}

static void build_component_call(Transform *transform, Visit *visit, ServerSlots *slots) {
    Arena *arena = transform->arena;
    Item *item = visit->item;
    Gen *children = item->children != NULL
                        ? build_slots(transform, visit, component_slot, slots).code
                        : GEN_RAW(arena, "null");
    transform->server->component_depth--;
    Props built;
    build_props(transform, visit, PROPS_OF_COMPONENT, &built);
    Gen *props = server_props(transform, &built);
    if (props == NULL) props = GEN_RAW(arena, "null");
    if (visit->component->kind == GEN_CALL) {
        Gen *vnode = CALL(transform, HELPER_CREATE_VNODE, visit->component, props, children);
        item->code = CALL(transform, HELPER_SSR_RENDER_VNODE, GEN_RAW(arena, "_push"), vnode,
                          GEN_RAW(arena, "_parent"));
    } else {
        item->code = CALL(transform, HELPER_SSR_RENDER_COMPONENT, visit->component, props, children,
                          GEN_RAW(arena, "_parent"));
    }
    AS(GenList, item->code)->origin = item->node->span.start + 1;
}

// Leaves the attributes of the group's own element in the item, and only `tag` among its props.
static void build_group_attributes(Transform *transform, Visit *visit) {
    Attribute *tag = find_named(visit->attributes, STR("tag"), NEEDS_VALUE);
    visit->item->attributes = tag;
    if (tag == NULL) return;
    Attribute **link = &visit->attributes;
    while (*link != tag) link = &(*link)->next;
    *link = tag->next;
    Props props;
    build_props(transform, visit, PROPS_AS_MARKUP, &props);
    if (props.code == NULL && props.runtime_directives.count == 0) return;
    use_helper(transform, HELPER_SSR_RENDER_ATTRS);
    visit->item->code = CALL(transform, HELPER_SSR_RENDER_ATTRS, server_props(transform, &props));
}

void exit_server_component(Transform *transform, Visit *visit) {
    Item *item = visit->item;
    ServerSlots slots = {NULL, &slots.first};
    if (item->built_in == HELPER_NONE) {
        build_component_call(transform, visit, &slots);
        item->server_slots = slots.first;
    } else if (item->built_in == HELPER_SUSPENSE) {
        if (item->children != NULL)
            item->code = build_slots(transform, visit, suspense_slot, &slots).code;
        item->server_slots = slots.first;
    } else if (item->built_in == HELPER_TRANSITION_GROUP) {
        build_group_attributes(transform, visit);
    }
}
