// What `vtc ast` adds for a .vue file. See docs/ast.md.
#include "sfc/sfc.h"

#include "base/text.h"
#include "dump/dump.h"

static void add_key(Buffer *json, Str key) {
    if (json->cursor[-1] != '{') buffer_add_char(json, ',');
    buffer_add_json(json, key);
    buffer_add_char(json, ':');
}

static void add_block(const Dump *dump, const Block *block) {
    Buffer *json = dump->json;
    BUFFER_ADD(json, "{\"type\":");
    buffer_add_json(json, block->tag);
    BUFFER_ADD(json, ",\"attrs\":{");
    FOR_EACH (const BlockAttribute, attribute, block->attributes) {
        add_key(json, attribute->name);
        if (attribute->value.length != 0)
            buffer_add_json(json, attribute->value);
        else
            BUFFER_ADD(json, "true");
    }
    BUFFER_ADD(json, "},\"loc\":{\"start\":");
    dump_position(dump, block->content.start);
    BUFFER_ADD(json, ",\"end\":");
    dump_position(dump, block->content.end);
    BUFFER_ADD(json, "}}");
}

static void add_bindings(Buffer *json, const Component *component) {
    static const char *const kinds[] = {
        [BINDING_DATA] = "data",
        [BINDING_PROPS] = "props",
        [BINDING_PROPS_ALIASED] = "props-aliased",
        [BINDING_SETUP_LET] = "setup-let",
        [BINDING_SETUP_CONST] = "setup-const",
        [BINDING_SETUP_REACTIVE_CONST] = "setup-reactive-const",
        [BINDING_SETUP_MAYBE_REF] = "setup-maybe-ref",
        [BINDING_SETUP_REF] = "setup-ref",
        [BINDING_OPTIONS] = "options",
        [BINDING_LITERAL_CONST] = "literal-const",
    };
    buffer_add_char(json, '{');
    FOR_EACH (const TableEntry, binding, component->bindings.first) {
        if (binding->number == BINDING_NONE) continue;
        add_key(json, binding->key);
        buffer_add_json(json, str_from(kinds[binding->number]));
    }
    if (component->prop_aliases.count != 0) {
        add_key(json, STR("__propsAliases"));
        buffer_add_char(json, '{');
        FOR_EACH (const TableEntry, alias, component->prop_aliases.first) {
            add_key(json, alias->key);
            buffer_add_json(json, *(const Str *)alias->pointer);
        }
        buffer_add_char(json, '}');
    }
    buffer_add_char(json, '}');
}

// Leaves the object open for more members. Vue 2 has `null` for a template without an element.
static void reopen_object(Buffer *json) {
    const Str text = buffer_str(json);
    if (STR_IS(text, "null")) {
        json->cursor = json->data;
        buffer_add_char(json, '{');
    } else {
        json->cursor = json->data + text_trim_end(text).length - 1;
    }
}

void sfc_dump(Unit *unit, Source *source, const Sfc *sfc, const Component *component,
              Buffer *json) {
    if (unit->error_count != 0) return;
    const Dump dump = dump_begin(source, json);
    reopen_object(json);
    add_key(json, STR("blocks"));
    buffer_add_char(json, '[');
    FOR_EACH (const Block, block, sfc->blocks) {
        add_block(&dump, block);
        if (block->next != NULL) buffer_add_char(json, ',');
    }
    BUFFER_ADD(json, "],\"scopeId\":");
    if (component->scope_id.data != NULL)
        buffer_add_json(json, component->scope_id);
    else
        BUFFER_ADD(json, "null");
    BUFFER_ADD(json, ",\"bindings\":");
    if (component->has_bindings)
        add_bindings(json, component);
    else
        BUFFER_ADD(json, "null");
    buffer_add_char(json, '}');
}
