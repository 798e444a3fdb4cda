// The walk over the parsed tree, and the layers that an element passes through.
#pragma once

#include "transform/transform.h"

enum { CONDITION_KINDS = KIND(PROP_IF) | KIND(PROP_ELSE_IF) | KIND(PROP_ELSE) };

static inline Item *new_item(Transform *transform, ItemKind kind, const Node *node) {
    Item *item = ARENA_ARRAY(transform->arena, Item, 1);
    *item = (Item){.kind = kind, .node = node};
    return item;
}

static inline void begin_children(Siblings *children, Item *parent, const Siblings *outer) {
    memset(children, 0, sizeof *children);
    children->parent = parent;
    children->outer = outer;
    children->takes_css_variables = outer != NULL && outer->takes_css_variables;
}

void append_item(Siblings *siblings, Item *item);

void visit_node(Transform *transform, Siblings *siblings, const Node *node);
void visit_nodes(Transform *transform, Siblings *siblings, const Node *first);

// These go on from a layer inwards. They return the item that they append to `siblings`, or NULL
// where the element joined an earlier one.
Item *visit_from_condition(Transform *transform, Visit *visit, Siblings *siblings);
Item *visit_element(Transform *transform, Visit *visit, Siblings *siblings);

// Visits the element's children, between the entries and the exits of the node transforms.
void visit_content(Transform *transform, Visit *visit);

// Inlined with a constant table, this becomes a row of tests and direct calls.
ALWAYS_INLINE void run_node_transforms(Transform *transform, Visit *visit,
                                       const NodeTransform *table, int count) {
    uint32_t entered = 0;
#pragma GCC unroll 16
    for (int i = 0; i < count; i++) {
        if ((table[i].element_kinds & KIND(visit->element->kind)) == 0 ||
            (table[i].prop_kinds != 0 && !visit_has(visit, table[i].prop_kinds)))
            continue;
        entered |= 1U << i;
        if (table[i].enter != NULL) table[i].enter(transform, visit);
    }
    visit_content(transform, visit);
#pragma GCC unroll 16
    for (int i = count - 1; i >= 0; i--)
        if (table[i].exit != NULL && (entered >> i & 1) != 0) table[i].exit(transform, visit);
}

enum {
    PLAIN = KIND(ELEMENT_PLAIN),
    COMPONENTS = KIND(ELEMENT_COMPONENT),
    OUTLETS = KIND(ELEMENT_SLOT),
    SLOT_TEMPLATES = KIND(ELEMENT_TEMPLATE),
    ALL_ELEMENTS = PLAIN | COMPONENTS | OUTLETS | SLOT_TEMPLATES,
};
