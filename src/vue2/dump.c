// `vtc ast --target vue2`: the tree as JSON, in the shapes of Vue 2's own. See docs/ast-vue2.md.
#include "vue2/vue2.h"

#include "vue2/optimize.h"
#include "vue2/parser.h"

typedef struct {
    Buffer *json;
    Arena *arena;
    Utf16Index units;
} Dump;

static void add_key(const Dump *dump, const char *key) {
    if (dump->json->cursor[-1] != '{') buffer_add_char(dump->json, ',');
    buffer_add_json(dump->json, str_from(key));
    buffer_add_char(dump->json, ':');
}

static void add_string(const Dump *dump, const char *key, Str value) {
    if (value.data == NULL) return;
    add_key(dump, key);
    buffer_add_json(dump->json, value);
}

static void add_code(const Dump *dump, const char *key, const V2Code *code) {
    if (code != NULL) add_string(dump, key, v2_code_text(dump->arena, code));
}

static void add_flag(const Dump *dump, const char *key, bool is_set) {
    if (!is_set) return;
    add_key(dump, key);
    BUFFER_ADD(dump->json, "true");
}

static void add_offset(const Dump *dump, const char *key, uint32_t offset) {
    add_key(dump, key);
    buffer_add_number(dump->json, utf16_offset(&dump->units, offset));
}

static void add_span(const Dump *dump, Span span) {
    add_offset(dump, "start", span.start);
    add_offset(dump, "end", span.end);
}

// Starts a list's first item, or a later one.
static void separate(const Dump *dump) {
    const char last = dump->json->cursor[-1];
    if (last != '[' && last != '{') buffer_add_char(dump->json, ',');
}

static void add_parts(const Dump *dump, const V2Part *parts) {
    Buffer *json = dump->json;
    BUFFER_ADD(json, ",\"expression\":\"");
    FOR_EACH (const V2Part, part, parts) {
        const bool is_code = part->code.kind != V2_CODE_STRING;
        if (is_code) BUFFER_ADD(json, "_s(");
        buffer_add_json_content(json, v2_code_text(dump->arena, &part->code));
        if (is_code) buffer_add_char(json, ')');
        if (part->next != NULL) buffer_add_char(json, '+');
    }
    BUFFER_ADD(json, "\",\"tokens\":[");
    FOR_EACH (const V2Part, part, parts) {
        const bool is_code = part->code.kind != V2_CODE_STRING;
        separate(dump);
        if (is_code) BUFFER_ADD(json, "{\"@binding\":");
        buffer_add_json(json, part->code.text);
        if (is_code) buffer_add_char(json, '}');
    }
    buffer_add_char(json, ']');
}

static void add_text(const Dump *dump, const V2Text *text) {
    buffer_add(dump->json, text->parts != NULL ? STR("{\"type\":2") : STR("{\"type\":3"));
    if (text->parts != NULL) add_parts(dump, text->parts);
    add_string(dump, "text", text->value.text);
    add_flag(dump, "isComment", text->node.kind == V2_COMMENT);
    add_span(dump, text->node.span);
    buffer_add_char(dump->json, '}');
}

static void add_attributes(const Dump *dump, const V2Element *element) {
    Buffer *json = dump->json;
    Table map = {0};
    BUFFER_ADD(json, ",\"attrsList\":[");
    for (uint32_t i = 0; i < element->attribute_count; i++) {
        V2Attribute *attribute = &element->attributes[i];
        table_add(dump->arena, &map, attribute->name)->pointer = attribute;
        if (attribute->is_taken) continue;
        separate(dump);
        buffer_add_char(json, '{');
        add_string(dump, "name", attribute->name);
        add_string(dump, "value", attribute->value.text);
        add_span(dump, attribute->span);
        buffer_add_char(json, '}');
    }
    BUFFER_ADD(json, "],\"attrsMap\":{");
    FOR_EACH (const TableEntry, entry, map.first) {
        separate(dump);
        buffer_add_json(json, entry->key);
        buffer_add_char(json, ':');
        buffer_add_json(json, ((const V2Attribute *)entry->pointer)->value.text);
    }
    buffer_add_char(json, '}');
}

