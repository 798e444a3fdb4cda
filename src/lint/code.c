// The shared rules about expressions.
#include "lint/rules.h"

#include "base/text.h"
#include "js/tree.h"

#include "lint/browser_globals.inc"

void lint_condition(const Lint *lint, const JsNode *root, Span span) {
    if (root == NULL || root->kind != JS_ASSIGNMENT || root->op != JS_TOKEN_ASSIGN ||
        (root->flags & JS_PARENTHESIZED))
        return;
    with_help(lint->unit,
              lint_warn(lint, CODE_ASSIGNMENT_AS_CONDITION, span,
                        "this condition assigns, and does not compare"),
              "compare with `===`, or put the assignment in parentheses if it is meant");
}

void lint_branch(const Lint *lint, LintChain *chain, Str condition, Span span) {
    Unit *unit = lint->unit;
    TableEntry *entry = table_add(&unit->arena, &chain->seen, text_trim(condition));
    const Span *earlier = entry->pointer;
    if (earlier == NULL) {
        entry->pointer = memcpy(ARENA_ARRAY(&unit->arena, Span, 1), &span, sizeof span);
        return;
    }
    if (str_find(condition, STR("random(")) != NULL) return;
    Diagnostic *warning = lint_warn(lint, CODE_REPEATED_CONDITION, span,
                                    "this branch never shows: an earlier one has its condition");
    with_note(unit, warning, *earlier, "the earlier one");
    with_help(unit, warning, "change the condition, or remove the branch");
}

// `words` are separated by spaces.
static bool starts_with_any(Str text, const char *words) {
    while (*words != '\0') {
        const size_t length = strcspn(words, " ");
        if (str_starts_with(text, (Str){words, (uint32_t)length})) return true;
        words += length + (words[length] == ' ');
    }
    return false;
}

bool is_browser_global(Str name) {
    return find_browser_global(name.data, name.length) != NULL;
}

void lint_free_name(const Lint *lint, Str name, Span span) {
    const struct BrowserGlobal *global = find_browser_global(name.data, name.length);
    if (global == NULL) return;
    Unit *unit = lint->unit;
    if (global->uses != NULL &&
        !starts_with_any(str_after(unit->source->text, span.end), global->uses))
        return;
    with_help(unit,
              lint_warn(lint, CODE_BROWSER_GLOBAL, span,
                        "`%.*s` is looked up on the component, where it is undefined",
                        STR_ARGS(name)),
              "templates see no browser globals; use it from a method or a computed property");
}
