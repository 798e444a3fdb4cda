#include "js/walk.h"

#include "js/scope.h"

// What a pattern does with the names in it.
typedef enum {
    PLACE_DECLARED,
    PLACE_ASSIGNED,   // by `=`
    PLACE_OVERLOOKED, // assigned by a loop or below a `...`, which Vue does not notice
} Place;

static void declare_name(void *context, const JsNode *name) {
    JsWalk *walk = context;
    TableEntry *entry = table_add(walk->arena, &walk->locals, js_text(name));
    entry->number++;
    VECTOR_PUSH(walk->arena, walk->declared, entry);
}

static void declare(JsWalk *walk, const JsNode *pattern) {
    if (pattern != NULL) js_visit_bound_names(pattern, declare_name, walk);
}

static bool is_for(const JsNode *node) {
    return node->kind >= JS_FOR && node->kind <= JS_FOR_OF;
}

static bool is_var(const JsNode *node) {
    return node->kind == JS_VARIABLES && node->op == JS_TOKEN_VAR;
}

static void declare_statements(JsWalk *walk, const JsNode *parent) {
    FOR_EACH_JS_ITEM (item, parent) {
        if (js_is_erased_declaration(item)) continue;
        if (item->kind == JS_VARIABLES) declare(walk, item);
        if (item->kind == JS_FUNCTION_DECLARATION || item->kind == JS_CLASS_DECLARATION)
            declare(walk, js_child(item, JS_ROLE_NAME));
        if (item->kind == JS_CASE) declare_statements(walk, item);
        if (walk->rules != JS_SCOPES_VUE3) continue;
        // Vue 3 lifts these by one level, and all that a `switch` declares with them.
        if (is_for(item) && is_var(item->first)) declare(walk, item->first);
        if (item->kind == JS_SWITCH) declare_statements(walk, item);
    }
}

// Declares each `var` in a statement, however deep in its blocks.
static void declare_hoisted(JsWalk *walk, const JsNode *statement) {
    if (is_var(statement) && !js_is_erased_declaration(statement)) declare(walk, statement);
    const bool holds_statements =
        statement->kind == JS_PROGRAM || statement->kind == JS_BLOCK ||
        (statement->kind >= JS_STATIC_BLOCK && statement->kind <= JS_CATCH);
    if (holds_statements)
        FOR_EACH_JS_CHILD (child, statement) declare_hoisted(walk, child);
}

static void open_scope(JsWalk *walk, const JsNode *node) {
    const bool is_true = walk->rules == JS_SCOPES_TRUE;
    const bool is_vue2 = walk->rules == JS_SCOPES_VUE2;
    switch (node->kind) {
    case JS_FUNCTION:
    case JS_FUNCTION_DECLARATION:
    case JS_METHOD:
    case JS_ARROW:
        FOR_EACH_JS_CHILD (child, node) {
            if (child->role == JS_ROLE_ITEM || (is_true && child->role == JS_ROLE_NAME))
                declare(walk, child);
            if (is_true && child->role == JS_ROLE_BODY) declare_hoisted(walk, child);
        }
        break;
    case JS_CLASS:
        if (is_true) declare(walk, js_child(node, JS_ROLE_NAME));
        break;
    case JS_PROGRAM:
    case JS_STATIC_BLOCK:
        if (is_true) declare_hoisted(walk, node);
        // Vue 2 looks at a handler's statements only once they are the body of a function.
        if (is_true || (is_vue2 && node->kind == JS_PROGRAM)) declare_statements(walk, node);
        break;
    case JS_BLOCK: declare_statements(walk, node); break;
    case JS_SWITCH:
        if (!is_vue2) declare_statements(walk, node);
        break;
    case JS_CATCH:
        if (!is_vue2) declare(walk, js_child(node, JS_ROLE_TARGET));
        break;
    default:
        if (!is_vue2 && node->first->kind == JS_VARIABLES && node->first->role == JS_ROLE_LEFT &&
            !is_var(node->first))
            declare(walk, node->first);
    }
}

ALWAYS_INLINE JsUse visit_reference(JsWalk *walk, const JsNode *name, const JsNode *parent,
                                    JsUse use) {
    if (LIKELY(name->op != JS_TOKEN_ARGUMENTS) || parent == NULL) use |= JS_USE_REFERENCE;
    if (walk->declared.count != 0) {
        const TableEntry *entry = table_find(&walk->locals, js_text(name));
        if (entry != NULL && entry->number != 0) use |= JS_USE_LOCAL;
    }
    walk->visit(walk, name, parent, use);
    return use;
}

static void visit_branch(JsWalk *walk, const JsNode *node);

ALWAYS_INLINE void visit_node(JsWalk *walk, const JsNode *child, const JsNode *parent) {
    if (child->kind == JS_IDENTIFIER)
        visit_reference(walk, child, parent, 0);
    else if (child->kind <= JS_PRIVATE_NAME)
        walk->visit(walk, child, parent, 0);
    else if (!js_is_leaf(child))
        visit_branch(walk, child);
}

