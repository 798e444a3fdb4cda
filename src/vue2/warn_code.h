// The warnings about the code in values and text: its names, pipes and delimiters.
#pragma once

#include "ast/component.h"
#include "lint/rules.h"
#include "vue2/tree.h"

typedef struct {
    Lint lint;
    Unit *unit;
    const Component *component;
    Table locals; // name -> how many loops and slots declare it
    Table hidden; // the same for those outside a v-once that is rendered apart from them
} V2Linter;

// Zeroed where the text is not valid, which has been reported.
JsSnippet v2_parse_for_lint(const V2Linter *linter, Str text, JsGoal goal);

// Each `text` lies within the value of the cursor or the attribute.
void v2_check_names(const V2Linter *linter, V2Cursor *cursor, Str text, JsGoal goal);
void v2_check_filtered(const V2Linter *linter, V2Cursor *cursor, Str text);
void v2_check_unfiltered(const V2Linter *linter, const V2Attribute *attribute, Str text);

void v2_check_text(const V2Linter *linter, const V2Text *text);
