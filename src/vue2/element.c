// The attributes that shape an element, in the order in which Vue 2 takes them.
#include "vue2/parser.h"

static void forbid_side_effects(V2Parser *parser, V2Element *element) {
    const V2Attribute *type = v2_find_filled(element, V2_NAME_TYPE);
    if (element->info.id == TAG_SCRIPT && type != NULL &&
        !STR_IS(type->value.text, "text/javascript"))
        return;
    element->is_forbidden = true;
    with_help(parser->unit,
              report(parser->unit, CODE_SIDE_EFFECT_TAG, v2_tag_span(element),
                     "a template cannot hold a `<%.*s>`", STR_ARGS(element->tag)),
              "move it out of the template");
}

static const V2Code *take_whole(V2Parser *parser, V2Element *element, V2Name name) {
    V2Attribute *attribute = v2_take_filled(element, name);
    return attribute != NULL ? v2_keep(parser->arena, v2_whole(&attribute->value)) : NULL;
}

static void mark_later_branch(Arena *arena, V2Element *element, bool is_else, const V2Code *test) {
    element->is_else = is_else;
    if (is_else || test != NULL) v2_edit(arena, element)->else_if = test;
}

static void take_condition(V2Parser *parser, V2Element *element) {
    const V2Code *condition = take_whole(parser, element, V2_NAME_V_IF);
    if (condition != NULL) {
        v2_add_branch(parser->arena, element, condition, element);
        return;
    }
    const bool is_else = v2_take(element, V2_NAME_V_ELSE) != NULL;
    mark_later_branch(parser->arena, element, is_else,
                      take_whole(parser, element, V2_NAME_V_ELSE_IF));
}

// The code that gives the type of an <input v-model>, where that is not known yet.
static const V2Code *take_dynamic_type(Arena *arena, V2Element *input) {
    if (v2_find_filled(input, V2_NAME_V_MODEL) == NULL) return NULL;
    const V2Code *type = v2_find_bound(input, V2_NAME_TYPE) != NULL
                             ? v2_take_code(arena, input, V2_NAME_TYPE, V2_BOUND_OR_STATIC)
                             : NULL;
    V2Attribute *object = v2_find_filled(input, V2_NAME_V_BIND);
    if (type != NULL || object == NULL || v2_find_filled(input, V2_NAME_TYPE) != NULL) return type;
    const V2Code whole = v2_whole(&object->value);
    return v2_keep(arena, v2_derived(&whole, V2_JOIN(arena, STR("("), whole.text, STR(").type"))));
}

// A copy with the attributes that are not taken, and with `type` as its last.
static V2Element *copy_input(Arena *arena, const V2Element *input, V2Attribute type) {
    V2Element *copy =
        v2_new_element(arena, input->tag, input->info, input->node.span, input->parent);
    copy->attributes = ARENA_ARRAY(arena, V2Attribute, input->attribute_count + 1);
    for (uint32_t i = 0; i <= input->attribute_count; i++) {
        const V2Attribute *attribute = i < input->attribute_count ? &input->attributes[i] : &type;
        if (attribute->is_taken) continue;
        copy->attributes[copy->attribute_count++] = *attribute;
        copy->names |= (uint64_t)1 << attribute->known;
    }
    return copy;
}

static const V2Code *type_test(Arena *arena, const V2Code *type, Str name, const V2Code *also) {
    Str test = V2_JOIN(arena, STR("("), v2_code_text(arena, type), STR(")==='"), name, STR("'"));
    if (also != NULL) test = V2_JOIN(arena, test, STR("&&("), also->text, STR(")"));
    return v2_keep(arena, v2_derived(type, test));
}

// v-model's code depends on the type, so the input becomes three: checkbox, radio and the rest.
static V2Element *expand_input(V2Parser *parser, V2Element *input, const V2Code *type) {
    static const Str fixed_types[] = {STR_INIT("checkbox"), STR_INIT("radio")};
    Arena *arena = parser->arena;
    const V2Code *condition = take_whole(parser, input, V2_NAME_V_IF);
    const bool is_else = v2_take(input, V2_NAME_V_ELSE) != NULL;
    const V2Code *else_if = take_whole(parser, input, V2_NAME_V_ELSE_IF);
    V2Element *first = NULL;
    for (size_t i = 0; i <= COUNT_OF(fixed_types); i++) {
        const bool is_fixed = i < COUNT_OF(fixed_types);
        const V2Attribute attribute = {
            .name = is_fixed ? STR("type") : STR(":type"),
            .value = {.text = is_fixed ? fixed_types[i] : v2_code_text(arena, type),
                      .span = type->origin->span},
            .span = type->origin->span,
            .known = is_fixed ? V2_NAME_TYPE : v2_short_binding(V2_NAME_TYPE),
        };
        V2Element *copy = copy_input(arena, input, attribute);
        if (first == NULL) {
            first = copy;
            v2_take_loop(parser, copy);
            v2_take(input, V2_NAME_V_FOR); // the first copy's loop is around all three
        }
        v2_resolve_element(parser, copy);
        v2_add_branch(arena, first,
                      is_fixed ? type_test(arena, type, fixed_types[i], condition) : condition,
                      copy);
    }
    mark_later_branch(arena, first, is_else, is_else ? NULL : else_if);
    return first;
}

