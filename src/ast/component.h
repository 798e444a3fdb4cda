// What the rest of a .vue file, or the caller, says about a template. Zeroed, it says nothing.
#pragma once

#include "base/table.h"

typedef enum {
    BINDING_NONE,
    BINDING_DATA,
    BINDING_PROPS,
    BINDING_PROPS_ALIASED,
    BINDING_SETUP_LET,
    BINDING_SETUP_CONST,
    BINDING_SETUP_REACTIVE_CONST,
    BINDING_SETUP_MAYBE_REF,
    BINDING_SETUP_REF,
    BINDING_OPTIONS,
    BINDING_LITERAL_CONST,
    BINDING_KIND_COUNT
} BindingKind;

typedef struct {
    bool has_bindings;   // even none: it changes the parameters of `render`
    bool is_options_api; // the bindings come from a plain <script>, so no tag resolves to them
    bool is_typescript;
    bool is_functional;    // Vue 2's <template functional>
    bool has_slotted;      // a scoped style uses :slotted
    bool imports_assets;   // asset URLs become imports
    Table bindings;        // name -> BindingKind
    Table prop_aliases;    // local name -> Str *, the prop's own name
    Table css_variables;   // the expression of each v-bind() in the styles -> its Expression *
    Str scope_id;          // to put on elements, with its "data-v-"; or none
    Str style_id;          // the id without "data-v-", which names CSS variables
    const char *file_name; // a component may refer to itself by it
} Component;

static inline BindingKind component_binding(const Component *component, Str name) {
    const TableEntry *entry = table_find(&component->bindings, name);
    return entry != NULL ? (BindingKind)entry->number : BINDING_NONE;
}
