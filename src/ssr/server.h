// What the parts of the server target share.
#pragma once

#include "transform/props.h"
#include "transform/slots.h"

typedef struct Server {
    const Element *root;
    const Node *takes_attributes; // the element that the parent's attributes fall through to
    bool is_one_chain;            // the template is a single v-if chain
    uint32_t component_depth;
    uint64_t fallback_bytes; // roughly what the vnode fallbacks will print
} Server;

// A slot whose function gets its body in the second pass.
typedef struct ServerSlot {
    struct ServerSlot *next;
    Slot slot;
    GenFunction *function;
    Gen *fallback; // the vnodes, for a caller without `_push`; NULL within <Suspense>
} ServerSlot;

static inline Gen *gen_markup(Arena *arena, Str html) {
    return gen_text(arena, GEN_MARKUP, CACHEABLE, html);
}

#define MARKUP(arena, literal) gen_markup(arena, STR(literal))

static inline Gen *gen_escaped(Arena *arena, Str text) {
    Gen *markup = gen_markup(arena, text);
    AS(GenText, markup)->escapes_html = true;
    return markup;
}

static inline bool has_hyphen(const Element *element) {
    return str_has_char(element->tag, '-');
}

// Node transforms.
void pass_attributes_down(Transform *transform, Visit *visit);
void pass_css_variables_down(Transform *transform, Visit *visit);
void build_start_tag(Transform *transform, Visit *visit);
void enter_server_component(Transform *transform, Visit *visit);
void exit_server_component(Transform *transform, Visit *visit);
void transform_server_outlet(Transform *transform, Visit *visit);

void find_attribute_target(Server *server);
void enter_server_branch(Transform *transform, const Visit *visit, const Siblings *branch);

DirectiveTransform transform_server_model;
DirectiveTransform transform_server_show;

// The props, with those that custom directives contribute; NULL where there are none.
Gen *server_props(Transform *transform, const Props *props);

typedef struct {
    Gen *markup;  // of all attributes; NULL where there are none
    Gen *content; // that the props supply in place of the children, or NULL
} MergedProps;

MergedProps merge_attributes(Transform *transform, Visit *visit);

// Replaces an element's children with an interpolation.
void set_text_content(Transform *transform, Item *item, Gen *value);

// The statement that declares `_cssVars`.
Gen *declare_css_variables(Transform *transform);

// The second pass.
void add_statements(Transform *transform, const Item *root, GenList *block);