static void keep_attributes_as_written(Arena *arena, V2Element *element) {
    V2Props attrs = {0};
    for (uint32_t i = 0; i < element->attribute_count; i++) {
        V2Attribute *attribute = &element->attributes[i];
        if (!attribute->is_taken)
            v2_add_prop(arena, &attrs, attribute->name, v2_string(&attribute->value));
    }
    if (attrs.first != NULL)
        element->attrs = attrs;
    else if (!element->is_pre)
        element->is_plain = true;
}

static bool takes_slots(Arena *arena, const V2Element *element) {
    if (LIKELY((element->names >> V2_NAME_IS & 7) == 0))
        return !(element->info.flags & V2_TAG_NATIVE);
    if (v2_find_bound(element, V2_NAME_IS) != NULL) return true;
    const V2Attribute *is = v2_find_filled(element, V2_NAME_IS);
    const TagInfo info = is != NULL ? v2_classify_tag(arena, is->value.text) : element->info;
    return !(info.flags & V2_TAG_NATIVE);
}

static V2Namespace namespace_of(const V2Element *element) {
    if (element->parent != NULL && element->parent->ns != V2_NAMESPACE_HTML)
        return element->parent->ns;
    if (element->info.flags & TAG_V2_SVG) return V2_NAMESPACE_SVG;
    return element->info.id == TAG_MATH ? V2_NAMESPACE_MATH : V2_NAMESPACE_HTML;
}

V2Element *v2_open_element(V2Parser *parser, V2Element *element) {
    const TagId tag = element->info.id;
    element->ns = namespace_of(element);
    element->takes_slots = takes_slots(parser->arena, element);
    if (UNLIKELY(tag == TAG_SCRIPT || tag == TAG_STYLE)) forbid_side_effects(parser, element);
    if (tag == TAG_PRE) parser->in_pre_tag = true;
    const V2Code *type = tag == TAG_INPUT ? take_dynamic_type(parser->arena, element) : NULL;
    if (UNLIKELY(type != NULL)) element = expand_input(parser, element, type);

    if (!parser->in_v_pre && v2_take(element, V2_NAME_V_PRE) != NULL)
        parser->in_v_pre = element->is_pre = true;
    if (UNLIKELY(parser->in_v_pre)) {
        keep_attributes_as_written(parser->arena, element);
    } else if (!element->is_resolved) {
        if (v2_find(element, V2_NAME_V_FOR) != NULL) v2_take_loop(parser, element);
        take_condition(parser, element);
        if (v2_take(element, V2_NAME_V_ONCE) != NULL) element->is_once = element->is_dynamic = true;
    }
    return element;
}

static void take_key(V2Parser *parser, V2Element *element) {
    const V2Code *key = v2_take_code(parser->arena, element, V2_NAME_KEY, V2_BOUND_OR_STATIC);
    if (key == NULL) return;
    v2_edit(parser->arena, element)->key = key;
    if (!v2_is_fragment(element)) return;
    with_help(
        parser->unit,
        report(parser->unit, CODE_KEY_WITHOUT_ELEMENT, v2_span_of_any_form(element, V2_NAME_KEY),
               "in Vue 2 a `<%.*s>` makes no node that could hold a key", STR_ARGS(element->tag)),
        element->info.id == TAG_SLOT ? "put the key on an element around it"
                                     : "put a key on each element inside it");
}

static void take_ref(V2Parser *parser, V2Element *element) {
    const V2Code *ref = v2_take_code(parser->arena, element, V2_NAME_REF, V2_BOUND_OR_STATIC);
    if (ref == NULL) return;
    v2_edit(parser->arena, element)->ref = ref;
    const V2Element *looped = element;
    while (looped != NULL && looped->more->loop == NULL) looped = looped->parent;
    element->has_ref_in_loop = looped != NULL;
}

static bool has_attributes_left(const V2Element *element) {
    for (uint32_t i = 0; i < element->attribute_count; i++)
        if (!element->attributes[i].is_taken) return true;
    return false;
}

void v2_resolve_element(V2Parser *parser, V2Element *element) {
    Arena *arena = parser->arena;
    element->is_resolved = true;
    take_key(parser, element);
    element->is_plain = element->more->key == NULL && element->more->scoped_slots == NULL &&
                        !has_attributes_left(element);
    if (element->info.id == TAG_TEMPLATE) element->is_dynamic = true;
    if (element->is_plain) return;

    take_ref(parser, element);
    v2_take_slot_attributes(parser, element);
    const V2Code *component = v2_take_code(arena, element, V2_NAME_IS, V2_BOUND_OR_STATIC);
    if (component != NULL) v2_edit(arena, element)->component = component;
    if (v2_take(element, V2_NAME_INLINE_TEMPLATE) != NULL)
        element->is_inline_template = element->is_dynamic = true;
    v2_take_class_and_style(parser, element);
    v2_sort_attributes(parser, element);
}
