// Vue 3's rules about one element's markup. They need no scope.
#pragma once

#include "ast/component.h"
#include "ast/template.h"
#include "lint/rules.h"

// `parent` is the nearest ancestor that is not a <template> with v-if or v-for.
void lint_element(const Lint *lint, const Component *component, const Element *parent,
                  const Element *element);
