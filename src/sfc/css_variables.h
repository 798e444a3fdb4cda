// The v-bind() expressions of a style, which server rendering writes out as CSS variables.
#pragma once

#include "base/table.h"
#include "base/unit.h"

// Adds each new expression's text to `variables`, with its Expression.
void read_css_variables(Unit *unit, Span span, Table *variables);
