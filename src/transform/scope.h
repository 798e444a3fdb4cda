// Tracks the names that v-for and v-slot declare.
#pragma once

#include "transform/transform.h"

void scope_declare(Transform *transform, Str name);
// Accepts anything but NULL; only parameters declare names.
void scope_declare_parameters(Transform *transform, const Gen *parameters);

static inline uint32_t scope_mark(const Transform *transform) {
    return transform->scope.stack.count;
}

void scope_restore(Transform *transform, uint32_t mark);

// See Scope. NO_LOCAL for a name that is not declared.
uint32_t scope_level(const Transform *transform, Str name);
