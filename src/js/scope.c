#include "js/scope.h"

void js_visit_bound_names(const JsNode *pattern, JsNameVisitor *visit, void *context) {
    switch (pattern->kind) {
    case JS_IDENTIFIER: visit(context, pattern); break;
    case JS_ARRAY_PATTERN:
    case JS_OBJECT_PATTERN:
    case JS_VARIABLES:
        FOR_EACH_JS_CHILD (item, pattern) js_visit_bound_names(item, visit, context);
        break;
    case JS_PROPERTY: js_visit_bound_names(pattern->first->next, visit, context); break;
    case JS_DEFAULT:
    case JS_REST:
    case JS_PARAMETER:
    case JS_DECLARATOR:
        js_visit_bound_names(js_child(pattern, JS_ROLE_TARGET), visit, context);
        break;
    default: break;
    }
}

typedef struct {
    Arena *arena;
    JsNodes *names;
} Collection;

static void collect_name(void *context, const JsNode *identifier) {
    Collection *collection = context;
    VECTOR_PUSH(collection->arena, *collection->names, identifier);
}

void js_bound_names(Arena *arena, const JsNode *pattern, JsNodes *names) {
    js_visit_bound_names(pattern, collect_name, &(Collection){arena, names});
}

static JsBinding conflicts_of(JsBinding binding) {
    const JsBinding enums = BIND_ENUM | BIND_CONST_ENUM;
    const JsBinding values =
        BIND_VAR | BIND_LEXICAL | BIND_BLOCK_FUNCTION | BIND_CATCH | BIND_CLASS | enums;
    switch (binding) {
    case BIND_VAR: return values & ~(JsBinding)(BIND_VAR | BIND_CATCH);
    case BIND_BLOCK_FUNCTION: return values & ~binding;
    case BIND_CLASS: return values | BIND_ALIAS;
    case BIND_ENUM:
    case BIND_CONST_ENUM: return (values & ~binding) | BIND_ALIAS | BIND_INTERFACE;
    case BIND_ALIAS: return BIND_ALIAS | BIND_INTERFACE | BIND_CLASS | enums;
    case BIND_INTERFACE: return BIND_ALIAS | enums;
    case BIND_TYPED_IMPORT: return BIND_TYPED_IMPORT;
    case BIND_MERGING: return 0;
    default: return values;
    }
}

static _Noreturn void fail_redeclared(JsParser *p, const JsNode *name) {
    js_fail_quoting(p, name->span, "`%s` is declared twice", "give one of the two another name");
}

typedef struct {
    JsParser *parser;
    JsBinding binding;
} Declaration;

static void declare_name(void *context, const JsNode *name) {
    const Declaration *declaration = context;
    JsParser *p = declaration->parser;
    const JsBinding binding = declaration->binding;
    if (UNLIKELY(name->op == JS_TOKEN_LET) && (binding & (BIND_LEXICAL | BIND_CLASS)))
        js_fail(p, name->span, "`let` cannot be the name here", "choose another name");
    // A `var` belongs to each block up to its function.
    for (JsScope *scope = p->scope;; scope = scope->parent) {
        TableEntry *entry = table_add(p->arena, &scope->names, js_text(name));
        if (entry->number != 0 && (entry->number & conflicts_of(binding))) fail_redeclared(p, name);
        entry->number |= binding;
        if (binding != BIND_VAR || scope->kind != SCOPE_BLOCK) break;
    }
}

void js_declare(JsParser *p, const JsNode *pattern, JsBinding binding) {
    js_visit_bound_names(pattern, declare_name, &(Declaration){p, binding});
}

void js_declare_function(JsParser *p, const JsNode *function) {
    const JsNode *name = js_child(function, JS_ROLE_NAME);
    if (name == NULL) return;
    JsBinding binding = BIND_BLOCK_FUNCTION;
    if (in_context(p, IN_ANY_STRICT) || (function->flags & (JS_ASYNC | JS_GENERATOR)))
        binding = BIND_LEXICAL;
    if (p->scope->kind == SCOPE_FUNCTION) binding = BIND_VAR;
    js_declare(p, name, js_child(function, JS_ROLE_BODY) != NULL ? binding : BIND_MERGING);
}

void js_declare_private(JsParser *p, const JsNode *name, JsFlags member_flags) {
    enum { ACCESSORS = JS_GETTER | JS_SETTER };
    TableEntry *entry = table_add(p->arena, &p->class_scope->private_names, js_text(name));
    uintptr_t claim = member_flags & (ACCESSORS | JS_STATIC);
    if (!(claim & ACCESSORS)) claim |= ACCESSORS;
    // Only a getter and a setter, both static or neither, may share a name.
    if (entry->number != 0 && (entry->number ^ claim) != ACCESSORS) fail_redeclared(p, name);
    entry->number |= claim;
}

static void use_private(JsParser *p, const JsNode *name) {
    if (p->class_scope == NULL)
        js_fail_quoting(p, name->span, "no class around it declares `%s`",
                        "a name with `#` is known only inside its class");
    VECTOR_PUSH(p->arena, p->class_scope->uses, name);
}

JsNode *js_private_reference(JsParser *p) {
    JsNode *name = take_leaf(p, JS_PRIVATE_NAME);
    use_private(p, name);
    return name;
}

void js_leave_class_scope(JsParser *p) {
    const JsClassScope *scope = p->class_scope;
    p->class_scope = scope->parent;
    for (uint32_t i = 0; i < scope->uses.count; i++)
        if (table_find(&scope->private_names, js_text(scope->uses.items[i])) == NULL)
            use_private(p, scope->uses.items[i]);
}
