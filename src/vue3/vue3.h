// The Vue 3 back end: from a parsed template to the code of its render function.
#pragma once

#include "ast/component.h"
#include "ast/template.h"
#include "base/unit.h"
#include "codegen/source_map.h"

// Appends the code, without a final newline, unless there are errors. For script mode it is the
// body of function mode with prefixes. `map` may be NULL.
void vue3_generate(Unit *unit, const Element *root, const Component *component, Buffer *code,
                   SourceMap *map);

// Reports the client's errors and, under the `ssr` option, the server's too.
void vue3_check(Unit *unit, const Element *root, const Component *component);
