// The parsed Vue 2 template. Vue 2 builds its output by pasting texts together, so directives are
// kept here as the JavaScript texts that it would paste; they are parsed as they are printed.
#pragma once

#include "vue2/code.h"
#include "vue2/names.h"

#include "base/table.h"

typedef struct {
    Str name;
    V2Value value;
    Span span;
    V2Name known;
    bool is_taken; // by a rule of its own, so it is no ordinary attribute, binding or directive
} V2Attribute;

// A member of `attrs` or `domProps`.
typedef struct V2Prop {
    struct V2Prop *next;
    Str name;
    const V2Code *dynamic_name;
    V2Code value;
} V2Prop;

typedef struct {
    V2Prop *first;
    V2Prop *last;
} V2Props;

// The number of a modifier's entry in its Table.
enum { V2_MODIFIER_ACTIVE, V2_MODIFIER_IN_EVENT_NAME };

typedef struct V2Handler {
    struct V2Handler *next;
    struct V2Handler *last; // of the list that starts here
    const V2Code *dynamic_name;
    V2Code code;
    const Table *modifiers; // or NULL
} V2Handler;

typedef enum {
    V2_DIRECTIVE_CUSTOM,
    V2_DIRECTIVE_MODEL,
    V2_DIRECTIVE_TEXT,
    V2_DIRECTIVE_HTML,
    V2_DIRECTIVE_BIND, // with an object, not an argument
    V2_DIRECTIVE_ON,   // likewise
    V2_DIRECTIVE_CLOAK,
} V2DirectiveKind;

typedef struct V2Directive {
    struct V2Directive *next;
    V2DirectiveKind kind;
    V2Attribute *attribute;
    Str name;
    Str argument;
    const V2Code *dynamic_argument;
    const Table *modifiers; // or NULL
} V2Directive;

// `(value, key, index) in source`.
typedef struct {
    V2Attribute *attribute;
    V2Code source;
    Str aliases[3];    // `data` is NULL for one that is left out
    V2Code parameters; // the aliases with commas between them
} V2Loop;

typedef struct V2Element V2Element;

typedef struct V2Branch {
    struct V2Branch *next;
    const V2Code *condition; // NULL for v-else
    V2Element *element;
} V2Branch;

// Kept by the element with v-if, which is the first branch. The others are no one's children.
typedef struct {
    V2Branch *first;
    V2Branch *last;
    uint32_t count;
} V2Chain;

// The first three are Vue's `type`.
typedef enum { V2_ELEMENT = 1, V2_INTERPOLATED_TEXT, V2_TEXT, V2_COMMENT } V2NodeKind;

typedef struct {
    V2NodeKind kind;
    Span span;
} V2Node;

// A piece of interpolated text: a string, or the code between a pair of delimiters.
typedef struct V2Part {
    struct V2Part *next;
    V2Code code;
} V2Part;

// Each kind of node but an element.
typedef struct {
    V2Node node;
    V2Value value;
    V2Part *parts;
} V2Text;

typedef enum { V2_NAMESPACE_HTML, V2_NAMESPACE_SVG, V2_NAMESPACE_MATH } V2Namespace;

// What few elements have.
typedef struct {
    const V2Code *key;
    const V2Code *ref;
    const V2Code *component; // the value of `is`
    const V2Code *else_if;
    const V2Code *slot_target; // the slot that it fills
    const V2Code *slot_scope;  // no text for a slot without parameters
    const V2Code *slot_name;   // of a <slot>
    const V2Code *style_binding;
    V2Loop *loop;
    V2Chain chain;
    V2Props dynamic_attrs;
    V2Props dom_props;
    Table *events;        // name -> V2Handler *
    Table *native_events; // likewise
    Table *scoped_slots;  // the code of a slot's name -> V2Element *
    V2Directive *directives;
    V2Directive *last_directive;
} V2Extras;

struct V2Element {
    V2Node node;
    Str tag;
    TagInfo info;
    V2Namespace ns : 2;
    bool is_pre : 1;       // has v-pre; while printing, also lies within one
    bool is_plain : 1;     // needs no data object
    bool is_dynamic : 1;   // something on it keeps it from being static
    bool is_resolved : 1;  // its attributes have been given their meaning
    bool is_forbidden : 1; // a <script> or <style>
    bool takes_slots : 1;  // is, or may be, a component
    bool is_else : 1;
    bool is_once : 1;
    bool is_inline_template : 1;
    bool is_scoped_slot : 1;
    bool has_dynamic_slot_target : 1;
    bool has_ref_in_loop : 1;
    bool is_static : 1;
    bool is_static_root : 1;
    bool is_in_loop : 1; // known only for static and v-once elements
    uint32_t attribute_count;
    uint32_t child_count;
    uint64_t names; // bit 1 << V2Name for each known attribute
    V2Attribute *attributes;
    V2Node **children;
    V2Element *parent;
    Str static_class;
    const Table *static_style; // property -> Str *
    const V2Code *class_binding;
    V2Props attrs;
    const V2Extras *more; // never NULL; v2_edit() gives the one to write to
    V2Extras *own;
};

