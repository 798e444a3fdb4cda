// Finds the names that a tree uses without declaring them.
#pragma once

#include "js/tree.h"

typedef struct {
    const JsNode *identifier;
    const JsNode *parent; // NULL for the root
    bool is_shorthand;    // `{ a }` or `{ a = 1 }`, which needs `a: ` before a prefix
} JsReference;

typedef VECTOR(JsReference) JsReferences;

// In source order. Types are passed over; `arguments` never counts.
JsReferences js_free_references(Arena *arena, const JsNode *root);

// The same as Vue 2 finds them: it knows only the scopes of parameters and blocks, and passes over
// `[...a] = b`. Where that would put a prefix on a declaration, the true scopes count instead.
JsReferences js_vue2_references(Arena *arena, const JsNode *root);
