// The types that the scripts declare, by name.
#include "sfc/prop_types.h"

#include "base/comment.h"

static TypeName *name_in(Arena *arena, Table *table, Str name) {
    TableEntry *entry = table_add(arena, table, name);
    if (entry->pointer == NULL) entry->pointer = ARENA_NEW(arena, TypeName);
    return entry->pointer;
}

TypeName *scope_add(Arena *arena, TypeScope *scope, Str name) {
    return name_in(arena, &scope->types, name);
}

TypeScope *inner_scope(Arena *arena, const TypeScope *parent) {
    TypeScope *scope = ARENA_NEW(arena, TypeScope);
    scope->parent = parent;
    return scope;
}

static void declare(Arena *arena, TypeScope *scope, const Script *script, const JsNode *node);

static void declare_interface(Arena *arena, TypeName *name, Type interface) {
    if (name->type.node == NULL) {
        name->type = interface;
        return;
    }
    TypeList *later = ARENA_NEW(arena, TypeList);
    *later = (TypeList){name->merged, interface};
    name->merged = later;
}

static void declare_namespace(Arena *arena, TypeScope *scope, const Script *script,
                              const JsNode *node) {
    const JsNode *body = js_child(node, JS_ROLE_BODY);
    if (body == NULL) return;
    if (!js_is_named(js_first(node), STR("global"))) {
        TypeName *name = scope_add(arena, scope, js_text(js_first(node)));
        if (name->namespace == NULL) name->namespace = inner_scope(arena, scope);
        scope = name->namespace;
    }
    if (body->kind == JS_NAMESPACE) {
        declare(arena, scope, script, body);
        return;
    }
    FOR_EACH_JS_CHILD (statement, body) declare(arena, scope, script, statement);
}

static void declare(Arena *arena, TypeScope *scope, const Script *script, const JsNode *node) {
    if (node->kind == JS_EXPORT) node = js_child(node, JS_ROLE_VALUE);
    if (node == NULL) return;
    const Type type = {node, scope, script};
    if (node->kind == JS_INTERFACE) {
        declare_interface(arena, scope_add(arena, scope, js_text(js_first(node))), type);
    } else if (node->kind == JS_TYPE_ALIAS) {
        const bool is_generic = js_child(node, JS_ROLE_TYPE_PARAMETERS) != NULL;
        scope_add(arena, scope, js_text(js_first(node)))->type =
            is_generic ? type : type_child(type, JS_ROLE_TYPE);
    } else if (node->kind == JS_NAMESPACE) {
        declare_namespace(arena, scope, script, node);
    } else if (node->kind == JS_FUNCTION_DECLARATION && js_child(node, JS_ROLE_BODY) == NULL) {
        name_in(arena, &scope->values, js_text(js_first(node)))->type = type;
    } else if (node->kind == JS_VARIABLES && (node->flags & JS_DECLARE) != 0) {
        FOR_EACH_JS_ITEM (declarator, node) {
            if (js_first(declarator)->kind != JS_IDENTIFIER) continue;
            name_in(arena, &scope->values, js_text(js_first(declarator)))->type =
                type_at(type, js_child(declarator, JS_ROLE_TYPE));
        }
    }
}

// The end of the comment that `at` lies in. What comes before `earliest` has been dealt with.
static const char *comment_end(const char *earliest, const char *at, const char *end) {
    const char *back = at;
    while (back - earliest >= 2 && !is_newline(back[-1]) &&
           (back[-2] != '/' || (back[-1] != '/' && back[-1] != '*')))
        back--;
    return text_comment_end(at, end, back > earliest && back[-1] == '/');
}

static const char *skip_spaces_and_comments(const char *at, const char *end) {
    while (at < end) {
        if (is_html_space(*at))
            at++;
        else if (at[0] == '/' && (at[1] == '/' || at[1] == '*') && end - at >= 2)
            at = comment_end(at, at + 2, end);
        else
            break;
    }
    return at;
}

static void mark_ignored(Arena *arena, Script *script) {
    const char *end = str_end(script->text);
    const char *at = script->text.data;
    const char *found = NULL;
    while ((found = str_find(str_between(at, end), STR("@vue-ignore"))) != NULL) {
        if (script->ignored == NULL)
            script->ignored = arena_alloc_zeroed(arena, script->text.length + 1);
        at = skip_spaces_and_comments(comment_end(at, found, end), end);
        script->ignored[at - script->text.data] = IGNORED_DIRECTLY;
        while (at < end && *at == '(') {
            at = skip_spaces_and_comments(at + 1, end);
            script->ignored[at - script->text.data] = IGNORED_IN_PARENTHESES;
        }
    }
}

static void declare_script(Arena *arena, TypeScope *scope, Script *script) {
    if (script->program == NULL) return;
    mark_ignored(arena, script);
    FOR_EACH_JS_CHILD (statement, script->program) declare(arena, scope, script, statement);
}

const TypeScope *file_scope(Scripts *scripts) {
    TypeScope *scope = inner_scope(scripts->arena, NULL);
    declare_script(scripts->arena, scope, &scripts->plain);
    declare_script(scripts->arena, scope, &scripts->setup);
    return scope;
}

static TypeName *find_name(Resolver *resolver, const TypeScope *scope, const JsNode *name,
                           bool is_value) {
    if (name->kind == JS_QUALIFIED_NAME) {
        const TypeName *outer = find_name(resolver, scope, js_first(name), false);
        scope = outer != NULL ? outer->namespace : NULL;
        name = js_child(name, JS_ROLE_RIGHT);
    }
    if (!js_is_leaf(name)) return NULL;
    for (; scope != NULL && resolver_spend(resolver, 1); scope = scope->parent) {
        const TableEntry *entry =
            table_find(is_value ? &scope->values : &scope->types, js_text(name));
        if (entry != NULL) return entry->pointer;
    }
    return NULL;
}

TypeName *find_type(Resolver *resolver, Type reference) {
    const JsKind kind = reference.node->kind;
    if (kind != JS_TYPE_REFERENCE && kind != JS_TYPE_QUERY) return NULL;
    return find_name(resolver, reference.scope, js_first(reference.node), kind == JS_TYPE_QUERY);
}

Str builtin_name(const Resolver *resolver, Type reference) {
    const JsNode *name = js_child(reference.node, JS_ROLE_NAME);
    if (reference.node->kind != JS_TYPE_REFERENCE || !js_is_leaf(name) ||
        table_find(&resolver->scripts->imports, js_text(name)) != NULL)
        return (Str){0};
    return js_text(name);
}

Type type_argument(Type reference, int index) {
    const JsNode *arguments = js_child(reference.node, JS_ROLE_TYPE_ARGUMENTS);
    const JsNode *argument = arguments != NULL ? js_first(arguments) : NULL;
    for (; argument != NULL && index > 0; index--) argument = argument->next;
    return type_at(reference, argument);
}
