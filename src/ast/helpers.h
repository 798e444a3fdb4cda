// The helpers that a render function imports, in the order in which Vue lists them: by first use,
// where one whose count drops to zero and returns goes last.
#pragma once

#include "base/common.h"

typedef enum {
    HELPER_NONE,
#define HELPER(id, name) HELPER_##id,
#include "ast/helpers.def"
#undef HELPER
    HELPER_COUNT
} Helper;

typedef uint64_t HelperMask;
_Static_assert(HELPER_COUNT <= 64, "a HelperMask has a bit for each helper");

// A zeroed set is empty.
typedef struct {
    HelperMask members;
    uint32_t length;
    uint8_t order[HELPER_COUNT];
    uint32_t uses[HELPER_COUNT];
} HelperSet;

static inline HelperMask helper_bit(Helper helper) {
    return (HelperMask)1 << helper;
}

// To take no branch, every helper is written after the last, and only a new one is counted in.
// HELPER_NONE leaves a place spare for that.
static inline void helpers_add(HelperSet *set, Helper helper, uint32_t uses) {
    set->order[set->length] = (uint8_t)helper;
    set->length += set->uses[helper] == 0;
    set->uses[helper] += uses;
    set->members |= helper_bit(helper);
}

void helpers_remove_use(HelperSet *set, Helper helper);
void helpers_merge(HelperSet *set, const HelperSet *other);
