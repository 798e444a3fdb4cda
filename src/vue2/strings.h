// The ways in which Vue 2 writes a string, besides plain JSON.
#pragma once

#include "base/buffer.h"

// With U+2028 and U+2029 escaped; `code` itself without any.
Str v2_escape_separators(Arena *arena, Str code);

// As JSON, with those two escaped too.
void v2_print_escaped(Buffer *draft, Str text);

// A name in double quotes. Vue 2 escapes nothing in it, so it is escaped only where it must be.
Str v2_quote_name(Arena *arena, Str name);
void v2_print_quoted(Buffer *draft, Str name);
