// The imports of both scripts.
#include "sfc/script.h"

static bool is_macro(Str name) {
    return STR_IS(name, "defineProps") || STR_IS(name, "defineEmits") ||
           STR_IS(name, "defineExpose") || STR_IS(name, "defineOptions") ||
           STR_IS(name, "defineSlots") || STR_IS(name, "defineModel") ||
           STR_IS(name, "withDefaults");
}

static Str imported_name(Arena *arena, const JsNode *specifier) {
    if (specifier->kind == JS_IMPORT_DEFAULT) return STR("default");
    return specifier->kind == JS_IMPORT_NAMESPACE ? STR("*") : static_key(arena, specifier);
}

static void read_import(Scripts *scripts, const Script *script, const JsNode *statement) {
    Arena *arena = scripts->arena;
    const Str source = js_string_value(arena, js_child(statement, JS_ROLE_SOURCE));
    const bool is_from_vue = STR_IS(source, "vue");
    FOR_EACH_JS_ITEM (specifier, statement) {
        const Str imported = imported_name(arena, specifier);
        if (is_from_vue && script == &scripts->setup && is_macro(imported)) continue;
        const Str local = js_text(js_child(specifier, JS_ROLE_NAME));
        TableEntry *entry = table_add(arena, &scripts->imports, local);
        if (entry->pointer != NULL) continue; // both scripts may import the same thing
        Import *import = ARENA_NEW(arena, Import);
        *import =
            (Import){source, imported, ((statement->flags | specifier->flags) & JS_TYPE_ONLY) != 0};
        entry->pointer = import;
        if (is_from_vue) table_add(arena, &scripts->vue_imports, imported)->pointer = entry;
    }
}

static void read_imports_of(Scripts *scripts, const Script *script) {
    if (script->program == NULL) return;
    FOR_EACH_JS_CHILD (statement, script->program)
        if (statement->kind == JS_IMPORT) read_import(scripts, script, statement);
}

void read_imports(Scripts *scripts) {
    read_imports_of(scripts, &scripts->plain);
    read_imports_of(scripts, &scripts->setup);
}

static bool is_never_ref(const Import *import) {
    return STR_IS(import->imported, "*") || STR_IS(import->source, "vue") ||
           (STR_IS(import->imported, "default") && str_ends_with(import->source, STR(".vue")));
}

void bind_imports(Scripts *scripts) {
    FOR_EACH (const TableEntry, entry, scripts->imports.first) {
        const Import *import = entry->pointer;
        if (import->is_type) continue;
        scripts_bind(scripts, entry->key,
                     is_never_ref(import) ? BINDING_SETUP_CONST : BINDING_SETUP_MAYBE_REF);
    }
}
