// Visits each name in a tree, knowing which ones the tree declares.
//
// Vue's compilers know only some of JavaScript's scopes, and their output shows it: after
// `const a = 1;` at the top of a handler, `a` is still read from the component. To print the same
// code, the walk can follow their rules.
#pragma once

#include "base/table.h"
#include "js/tree.h"

typedef enum { JS_SCOPES_TRUE, JS_SCOPES_VUE3, JS_SCOPES_VUE2 } JsScopeRules;

typedef enum {
    JS_USE_REFERENCE = 1 << 0, // it stands for a variable, as the rules see it
    JS_USE_LOCAL = 1 << 1,     // and the tree declares that variable
    JS_USE_SHORTHAND = 1 << 2,
} JsUse;

typedef struct JsWalk JsWalk;

// The name is an identifier, a word other than an object's key, or a private name.
typedef void JsUseVisitor(JsWalk *walk, const JsNode *name, const JsNode *parent, JsUse use);

// Users embed this as their first member, zeroed but for the first three fields.
struct JsWalk {
    Arena *arena;
    JsUseVisitor *visit;
    JsScopeRules rules;
    bool misreads_declaration; // the rules took a name that is being declared for a free one
    Table locals;              // to how many open scopes declare each
    VECTOR(TableEntry *) declared;
};

void js_walk(JsWalk *walk, const JsNode *root);
