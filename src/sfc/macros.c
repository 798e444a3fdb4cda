// The bindings that defineProps, withDefaults and defineModel make.
#include "sfc/prop_types.h"

static Span source_span(const Scripts *scripts, const JsNode *node) {
    return (Span){scripts->setup.offset + node->span.start, scripts->setup.offset + node->span.end};
}

static Diagnostic *refuse(Scripts *scripts, const JsNode *node, const char *message,
                          const char *help) {
    Unit *unit = scripts->unit;
    return with_help(unit,
                     report(unit, CODE_INVALID_MACRO, source_span(scripts, node), "%s", message),
                     "%s", help);
}

// To Vue, what every object inherits looks bound already, so such a prop is read through `_ctx`.
static bool is_inherited(Str name) {
    return STR_IS(name, "constructor") || STR_IS(name, "toString") || STR_IS(name, "valueOf") ||
           STR_IS(name, "hasOwnProperty") || STR_IS(name, "isPrototypeOf") ||
           STR_IS(name, "propertyIsEnumerable") || STR_IS(name, "toLocaleString") ||
           STR_IS(name, "__proto__");
}

static void bind_prop(Scripts *scripts, Str name) {
    if (is_inherited(name)) return;
    TableEntry *entry = table_add(scripts->arena, &scripts->component->bindings, name);
    if (entry->number == BINDING_NONE) entry->number = BINDING_PROPS;
}

static void bind_destructured_prop(Scripts *scripts, const JsNode *property) {
    const Str key = static_key(scripts->arena, property);
    const JsNode *local = js_child(property, JS_ROLE_VALUE);
    if (local->kind == JS_DEFAULT) local = js_child(local, JS_ROLE_TARGET);
    if (key.length == 0) {
        refuse(scripts, property, "a destructured prop cannot have a computed key",
               "write the prop's name");
    } else if (local->kind != JS_IDENTIFIER) {
        refuse(scripts, local, "a destructured prop cannot be destructured further",
               "give the prop a name here, and read its parts where they are used");
    } else if (!str_equal(js_text(local), key)) {
        Str *alias = ARENA_NEW(scripts->arena, Str);
        *alias = key;
        scripts_bind(scripts, js_text(local), BINDING_PROPS_ALIASED);
        table_add(scripts->arena, &scripts->component->prop_aliases, js_text(local))->pointer =
            alias;
    }
}

static void define_props(Scripts *scripts, const JsNode *call, const JsNode *target) {
    if (scripts->props_call != NULL) {
        with_note(scripts->unit,
                  refuse(scripts, js_first(call), "`defineProps` is called twice",
                         "declare all props in one call"),
                  source_span(scripts, js_first(scripts->props_call)), "the first call");
        return;
    }
    scripts->props_call = call;
    const Strs keys = listed_keys(scripts->arena, js_child(call, JS_ROLE_ITEM));
    for (uint32_t i = 0; i < keys.count; i++) bind_prop(scripts, keys.items[i]);
    if (target == NULL || target->kind != JS_OBJECT_PATTERN || scripts->is_vue2) return;
    FOR_EACH_JS_ITEM (item, target) {
        if (item->kind == JS_REST)
            scripts_bind(scripts, js_text(js_first(item)), BINDING_SETUP_REACTIVE_CONST);
        else
            bind_destructured_prop(scripts, item);
    }
}

static void define_model(Scripts *scripts, const JsNode *call) {
    const JsNode *first = scripts_unwrap(scripts, js_child(call, JS_ROLE_ITEM));
    const Str name = first != NULL ? literal_text(scripts->arena, first) : (Str){0};
    scripts_bind(scripts, name.data != NULL ? name : STR("modelValue"), BINDING_PROPS);
}

// `target` is what the value is assigned to, or NULL.
static void bind_macro(Scripts *scripts, const JsNode *value, const JsNode *target) {
    const JsNode *call = scripts_unwrap(scripts, value);
    const Str callee = callee_name(call);
    if (STR_IS(callee, "defineProps")) {
        define_props(scripts, call, target);
    } else if (STR_IS(callee, "defineModel") && !scripts->is_vue2) {
        define_model(scripts, call);
    } else if (STR_IS(callee, "withDefaults")) {
        const JsNode *inner = js_child(call, JS_ROLE_ITEM);
        if (STR_IS(callee_name(inner), "defineProps"))
            define_props(scripts, inner, NULL);
        else
            refuse(scripts, inner != NULL ? inner : call,
                   "`withDefaults` needs a call of `defineProps` as its first argument",
                   "write `withDefaults(defineProps<Props>(), { … })`");
    }
}

void bind_macros(Scripts *scripts) {
    FOR_EACH_JS_CHILD (statement, scripts->setup.program) {
        if (statement->kind == JS_EXPRESSION_STATEMENT)
            bind_macro(scripts, js_first(statement), NULL);
        if (statement->kind != JS_VARIABLES) continue;
        FOR_EACH_JS_ITEM (declarator, statement)
            bind_macro(scripts, js_child(declarator, JS_ROLE_VALUE), js_first(declarator));
    }
}

void bind_typed_props(Scripts *scripts) {
    if (scripts->props_call == NULL) return;
    const JsNode *arguments = js_child(scripts->props_call, JS_ROLE_TYPE_ARGUMENTS);
    if (arguments == NULL || js_first(arguments) == NULL) return;
    const Table props = props_of_type(scripts, js_first(arguments));
    FOR_EACH (const TableEntry, prop, props.first) bind_prop(scripts, prop->key);
}
