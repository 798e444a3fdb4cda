// The parsed Vue 3 template. The compiler's stages read it and change nothing, so server
// rendering can go over a subtree twice, and the warnings see what the author wrote.
#pragma once

#include "html/tags.h"
#include "js/snippet.h"

// JavaScript in a template. After a syntax error, which the parser reports, `js` is zeroed.
typedef struct {
    Str text;  // as Vue keeps it: entities decoded, trimmed only where Vue trims; never blank
    Span span; // its place in the source
    JsSnippet js;
} Expression;

typedef enum {
    PROP_ATTRIBUTE,
    PROP_BIND,
    PROP_ON,
    PROP_IF,
    PROP_ELSE_IF,
    PROP_ELSE,
    PROP_FOR,
    PROP_SLOT,
    PROP_MODEL,
    PROP_SHOW,
    PROP_HTML,
    PROP_TEXT,
    PROP_ONCE,
    PROP_MEMO,
    PROP_CLOAK,
    PROP_IS, // v-is, which Vue 3.5 takes for a custom directive
    PROP_CUSTOM,
    PROP_KIND_COUNT
} PropKind;

// The attribute names and static v-bind arguments that mean something to the compiler.
typedef enum {
    KEY_OTHER,
    KEY_CLASS,
    KEY_STYLE,
    KEY_KEY,
    KEY_REF,
    KEY_IS,
    KEY_NAME,
    KEY_TYPE,
    KEY_VALUE,
} PropKey;

// `(value, key, index) in source`. An alias that is left out is NULL.
typedef struct {
    Expression *source;
    Expression *value;
    Expression *key;
    Expression *index;
} ForParts;

typedef struct Modifier {
    struct Modifier *next;
    Str name;
    Span span;
} Modifier;

// An attribute or a directive.
typedef struct Prop {
    struct Prop *next;
    PropKind kind : 8;
    PropKey key : 8;
    Span span;         // all of it; it starts with the name as written
    uint32_t name_end; // of the name as written, with its argument and modifiers
    // An attribute's name, or a directive's static argument. `data` is NULL without either.
    Str name;
    // Decoded, and for `class` condensed. `data` is NULL without `=`.
    Str value;
    Span value_span;        // without the quotes
    Expression *expression; // a directive's value; NULL where it is absent or blank, and on v-for
    Expression *dynamic_argument; // what stands in [brackets]; its text may be blank
    Modifier *modifiers;          // the `.name` shorthand adds "prop"
    union {
        ForParts *for_parts; // PROP_FOR; NULL where the value has no such form
        Str *directive_name; // PROP_CUSTOM and PROP_IS: without "v-"
    };
} Prop;

typedef enum { NODE_ROOT, NODE_ELEMENT, NODE_TEXT, NODE_COMMENT, NODE_INTERPOLATION } NodeKind;

// In the order of Vue's `tagType`.
typedef enum { ELEMENT_PLAIN, ELEMENT_COMPONENT, ELEMENT_SLOT, ELEMENT_TEMPLATE } ElementKind;

// In the order of Vue's `ns`.
typedef enum { NAMESPACE_HTML, NAMESPACE_SVG, NAMESPACE_MATHML } Namespace;

// The start of each kind of node below.
typedef struct Node {
    struct Node *next;
    Span span;
    NodeKind kind;
} Node;

// NODE_TEXT and NODE_COMMENT.
typedef struct {
    Node node;
    Str content;
} TextNode;

typedef struct {
    Node node;
    Expression *expression; // NULL for an empty one
} Interpolation;

// NODE_ELEMENT, and NODE_ROOT with only children.
typedef struct {
    Node node;
    ElementKind kind : 8;
    Namespace ns : 8;
    bool is_self_closing : 1;
    bool is_custom : 1;  // the options name it as a custom element
    bool is_pre : 1;     // it has v-pre, or lies within one
    uint32_t prop_kinds; // bit 1 << PropKind for each kind among its props
    uint32_t prop_keys;  // bit 1 << PropKey likewise
    Str tag;
    const TagInfo *info; // never NULL; TAG_UNKNOWN for a name that is not in the table
    Prop *props;
    Node *children;
} Element;

static inline bool element_has(const Element *element, PropKind kind) {
    return (element->prop_kinds >> kind & 1) != 0;
}

// The first prop of a kind, or NULL.
static inline const Prop *element_directive(const Element *element, PropKind kind) {
    if (!element_has(element, kind)) return NULL;
    const Prop *prop = element->props;
    while (prop->kind != kind) prop = prop->next;
    return prop;
}

static inline Span prop_name_span(const Prop *prop) {
    return (Span){prop->span.start, prop->name_end};
}

// `<tag`, for diagnostics.
static inline Span element_name_span(const Element *element) {
    const uint32_t start = element->node.span.start;
    return (Span){start, start + 1 + element->tag.length};
}
