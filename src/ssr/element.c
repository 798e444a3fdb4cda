// Builds the start tag of a plain element, as literal markup where the attribute names are known.
#include "ssr/server.h"

#include "base/text.h"
#include "html/attributes.h"
#include "html/escape.h"
#include "transform/attributes.h"
#include "transform/directives.h"
#include "transform/static_style.h"
#include "transform/traverse.h"

typedef struct {
    Transform *transform;
    Visit *visit;
    GenList *parts;
    bool is_merged;
    Gen *content; // in place of the children, or NULL
    GenList *class_call;
    GenList *style_call;
    const Prop *static_class;
    GenText *static_class_markup;
    Gen *static_style;
    uint32_t static_style_at; // among the parts
} StartTag;

static void add(StartTag *tag, Gen *part) {
    gen_append(tag->transform->arena, tag->parts, part);
}

static TagId id_of(const StartTag *tag) {
    return tag->visit->element->info->id;
}

void set_text_content(Transform *transform, Item *item, Gen *value) {
    item->children = new_item(transform, ITEM_TEXT, item->node);
    item->children->has_interpolation = true;
    item->children->code = value;
}

static void add_merged_attributes(StartTag *tag) {
    const MergedProps merged = merge_attributes(tag->transform, tag->visit);
    if (merged.markup != NULL) add(tag, merged.markup);
    tag->content = merged.content;
}

static void add_class(StartTag *tag, Gen *value) {
    Arena *arena = tag->transform->arena;
    tag->class_call = AS(GenList, CALL(tag->transform, HELPER_SSR_RENDER_CLASS, value));
    add(tag, MARKUP(arena, " class=\""));
    add(tag, GEN(tag->class_call));
    add(tag, MARKUP(arena, "\""));
}

// All styles go into one call, which stands where the first of them did.
static void add_style(StartTag *tag, Gen *value) {
    Arena *arena = tag->transform->arena;
    if (tag->style_call == NULL) {
        Gen *first = tag->static_style != NULL ? tag->static_style : value;
        tag->style_call = AS(GenList, CALL(tag->transform, HELPER_SSR_RENDER_STYLE, first));
        if (tag->static_style == NULL) {
            tag->static_style_at = tag->parts->members.count;
            add(tag, NULL);
        }
        tag->parts->members.items[tag->static_style_at] = MARKUP(arena, " style=\"");
        gen_insert(arena, tag->parts, tag->static_style_at + 1, GEN(tag->style_call));
        gen_insert(arena, tag->parts, tag->static_style_at + 2, MARKUP(arena, "\""));
        if (first == value) return;
    }
    gen_merge_into_array(arena, &tag->style_call->members.items[0], value);
}

static Str style_text(Arena *arena, const Table *style) {
    Buffer css = buffer_new(arena, 32 * (size_t)style->count);
    FOR_EACH (const TableEntry, declaration, style->first) {
        Str name = declaration->key;
        if (!STR_STARTS(name, "--")) name = text_hyphenate(arena, name);
        if (STR_STARTS(name, "webkit-") || STR_STARTS(name, "moz-") || STR_STARTS(name, "ms-"))
            BUFFER_ADD(&css, "-");
        buffer_add(&css, name);
        BUFFER_ADD(&css, ":");
        buffer_add(&css, style_value(declaration));
        BUFFER_ADD(&css, ";");
    }
    return buffer_str(&css);
}

static Gen *add_literal(StartTag *tag, Str name, Str value) {
    Buffer html = buffer_new(tag->transform->arena, (size_t)name.length + value.length + 4);
    html_add_attribute(&html, name, value);
    Gen *markup = gen_markup(tag->transform->arena, buffer_str(&html));
    add(tag, markup);
    return markup;
}

static void add_static_style(StartTag *tag, Str css) {
    Arena *arena = tag->transform->arena;
    const Table *style = parse_style(arena, css);
    if (tag->style_call != NULL) {
        add_style(tag, style_object(arena, style));
        return;
    }
    tag->static_style = style_object(arena, style);
    tag->static_style_at = tag->parts->members.count;
    add_literal(tag, STR("style"), style_text(arena, style));
}

// The attribute that reflects a DOM property of another name, or the name itself.
static Str reflected_name(Str name) {
    if (STR_IS(name, "className")) return STR("class");
    if (STR_IS(name, "htmlFor")) return STR("for");
    if (STR_IS(name, "httpEquiv")) return STR("http-equiv");
    return STR_IS(name, "acceptCharset") ? STR("accept-charset") : name;
}

static bool has_dom_property(const Element *element, Str name) {
    const Str tag = element->tag;
    if (element->is_custom) return false;
    if (STR_IS(name, "className")) return element->ns != NAMESPACE_SVG;
    if (element->ns != NAMESPACE_HTML) return false;
    if (STR_IS(name, "htmlFor"))
        return STR_IS(tag, "label") || STR_IS(tag, "output") || STR_IS(tag, "script");
    return STR_IS(name, "httpEquiv") ? STR_IS(tag, "meta") : STR_IS(tag, "form");
}

static void add_plain_attribute(StartTag *tag, const Attribute *attribute) {
    const Prop *prop = attribute->prop;
    if (prop->key == KEY_VALUE && id_of(tag) == TAG_TEXTAREA && has_value(attribute)) {
        tag->content =
            prop->value.length != 0 ? gen_escaped(tag->transform->arena, prop->value) : NULL;
        return;
    }
    if (tag->is_merged || prop->key == KEY_KEY || prop->key == KEY_REF) return;
    if (prop->key == KEY_STYLE && has_value(attribute)) {
        add_static_style(tag, prop->value);
        return;
    }
    Str name = reflected_name(prop->name);
    if (name.data != prop->name.data &&
        (!has_dom_property(tag->visit->element, prop->name) ||
         find_named(tag->visit->attributes, name, MAY_BE_BARE) != NULL))
        name = prop->name;
    Gen *markup = add_literal(tag, name, prop->value);
    if (prop->key == KEY_CLASS && has_value(attribute)) {
        tag->static_class = prop;
        tag->static_class_markup = AS(GenText, markup);
    }
}

