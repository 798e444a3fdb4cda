// The Vue 3 parser. It reads unit->source under unit->options, reports what is wrong with the
// markup and its expressions, and returns a tree even then.
#pragma once

#include "ast/template.h"
#include "base/unit.h"

// Whether names in expressions become `_ctx.name`, rather than being found through `with`.
static inline bool options_add_prefixes(const vtc_options *options) {
    return options->mode != VTC_MODE_FUNCTION || options->prefix_identifiers || options->ssr;
}

// Vue parses expressions only to add prefixes and in .vue files, but then unused ones too.
static inline bool vue_parses_code(const Unit *unit) {
    return options_add_prefixes(unit->options) || unit->is_sfc;
}

// Returns a NODE_ROOT.
Element *parse_template(Unit *unit, Span span);

// An element at the top level of a .vue file. An HTML <template> has its parsed children.
typedef struct SfcBlock {
    struct SfcBlock *next;
    Element *element;
    Span content; // between its tags
} SfcBlock;

SfcBlock *parse_sfc(Unit *unit);

// How the parser classifies, for code that edits a tree.
PropKey prop_key(Str name);
ElementKind element_kind(const Element *element);

// The value of a `class` as the tree keeps it. At least 32 readable bytes follow the text.
Str condense_class(Arena *arena, Str text);
