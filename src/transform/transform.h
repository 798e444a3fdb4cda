// Turns the parsed tree into items and their code. An element passes through its structural
// directives (v-once, v-if, v-memo, v-for, from the outside in), then through the preset's node
// transforms: each is entered in order, and exited in reverse after the children.
//
// Vue's output depends on the order in which helpers, cache slots and hoists are asked for, so
// the order of statements here is part of the behaviour.
#pragma once

#include "ast/render.h"
#include "base/unit.h"

typedef struct Transform Transform;

// The v-if chain that a following v-else would join.
typedef struct {
    GenBranch *last_test; // where the next branch hangs
    Item *last_branch;
    uint32_t length;
    struct BranchKeys *keys;
} Chain;

// The children of an item while they are being made.
typedef struct Siblings {
    Item *parent;
    const struct Siblings *outer;
    Item *last;
    Item *last_significant; // neither a comment nor blank
    Chain chain;
    uint32_t branch_count; // of all chains so far, which numbers the keys
    bool has_text;
    bool has_element;
    bool takes_css_variables; // on the server: they are among the component's outermost elements
} Siblings;

// An element on its way through the transforms.
typedef struct {
    const Element *element;
    Attribute *attributes; // without the structural directives that have been applied
    uint32_t kinds;        // bit 1 << PropKind for each kind among them
    Item *item;            // NULL for a <template> that a branch or loop replaces
    Siblings *siblings;
    Siblings children;
    Gen *component;
    const Attribute *memo_key; // the key of a memoised loop
    uint32_t scope_before_loop;
    uint32_t scope_before_slot;
    bool uses_outer_locals; // in its slots
    bool forwards_slots;
} Visit;

#define KIND(kind) (1U << (kind))

typedef struct {
    uint32_t element_kinds; // KIND(ElementKind) for those it applies to
    uint32_t prop_kinds;    // KIND(PropKind), one of which it needs; 0 for none
    void (*enter)(Transform *transform, Visit *visit);
    void (*exit)(Transform *transform, Visit *visit);
} NodeTransform;

// What a directive adds to its element.
typedef struct {
    Property *properties[3];
    uint32_t count;
    Gen *markup; // on the server, a part of the start tag
} DirectiveResult;

typedef void DirectiveTransform(Transform *transform, Visit *visit, Attribute *directive,
                                DirectiveResult *result);

typedef struct {
    bool makes_vnodes; // rather than strings
    void (*transform_element)(Transform *transform, Visit *visit);
    // Called, if set, before a branch's children are visited.
    void (*enter_branch)(Transform *transform, const Visit *visit, const Siblings *branch);
    DirectiveTransform *directives[PROP_KIND_COUNT];
} Preset;

typedef struct {
    TableEntry *entry;
    NameFilter filter_before;
} Local;

// The names that v-for and v-slot have declared. A name's level is its place in `stack`, from 1.
typedef struct {
    Table levels; // 0 for a name that is out of scope again
    VECTOR(Local) stack;
    NameFilter filter; // of those in scope
} Scope;

enum { NO_LOCAL = INT32_MAX };

struct Transform {
    Unit *unit;
    Arena *arena;
    const Component *component;
    const Preset *preset;
    Render *render;
    HelperSet *helpers;
    bool is_dev;
    bool has_prefixes;
    bool caches_handlers;
    bool hoists_static;
    bool in_ssr; // also in the vnode fallback of a slot
    bool in_once;
    uint32_t loop_depth;
    uint32_t slot_depth; // counts only slots with parameters
    uint32_t cache_size;
    uint32_t outlet_count;
    uint32_t node_count;
    uint32_t code_bytes; // of all expressions so far
    Scope scope;
    // The lowest level among the local names seen so far in the current component's slots.
    uint32_t outermost_local;
    Table components; // tag -> Gen *
    Table directives; // name -> Gen *
    Table variables;  // those declared for both, once two might collide
    Table hoisted_urls;
    Str file_stem; // the name by which the component may refer to itself, once needed
    struct Server *server;
};

// Clears both, and takes its settings from the unit's options.
void transform_begin(Transform *transform, Unit *unit, const Component *component,
                     const Preset *preset, Render *render);

static inline Helper use_helper(Transform *transform, Helper helper) {
    helpers_add(transform->helpers, helper, 1);
    return helper;
}

// A call of a helper with at least one argument. The helper counts as used after the arguments.
#define CALL(transform, helper, ...)                                                               \
    use_call(transform, GEN_LIST((transform)->arena, GEN_CALL, __VA_ARGS__), helper)

static inline Gen *use_call(Transform *transform, GenList *arguments, Helper helper) {
    return as_call(arguments, use_helper(transform, helper));
}

static inline Gen *helper_reference(Transform *transform, Helper helper) {
    return gen_number(transform->arena, GEN_HELPER, use_helper(transform, helper));
}

// Moves a value out of the render function, and returns its name.
Gen *hoist(Transform *transform, Gen *value);

// Keeps a value in the next slot of the instance's cache.
Gen *cache(Transform *transform, CacheKind kind, Gen *value);

// Has the finished code checked; see Doubt.
COLD void doubt(Transform *transform, Span span, const char *message, const char *help);

static inline bool visit_has(const Visit *visit, uint32_t kinds) {
    return (visit->kinds & kinds) != 0;
}
