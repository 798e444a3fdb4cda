// Tracks declarations while parsing, to refuse a name that is declared twice or a private name that
// never is.
#pragma once

#include "js/parser.h"

typedef enum {
    BIND_VAR = 1 << 0,            // also a parameter, or a function directly in a function
    BIND_LEXICAL = 1 << 1,        // `let`, `const`
    BIND_BLOCK_FUNCTION = 1 << 2, // in sloppy code, where it may be repeated
    BIND_CATCH = 1 << 3,          // the plain name in `catch (e)`
    BIND_CLASS = 1 << 4,
    BIND_ENUM = 1 << 5,
    BIND_CONST_ENUM = 1 << 6,
    BIND_ALIAS = 1 << 7,
    BIND_INTERFACE = 1 << 8,
    BIND_TYPED_IMPORT = 1 << 9, // in TypeScript, where it may be a type or a value
    BIND_MERGING = 1 << 10,     // a namespace, an overload or an ambient class
} JsBinding;

typedef enum { SCOPE_BLOCK, SCOPE_FUNCTION, SCOPE_MODULE } JsScopeKind;

struct JsScope {
    JsScope *parent;
    JsScopeKind kind;
    Table names; // to their JsBinding bits
};

struct JsClassScope {
    JsClassScope *parent;
    Table private_names;
    JsNodes uses;
};

static inline void enter_scope(JsParser *p, JsScope *scope, JsScopeKind kind) {
    *scope = (JsScope){.parent = p->scope, .kind = kind};
    p->scope = scope;
}

static inline void leave_scope(JsParser *p) {
    p->scope = p->scope->parent;
}

typedef void JsNameVisitor(void *context, const JsNode *identifier);

// Calls `visit` for each identifier that a pattern, a parameter or a declarator binds.
void js_visit_bound_names(const JsNode *pattern, JsNameVisitor *visit, void *context);

// Declares every name in a pattern.
void js_declare(JsParser *p, const JsNode *pattern, JsBinding binding);
void js_declare_function(JsParser *p, const JsNode *function);

void js_declare_private(JsParser *p, const JsNode *name, JsFlags member_flags);
JsNode *js_private_reference(JsParser *p);
void js_leave_class_scope(JsParser *p);
