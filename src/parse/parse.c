// Children and elements: the descent itself.
#include "parse/parse.h"

#include "parse/parser.h"

static const char *parse_children(Parser *parser, Frame *frame, const char *at);

static bool has_html_encoding(const Element *element) {
    FOR_EACH (const Prop, prop, element->props)
        if (prop->kind == PROP_ATTRIBUTE && STR_IS(prop->name, "encoding") &&
            (STR_IS(prop->value, "text/html") || STR_IS(prop->value, "application/xhtml+xml")))
            return true;
    return false;
}

// Whether a child of an SVG or MathML element is read as it would be in HTML.
static bool returns_to_html(const Frame *parent, TagId child) {
    const TagId id = parent->element->info->id;
    if (parent->element->ns == NAMESPACE_SVG)
        return id == TAG_FOREIGN_OBJECT || id == TAG_DESC || id == TAG_TITLE;
    if (id == TAG_ANNOTATION_XML) return child == TAG_SVG || parent->holds_html;
    return id == TAG_MATH_TEXT && child != TAG_MGLYPH && child != TAG_MALIGNMARK;
}

static Namespace namespace_of(const Frame *parent, TagId id) {
    const Namespace outer = parent->element->ns;
    if (outer != NAMESPACE_HTML && !returns_to_html(parent, id)) return outer;
    if (id == TAG_SVG) return NAMESPACE_SVG;
    return id == TAG_MATH ? NAMESPACE_MATHML : NAMESPACE_HTML;
}

static bool is_custom_element(const Parser *parser, Str tag) {
    const vtc_strings globs = parser->unit->options->custom_elements;
    for (size_t i = 0; i < globs.count; i++)
        if (str_matches_glob(tag, globs.items[i])) return true;
    return false;
}

static bool is_cast_to_component(const Element *element) {
    FOR_EACH (const Prop, prop, element->props)
        if (prop->kind == PROP_ATTRIBUTE && prop->key == KEY_IS)
            return STR_STARTS(prop->value, "vue:");
    return false;
}

ElementKind element_kind(const Element *element) {
    const uint32_t structural =
        1 << PROP_IF | 1 << PROP_ELSE_IF | 1 << PROP_ELSE | 1 << PROP_FOR | 1 << PROP_SLOT;
    if (element->is_pre) return ELEMENT_PLAIN;
    if (element->info->id == TAG_SLOT) return ELEMENT_SLOT;
    if (element->info->id == TAG_TEMPLATE && (element->prop_kinds & structural))
        return ELEMENT_TEMPLATE;
    if (element->is_custom) return ELEMENT_PLAIN;
    if (UNLIKELY(element->prop_keys & 1 << KEY_IS) && is_cast_to_component(element))
        return ELEMENT_COMPONENT;
    return element->info->flags & TAG_IS_NATIVE ? ELEMENT_PLAIN : ELEMENT_COMPONENT;
}

static TextMode block_text_mode(const Element *block) {
    if (block->info->id != TAG_TEMPLATE) return TEXT_MODE_RAW;
    FOR_EACH (const Prop, prop, block->props)
        if (prop->kind == PROP_ATTRIBUTE && STR_IS(prop->name, "lang") && prop->value.length != 0 &&
            !STR_IS(prop->value, "html"))
            return TEXT_MODE_RAW;
    return TEXT_MODE_DATA;
}

// Which of the four elements that hold text has a name that starts with `start`, or none. Vue
// ignores their case from the third letter on.
static Str text_element_name(Str start) {
    static const Str names[] = {STR_INIT("script"), STR_INIT("style"), STR_INIT("title"),
                                STR_INIT("textarea")};
    if (start.data[0] != 's' && start.data[0] != 't') return (Str){0};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (start.length <= names[i].length &&
            (start.length < 2 || is_ascii_lower(start.data[1])) &&
            str_equal_ignoring_case(start, str_slice(names[i], 0, start.length)))
            return names[i];
    return (Str){0};
}

