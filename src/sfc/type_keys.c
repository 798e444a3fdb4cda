// The strings that a type stands for: the keys of Pick, Omit, a mapped type or an indexed access.
#include "sfc/prop_types.h"

#include "base/buffer.h"
#include "base/text.h"

#include <utf8proc.h>

static void add_key(Resolver *resolver, Table *keys, Str key) {
    if (resolver_spend(resolver, 1 + key.length / 16)) table_add(resolver->arena, keys, key);
}

// `on${A}${B}` gives every combination of A and B.
static void collect_template_keys(Resolver *resolver, Type template, Table *keys) {
    Table heads = {0};
    add_key(resolver, &heads, STR(""));
    FOR_EACH_JS_CHILD (part, template.node) {
        Table tails = {0};
        if (part->kind == JS_TEMPLATE_TEXT)
            add_key(resolver, &tails, js_text(part));
        else
            collect_keys(resolver, type_at(template, part), &tails);
        Table joined = {0};
        FOR_EACH (const TableEntry, head, heads.first) {
            FOR_EACH (const TableEntry, tail, tails.first) {
                add_key(resolver, &joined, arena_concat(resolver->arena, head->key, tail->key));
                if (resolver->has_failed) return;
            }
        }
        heads = joined;
    }
    FOR_EACH (const TableEntry, key, heads.first) add_key(resolver, keys, key->key);
}

static Str to_upper(Arena *arena, Str text) {
    Buffer upper = buffer_new(arena, text.length);
    for (const char *at = text.data; at < str_end(text);) {
        const int32_t character = (int32_t)text_next(&at, str_end(text));
        buffer_add_code_point(&upper, (uint32_t)utf8proc_toupper(character));
    }
    return buffer_str(&upper);
}

static Str uncapitalize(Arena *arena, Str text) {
    const char *rest = text.data;
    if (text.length != 0) text_next(&rest, str_end(text));
    return arena_concat(arena, text_lower(arena, str_between(text.data, rest)),
                        str_between(rest, str_end(text)));
}

typedef Str ChangeCase(Arena *arena, Str text);

static ChangeCase *case_changer(Str name) {
    if (STR_IS(name, "Uppercase")) return to_upper;
    if (STR_IS(name, "Lowercase")) return text_lower;
    if (STR_IS(name, "Capitalize")) return text_capitalize;
    return STR_IS(name, "Uncapitalize") ? uncapitalize : NULL;
}

static void collect_utility_keys(Resolver *resolver, Type reference, Table *keys) {
    const Str name = builtin_name(resolver, reference);
    if (STR_IS(name, "Extract")) {
        collect_keys(resolver, type_argument(reference, 1), keys);
        return;
    }
    ChangeCase *change = case_changer(name);
    Table excluded = {0};
    if (STR_IS(name, "Exclude"))
        collect_keys(resolver, type_argument(reference, 1), &excluded);
    else if (change == NULL)
        resolver->has_failed = true;
    Table all = {0};
    collect_keys(resolver, type_argument(reference, 0), &all);
    FOR_EACH (const TableEntry, entry, all.first) {
        if (table_find(&excluded, entry->key) != NULL) continue;
        add_key(resolver, keys, change != NULL ? change(resolver->arena, entry->key) : entry->key);
    }
}

void collect_keys(Resolver *resolver, Type type, Table *keys) {
    if (!resolver_enter(resolver, type)) return;
    const JsNode *node = type.node;
    const TypeName *name = find_type(resolver, type);
    if (name != NULL && name->key.data != NULL) {
        add_key(resolver, keys, name->key);
    } else if (name != NULL) {
        collect_keys(resolver, name->type, keys);
    } else if (node->kind == JS_TYPE_LITERAL && js_first(node)->kind == JS_STRING) {
        add_key(resolver, keys, js_string_value(resolver->arena, js_first(node)));
    } else if (node->kind == JS_TYPE_UNION) {
        for (const JsNode *item = js_first(node); item != NULL && !resolver->has_failed;
             item = item->next)
            collect_keys(resolver, type_at(type, item), keys);
    } else if (node->kind == JS_TYPE_TEMPLATE) {
        collect_template_keys(resolver, type, keys);
    } else {
        collect_utility_keys(resolver, type, keys);
    }
    resolver->depth--;
}
