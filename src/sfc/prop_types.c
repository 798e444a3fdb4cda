// The members of an object type. A table of members maps each key to a TypeList of its types.
#include "sfc/prop_types.h"

enum { BASE_STEPS = 20000, STEPS_PER_BYTE = 1 };

static void collect_members(Resolver *resolver, Type type, Table *members);

// Tables of members live in the arena, because TypeName.added_to tells them apart by address.
static const Table *members_of(Resolver *resolver, Type type) {
    Table *members = ARENA_NEW(resolver->arena, Table);
    collect_members(resolver, type, members);
    return members;
}

static void add_member(Resolver *resolver, Table *members, Str key, Type type) {
    if (!resolver_spend(resolver, 1 + key.length / 16)) return;
    TableEntry *entry = table_add(resolver->arena, members, key);
    TypeList *types = ARENA_NEW(resolver->arena, TypeList);
    *types = (TypeList){entry->pointer, type};
    entry->pointer = types;
}

static void collect_own_members(Resolver *resolver, Type object, Table *members) {
    FOR_EACH_JS_ITEM (member, object.node) {
        if (!resolver_spend(resolver, 1)) return;
        if (member->kind != JS_FIELD && member->kind != JS_METHOD) continue;
        const Str key = (member->flags & JS_COMPUTED) != 0
                            ? literal_text(resolver->arena, js_child(member, JS_ROLE_KEY))
                            : static_key(resolver->arena, member);
        resolver->has_failed |= key.data == NULL;
        add_member(resolver, members, key, type_at(object, js_child(member, JS_ROLE_TYPE)));
    }
}

static void collect_children(Resolver *resolver, Type type, JsRole role, Table *members) {
    for (const JsNode *child = js_child(type.node, role); child != NULL && !resolver->has_failed;
         child = child->next != NULL && child->next->role == role ? child->next : NULL)
        collect_members(resolver, type_at(type, child), members);
}

static void collect_mapped(Resolver *resolver, Type mapped, Table *members) {
    const Str parameter = js_text(js_child(mapped.node, JS_ROLE_NAME));
    Type key_type = type_child(mapped, JS_ROLE_EXTENDS);
    const JsNode *renamed = js_child(mapped.node, JS_ROLE_KEY);
    if (renamed != NULL) {
        TypeScope *scope = inner_scope(resolver->arena, mapped.scope);
        scope_add(resolver->arena, scope, parameter)->type = key_type;
        mapped.scope = scope;
        key_type = type_at(mapped, renamed);
    }
    Table keys = {0};
    collect_keys(resolver, key_type, &keys);
    FOR_EACH (const TableEntry, key, keys.first) {
        Type value = type_child(mapped, JS_ROLE_TYPE);
        if (renamed == NULL) {
            TypeScope *scope = inner_scope(resolver->arena, mapped.scope);
            scope_add(resolver->arena, scope, parameter)->key = key->key;
            value.scope = scope;
        }
        add_member(resolver, members, key->key, value);
    }
}

static bool is_kind(const JsNode *node, JsKind kind) {
    return node != NULL && node->kind == kind;
}

// `List[number]`
static void collect_elements(Resolver *resolver, Type list, Table *members) {
    if (!resolver_enter(resolver, list)) return;
    const TypeName *name = find_type(resolver, list);
    if (name != NULL) {
        collect_elements(resolver, name->type, members);
    } else if (is_kind(list.node, JS_TYPE_ARRAY)) {
        collect_members(resolver, type_child(list, JS_ROLE_TYPE), members);
    } else if (is_kind(list.node, JS_TYPE_TUPLE)) {
        collect_children(resolver, list, JS_ROLE_ITEM, members);
    } else if (STR_IS(builtin_name(resolver, list), "Array")) {
        collect_members(resolver, type_argument(list, 0), members);
    } else {
        resolver->has_failed = true;
    }
    resolver->depth--;
}

static bool is_keyword(const JsNode *node, Str keyword) {
    return is_kind(node, JS_TYPE_KEYWORD) && str_equal(js_text(node), keyword);
}

static void collect_indexed(Resolver *resolver, Type access, Table *members) {
    const Type object = type_child(access, JS_ROLE_TARGET);
    const Type index = type_child(access, JS_ROLE_KEY);
    if (is_keyword(index.node, STR("number"))) {
        collect_elements(resolver, object, members);
        return;
    }
    const bool takes_all = is_keyword(index.node, STR("string"));
    Table keys = {0};
    if (!takes_all) collect_keys(resolver, index, &keys);
    FOR_EACH (const TableEntry, member, members_of(resolver, object)->first) {
        if (!takes_all && table_find(&keys, member->key) == NULL) continue;
        FOR_EACH (const TypeList, each, (const TypeList *)member->pointer)
            if (each->type.node != NULL) collect_members(resolver, each->type, members);
    }
}

// Pick keeps the listed keys, and Omit the others.
static void collect_filtered(Resolver *resolver, Type reference, bool keeps_listed,
                             Table *members) {
    Table keys = {0};
    collect_keys(resolver, type_argument(reference, 1), &keys);
    FOR_EACH (const TableEntry, member, members_of(resolver, type_argument(reference, 0))->first) {
        if ((table_find(&keys, member->key) != NULL) != keeps_listed) continue;
        FOR_EACH (const TypeList, each, (const TypeList *)member->pointer)
            add_member(resolver, members, member->key, each->type);
    }
}

static Type return_type(Resolver *resolver, Type function) {
    const TypeName *name = function.node != NULL ? find_type(resolver, function) : NULL;
    if (name != NULL) function = name->type;
    if (!is_kind(function.node, JS_TYPE_FUNCTION) &&
        !is_kind(function.node, JS_FUNCTION_DECLARATION))
        return (Type){0};
    return type_child(function, JS_ROLE_TYPE);
}

