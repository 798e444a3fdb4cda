// What v-model and .sync stand for.
#pragma once

#include "vue2/tree.h"

// Code that stores `value` in `target`: through `$set` where the target is a property, which may
// be new to Vue 2's reactivity.
Str v2_assignment(Arena *arena, Str target, Str value);

// The attributes that an element's v-model depends on.
typedef struct {
    Unit *unit;
    V2Element *element;
    Str type;
    Str value; // each as code
    Str true_value;
    Str false_value;
    const V2Attribute *conflict; // a bound `value` on a text field
    size_t cost;                 // bytes of code made so far
} V2Field;

// Whether v-model on the element is a component's, and so the function below applies.
bool v2_has_component_model(const V2Element *element);
V2Code v2_model_callback(Arena *arena, const V2Directive *model);

V2Field v2_field(Unit *unit, V2Element *element);

// Adds the DOM property and the listeners of v-model on a form field.
void v2_add_field_model(V2Field *field, const V2Directive *model);
