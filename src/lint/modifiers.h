// Vue 3's rules about modifiers.
#pragma once

#include "ast/template.h"
#include "lint/rules.h"

void lint_modifiers(const Lint *lint, const Element *element, const Prop *prop);
