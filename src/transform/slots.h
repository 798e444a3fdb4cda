// The slots that a component is given, and the outlets that render them.
#pragma once

#include "transform/transform.h"

// The content of one slot: the children of `owner`, which is a slot template or the component.
typedef struct {
    Item *owner;
    bool implicit_only;   // only what stands beside the component's slot templates
    Attribute *directive; // its v-slot, or NULL
} Slot;

// Makes the function that renders a slot.
typedef Gen *SlotBuilder(Transform *transform, const Slot *slot, void *data);

typedef struct {
    Gen *code;
    bool is_dynamic;
} Slots;

Slots build_slots(Transform *transform, const Visit *visit, SlotBuilder *builder, void *data);

// Node transforms that keep the aliases of a looped slot, and a slot's parameters, in scope.
void enter_slot_loop(Transform *transform, Visit *visit);
void exit_slot_loop(Transform *transform, Visit *visit);
void enter_slot_scope(Transform *transform, Visit *visit);
void exit_slot_scope(Transform *transform, Visit *visit);

// A node transform that reports a slot template where no component would take it.
void check_slot_template(Transform *transform, Visit *visit);

typedef struct {
    Gen *name;
    Gen *props; // or NULL
} Outlet;

// Without :slotted styles, what fills a slot needs no scope id of this component.
static inline bool omits_slot_scope_id(const Component *component) {
    return component->scope_id.data != NULL && !component->has_slotted;
}

Outlet read_outlet(Transform *transform, Visit *visit);

// A node transform.
void transform_outlet(Transform *transform, Visit *visit);
