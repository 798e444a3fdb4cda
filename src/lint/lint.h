// The warnings for a Vue 3 template. lint/rules.h has those that Vue 2 shares.
#pragma once

#include "ast/component.h"
#include "ast/template.h"
#include "base/unit.h"

void lint_template(Unit *unit, const Element *root, const Component *component);
