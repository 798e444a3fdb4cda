// Builds the props argument of a vnode from an element's attributes and directives.
#pragma once

#include "transform/transform.h"

typedef enum {
    PROPS_OF_ELEMENT, // also of a slot outlet
    PROPS_OF_COMPONENT,
    PROPS_OF_DYNAMIC_COMPONENT,
    PROPS_AS_MARKUP, // for the server to write out, so without handlers
} PropsUse;

typedef struct {
    Gen *code; // or NULL
    PatchFlags patch_flags;
    Table dynamic_names;
    VECTOR(Attribute *) runtime_directives;
    bool wants_block;
    bool requires_block;
    bool needs_patch;
} Props;

void build_props(Transform *transform, Visit *visit, PropsUse use, Props *props);

// `directive, value, argument, modifiers`, as an array.
GenList *directive_arguments(Transform *transform, Attribute *directive);

// As Vue's isOn.
static inline bool is_handler_name(Str name) {
    return name.length > 2 && name.data[0] == 'o' && name.data[1] == 'n' &&
           !is_ascii_lower(name.data[2]);
}

static inline Property *add_result(Arena *arena, DirectiveResult *result, Str name, Gen *key,
                                   Gen *value) {
    return result->properties[result->count++] = gen_property(arena, name, key, value);
}
