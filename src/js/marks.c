#include "js/marks.h"

#include "base/buffer.h"
#include "js/walk.h"
#include "js/words.h"

typedef struct {
    JsWalk walk;
    bool strict;
    bool has_dynamic_names;
    bool has_escaped_names;
    const JsNode *invalid_name;
    VECTOR(JsMark) marks;
} Marker;

bool js_has_filter_prefix(Str name) {
    return STR_STARTS(name, "_filter_");
}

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

// The `#` of a private name stays outside its mark.
ALWAYS_INLINE void add_mark(Marker *marker, const JsNode *name, JsMark mark) {
    mark.start = name->span.start + (name->kind == JS_PRIVATE_NAME);
    mark.length = name->span.end - mark.start;
    marker->has_escaped_names |= (name->flags & JS_ESCAPED) != 0;
    VECTOR_PUSH(marker->walk.arena, marker->marks, mark);
}

static void mark_name(JsWalk *walk, const JsNode *name, const JsNode *parent, JsUse use) {
    Marker *marker = (Marker *)walk;
    const Str text = js_text(name);
    const bool is_free = (use & (JS_USE_REFERENCE | JS_USE_LOCAL)) == JS_USE_REFERENCE;
    const bool is_global = (use & JS_USE_REFERENCE) && word_info(text).is_global;
    const bool is_fragile = UNLIKELY(name->op < JS_TOKEN_NAME || (name->flags & JS_DELETED)) &&
                            marker->strict && needs_prefix(name, parent);
    if (is_fragile && (!is_free || is_global || is_filter_name(text))) marker->invalid_name = name;
    if (UNLIKELY(is_filter_name(text))) return;
    const bool in_call_or_member = is_call_or_member(parent);
    marker->has_dynamic_names |= (in_call_or_member && name->kind != JS_PRIVATE_NAME) ||
                                 ((use & JS_USE_REFERENCE) && !is_global);
    if (is_free)
        add_mark(marker, name,
                 (JsMark){.kind = use & JS_USE_SHORTHAND ? JS_MARK_SHORTHAND : JS_MARK_NAME,
                          .is_global = is_global,
                          .needs_prefix = is_fragile});
    else
        add_mark(marker, name, (JsMark){.kind = JS_MARK_OTHER});
}

static const JsNode *mark_by(Arena *arena, JsScopeRules rules, bool strict, JsSnippet *snippet) {
    Marker marker = {.walk = {.arena = arena, .visit = mark_name, .rules = rules},
                     .strict = strict};
    js_walk(&marker.walk, snippet->root);
    // Vue would print `const [_ctx.a = 1] = b`.
    if (marker.walk.misreads_declaration) return mark_by(arena, JS_SCOPES_TRUE, strict, snippet);
    snippet->marks = marker.marks.items;
    snippet->mark_count = marker.marks.count;
    if (marker.marks.count != 0) snippet->traits |= JS_HAS_IDENTIFIERS;
    if (marker.has_dynamic_names) snippet->traits |= JS_HAS_DYNAMIC_IDENTIFIERS;
    if (marker.has_escaped_names) snippet->traits |= JS_HAS_ESCAPED_NAMES;
    return marker.invalid_name;
}

const JsNode *js_mark_tree(Arena *arena, bool strict, JsSnippet *snippet) {
    return mark_by(arena, JS_SCOPES_VUE3, strict, snippet);
}

const JsMark *js_decode_names(Arena *arena, const JsSnippet *snippet, Str *text) {
    JsMark *marks = ARENA_ARRAY(arena, JsMark, snippet->mark_count);
    Buffer decoded = buffer_new(arena, text->length);
    uint32_t done = 0;
    for (uint32_t i = 0; i < snippet->mark_count; i++) {
        const JsMark *old = &snippet->marks[i];
        buffer_add(&decoded, str_slice(*text, done, old->start));
        done = old->start + old->length;
        const Str written = str_slice(*text, old->start, done);
        const Str spelt = old->kind == JS_MARK_TYPE ? written : js_decode_name(arena, written);
        marks[i] = *old;
        marks[i].start = buffer_length(&decoded);
        marks[i].length = spelt.length;
        buffer_add(&decoded, spelt);
    }
    buffer_add(&decoded, str_after(*text, done));
    *text = buffer_str(&decoded);
    return marks;
}
