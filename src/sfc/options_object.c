// The bindings of `export default { … }` in a plain <script>.
#include "sfc/script.h"

static void bind_keys(Scripts *scripts, const JsNode *list, BindingKind kind) {
    const Strs keys = listed_keys(scripts->arena, list);
    for (uint32_t i = 0; i < keys.count; i++) scripts_bind(scripts, keys.items[i], kind);
}

static void bind_returned_keys(Scripts *scripts, const JsNode *method, BindingKind kind) {
    FOR_EACH_JS_CHILD (statement, js_child(method, JS_ROLE_BODY)) {
        const JsNode *value = statement->kind == JS_RETURN ? js_first(statement) : NULL;
        if (value != NULL && value->kind == JS_OBJECT) bind_keys(scripts, value, kind);
    }
}

static void bind_option(Scripts *scripts, const JsNode *option) {
    const JsNode *key = js_child(option, JS_ROLE_KEY);
    if (key == NULL || key->kind > JS_WORD) return;
    const Str name = js_text(key);
    if (option->kind == JS_METHOD) {
        if (STR_IS(name, "data")) bind_returned_keys(scripts, option, BINDING_DATA);
        if (STR_IS(name, "setup")) bind_returned_keys(scripts, option, BINDING_SETUP_MAYBE_REF);
    } else if ((option->flags & JS_COMPUTED) == 0) {
        const JsNode *value = js_child(option, JS_ROLE_VALUE);
        const bool holds_functions = STR_IS(name, "computed") || STR_IS(name, "methods");
        if (STR_IS(name, "props")) bind_keys(scripts, value, BINDING_PROPS);
        if (STR_IS(name, "inject") || (holds_functions && value->kind == JS_OBJECT))
            bind_keys(scripts, value, BINDING_OPTIONS);
    }
}

void bind_options(Scripts *scripts) {
    if (scripts->plain.program == NULL) return;
    FOR_EACH_JS_CHILD (statement, scripts->plain.program) {
        if (statement->kind != JS_EXPORT_DEFAULT) continue;
        const JsNode *options = js_child(statement, JS_ROLE_VALUE);
        if (options->kind != JS_OBJECT) continue;
        FOR_EACH_JS_CHILD (option, options) bind_option(scripts, option);
        scripts->component->is_options_api = scripts->setup.program == NULL;
    }
}
