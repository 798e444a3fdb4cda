// The bindings of top-level variables, functions, classes and enums.
#include "sfc/script.h"

static bool is_logical(const JsNode *binary) {
    return binary->op >= JS_TOKEN_COALESCE && binary->op <= JS_TOKEN_AND;
}

// Whether it is made of primitive literals alone.
static bool is_static(const JsNode *node) {
    node = js_without_types(node);
    switch (node->kind) {
    case JS_STRING:
    case JS_NUMBER:
    case JS_BIGINT:
    case JS_TRUE:
    case JS_FALSE:
    case JS_NULL:
    case JS_TEMPLATE_TEXT: return true;
    case JS_UNARY:
    case JS_BINARY:
    case JS_CONDITIONAL:
    case JS_SEQUENCE:
    case JS_TEMPLATE:
        FOR_EACH_JS_CHILD (child, node)
            if (!is_static(child)) return false;
        return true;
    default: return false;
    }
}

// Whether `callee` is the local name of Vue's function `name`.
static bool is_vue_function(const Scripts *scripts, Str callee, Str name) {
    if (callee.data == NULL) return false;
    const TableEntry *entry = table_find(&scripts->vue_imports, name);
    if (entry == NULL) return scripts->is_vue2 && str_equal(callee, name);
    return str_equal(callee, ((const TableEntry *)entry->pointer)->key);
}

static bool makes_ref(const Scripts *scripts, Str callee) {
    static const Str makers[] = {STR_INIT("ref"),        STR_INIT("computed"),
                                 STR_INIT("shallowRef"), STR_INIT("customRef"),
                                 STR_INIT("toRef"),      STR_INIT("useTemplateRef")};
    if (scripts->is_vue2) return is_vue_function(scripts, callee, makers[0]);
    for (size_t i = 0; i < COUNT_OF(makers); i++)
        if (is_vue_function(scripts, callee, makers[i])) return true;
    return STR_IS(callee, "defineModel");
}

static bool is_never_ref(const Scripts *scripts, const JsNode *value) {
    switch (value->kind) {
    case JS_BINARY: return !is_logical(value);
    case JS_CALL: return is_vue_function(scripts, callee_name(value), STR("reactive"));
    case JS_SEQUENCE:
        value = js_first(value);
        while (value->next != NULL) value = value->next;
        return is_never_ref(scripts, value);
    case JS_TEMPLATE:
    case JS_TAGGED_TEMPLATE:
    case JS_ARRAY:
    case JS_OBJECT:
    case JS_FUNCTION:
    case JS_ARROW:
    case JS_CLASS:
    case JS_UNARY:
    case JS_UPDATE: return true;
    default: return value->kind >= JS_STRING && value->kind <= JS_NULL;
    }
}

static bool is_constant_macro(const Scripts *scripts, Str callee) {
    return STR_IS(callee, "defineProps") || STR_IS(callee, "defineEmits") ||
           STR_IS(callee, "withDefaults") || (STR_IS(callee, "defineSlots") && !scripts->is_vue2);
}

static BindingKind constant_kind(const Scripts *scripts, const Script *script,
                                 const JsNode *value) {
    // Beside a plain script, Vue does not move the literals of <script setup> to the module's top.
    const bool is_in_module_scope = script == &scripts->plain || scripts->plain.program == NULL;
    if (is_in_module_scope && !scripts->is_vue2 && is_static(value)) return BINDING_LITERAL_CONST;
    const Str callee = callee_name(value);
    if (STR_IS(callee, "defineProps") || is_vue_function(scripts, callee, STR("reactive")))
        return BINDING_SETUP_REACTIVE_CONST;
    if (is_constant_macro(scripts, callee) || is_never_ref(scripts, value))
        return BINDING_SETUP_CONST;
    return makes_ref(scripts, callee) ? BINDING_SETUP_REF : BINDING_SETUP_MAYBE_REF;
}

