// A plain `style` attribute, which Vue turns into an object at compile time.
#pragma once

#include "html/style.h"
#include "transform/transform.h"

// See html_parse_style.
const Table *parse_style(Arena *arena, Str css);

// The declarations as JSON.
Gen *style_object(Arena *arena, const Table *style);

// A node transform.
void bind_static_style(Transform *transform, Visit *visit);
