// Parses the template's JavaScript as Vue 2 does, and reports what is wrong with it.
#pragma once

#include "js/snippet.h"
#include "vue2/code.h"

// As js_parse_snippet, but no reserved word passes for a name.
const JsError *v2_parse_snippet(Arena *arena, Str text, JsGoal goal, bool strict, JsSnippet *js);

// Keeps the marks of types, and marks the names by Vue 2's idea of scope. An expression needs that
// only if it may differ.
bool v2_may_differ_in_references(Str text);
void v2_mark_references(Arena *arena, JsSnippet *js);

// An error in a text that had `shift` bytes put before it, moved back into its `length` bytes.
JsError v2_shift_error(const JsError *error, uint32_t shift, uint32_t length);

// The error's span counts in the code's text. With `may_be_echo`, derived code whose written part
// is sound gets no error.
COLD void v2_report_syntax(Unit *unit, const V2Code *code, const JsError *error, bool may_be_echo);
