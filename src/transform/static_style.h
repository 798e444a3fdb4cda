// A plain `style` attribute, which Vue turns into an object at compile time.
#pragma once

#include "transform/transform.h"

typedef struct {
    Str name;
    Str value;
} Declaration;

// In the order of a JavaScript object's keys.
typedef VECTOR(Declaration) Declarations;

Declarations parse_style(Arena *arena, Str css);

// The declarations as JSON.
Gen *style_object(Arena *arena, const Declarations *declarations);

// A node transform.
void bind_static_style(Transform *transform, Visit *visit);
