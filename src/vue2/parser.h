// What the files that build the tree share. parse.c keeps the stack of open elements; an element's
// attributes get their meaning in two steps, v-for and v-if as it opens and the rest as it closes.
#pragma once

#include "base/text.h"
#include "vue2/indent.h"
#include "vue2/scanner.h"
#include "vue2/tree.h"
#include "vue2/vue2.h"

typedef struct {
    Unit *unit;
    Arena *arena;
    V2Scanner scanner;
    V2Indent indent;
    Delimiters delimiters;
    vtc_strings stripped; // globs of the attributes to drop
    bool imports_assets;
    bool in_v_pre;
    bool in_pre_tag;
    bool has_root_error; // one is enough
    V2Element *root;
    V2Element *current;
    uint32_t depth;
    VECTOR(V2Node *) children; // of all open elements; the last current->child_count are its own
} V2Parser;

typedef struct {
    bool imports_assets;
    bool strips_attributes;
} V2ParseOptions;

// The root element, or NULL.
V2Element *v2_parse(Unit *unit, Vue2Template template, V2ParseOptions options);

// attach.c
void v2_set_root(V2Parser *parser, V2Element *root);
void v2_refuse_outer_text(V2Parser *parser, const V2Token *token);
// The element has its children, and its parent is the current one.
void v2_attach(V2Parser *parser, V2Element *element);

// text.c
void v2_add_text(V2Parser *parser, Str raw);
void v2_add_comment(V2Parser *parser, const V2Token *token);
// The first `{{ … }}` with its delimiters, or no text.
Str v2_find_interpolation(const V2Parser *parser, Str text);

// attributes.c
void v2_read_attributes(V2Parser *parser, V2Element *element);

// directives.c
// Gives the attributes that no rule has taken to `attrs`, the events and the directives.
void v2_sort_attributes(V2Parser *parser, V2Element *element);
void v2_forbid_interpolation(V2Parser *parser, const V2Attribute *attribute);
// A part of an attribute's name, such as a dynamic argument, as code.
V2Code v2_name_code(V2Parser *parser, const V2Attribute *attribute, V2CodeKind kind, Str part);

// element.c. Opening may put another element in the place of the given one.
V2Element *v2_open_element(V2Parser *parser, V2Element *element);
void v2_resolve_element(V2Parser *parser, V2Element *element);

// loop.c
void v2_take_loop(V2Parser *parser, V2Element *element);

// slots.c
void v2_take_slot_attributes(V2Parser *parser, V2Element *element);
void v2_add_scoped_slot(V2Parser *parser, V2Element *owner, V2Element *slot);
void v2_drop_scoped_children(V2Element *element);

// style.c
void v2_take_class_and_style(V2Parser *parser, V2Element *element);

// assets.c
void v2_import_assets(Arena *arena, V2Element *element);

static inline V2Node *v2_last_child(const V2Parser *parser) {
    if (parser->current->child_count == 0) return NULL;
    return parser->children.items[parser->children.count - 1];
}

static inline void v2_add_child(V2Parser *parser, V2Node *node) {
    VECTOR_PUSH(parser->arena, parser->children, node);
    parser->current->child_count++;
}

// Vue 2 does not tell `<!-- -->` from a space.
static inline bool v2_is_space(const V2Node *node) {
    return node->kind >= V2_TEXT && STR_IS(((const V2Text *)node)->value.text, " ");
}
