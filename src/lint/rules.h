// The warnings that both targets share. They work on names, text and spans, so that each target
// can call them from its own tree. Each flags only what is almost surely a bug.
#pragma once

#include "base/table.h"
#include "base/unit.h"
#include "html/tags.h"
#include "js/snippet.h"

typedef struct {
    Unit *unit;
    uint32_t element_start; // the `<` of the element whose attributes or text are being checked
} Lint;

// Like report(), unless `<!-- vtc-allow CODE -->` stands before the element.
COLD Diagnostic *lint_warn(const Lint *lint, Code code, Span span, const char *format, ...)
    PRINTF_LIKE(4, 5);

// ---- Markup ----

// For a tag that is taken for a component: <H1>, <DIV>.
void lint_component_name(const Lint *lint, Str tag, Span span);

// For a plain element directly inside another.
void lint_nesting(const Lint *lint, Str parent, const TagInfo *parent_info, Span parent_span,
                  Str child, const TagInfo *child_info, Span child_span);

// For a plain attribute outside v-pre: a stray comma, and {{ }} in the value, which may be none.
void lint_attribute(const Lint *lint, Str name, Str value, Span span);

// For a directive that is not built in; `name` is without "v-".
void lint_custom_directive(const Lint *lint, Str name, Span span);

// For a name that is both a plain attribute and bound.
void lint_bound_twice(const Lint *lint, Str name, Span plain, Span bound);

// For a v-else that has a value.
void lint_else_value(const Lint *lint, Str value, Span span);

// For a <component> with no `is`, no `:is` and no v-bind that could supply one.
void lint_missing_is(const Lint *lint, Span span);

// For a <template> with v-show.
void lint_template_show(const Lint *lint, Span span);

// ---- Expressions ----

// For the tree of a v-if, v-else-if or v-show; `root` may be NULL.
void lint_condition(const Lint *lint, const JsNode *root, Span span);

// The conditions of one v-if chain so far. Zeroed, it is empty.
typedef struct {
    Table seen;
} LintChain;

// For each condition of a chain, in order.
void lint_branch(const Lint *lint, LintChain *chain, Str condition, Span span);

// Whether the next rule has anything to say about a name; few do.
bool is_browser_global(Str name);

// For a name that neither the template nor a script declares.
void lint_free_name(const Lint *lint, Str name, Span span);
