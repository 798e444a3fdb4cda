// A set of names in 64 bits, which may claim a name that it lacks. It spares most searches.
#pragma once

#include "base/str.h"

typedef uint64_t NameFilter;

// The filter of one name; filters are joined with `|`.
ALWAYS_INLINE NameFilter name_bits(Str name) {
    if (UNLIKELY(name.length == 0)) return 1;
    const uint8_t *bytes = (const uint8_t *)name.data;
    return (NameFilter)1 << (bytes[name.length / 2] + 9 * name.length) % 64 |
           (NameFilter)1 << (bytes[name.length - 1] + 5U * bytes[0]) % 64;
}

ALWAYS_INLINE bool filter_may_hold(NameFilter filter, NameFilter name) {
    return (filter & name) == name;
}
