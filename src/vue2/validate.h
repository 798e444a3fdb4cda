// Vue 2's development build tries each expression on its own, as plain JavaScript after `return`,
// and so rejects some that would work. It does not look into scoped slots or v-else branches.
#pragma once

#include "vue2/tree.h"

// Runs after printing, and skips what that has found to be sound.
void v2_validate(Unit *unit, V2Element *root);
