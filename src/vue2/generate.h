// Makes the render functions.
#pragma once

#include "ast/component.h"
#include "vue2/tree.h"

// Drafts, in the sense of draft.h.
typedef struct {
    Str render;
    Str statics;
} V2Output;

// Also reports the errors that only show on the way. `root` may be NULL.
V2Output v2_generate(Unit *unit, V2Element *root, const Component *component);

// With what the mode puts around the functions.
void v2_write_code(const vtc_options *options, V2Output output, Buffer *code);