static TagId text_tag_id(const Element *element) {
    if (element->info->id != TAG_UNKNOWN) return element->info->id;
    const Str name = text_element_name(element->tag);
    return name.length == element->tag.length ? tag_info(name)->id : TAG_UNKNOWN;
}

static TextMode text_mode(const Parser *parser, const Frame *frame) {
    if (UNLIKELY(is_sfc_block(parser, frame))) return block_text_mode(frame->element);
    if (parser->in_xml) return TEXT_MODE_DATA;
    switch (text_tag_id(frame->element)) {
    case TAG_SCRIPT:
    case TAG_STYLE: return TEXT_MODE_RAW;
    case TAG_TITLE:
    case TAG_TEXTAREA: return TEXT_MODE_RCDATA;
    default: return TEXT_MODE_DATA;
    }
}

static void drop_first_newline(Element *element) {
    if (element->children == NULL || element->children->kind != NODE_TEXT) return;
    Str *content = &((TextNode *)element->children)->content;
    if (STR_STARTS(*content, "\n"))
        *content = str_after(*content, 1);
    else if (STR_STARTS(*content, "\r\n"))
        *content = str_after(*content, 2);
}

// The children and the end tag.
static const char *parse_content(Parser *parser, Frame *frame, const char *at) {
    Element *element = frame->element;
    const TagId id = element->ns == NAMESPACE_HTML ? element->info->id : TAG_OTHER;
    frame->mode = text_mode(parser, frame);
    frame->holds_html = element->info->id == TAG_ANNOTATION_XML && has_html_encoding(element);
    parser->in_xml |= element->ns != NAMESPACE_HTML;
    parser->pre_depth += id == TAG_PRE;
    if (UNLIKELY(frame->mode != TEXT_MODE_DATA) && at[-1] == '>')
        at = parse_special_text(parser, frame, at);
    at = parse_children(parser, frame, at);
    parser->pre_depth -= id == TAG_PRE;
    if (UNLIKELY(id == TAG_PRE || id == TAG_TEXTAREA)) drop_first_newline(element);
    if (UNLIKELY(parser->closing == NULL)) report_unclosed_element(parser, frame);
    return at;
}

static void add_block(Parser *parser, Element *element, Span content) {
    SfcBlock *block = ARENA_ARRAY(parser->arena, SfcBlock, 1);
    *block = (SfcBlock){NULL, element, content};
    *parser->block_link = block;
    parser->block_link = &block->next;
}

// The input ends within the name. Where that may yet start raw text, Vue takes it for text.
COLD static void end_in_tag_name(Parser *parser, const Frame *frame, const char *at) {
    const Str name = frame->element->tag;
    if (is_sfc_block(parser, frame) || (!parser->in_xml && text_element_name(name).data != NULL))
        add_text(parser, frame->parent, name, span_of(parser, name.data, parser->end), false);
    else
        report_unclosed_tag(parser, at);
}

