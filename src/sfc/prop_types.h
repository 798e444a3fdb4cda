// Finds the props that the type argument of defineProps declares. It understands the types that
// Vue does and no more, because a prop that Vue misses is not on `$props`.
#pragma once

#include "sfc/script.h"

// The props are the table's keys. It is empty where any part of the type lies in another file or
// cannot be worked out; the template then reaches every prop through `_ctx`.
Table props_of_type(Scripts *scripts, const JsNode *node);

// ---- Between type_scope.c, type_keys.c and prop_types.c ----

typedef struct TypeScope {
    const struct TypeScope *parent;
    Table types;  // name -> TypeName *
    Table values; // the same for `declare const` and `declare function`
} TypeScope;

// A type, with what its names mean.
typedef struct {
    const JsNode *node; // NULL where there is none
    const TypeScope *scope;
    const Script *script;
} Type;

typedef struct TypeList {
    struct TypeList *next;
    Type type;
} TypeList;

typedef struct {
    Type type;             // an interface, a generic alias, or what any other name stands for
    TypeList *merged;      // later interfaces of the same name
    TypeScope *namespace;  // where the name is also a namespace
    Str key;               // for the parameter of a mapped type, instead of `type`
    const Table *added_to; // where its members went last, so that they go there only once
} TypeName;

typedef struct {
    const Scripts *scripts;
    Arena *arena;
    size_t steps_left; // generics can make the work exponential
    uint32_t depth;
    bool has_failed;
} Resolver;

// What follows a comment with `@vue-ignore`: a type itself, or one in parentheses.
typedef enum { IGNORED_NOT, IGNORED_DIRECTLY, IGNORED_IN_PARENTHESES } Ignored;

static inline Type type_at(Type outer, const JsNode *node) {
    return (Type){node, outer.scope, outer.script};
}

static inline Type type_child(Type outer, JsRole role) {
    return type_at(outer, js_child(outer.node, role));
}

// Returns whether to go on.
static inline bool resolver_spend(Resolver *resolver, size_t steps) {
    resolver->has_failed |= steps > resolver->steps_left;
    if (!resolver->has_failed) resolver->steps_left -= steps;
    return !resolver->has_failed;
}

// Steps into a type, or fails. Where it returns true, the caller decrements `depth` afterwards.
static inline bool resolver_enter(Resolver *resolver, Type type) {
    if (type.node == NULL || resolver->depth >= MAX_CHAIN || !resolver_spend(resolver, 1)) {
        resolver->has_failed = true;
        return false;
    }
    resolver->depth++;
    return true;
}

// type_scope.c

const TypeScope *file_scope(Scripts *scripts);
TypeScope *inner_scope(Arena *arena, const TypeScope *parent);
TypeName *scope_add(Arena *arena, TypeScope *scope, Str name);
// What a reference or a `typeof` names in this file, or NULL.
TypeName *find_type(Resolver *resolver, Type reference);
// The name of a reference that neither is qualified nor imported; else none.
Str builtin_name(const Resolver *resolver, Type reference);
Type type_argument(Type reference, int index);

// type_keys.c

// Adds the strings that a type such as `'a' | 'b'` stands for.
void collect_keys(Resolver *resolver, Type type, Table *keys);