static bool is_extract_prop_types(const Resolver *resolver, const JsNode *reference) {
    const JsNode *name = js_child(reference, JS_ROLE_NAME);
    if (!js_is_named(name, STR("ExtractPropTypes")) &&
        !js_is_named(name, STR("ExtractPublicPropTypes")))
        return false;
    if (reference->kind == JS_TYPE_IMPORT)
        return STR_IS(js_string_value(resolver->arena, js_first(reference)), "vue");
    return table_find(&resolver->scripts->vue_imports, js_text(name)) != NULL;
}

static void collect_utility(Resolver *resolver, Type reference, Table *members) {
    const Str name = builtin_name(resolver, reference);
    if (STR_IS(name, "Partial") || STR_IS(name, "Required") || STR_IS(name, "Readonly") ||
        is_extract_prop_types(resolver, reference.node))
        collect_members(resolver, type_argument(reference, 0), members);
    else if (STR_IS(name, "Pick") || STR_IS(name, "Omit"))
        collect_filtered(resolver, reference, STR_IS(name, "Pick"), members);
    else if (STR_IS(name, "ReturnType"))
        collect_members(resolver, return_type(resolver, type_argument(reference, 0)), members);
    else
        resolver->has_failed = true;
}

// The scope in which the parameters of a generic declaration stand for a reference's arguments.
static const TypeScope *bind_parameters(Resolver *resolver, Type generic, Type reference) {
    TypeScope *scope = inner_scope(resolver->arena, generic.scope);
    const JsNode *argument = type_argument(reference, 0).node;
    FOR_EACH_JS_ITEM (parameter, js_child(generic.node, JS_ROLE_TYPE_PARAMETERS)) {
        if (!resolver_spend(resolver, 1)) break;
        const Type fallback = {js_child(parameter, JS_ROLE_VALUE), scope, generic.script};
        scope_add(resolver->arena, scope, js_text(js_child(parameter, JS_ROLE_NAME)))->type =
            argument != NULL ? type_at(reference, argument) : fallback;
        if (argument != NULL) argument = argument->next;
    }
    return scope;
}

static bool is_generic(const JsNode *node) {
    return node != NULL && (node->kind == JS_INTERFACE || node->kind == JS_TYPE_ALIAS) &&
           js_first(node)->next != NULL && js_first(node)->next->role == JS_ROLE_TYPE_PARAMETERS;
}

static void collect_reference(Resolver *resolver, Type reference, Table *members) {
    TypeName *name = find_type(resolver, reference);
    if (name == NULL) {
        collect_utility(resolver, reference, members);
        return;
    }
    if (name->added_to == members) return;
    Type named = name->type;
    const bool has_parameters = is_generic(named.node);
    if (has_parameters) named.scope = bind_parameters(resolver, named, reference);
    collect_members(resolver, named, members);
    // Of the later parts of an interface, Vue takes the members but not what they extend.
    for (const TypeList *part = name->merged; part != NULL && resolver_spend(resolver, 1);
         part = part->next)
        collect_own_members(resolver, (Type){part->type.node, named.scope, part->type.script},
                            members);
    if (!has_parameters) name->added_to = members;
}

// Before `A & B`, the comment belongs to A alone, which is asked in its turn.
static bool is_ignored(Type type) {
    const Ignored mark =
        type.script->ignored != NULL ? type.script->ignored[type.node->span.start] : IGNORED_NOT;
    if (type.node->kind == JS_TYPE_UNION || type.node->kind == JS_TYPE_INTERSECTION)
        return mark == IGNORED_IN_PARENTHESES && (type.node->flags & JS_PARENTHESIZED) != 0;
    return mark != IGNORED_NOT;
}

static void collect_by_kind(Resolver *resolver, Type type, Table *members) {
    switch (type.node->kind) {
    case JS_INTERFACE:
    case JS_TYPE_OBJECT:
        collect_own_members(resolver, type, members);
        collect_children(resolver, type, JS_ROLE_EXTENDS, members);
        break;
    case JS_TYPE_ALIAS:
    case JS_TYPE_TUPLE_MEMBER:
        collect_members(resolver, type_child(type, JS_ROLE_TYPE), members);
        break;
    case JS_TYPE_UNION:
    case JS_TYPE_INTERSECTION: collect_children(resolver, type, JS_ROLE_ITEM, members); break;
    case JS_TYPE_MAPPED: collect_mapped(resolver, type, members); break;
    case JS_TYPE_INDEXED: collect_indexed(resolver, type, members); break;
    case JS_TYPE_REFERENCE:
    case JS_TYPE_QUERY:
    case JS_TYPE_IMPORT: collect_reference(resolver, type, members); break;
    case JS_TYPE_FUNCTION: break;
    default: resolver->has_failed = true;
    }
}

static void collect_members(Resolver *resolver, Type type, Table *members) {
    if (!resolver_enter(resolver, type)) return;
    if (!is_ignored(type)) collect_by_kind(resolver, type, members);
    resolver->depth--;
}

Table props_of_type(Scripts *scripts, const JsNode *node) {
    const size_t bytes = (size_t)scripts->plain.text.length + scripts->setup.text.length;
    Resolver resolver = {.scripts = scripts,
                         .arena = scripts->arena,
                         .steps_left = BASE_STEPS + STEPS_PER_BYTE * bytes};
    const Table *props = members_of(&resolver, (Type){node, file_scope(scripts), &scripts->setup});
    return resolver.has_failed ? (Table){0} : *props;
}
