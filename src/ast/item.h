// The template as the transforms reshape it: v-if chains and v-for loops are nodes of their own,
// and each item holds the code that renders it.
#pragma once

#include "ast/gen.h"

// A prop of an element, or one that a transform has added or changed.
typedef struct Attribute {
    struct Attribute *next;
    const Prop *prop; // what it comes from
    PropKind kind : 8;
    PropKey key : 8;
    Helper runtime : 8; // the built-in directive that carries it out at run time
    Gen *value;         // a directive's, once it is known
    Gen *argument;      // a dynamic one, likewise
} Attribute;

typedef enum {
    ITEM_ROOT,
    ITEM_ELEMENT,
    ITEM_IF, // its children are branches
    ITEM_BRANCH,
    ITEM_FOR,
    ITEM_COMMENT,
    ITEM_TEXT,      // text and interpolations, until they become the next kind
    ITEM_TEXT_CALL, // a vnode of its own
    ITEM_MARKUP,    // on the server, content that is ready to be pushed
} ItemKind;

typedef struct Item {
    struct Item *next;
    ItemKind kind : 8;
    Constancy constancy : 8; // of text; of an element, once `is_analysed`
    bool is_analysed : 1;
    bool is_blank : 1;          // text of spaces only
    bool has_interpolation : 1; // in text
    bool is_unhoistable : 1;    // a comment or space in a branch within <Transition>
    bool is_cached : 1;         // hoisting has chosen it
    Helper built_in : 8;        // the built-in component that an element is
    const Node *node;
    // A branch has its condition here, or NULL; a slot template, its function. On the server, an
    // element has its start tag and a loop its call, still without a body.
    Gen *code;
    struct Item *children;
    union {
        Attribute *attributes;
        struct ServerSlot *server_slots; // once a component's props are built
    };
} Item;
ASSERT_NEXT_IS_FIRST(Item);

static inline const Element *item_element(const Item *item) {
    return (const Element *)item->node;
}

static inline bool is_element_of_kind(const Item *item, ElementKind kind) {
    return item->kind == ITEM_ELEMENT && item_element(item)->kind == kind;
}

// Every other <template> with a directive has become a branch or a loop.
static inline bool is_slot_template(const Item *item) {
    return is_element_of_kind(item, ELEMENT_TEMPLATE);
}

static inline bool is_implicit_slot_content(const Item *item) {
    return item->kind != ITEM_COMMENT && !is_slot_template(item);
}

static inline bool is_comment_or_blank(const Item *item) {
    return item->kind == ITEM_COMMENT || item->is_blank;
}

// The child of an item that has just one, or NULL.
static inline Item *only_child(const Item *item) {
    return item->children != NULL && item->children->next == NULL ? item->children : NULL;
}
