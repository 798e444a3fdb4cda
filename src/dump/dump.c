#include "dump/dump.h"

// Vue's numbers for the kinds of node.
typedef enum {
    TYPE_ROOT,
    TYPE_ELEMENT,
    TYPE_TEXT,
    TYPE_COMMENT,
    TYPE_EXPRESSION,
    TYPE_INTERPOLATION,
    TYPE_ATTRIBUTE,
    TYPE_DIRECTIVE,
} NodeType;

Dump dump_begin(Source *source, Buffer *json) {
    return (Dump){source, index_utf16(json->arena, source->text), json};
}

static void add_number(const Dump *dump, Str label, uint32_t number) {
    buffer_add(dump->json, label);
    buffer_add_number(dump->json, number);
}

static void add_string(const Dump *dump, Str label, Str text) {
    buffer_add(dump->json, label);
    buffer_add_json(dump->json, text);
}

void dump_position(const Dump *dump, uint32_t offset) {
    const vtc_position position = source_position(dump->json->arena, dump->source, offset);
    add_number(dump, STR("{\"offset\":"), utf16_offset(&dump->units, offset));
    add_number(dump, STR(",\"line\":"), position.line);
    add_number(dump, STR(",\"column\":"), position.column);
    buffer_add_char(dump->json, '}');
}

static void add_location(const Dump *dump, Str label, Span span) {
    buffer_add(dump->json, label);
    BUFFER_ADD(dump->json, "{\"start\":");
    dump_position(dump, span.start);
    BUFFER_ADD(dump->json, ",\"end\":");
    dump_position(dump, span.end);
    add_string(dump, STR(",\"source\":"), source_slice(dump->source, span));
    buffer_add_char(dump->json, '}');
}

static void begin_node(const Dump *dump, NodeType type) {
    add_number(dump, STR("{\"type\":"), type);
}

static void end_node(const Dump *dump, Span span) {
    add_location(dump, STR(",\"loc\":"), span);
    buffer_add_char(dump->json, '}');
}

static void add_leaf(const Dump *dump, NodeType type, Str content, Span span) {
    begin_node(dump, type);
    add_string(dump, STR(",\"content\":"), content);
    end_node(dump, span);
}

static void add_expression(const Dump *dump, Str label, Str content, Span span, bool is_static) {
    buffer_add(dump->json, label);
    begin_node(dump, TYPE_EXPRESSION);
    add_string(dump, STR(",\"content\":"), content);
    buffer_add(dump->json, is_static ? STR(",\"isStatic\":true") : STR(",\"isStatic\":false"));
    end_node(dump, span);
}

static void add_code(const Dump *dump, Str label, const Expression *code) {
    if (code != NULL) add_expression(dump, label, code->text, code->span, false);
}

static void add_attribute(const Dump *dump, const Prop *prop) {
    begin_node(dump, TYPE_ATTRIBUTE);
    add_string(dump, STR(",\"name\":"), prop->name);
    add_location(dump, STR(",\"nameLoc\":"), prop_name_span(prop));
    if (prop->value.data != NULL) {
        const uint32_t quote = prop->span.end - prop->value_span.end;
        BUFFER_ADD(dump->json, ",\"value\":");
        add_leaf(dump, TYPE_TEXT, prop->value,
                 (Span){prop->value_span.start - quote, prop->span.end});
    }
    end_node(dump, prop->span);
}

static Str directive_name(Str written) {
    if (written.data[0] == '@') return STR("on");
    if (written.data[0] == '#') return STR("slot");
    if (written.data[0] != 'v') return STR("bind");
    uint32_t end = 2;
    while (end < written.length && written.data[end] != ':' && written.data[end] != '.') end++;
    return str_slice(written, 2, end);
}

