// The bindings that a caller supplies in place of a script's.
#pragma once

#include "ast/component.h"
#include "base/unit.h"

void take_bindings(Unit *unit, const vtc_bindings *bindings, Component *component);
