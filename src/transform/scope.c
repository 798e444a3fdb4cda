#include "transform/scope.h"

void scope_declare(Transform *transform, Str name) {
    Scope *scope = &transform->scope;
    TableEntry *entry = table_add(transform->arena, &scope->levels, name);
    if (entry->number != 0) return;
    VECTOR_PUSH(transform->arena, scope->stack, ((Local){entry, scope->filter}));
    scope->filter |= name_bits(name);
    entry->number = scope->stack.count;
}

void scope_declare_parameters(Transform *transform, const Gen *parameters) {
    if (parameters->kind != GEN_EXPRESSION || !transform->has_prefixes) return;
    const JsSnippet *js = &AS(const GenExpression, parameters)->source->js;
    for (uint32_t i = 0; i < js->declared_count; i++) scope_declare(transform, js->declared[i]);
}

void scope_restore(Transform *transform, uint32_t mark) {
    Scope *scope = &transform->scope;
    while (scope->stack.count > mark) {
        const Local *local = &scope->stack.items[--scope->stack.count];
        local->entry->number = 0;
        scope->filter = local->filter_before;
    }
}

static bool is_inherited_by_objects(Str name) {
    static const Str names[] = {
        STR_INIT("toString"),
        STR_INIT("valueOf"),
        STR_INIT("constructor"),
        STR_INIT("hasOwnProperty"),
        STR_INIT("toLocaleString"),
        STR_INIT("isPrototypeOf"),
        STR_INIT("propertyIsEnumerable"),
        STR_INIT("__proto__"),
        STR_INIT("__defineGetter__"),
        STR_INIT("__defineSetter__"),
        STR_INIT("__lookupGetter__"),
        STR_INIT("__lookupSetter__"),
    };
    return name.length >= sizeof "valueOf" - 1 && str_is_among(name, names, COUNT_OF(names));
}

uint32_t scope_level(const Transform *transform, Str name) {
    const Scope *scope = &transform->scope;
    // For a slot's vnode fallback, Vue copies the scope into an ordinary object.
    if (transform->in_ssr && transform->preset->makes_vnodes && scope->stack.count != 0 &&
        is_inherited_by_objects(name))
        return 1;
    if (!filter_may_hold(scope->filter, name_bits(name))) return NO_LOCAL;
    const TableEntry *entry = table_find(&scope->levels, name);
    return entry != NULL && entry->number != 0 ? (uint32_t)entry->number : NO_LOCAL;
}