// `kind` is for the pattern's own names. Deeper ones may be refs, and a rest never is.
static void bind_pattern(Scripts *scripts, const JsNode *pattern, BindingKind kind) {
    const bool is_let = kind == BINDING_SETUP_LET;
    FOR_EACH_JS_ITEM (item, pattern) {
        const JsNode *target = item->kind == JS_PROPERTY ? js_child(item, JS_ROLE_VALUE) : item;
        const bool is_rest = target->kind == JS_REST;
        if (is_rest || target->kind == JS_DEFAULT) target = js_child(target, JS_ROLE_TARGET);
        if (target->kind == JS_IDENTIFIER)
            scripts_bind(scripts, js_text(target), is_rest && !is_let ? BINDING_SETUP_CONST : kind);
        else
            bind_pattern(scripts, target, is_let ? kind : BINDING_SETUP_MAYBE_REF);
    }
}

static void bind_declarator(Scripts *scripts, const Script *script, const JsNode *declarator,
                            bool is_const) {
    const JsNode *target = js_child(declarator, JS_ROLE_TARGET);
    const JsNode *value = scripts_unwrap(scripts, js_child(declarator, JS_ROLE_VALUE));
    BindingKind kind = is_const ? BINDING_SETUP_MAYBE_REF : BINDING_SETUP_LET;
    if (target->kind == JS_IDENTIFIER) {
        if (is_const && value != NULL) kind = constant_kind(scripts, script, value);
        scripts_bind(scripts, js_text(target), kind);
        if (kind == BINDING_SETUP_REACTIVE_CONST && script == &scripts->setup)
            table_add(scripts->arena, &scripts->reactive_constants, js_text(target));
        return;
    }
    const Str callee = callee_name(value);
    if (STR_IS(callee, "defineProps") && script == &scripts->setup &&
        (target->kind == JS_OBJECT_PATTERN || scripts->is_vue2))
        return; // these names stay props
    if (is_const && is_constant_macro(scripts, callee)) kind = BINDING_SETUP_CONST;
    bind_pattern(scripts, target, kind);
}

static BindingKind enum_kind(const Scripts *scripts, const JsNode *declaration) {
    FOR_EACH_JS_ITEM (member, declaration) {
        const JsNode *value = js_child(member, JS_ROLE_VALUE);
        if (value != NULL && !is_static(value)) return BINDING_SETUP_CONST;
    }
    return scripts->is_vue2 ? BINDING_SETUP_CONST : BINDING_LITERAL_CONST;
}

static void bind_declaration(Scripts *scripts, const Script *script, const JsNode *declaration) {
    const JsKind kind = declaration->kind;
    if (kind == JS_VARIABLES) {
        FOR_EACH_JS_ITEM (declarator, declaration)
            bind_declarator(scripts, script, declarator, declaration->op == JS_TOKEN_CONST);
    } else if (kind == JS_ENUM || kind == JS_CLASS_DECLARATION ||
               (kind == JS_FUNCTION_DECLARATION && js_child(declaration, JS_ROLE_BODY) != NULL)) {
        scripts_bind(scripts, js_text(js_child(declaration, JS_ROLE_NAME)),
                     kind == JS_ENUM ? enum_kind(scripts, declaration) : BINDING_SETUP_CONST);
    }
}

static void bind_declarations_of(Scripts *scripts, const Script *script) {
    if (script->program == NULL) return;
    FOR_EACH_JS_CHILD (statement, script->program) {
        const JsNode *declaration = statement;
        if (statement->kind == JS_EXPORT) declaration = js_child(statement, JS_ROLE_VALUE);
        if (declaration == NULL) continue;
        const bool is_vue2_enum =
            scripts->is_vue2 && statement->kind == JS_ENUM && script == &scripts->setup;
        if ((declaration->flags & JS_DECLARE) == 0 || is_vue2_enum)
            bind_declaration(scripts, script, declaration);
    }
}

void bind_declarations(Scripts *scripts) {
    bind_declarations_of(scripts, &scripts->plain);
    bind_declarations_of(scripts, &scripts->setup);
}