static const char *parse_element(Parser *parser, Frame *parent, const char *at) {
    Element *element = ARENA_NEW(parser->arena, Element);
    element->node.kind = NODE_ELEMENT;
    element->node.span.start = offset_of(parser, at);
    Frame frame = {.parent = parent, .element = element, .link = &element->children};
    const bool was_in_v_pre = parser->in_v_pre;
    const char *name_end = find_tag_name_end(parser, at + 1);
    element->tag = str_between(at + 1, name_end);
    element->info = tag_info(element->tag);
    if (UNLIKELY(name_end == parser->end)) {
        end_in_tag_name(parser, &frame, at);
        return name_end;
    }
    at = *name_end == '>' ? name_end + 1 : parse_tag(parser, &frame, name_end);
    if (UNLIKELY(parser->has_run_out)) return at;
    if (UNLIKELY(++parser->depth > (uint32_t)MAX_NESTING + parser->is_sfc))
        unit_refuse_nesting(parser->unit, element_name_span(element), "elements");
    element->ns = namespace_of(parent, element->info->id);
    element->is_pre = parser->in_v_pre;
    element->is_custom = is_custom_element(parser, element->tag);
    element->kind = element_kind(element);
    add_node(parser, parent, &element->node);

    const char *content = at;
    const char *content_end = at;
    const char *end = at;
    if (!element->is_self_closing && !(element->info->flags & TAG_IS_VOID)) {
        at = parse_content(parser, &frame, at);
        content_end = parser->closing != NULL ? parser->end_tag : at;
        end = parser->closing == &frame ? at : content_end;
        if (parser->closing == &frame) parser->closing = NULL;
    } else if (UNLIKELY(is_sfc_block(parser, &frame)) && !element->is_self_closing) {
        // Even a void block starts raw text, which Vue then drops.
        frame.mode = TEXT_MODE_RAW;
        at = parse_special_text(parser, &frame, at);
    }
    element->node.span.end = offset_of(parser, end);
    if (UNLIKELY(is_sfc_block(parser, &frame)))
        add_block(parser, element, span_of(parser, content, content_end));
    parser->depth--;
    parser->in_v_pre = was_in_v_pre;
    if (parent->element->ns == NAMESPACE_HTML)
        parser->in_xml = false;
    else if (element->is_self_closing && !(element->info->flags & TAG_IS_VOID))
        parser->in_xml |= element->ns != NAMESPACE_HTML;
    return at;
}

// At a `<` that starts no tag.
static const char *parse_other_markup(Parser *parser, Frame *frame, const char *at) {
    if (at + 1 == parser->end) {
        with_help(parser->unit, report_unclosed_tag(parser, at), "write `&lt;` for a `<` in text");
        return parser->end;
    }
    if (at[1] == '!') return parse_declaration(parser, frame, at);
    if (at[1] == '?') return parse_instruction(parser, frame, at);
    add_text(parser, frame, (Str){at, 1}, span_of(parser, at, at + 1), false);
    return at + 1;
}

// Stops after an end tag that closes the element or an ancestor, or with the input.
static const char *parse_children(Parser *parser, Frame *frame, const char *at) {
    while (at < parser->end && parser->closing == NULL) {
        if (*at != '<')
            at = parse_text(parser, frame, at);
        else if (is_ascii_letter(peek(parser, at + 1)))
            at = parse_element(parser, frame, at);
        else if (peek(parser, at + 1) == '/')
            at = parse_end_tag(parser, frame, at);
        else
            at = parse_other_markup(parser, frame, at);
    }
    flush_text(parser, frame, NODE_ROOT);
    return at;
}

// `blocks` is NULL for a bare template.
static Element *parse_root(Unit *unit, Span span, SfcBlock **blocks) {
    const vtc_options *options = unit->options;
    const Delimiters delimiters = text_delimiters(options);
    Parser parser = {
        .unit = unit,
        .arena = &unit->arena,
        .base = unit->source->text.data,
        .end = unit->source->text.data + span.end,
        .stops = find_stops(&unit->arena, source_slice(unit->source, span)),
        .open = delimiters.open,
        .close = delimiters.close,
        .is_sfc = blocks != NULL,
        .keeps_comments = options->comments || options->dev,
        .condenses = options->whitespace != VTC_WHITESPACE_PRESERVE,
        .vue_parses_code = vue_parses_code(unit),
        .unclosed_until = unit->source->text.data,
        .block_link = blocks,
    };
    Element *root = ARENA_NEW(parser.arena, Element);
    root->node = (Node){NULL, span, NODE_ROOT};
    root->tag = STR("");
    root->info = tag_info(root->tag);
    Frame frame = {.element = root, .link = &root->children};
    parse_children(&parser, &frame, parser.base + span.start);
    return root;
}

Element *parse_template(Unit *unit, Span span) {
    return parse_root(unit, span, NULL);
}

SfcBlock *parse_sfc(Unit *unit) {
    SfcBlock *blocks = NULL;
    parse_root(unit, (Span){0, unit->source->text.length}, &blocks);
    return blocks;
}
