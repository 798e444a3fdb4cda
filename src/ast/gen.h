// The codegen tree: the JavaScript that the transforms ask for and the printer writes. Every kind
// of node starts with a Gen, and one node may stand in several places.
#pragma once

#include "ast/helpers.h"
#include "ast/template.h"
#include "base/table.h"

typedef enum {
    GEN_RAW,         // GenText, written as it is
    GEN_STRING,      // GenText, written as a string literal
    GEN_MARKUP,      // GenText, a literal part of a GEN_TEMPLATE
    GEN_NUMBER,      // GenNumber
    GEN_PATCH_FLAG,  // GenNumber, annotated in development
    GEN_HOISTED,     // GenNumber
    GEN_HELPER,      // GenNumber
    GEN_EXPRESSION,  // GenExpression
    GEN_NAMES,       // GenNames
    GEN_WRAP,        // GenWrap
    GEN_CALL,        // GenList
    GEN_ARRAY,       // GenList
    GEN_CONCAT,      // GenList, with nothing between its members
    GEN_SUM,         // GenList, joined by +
    GEN_COMMAS,      // GenList
    GEN_BLOCK,       // GenList, a statement a line
    GEN_TEMPLATE,    // GenList, a template literal
    GEN_OBJECT,      // GenObject
    GEN_FUNCTION,    // GenFunction
    GEN_CONDITIONAL, // GenBranch
    GEN_IF,          // GenBranch, a statement
    GEN_CACHE,       // GenCache
    GEN_VNODE,       // GenVNode
    GEN_CHILDREN,    // GenChildren
} GenKind;

// Decides the layout: an object with one atom fits a line, and so does a short array without
// structures. An expression that holds identifiers is a phrase once they have been prefixed.
typedef enum { FORM_ATOM, FORM_PHRASE, FORM_STRUCTURE } Form;

typedef enum {
    DYNAMIC,
    UNCHANGING, // needs no patching, but differs between instances
    CACHEABLE,
} Constancy;

typedef enum {
    PATCH_CACHED = -1,
    PATCH_TEXT = 1 << 0,
    PATCH_CLASS = 1 << 1,
    PATCH_STYLE = 1 << 2,
    PATCH_PROPS = 1 << 3,
    PATCH_FULL_PROPS = 1 << 4,
    PATCH_NEED_HYDRATION = 1 << 5,
    PATCH_STABLE_FRAGMENT = 1 << 6,
    PATCH_KEYED_FRAGMENT = 1 << 7,
    PATCH_UNKEYED_FRAGMENT = 1 << 8,
    PATCH_NEED_PATCH = 1 << 9,
    PATCH_DYNAMIC_SLOTS = 1 << 10,
    PATCH_DEV_ROOT_FRAGMENT = 1 << 11,
} PatchFlags;

typedef struct {
    GenKind kind : 8;
    Form form : 8;
    Constancy constancy : 8;
    Helper callee : 8; // of a GEN_CALL
} Gen;

// A node as its own type, and back.
#define AS(Type, gen) ((Type *)(gen))
#define GEN(node) (&(node)->gen)

typedef struct {
    Gen gen;
    bool escapes_html; // GEN_MARKUP
    Str text;
} GenText;

typedef struct {
    Gen gen;
    int32_t value;
} GenNumber;

// An array of at least one string, all on one line.
typedef struct {
    Gen gen;
    const TableEntry *first;
} GenNames;

// What a careful printing does to keep an expression apart from the code around it.
typedef enum {
    CARE_PARENTHESES = 1 << 0,
    CARE_NEWLINE = 1 << 1,
} Care;

// Where a mark of an expression has come to stand in its code.
typedef struct {
    uint32_t offset;
    bool has_prefix;
} MarkPlace;

typedef struct {
    Gen gen;
    Str code; // with prefixes put in and types left out
    const Expression *source;
    const MarkPlace *places;  // of each of its marks; only for a source map
    uint32_t outermost_local; // see Transform
    Care care : 8;
    bool has_prefix;
} GenExpression;

typedef struct {
    Gen gen;
    Gen *inner;
    Str before;
    Str after;
} GenWrap;

typedef struct {
    Gen gen;
    uint32_t origin; // see GenVNode
    VECTOR(Gen *) members;
} GenList;

typedef struct Property {
    struct Property *next;
    Str name;
    Gen *key; // a computed key, in place of the name
    Gen *value;
    PropKey meaning : 8; // of the name; only the props of an element have it set
    bool is_handler;
} Property;
ASSERT_NEXT_IS_FIRST(Property);

typedef struct {
    Gen gen;
    Property *first;
    Property *last;
} GenObject;

typedef enum {
    BODY_EXPRESSION,
    BODY_RETURN, // braces around a return statement
    BODY_STATEMENTS,
} BodyKind;

typedef struct {
    Gen gen;
    BodyKind body_kind;
    Gen *parameters; // or NULL
    Gen *body;
} GenFunction;

typedef struct {
    Gen gen;
    bool is_inline; // all on one line
    Gen *test;
    Gen *consequent;
    Gen *alternate; // a GEN_IF may lack it
} GenBranch;

typedef enum { CACHE_VALUE, CACHE_ARRAY, CACHE_ONCE } CacheKind;

typedef struct {
    Gen gen;
    CacheKind cache_kind;
    uint32_t index;
    Gen *value;
} GenCache;

typedef struct {
    Gen gen;
    PatchFlags patch_flags;
    uint32_t origin; // the source offset plus one, for the source map; or 0
    bool is_block;
    bool is_component;
    bool disables_tracking;
    bool requires_block; // even in a v-for over a constant
    bool needs_patch;    // should it stop being a block
    Gen *tag;
    Gen *props; // this and the rest may be NULL
    Gen *children;
    Gen *dynamic_props;
    Gen *directives;
} GenVNode;

