// Splits the value of a `style` attribute into its declarations, as both versions of Vue do.
#pragma once

#include "base/table.h"

// Returns what follows the colon that counts in a declaration, or no string.
typedef Str StyleValueFinder(Str declaration);

// Each property -> Str *, its last value, in the order of a JavaScript object's keys.
const Table *html_parse_style(Arena *arena, Str css, StyleValueFinder *find_value);

static inline Str style_value(const TableEntry *declaration) {
    return *(const Str *)declaration->pointer;
}