static void add_element(const Dump *dump, const V2Element *element);

static void add_control_flow(const Dump *dump, const V2Element *element) {
    const V2Extras *more = element->more;
    if (more->loop != NULL) {
        add_code(dump, "for", &more->loop->source);
        add_string(dump, "alias", more->loop->aliases[0]);
        add_string(dump, "iterator1", more->loop->aliases[1]);
        add_string(dump, "iterator2", more->loop->aliases[2]);
    }
    add_flag(dump, "once", element->is_once);
    add_flag(dump, "else", element->is_else);
    add_code(dump, "elseif", more->else_if);
    if (!v2_has_if(element)) return;
    add_code(dump, "if", more->chain.first->condition);
    BUFFER_ADD(dump->json, ",\"ifConditions\":[");
    FOR_EACH (const V2Branch, branch, more->chain.first) {
        separate(dump);
        buffer_add_char(dump->json, '{');
        add_code(dump, "exp", branch->condition);
        if (branch->element != element) {
            add_key(dump, "block");
            add_element(dump, branch->element);
        }
        buffer_add_char(dump->json, '}');
    }
    buffer_add_char(dump->json, ']');
}

static void add_slots(const Dump *dump, const V2Element *element) {
    const V2Extras *more = element->more;
    add_code(dump, "slotName", more->slot_name);
    add_code(dump, "slotTarget", more->slot_target);
    if (element->is_scoped_slot)
        add_string(dump, "slotScope",
                   more->slot_scope->text.length != 0 ? more->slot_scope->text : STR("_empty_"));
    if (more->scoped_slots == NULL) return;
    BUFFER_ADD(dump->json, ",\"scopedSlots\":{");
    FOR_EACH (const TableEntry, slot, more->scoped_slots->first) {
        separate(dump);
        buffer_add_json(dump->json, slot->key);
        buffer_add_char(dump->json, ':');
        add_element(dump, slot->pointer);
    }
    buffer_add_char(dump->json, '}');
}

static void add_element(const Dump *dump, const V2Element *element) {
    BUFFER_ADD(dump->json, "{\"type\":1");
    add_string(dump, "tag", element->tag);
    if (element->ns != V2_NAMESPACE_HTML)
        add_string(dump, "ns", element->ns == V2_NAMESPACE_SVG ? STR("svg") : STR("math"));
    add_attributes(dump, element);
    add_span(dump, element->node.span);
    add_flag(dump, "pre", element->is_pre);
    add_flag(dump, "plain", element->is_plain);
    add_flag(dump, "static", element->is_static);
    add_flag(dump, "staticRoot", element->is_static_root);
    add_code(dump, "key", element->more->key);
    add_code(dump, "ref", element->more->ref);
    add_code(dump, "component", element->more->component);
    add_code(dump, "classBinding", element->class_binding);
    add_code(dump, "styleBinding", element->more->style_binding);
    add_control_flow(dump, element);
    add_slots(dump, element);
    BUFFER_ADD(dump->json, ",\"children\":[");
    for (uint32_t i = 0; i < element->child_count; i++) {
        V2Node *child = element->children[i];
        separate(dump);
        if (child->kind == V2_ELEMENT)
            add_element(dump, v2_as_element(child));
        else
            add_text(dump, (const V2Text *)child);
    }
    BUFFER_ADD(dump->json, "]}");
}

void vue2_dump(Unit *unit, Vue2Template template, Buffer *json) {
    V2Element *root = v2_parse(unit, template, (V2ParseOptions){0});
    if (root == NULL) {
        BUFFER_ADD(json, "null");
        return;
    }
    if (!unit->options->no_hoist_static) v2_optimize(root);
    const Dump dump = {json, &unit->arena, index_utf16(&unit->arena, unit->source->text)};
    add_element(&dump, root);
}
