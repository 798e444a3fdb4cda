// Script mode: wraps function bodies into a classic script that fills one global object.
#pragma once

#include "base/buffer.h"
#include "base/unit.h"
#include "codegen/source_map.h"

void script_begin(const Unit *unit, Buffer *code);

// These stand around the body that a target generates for VTC_MODE_SCRIPT.
void script_open_template(const Unit *unit, Str name, Buffer *code);
void script_close_template(const Unit *unit, Buffer *code);

// Respells `</script` and `<!--`, which would upset a <script> element around the code, and moves
// the mappings along. `map` may be NULL.
void script_make_inlinable(Unit *unit, Buffer *code, SourceMap *map);
