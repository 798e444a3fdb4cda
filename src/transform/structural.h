// The directives that wrap an element rather than add to it.
#pragma once

#include "transform/transform.h"

// Whether this v-once starts a cached part; only then must it be exited.
bool enter_once(Transform *transform);
void exit_once(Transform *transform, Item *item);

// See visit_from_condition for the result.
Item *transform_if(Transform *transform, Visit *visit, Siblings *siblings);
Item *transform_for(Transform *transform, Visit *visit, Siblings *siblings);

// `item` is the element's, or that of its loop.
void apply_memo(Transform *transform, Visit *visit, Item *item);

// The prefixed parts of a v-for.
typedef struct Loop {
    Gen *source;
    Gen *aliases[3]; // value, key and index; each may be NULL
} Loop;

// Prefixes the parts, then declares the aliases.
Loop enter_loop_scope(Transform *transform, const Prop *directive);

// The parameters of the loop's callback, with `fourth` after the aliases unless it is NULL.
Gen *loop_parameters(Transform *transform, const Loop *loop, Gen *fourth);

// Reports that `directive` does not come right after a v-if or a v-else-if.
COLD void report_lone_else(Transform *transform, const Attribute *directive, const Item *previous);