// The array of an item's children, as they stand once hoisting has folded some.
typedef struct {
    Gen gen;
    bool implicit_slot_only; // without comments and slot templates
    const struct Item *parent;
} GenChildren;

static inline Gen *gen_text(Arena *arena, GenKind kind, Constancy constancy, Str text) {
    GenText *node = ARENA_ARRAY(arena, GenText, 1);
    *node = (GenText){.gen = {kind, FORM_ATOM, constancy, HELPER_NONE}, .text = text};
    return GEN(node);
}

static inline Gen *gen_raw(Arena *arena, Str code) {
    return gen_text(arena, GEN_RAW, DYNAMIC, code);
}

#define GEN_RAW(arena, literal) gen_raw(arena, STR(literal))

static inline Gen *gen_string(Arena *arena, Str text) {
    return gen_text(arena, GEN_STRING, CACHEABLE, text);
}

static inline Gen *gen_number(Arena *arena, GenKind kind, int64_t value) {
    GenNumber *node = ARENA_ARRAY(arena, GenNumber, 1);
    *node = (GenNumber){{kind, FORM_ATOM, CACHEABLE, HELPER_NONE}, (int32_t)value};
    return GEN(node);
}

static inline Gen *gen_wrap(Arena *arena, Form form, Str before, Gen *inner, Str after) {
    GenWrap *node = ARENA_ARRAY(arena, GenWrap, 1);
    *node = (GenWrap){{GEN_WRAP, form, inner->constancy, HELPER_NONE}, inner, before, after};
    return GEN(node);
}

#define GEN_PHRASE(arena, before, inner, after)                                                    \
    gen_wrap(arena, FORM_PHRASE, STR(before), inner, STR(after))

static inline GenList *gen_list(Arena *arena, GenKind kind, Gen *const *members, uint32_t count) {
    GenList *node = ARENA_ARRAY(arena, GenList, 1);
    const Form form = kind == GEN_CONCAT || kind == GEN_SUM ? FORM_PHRASE : FORM_STRUCTURE;
    *node = (GenList){.gen = {kind, form, DYNAMIC, HELPER_NONE}, .members = {NULL, count, count}};
    if (count != 0) node->members.items = ARENA_ARRAY(arena, Gen *, count);
    for (uint32_t i = 0; i < count; i++) node->members.items[i] = members[i];
    return node;
}

#define GEN_LIST(arena, kind, ...)                                                                 \
    gen_list(arena, kind, (Gen *const[]){__VA_ARGS__},                                             \
             sizeof((Gen *const[]){__VA_ARGS__}) / sizeof(Gen *))

static inline GenList *gen_empty_list(Arena *arena, GenKind kind) {
    return gen_list(arena, kind, NULL, 0);
}

static inline void gen_append(Arena *arena, GenList *list, Gen *member) {
    VECTOR_PUSH(arena, list->members, member);
}

void gen_insert(Arena *arena, GenList *list, uint32_t index, Gen *member);

static inline Gen *as_call(GenList *arguments, Helper callee) {
    arguments->gen.callee = callee;
    return GEN(arguments);
}

static inline bool is_call_to(const Gen *gen, Helper callee) {
    return gen->kind == GEN_CALL && gen->callee == callee;
}

static inline Gen *first_argument(Gen *call) {
    return AS(GenList, call)->members.items[0];
}

static inline GenObject *gen_object(Arena *arena) {
    GenObject *node = ARENA_ARRAY(arena, GenObject, 1);
    *node = (GenObject){.gen = {GEN_OBJECT, FORM_STRUCTURE, DYNAMIC, HELPER_NONE}};
    return node;
}

static inline GenVNode *gen_vnode(Arena *arena) {
    GenVNode *node = ARENA_ARRAY(arena, GenVNode, 1);
    *node = (GenVNode){.gen = {GEN_VNODE, FORM_STRUCTURE, DYNAMIC, HELPER_NONE}};
    return node;
}

// `key` is NULL unless it is computed.
static inline Property *gen_property(Arena *arena, Str name, Gen *key, Gen *value) {
    Property *property = ARENA_ARRAY(arena, Property, 1);
    *property = (Property){.name = name, .key = key, .value = value};
    return property;
}

static inline void object_append(GenObject *object, Property *property) {
    *NEXT_LINK(object->last, &object->first) = property;
    object->last = property;
}

void object_add(Arena *arena, GenObject *object, Str name, Gen *value);

// An object with that one property.
Gen *gen_pair(Arena *arena, Str name, Gen *value);

GenFunction *gen_function(Arena *arena, Gen *parameters, BodyKind body_kind, Gen *body);
GenBranch *gen_branch(Arena *arena, GenKind kind, Gen *test, Gen *consequent, Gen *alternate);
Gen *gen_inline_conditional(Arena *arena, Gen *test, Gen *consequent, Gen *alternate);
Gen *gen_children(Arena *arena, const struct Item *parent, bool implicit_slot_only);

// Makes `*value` an array, unless it is one, and appends to it.
void gen_merge_into_array(Arena *arena, Gen **value, Gen *addition);

// The helper that makes the vnode. Within ssrRender every vnode is made as a component's is.
static inline Helper vnode_helper(const GenVNode *vnode, bool in_ssr) {
    static const uint8_t helpers[2][2] = {
        {HELPER_CREATE_ELEMENT_VNODE, HELPER_CREATE_ELEMENT_BLOCK},
        {HELPER_CREATE_VNODE, HELPER_CREATE_BLOCK}};
    return helpers[in_ssr | vnode->is_component][vnode->is_block];
}
