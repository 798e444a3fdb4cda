// The node transforms that make the vnode of an element or a component.
#pragma once

#include "transform/transform.h"

void build_vnode(Transform *transform, Visit *visit);
void finish_transition(Transform *transform, Visit *visit);
void refuse_side_effect_tag(Transform *transform, Visit *visit);

// Reports that a built-in component wants a single child.
COLD void report_too_many_children(Transform *transform, const Visit *visit, const char *help);
