#include "ast/helpers.h"

void helpers_remove_use(HelperSet *set, Helper helper) {
    if ((set->members & helper_bit(helper)) == 0 || --set->uses[helper] != 0) return;
    set->members &= ~helper_bit(helper);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < set->length; i++)
        if (set->order[i] != helper) set->order[kept++] = set->order[i];
    set->length = kept;
}

void helpers_merge(HelperSet *set, const HelperSet *other) {
    for (uint32_t i = 0; i < other->length; i++)
        helpers_add(set, other->order[i], other->uses[other->order[i]]);
}
