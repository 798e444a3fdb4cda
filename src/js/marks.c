#include "js/marks.h"

#include "js/names.h"
#include "js/walk.h"

typedef struct {
    JsWalk walk;
    bool strict;
    JsTraits traits;
    const JsNode *invalid_name;
    VECTOR(JsMark) marks;

} Marker;

static bool is_call_or_member(const JsNode *node) {
    return node != NULL && node->kind >= JS_MEMBER && node->kind <= JS_IMPORT_CALL &&
           !(node->flags & JS_IN_CHAIN);
}

// Whether strict code refuses the name where it stands.
static bool needs_prefix(const JsNode *name, const JsNode *parent) {
    if (name->kind != JS_IDENTIFIER) return false;
    if (name->op < JS_TOKEN_ARGUMENTS) return true;
    if (parent == NULL) return false;
    if (name->op == JS_TOKEN_EVAL && parent->kind >= JS_ARRAY_PATTERN && parent->kind <= JS_REST &&
        name->role != JS_ROLE_VALUE)
        return true;
    return (name->flags & JS_DELETED) != 0;
}

static void mark_name(JsWalk *walk, const JsNode *name, const JsNode *parent, JsUse use) {
    Marker *marker = (Marker *)walk;
    Str text = js_text(name);
    if (name->kind == JS_PRIVATE_NAME) text = str_after(text, 1);
    const bool is_fragile = marker->strict && needs_prefix(name, parent);
    if (UNLIKELY(is_filter_name(text))) {
        if (is_fragile) marker->invalid_name = name;
        return;
    }
    marker->traits |= JS_HAS_IDENTIFIERS;
    const bool is_reference = (use & JS_USE_REFERENCE) != 0;
    const bool is_global = is_reference && js_is_never_prefixed(text);
    const bool in_call_or_member = name->kind != JS_PRIVATE_NAME && is_call_or_member(parent);
    if (is_fragile && (!is_reference || is_global || (use & JS_USE_LOCAL)))
        marker->invalid_name = name;
    JsMark mark = {.start = name->span.start + (name->kind == JS_PRIVATE_NAME),
                   .kind = JS_MARK_OTHER};
    mark.length = name->span.end - mark.start;
    if (is_reference && !(use & JS_USE_LOCAL)) {
        mark.kind = use & JS_USE_SHORTHAND ? JS_MARK_SHORTHAND : JS_MARK_NAME;
        mark.is_global = is_global;
        mark.in_call_or_member = in_call_or_member;
        mark.needs_prefix = is_fragile;
    } else if (in_call_or_member || (is_reference && !is_global)) {
        marker->traits |= JS_HAS_DYNAMIC_IDENTIFIERS;
    }
    VECTOR_PUSH(walk->arena, marker->marks, mark);
}

static const JsNode *mark_by(Arena *arena, JsScopeRules rules, bool strict, JsSnippet *snippet) {
    Marker marker = {.walk = {.arena = arena, .visit = mark_name, .rules = rules},
                     .strict = strict};
    js_walk(&marker.walk, snippet->root);
    // Vue would print `const [_ctx.a = 1] = b`.
    if (marker.walk.misreads_declaration) return mark_by(arena, JS_SCOPES_TRUE, strict, snippet);
    snippet->marks = marker.marks.items;
    snippet->mark_count = marker.marks.count;

    snippet->traits |= marker.traits;
    return marker.invalid_name;
}

const JsNode *js_mark_tree(Arena *arena, bool strict, JsSnippet *snippet) {
    return mark_by(arena, JS_SCOPES_VUE3, strict, snippet);
}
