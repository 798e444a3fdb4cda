// Works out what the scripts of a .vue file declare, as Vue's compileScript does. Only the top
// level of each script matters.
#pragma once

#include "ast/component.h"
#include "base/unit.h"
#include "js/tree.h"

typedef struct {
    const JsNode *program; // NULL where the file has no such script
    Str text;
    uint32_t offset;  // of the text in the source
    uint8_t *ignored; // an Ignored for each byte of the text; NULL without `@vue-ignore`
} Script;

typedef struct {
    Str source;
    Str imported; // the name in the other module, "default" or "*"
    bool is_type;
} Import;

typedef struct {
    Unit *unit;
    Arena *arena;
    Component *component;
    bool is_vue2;
    Script plain;
    Script setup;
    Table imports;            // local name -> Import *
    Table vue_imports;        // name in "vue" -> its entry of `imports`
    Table reactive_constants; // the `const a = …` of <script setup> that are reactive objects
    const JsNode *props_call;
} Scripts;

static inline void scripts_bind(Scripts *scripts, Str name, BindingKind kind) {
    table_add(scripts->arena, &scripts->component->bindings, name)->number = kind;
}

// The name of the function that `node` calls; none unless it is a plain `name(…)`.
static inline Str callee_name(const JsNode *node) {
    if (node == NULL || node->kind != JS_CALL || (node->flags & JS_OPTIONAL) != 0) return (Str){0};
    const JsNode *callee = js_first(node);
    return callee->kind == JS_IDENTIFIER ? js_text(callee) : (Str){0};
}

// Vue 3 looks through `as` and the like; Vue 2 does not. `node` may be NULL.
static inline const JsNode *scripts_unwrap(const Scripts *scripts, const JsNode *node) {
    return node == NULL || scripts->is_vue2 ? node : js_without_types(node);
}

// keys.c

// The value of a string, or of a template literal without substitutions; else none.
Str literal_text(Arena *arena, const JsNode *node);
// The key of a property, method or field; none where only running the code would tell.
Str static_key(Arena *arena, const JsNode *member);

typedef VECTOR(Str) Strs;

// The keys of an object literal, or the strings of an array literal.
Strs listed_keys(Arena *arena, const JsNode *list);

// The steps, in their order: a later one overrules an earlier one, except for the last.

void read_imports(Scripts *scripts);      // imports.c
void bind_macros(Scripts *scripts);       // macros.c
void bind_options(Scripts *scripts);      // options_object.c
void bind_imports(Scripts *scripts);      // imports.c
void bind_declarations(Scripts *scripts); // declarations.c
void bind_typed_props(Scripts *scripts);  // macros.c
