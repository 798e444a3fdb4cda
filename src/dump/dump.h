// `vtc ast` for Vue 3: the tree as JSON, in the shapes of Vue's own parser. See docs/ast.md.
#pragma once

#include "ast/template.h"
#include "base/buffer.h"
#include "base/unit.h"

// Appends the root node as one object. Only the span and the children of `root` are read.
void dump_template(Unit *unit, const Element *root, Buffer *json);

typedef struct {
    Source *source;
    Utf16Index units;
    Buffer *json;
} Dump;

Dump dump_begin(Source *source, Buffer *json);

// Appends `{ offset, line, column }`.
void dump_position(const Dump *dump, uint32_t offset);
