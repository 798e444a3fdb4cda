// `vtc ast` for Vue 3: the tree as JSON, in the shapes of Vue's own parser. See docs/ast.md.
#pragma once

#include "ast/template.h"
#include "base/buffer.h"
#include "base/unit.h"

// Appends the root node as one object. Only the span and the children of `root` are read.
void dump_template(Unit *unit, const Element *root, Buffer *json);