static bool is_safe_name(Str name) {
    for (uint32_t i = 0; i < name.length; i++) {
        const char c = name.data[i];
        if (c == '>' || c == '/' || c == '=' || c == '"' || c == '\'' || is_html_space(c))
            return false;
    }
    return true;
}

static void add_bound_attribute(StartTag *tag, const Attribute *directive, Str key, Gen *value) {
    Transform *transform = tag->transform;
    Arena *arena = transform->arena;
    const Str name = has_hyphen(tag->visit->element) ? key : text_lower(arena, reflected_name(key));
    if ((attribute_flags(name) & ATTRIBUTE_IS_BOOLEAN) != 0) {
        add(tag,
            gen_inline_conditional(arena, CALL(transform, HELPER_SSR_INCLUDE_BOOLEAN_ATTR, value),
                                   gen_string(arena, arena_concat(arena, STR(" "), name)),
                                   gen_string(arena, STR(""))));
    } else if (is_safe_name(name)) {
        const Helper helper =
            STR_IS(name, "hidden") ? HELPER_SSR_RENDER_DYNAMIC_ATTR : HELPER_SSR_RENDER_ATTR;
        add(tag, CALL(transform, helper, gen_string(arena, key), value));
    } else {
        Unit *unit = transform->unit;
        with_help(unit,
                  report(unit, CODE_SSR_UNSAFE_ATTRIBUTE, prop_name_span(directive->prop),
                         "`%s` cannot be written as the name of an HTML attribute",
                         excerpt(unit, key)),
                  "leave out quotes, slashes, `=` and `>`");
    }
}

static void add_directive_result(StartTag *tag, Attribute *directive) {
    Transform *transform = tag->transform;
    DirectiveTransform *transform_directive = transform->preset->directives[directive->kind];
    if (transform_directive == NULL || directive->kind == PROP_ON) return;
    DirectiveResult result = {0};
    transform_directive(transform, tag->visit, directive, &result);
    if (result.markup != NULL) add(tag, result.markup);
    if (result.count == 0) return;
    const Property *property = result.properties[0];
    if (property->meaning == KEY_CLASS)
        add_class(tag, property->value);
    else if (property->meaning == KEY_STYLE)
        add_style(tag, property->value);
    else if (property->meaning != KEY_KEY && property->meaning != KEY_REF)
        add_bound_attribute(tag, directive, property->name, property->value);
}

static void add_directive(StartTag *tag, Attribute *directive) {
    Transform *transform = tag->transform;
    const bool is_textarea_value =
        directive->kind == PROP_BIND && directive->key == KEY_VALUE && id_of(tag) == TAG_TEXTAREA;
    if (directive->kind == PROP_HTML && directive->value != NULL)
        tag->content = GEN_PHRASE(transform->arena, "(", directive->value, ") ?? ''");
    else if (directive->value != NULL &&
             (directive->kind == PROP_TEXT || (is_textarea_value && !tag->is_merged)))
        set_text_content(transform, tag->visit->item, directive->value);
    else if (directive->kind == PROP_SLOT)
        report_slot_on_element(transform, directive);
    else if (!tag->is_merged)
        add_directive_result(tag, directive);
}

// v-show goes last, so that its `display: none` wins.
static void move_show_to_end(Visit *visit) {
    if (!visit_has(visit, KIND(PROP_SHOW))) return;
    Attribute *show = take_directive(visit, KIND(PROP_SHOW));
    append_attribute(visit, show);
}

// Only v-model reads these.
static bool is_checkbox_setting(const StartTag *tag, const Attribute *attribute) {
    const Str name = attribute->prop->name;
    return id_of(tag) == TAG_INPUT &&
           (attribute->kind == PROP_ATTRIBUTE || attribute->kind == PROP_BIND) &&
           (STR_IS(name, "true-value") || STR_IS(name, "false-value"));
}

void build_start_tag(Transform *transform, Visit *visit) {
    Arena *arena = transform->arena;
    StartTag tag = {
        .transform = transform,
        .visit = visit,
        .parts = gen_empty_list(arena, GEN_TEMPLATE),
        .is_merged = visit_has(visit, KIND(PROP_CUSTOM) | KIND(PROP_IS)) ||
                     has_open_binding(visit->attributes),
    };
    add(&tag, MARKUP(arena, "<"));
    add(&tag, gen_markup(arena, visit->element->tag));
    move_show_to_end(visit);
    if (tag.is_merged) add_merged_attributes(&tag);
    FOR_EACH (Attribute, attribute, visit->attributes) {
        if (is_checkbox_setting(&tag, attribute)) continue;
        if (attribute->kind == PROP_ATTRIBUTE)
            add_plain_attribute(&tag, attribute);
        else
            add_directive(&tag, attribute);
    }
    if (tag.class_call != NULL && tag.static_class != NULL) {
        gen_merge_into_array(arena, &tag.class_call->members.items[0],
                             gen_string(arena, tag.static_class->value));
        if (tag.static_class->value.length != 0) tag.static_class_markup->text.length = 0;
    }
    if (transform->component->scope_id.data != NULL)
        add_literal(&tag, transform->component->scope_id, (Str){0});
    visit->item->attributes = visit->attributes;
    visit->item->code = GEN(tag.parts);
    if (tag.content == NULL) return;
    visit->item->children = new_item(transform, ITEM_MARKUP, visit->item->node);
    visit->item->children->code = tag.content;
}
