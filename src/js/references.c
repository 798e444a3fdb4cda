#include "js/references.h"

#include "js/walk.h"

typedef struct {
    JsWalk walk;
    JsReferences found;
} Search;

static void note_free(JsWalk *walk, const JsNode *name, const JsNode *parent, JsUse use) {
    if (!(use & JS_USE_REFERENCE) || (use & JS_USE_LOCAL)) return;
    const JsReference reference = {name, parent, (use & JS_USE_SHORTHAND) != 0};
    VECTOR_PUSH(walk->arena, ((Search *)walk)->found, reference);
}

static JsReferences find(Arena *arena, const JsNode *root, JsScopeRules rules) {
    Search search = {.walk = {.arena = arena, .visit = note_free, .rules = rules}};
    js_walk(&search.walk, root);
    return search.walk.misreads_declaration ? find(arena, root, JS_SCOPES_TRUE) : search.found;
}

JsReferences js_free_references(Arena *arena, const JsNode *root) {
    return find(arena, root, JS_SCOPES_TRUE);
}

JsReferences js_vue2_references(Arena *arena, const JsNode *root) {
    return find(arena, root, JS_SCOPES_VUE2);
}
