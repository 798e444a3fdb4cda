// The names that literals and keys spell out.
#include "sfc/script.h"

Str literal_text(Arena *arena, const JsNode *node) {
    if (node->kind == JS_STRING) return js_string_value(arena, node);
    if (node->kind == JS_TEMPLATE && js_first(node)->next == NULL)
        return js_string_value(arena, js_first(node));
    return (Str){0};
}

Str static_key(Arena *arena, const JsNode *member) {
    const JsNode *key = js_child(member, JS_ROLE_KEY);
    if (key == NULL) return (Str){0};
    if (key->kind == JS_STRING) return js_string_value(arena, key);
    const bool is_name = key->kind <= JS_WORD && (member->flags & JS_COMPUTED) == 0;
    return is_name || key->kind == JS_NUMBER ? js_text(key) : (Str){0};
}

Strs listed_keys(Arena *arena, const JsNode *list) {
    Strs keys = {0};
    if (list == NULL || (list->kind != JS_ARRAY && list->kind != JS_OBJECT)) return keys;
    FOR_EACH_JS_CHILD (item, list) {
        Str key = {0};
        if (list->kind == JS_OBJECT) key = static_key(arena, item);
        if (item->kind == JS_STRING) key = js_string_value(arena, item);
        if (key.length != 0) VECTOR_PUSH(arena, keys, key);
    }
    return keys;
}