static void add_argument(const Dump *dump, const Prop *prop) {
    const Expression *code = prop->dynamic_argument;
    if (code != NULL) {
        // The span takes in the brackets; that of `#[a].b` has the closing one already.
        const uint32_t end = code->span.end + (code->span.end < prop->name_end);
        add_expression(dump, STR(",\"arg\":"), code->text, (Span){code->span.start - 1, end},
                       false);
    } else if (prop->name.data != NULL) {
        const uint32_t start = (uint32_t)(prop->name.data - dump->source->text.data);
        add_expression(dump, STR(",\"arg\":"), prop->name, (Span){start, start + prop->name.length},
                       true);
    }
}

static void add_directive(const Dump *dump, const Prop *prop) {
    const Str written = str_slice(dump->source->text, prop->span.start, prop->name_end);
    begin_node(dump, TYPE_DIRECTIVE);
    add_string(dump, STR(",\"name\":"), directive_name(written));
    add_string(dump, STR(",\"rawName\":"), written);
    if (prop->value.data != NULL)
        add_expression(dump, STR(",\"exp\":"), prop->value, prop->value_span, false);
    add_argument(dump, prop);
    BUFFER_ADD(dump->json, ",\"modifiers\":[");
    FOR_EACH (const Modifier, modifier, prop->modifiers) {
        const bool is_written = modifier->span.start != prop->span.start;
        add_expression(dump, modifier == prop->modifiers ? STR("") : STR(","), modifier->name,
                       modifier->span, is_written);
    }
    buffer_add_char(dump->json, ']');
    if (prop->kind == PROP_FOR && prop->for_parts != NULL) {
        add_code(dump, STR(",\"forParseResult\":{\"source\":"), prop->for_parts->source);
        add_code(dump, STR(",\"value\":"), prop->for_parts->value);
        add_code(dump, STR(",\"key\":"), prop->for_parts->key);
        add_code(dump, STR(",\"index\":"), prop->for_parts->index);
        buffer_add_char(dump->json, '}');
    }
    end_node(dump, prop->span);
}

static void add_interpolation(const Dump *dump, const Interpolation *interpolation) {
    const Span span = interpolation->node.span;
    const Expression blank = {.text = STR(""), .span = {span.start, span.start}};
    begin_node(dump, TYPE_INTERPOLATION);
    add_code(dump, STR(",\"content\":"),
             interpolation->expression != NULL ? interpolation->expression : &blank);
    end_node(dump, span);
}

static void add_children(const Dump *dump, const Element *parent);

static void add_element(const Dump *dump, const Element *element) {
    begin_node(dump, TYPE_ELEMENT);
    add_string(dump, STR(",\"tag\":"), element->tag);
    add_number(dump, STR(",\"ns\":"), element->ns);
    add_number(dump, STR(",\"tagType\":"), element->kind);
    if (element->is_self_closing) BUFFER_ADD(dump->json, ",\"isSelfClosing\":true");
    BUFFER_ADD(dump->json, ",\"props\":[");
    FOR_EACH (const Prop, prop, element->props) {
        (prop->kind == PROP_ATTRIBUTE ? add_attribute : add_directive)(dump, prop);
        if (prop->next != NULL) buffer_add_char(dump->json, ',');
    }
    buffer_add_char(dump->json, ']');
    add_children(dump, element);
    end_node(dump, element->node.span);
}

static void add_children(const Dump *dump, const Element *parent) {
    BUFFER_ADD(dump->json, ",\"children\":[");
    FOR_EACH (const Node, node, parent->children) {
        if (node->kind == NODE_ELEMENT)
            add_element(dump, (const Element *)node);
        else if (node->kind == NODE_INTERPOLATION)
            add_interpolation(dump, (const Interpolation *)node);
        else
            add_leaf(dump, node->kind == NODE_TEXT ? TYPE_TEXT : TYPE_COMMENT,
                     ((const TextNode *)node)->content, node->span);
        if (node->next != NULL) buffer_add_char(dump->json, ',');
    }
    buffer_add_char(dump->json, ']');
}

void dump_template(Unit *unit, const Element *root, Buffer *json) {
    if (unit->error_count != 0) return;
    const Dump dump = dump_begin(unit->source, json);
    begin_node(&dump, TYPE_ROOT);
    add_children(&dump, root);
    end_node(&dump, root->node.span);
}
