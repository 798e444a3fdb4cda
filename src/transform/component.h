// Finds what a component's tag or a custom directive's name refers to.
#pragma once

#include "transform/transform.h"

// The helper that the component is, or HELPER_NONE.
Helper built_in_component(const Visit *visit);

// The helper that a tag names, whatever its element's attributes say.
Helper built_in_named(const TagInfo *tag);

// Whether the attribute only says which component this is.
bool selects_component(const Element *element, const Attribute *attribute);

// Code for a component that is not built in. A dynamic one is a call.
Gen *resolve_component(Transform *transform, const Visit *visit);

Gen *resolve_directive(Transform *transform, Str name);