static bool is_taken_as_reference(const JsWalk *walk, const JsNode *parent, Place place) {
    if (walk->rules == JS_SCOPES_TRUE) return place != PLACE_DECLARED;
    switch (parent->kind) {
    case JS_DEFAULT: return true;
    case JS_PARAMETER: return js_child(parent, JS_ROLE_VALUE) != NULL;
    case JS_PROPERTY: return place == PLACE_ASSIGNED || walk->rules == JS_SCOPES_VUE2;
    case JS_FOR_IN:
    case JS_FOR_OF: return true;
    default: return place == PLACE_ASSIGNED;
    }
}

OUT_OF_LINE void visit_target(JsWalk *walk, const JsNode *node, const JsNode *parent, Place place,
                              JsUse use) {
    switch (node->kind) {
    case JS_IDENTIFIER:
        if (!is_taken_as_reference(walk, parent, place))
            walk->visit(walk, node, parent, 0);
        else if ((visit_reference(walk, node, parent, use) & (JS_USE_REFERENCE | JS_USE_LOCAL)) ==
                     JS_USE_REFERENCE &&
                 place == PLACE_DECLARED)
            walk->misreads_declaration = true;
        break;
    case JS_ARRAY_PATTERN:
    case JS_OBJECT_PATTERN:
        FOR_EACH_JS_CHILD (item, node) visit_target(walk, item, node, place, 0);
        break;
    case JS_PROPERTY:
        if (node->flags & JS_COMPUTED) visit_node(walk, node->first, node);
        visit_target(walk, node->first->next, node, place,
                     node->flags & JS_SHORTHAND ? JS_USE_SHORTHAND : 0);
        break;
    case JS_DEFAULT:
        visit_target(walk, node->first, node, place, use);
        visit_node(walk, node->first->next, node);
        break;
    case JS_REST:
        visit_target(walk, node->first, node, place == PLACE_DECLARED ? place : PLACE_OVERLOOKED,
                     0);
        break;
    default: visit_node(walk, node, parent);
    }
}

static bool is_object_method(const JsNode *node) {
    return node->kind == JS_METHOD && node->op == JS_TOKEN_OPEN_BRACE;
}

OUT_OF_LINE void visit_children(JsWalk *walk, const JsNode *parent) {
    FOR_EACH_JS_CHILD (child, parent) {
        if (child->role >= JS_ROLE_TYPE) continue;
        if (child->role == JS_ROLE_KEY && child->kind == JS_WORD && is_object_method(parent))
            continue;
        if (child->role == JS_ROLE_NAME)
            walk->visit(walk, child, parent, 0);
        else if (child->role == JS_ROLE_TARGET && parent->kind >= JS_PARAMETER)
            visit_target(walk, child, parent, PLACE_DECLARED, 0);
        else if (child->role == JS_ROLE_LEFT && parent->kind != JS_FOR && is_for(parent))
            visit_target(walk, child, parent, PLACE_OVERLOOKED, 0);
        else
            visit_node(walk, child, parent);
    }
}

OUT_OF_LINE void visit_scope(JsWalk *walk, const JsNode *node) {
    const uint32_t outer_count = walk->declared.count;
    open_scope(walk, node);
    visit_children(walk, node);
    while (walk->declared.count > outer_count)
        walk->declared.items[--walk->declared.count]->number--;
}

static void visit_branch(JsWalk *walk, const JsNode *node) {
    switch (node->kind) {
    case JS_TEMPLATE:
    case JS_ARRAY:
    case JS_OBJECT:
    case JS_MEMBER:
    case JS_CALL:
    case JS_UNARY:
    case JS_BINARY:
    case JS_CONDITIONAL:
        FOR_EACH (const JsNode, child, node->first) visit_node(walk, child, node);
        break;
    case JS_PROPERTY:
        if (node->flags & JS_COMPUTED) visit_node(walk, node->first, node);
        if (node->flags & JS_SHORTHAND)
            visit_reference(walk, node->first->next, node, JS_USE_SHORTHAND);
        else
            visit_node(walk, node->first->next, node);
        break;
    case JS_ASSIGNMENT:
        visit_target(walk, node->first, node, PLACE_ASSIGNED, 0);
        visit_node(walk, node->first->next, node);
        break;
    case JS_FUNCTION:
    case JS_FUNCTION_DECLARATION:
    case JS_METHOD:
    case JS_ARROW:
    case JS_CLASS:
    case JS_PROGRAM:
    case JS_STATIC_BLOCK:
    case JS_BLOCK:
    case JS_SWITCH:
    case JS_CATCH:
    case JS_FOR:
    case JS_FOR_IN:
    case JS_FOR_OF:
        if (!js_is_erased_declaration(node)) visit_scope(walk, node);
        break;
    default:
        if (node->kind < JS_IMPORT && !js_is_erased_declaration(node)) visit_children(walk, node);
    }
}

void js_walk(JsWalk *walk, const JsNode *root) {
    visit_node(walk, root, NULL);
}
