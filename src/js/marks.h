// Works out a snippet's marks, as Vue 3 prefixes names.
#pragma once

#include "js/snippet.h"

// For the usual snippets, which need no tree. Returns false for anything else.
bool js_mark_plain(Arena *arena, Str text, JsSnippet *snippet);

void js_mark_lone_parameter(Arena *arena, Str name, JsSnippet *snippet);

// From snippet->root. Returns a name that strict code cannot hold without a prefix and that never
// gets one, or NULL.
const JsNode *js_mark_tree(Arena *arena, bool strict, JsSnippet *snippet);

COLD bool js_has_filter_prefix(Str name);

// Vue's prefixing passes over these, which its compatibility build makes for filters.
static inline bool is_filter_name(Str name) {
    return name.data[0] == '_' && js_has_filter_prefix(name);
}