V2Element *v2_new_element(Arena *arena, Str tag, TagInfo info, Span start_tag, V2Element *parent);

// Also marks the element as not static.
V2Extras *v2_edit(Arena *arena, V2Element *element);

// The last attribute of that name, even if it is taken; or NULL.
V2Attribute *v2_find_named(const V2Element *element, V2Name name);

static inline V2Attribute *v2_find(const V2Element *element, V2Name name) {
    return (element->names >> name & 1) != 0 ? v2_find_named(element, name) : NULL;
}

// The same, unless its value is empty.
static inline V2Attribute *v2_find_filled(const V2Element *element, V2Name name) {
    V2Attribute *attribute = v2_find(element, name);
    return attribute != NULL && attribute->value.text.length != 0 ? attribute : NULL;
}

// Of `:name` and `v-bind:name`, the first with a value.
V2Attribute *v2_find_bound(const V2Element *element, V2Name name);

// Finds the attribute, and takes one of that name out of the ordinary ones.
V2Attribute *v2_take_named(V2Element *element, V2Name name);

static inline V2Attribute *v2_take(V2Element *element, V2Name name) {
    return (element->names >> name & 1) != 0 ? v2_take_named(element, name) : NULL;
}

// The same, but gives NULL for one with an empty value.
static inline V2Attribute *v2_take_filled(V2Element *element, V2Name name) {
    V2Attribute *attribute = v2_take(element, name);
    return attribute != NULL && attribute->value.text.length != 0 ? attribute : NULL;
}

typedef enum { V2_BOUND_ONLY, V2_BOUND_OR_STATIC } V2Forms;

const V2Code *v2_take_any_form(Arena *arena, V2Element *element, V2Name name, V2Forms forms);

// Takes `:name`, `v-bind:name` or `name`, and gives its value as code. NULL for blank code.
static inline const V2Code *v2_take_code(Arena *arena, V2Element *element, V2Name name,
                                         V2Forms forms) {
    return (element->names >> name & 7) != 0 ? v2_take_any_form(arena, element, name, forms) : NULL;
}

// Where to report a problem with an attribute in any of its three forms.
Span v2_span_of_any_form(const V2Element *element, V2Name name);

V2Prop *v2_add_prop(Arena *arena, V2Props *props, Str name, V2Code value);

typedef enum { V2_RUN_LAST, V2_RUN_FIRST } V2Order;

V2Handler *v2_add_handler(Arena *arena, Table **events, Str name, V2Code code, V2Order order);

void v2_add_branch(Arena *arena, V2Element *first, const V2Code *condition, V2Element *element);

// The name without its modifiers, which are the dotted words after any `]`. Without any,
// `modifiers` is left as it is.
Str v2_split_modifiers(Arena *arena, Str name, Table **modifiers);

static inline bool v2_has_modifier(const Table *modifiers, Str name) {
    return modifiers != NULL && table_find(modifiers, name) != NULL;
}

static inline bool v2_is_looped(const V2Element *element) {
    return element->more->loop != NULL && element->more->loop->source.text.length != 0;
}

static inline bool v2_has_if(const V2Element *element) {
    return element->more->chain.first != NULL;
}

static inline bool v2_is_component(const V2Element *element) {
    return element->more->component != NULL || !(element->info.flags & V2_TAG_NATIVE);
}

// A <template> or a <slot>, which gives any number of nodes.
static inline bool v2_is_fragment(const V2Element *element) {
    return element->info.id == TAG_TEMPLATE || element->info.id == TAG_SLOT;
}

// NULL for another kind of node.
static inline V2Element *v2_as_element(V2Node *node) {
    return node->kind == V2_ELEMENT ? (V2Element *)node : NULL;
}

// `<tag`, for diagnostics.
static inline Span v2_tag_span(const V2Element *element) {
    const uint32_t start = element->node.span.start;
    return (Span){start, start + 1 + element->tag.length};
}

static inline Span v2_name_span(const V2Attribute *attribute) {
    const uint32_t end = attribute->span.start + attribute->name.length;
    return (Span){attribute->span.start, end < attribute->span.end ? end : attribute->span.end};
}
