#include "api/bindings.h"

_Static_assert((int)VTC_BINDING_DATA == BINDING_DATA &&
                   (int)VTC_BINDING_LITERAL_CONST == BINDING_LITERAL_CONST,
               "the public kinds are the inner ones");

void take_bindings(Unit *unit, const vtc_bindings *bindings, Component *component) {
    // Vue 2 reads bindings only from <script setup>.
    if (bindings->options_api && unit->options->target == VTC_TARGET_VUE2) return;
    component->has_bindings = true;
    component->is_options_api = bindings->options_api;
    for (size_t i = 0; i < bindings->count; i++) {
        const vtc_binding *binding = &bindings->items[i];
        if (binding->name == NULL || (unsigned)binding->kind > VTC_BINDING_LITERAL_CONST) continue;
        const Str name = str_from(binding->name);
        table_add(&unit->arena, &component->bindings, name)->number = binding->kind;
        if (binding->kind != VTC_BINDING_PROPS_ALIASED) continue;
        Str *prop = ARENA_NEW(&unit->arena, Str);
        *prop = binding->prop != NULL ? str_from(binding->prop) : name;
        table_add(&unit->arena, &component->prop_aliases, name)->pointer = prop;
    }
}
