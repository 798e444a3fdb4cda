// Runs the caller's transforms, and --strip-attr, over the parsed tree. Nothing else changes it.
#pragma once

#include "ast/template.h"
#include "base/unit.h"

// What a transform holds. A vtc_prop is a Prop.
struct vtc_element {
    Unit *unit;
    Element *element;
    Span origin; // what new props are blamed on
    bool is_changed;
    bool is_removed;
    Escape escape; // held back until the transform has returned
};

// A removed prop stays in its list until the transforms are done with the element, so that removing
// takes no search and breaks no loop. No real prop's name ends at offset 0.
static inline bool is_prop_removed(const Prop *prop) {
    return prop->name_end == 0;
}

void edit_template(Unit *unit, Element *root);
