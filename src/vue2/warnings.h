// Vue 2's tips, the warnings that both targets share, and those about filters.
#pragma once

#include "ast/component.h"
#include "vue2/tree.h"

void v2_warn(Unit *unit, const V2Element *root, const Component *component);
