// v-model and v-show, which on the server only set the state that the page starts in.
#include "ssr/server.h"

#include "transform/attributes.h"
#include "transform/directives.h"

void transform_server_show(Transform *transform, Visit *visit, Attribute *directive,
                           DirectiveResult *result) {
    (void)visit;
    Arena *arena = transform->arena;
    if (directive->value == NULL) {
        report_missing_value(transform, directive, "condition");
        return;
    }
    Gen *hidden = gen_pair(arena, STR("display"), gen_string(arena, STR("none")));
    add_result(arena, result, STR("style"), NULL,
               gen_inline_conditional(arena, directive->value, GEN_RAW(arena, "null"), hidden))
        ->meaning = KEY_STYLE;
}

static Gen *value_named(Transform *transform, Attribute *attributes, Str name) {
    Attribute *found = find_named(attributes, name, NEEDS_VALUE);
    return found != NULL ? attribute_value(transform, found) : NULL;
}

static Gen *own_value(Transform *transform, Attribute *attributes, Str otherwise) {
    Gen *value = value_named(transform, attributes, STR("value"));
    return value != NULL ? value : gen_raw(transform->arena, otherwise);
}

static bool is_preselected(const Item *option) {
    FOR_EACH (const Attribute, attribute, option->attributes)
        if (attribute->kind == PROP_ATTRIBUTE && STR_IS(attribute->prop->name, "selected"))
            return true;
    return false;
}

static void select_option(Transform *transform, const Item *option, Gen *model) {
    Arena *arena = transform->arena;
    Gen *value = own_value(transform, option->attributes, STR("null"));
    use_helper(transform, HELPER_SSR_INCLUDE_BOOLEAN_ATTR);
    Gen *contains = CALL(transform, HELPER_SSR_LOOSE_CONTAIN, model, value);
    Gen *equals = CALL(transform, HELPER_SSR_LOOSE_EQUAL, model, value);
    GenBranch *matches = gen_branch(
        arena, GEN_CONDITIONAL, GEN_PHRASE(arena, "Array.isArray(", model, ")"), contains, equals);
    gen_append(arena, AS(GenList, option->code),
               gen_inline_conditional(
                   arena, CALL(transform, HELPER_SSR_INCLUDE_BOOLEAN_ATTR, GEN(matches)),
                   gen_string(arena, STR(" selected")), gen_string(arena, STR(""))));
}

static void select_options(Transform *transform, const Item *parent, Gen *model) {
    FOR_EACH (const Item, child, parent->children) {
        if (child->kind != ITEM_ELEMENT || item_element(child)->info->id == TAG_OPTGROUP)
            select_options(transform, child, model);
        else if (is_element_of_kind(child, ELEMENT_PLAIN) &&
                 item_element(child)->info->id == TAG_OPTION && !is_preselected(child))
            select_option(transform, child, model);
    }
}

static Gen *model_of_type(Transform *transform, const Visit *visit, Gen *model) {
    Gen *call = CALL(transform, HELPER_SSR_RENDER_DYNAMIC_MODEL,
                     value_named(transform, visit->attributes, STR("type")), model,
                     own_value(transform, visit->attributes, STR("undefined")));
    Gen *true_value = value_named(transform, visit->attributes, STR("true-value"));
    if (true_value != NULL) gen_append(transform->arena, AS(GenList, call), true_value);
    return call;
}

void transform_server_model(Transform *transform, Visit *visit, Attribute *directive,
                            DirectiveResult *result) {
    Arena *arena = transform->arena;
    if (visit->element->kind != ELEMENT_PLAIN) {
        transform_component_model(transform, visit, directive, result);
        return;
    }
    Gen *model = directive->value;
    if (model == NULL) {
        report_missing_value(transform, directive, "name");
        return;
    }
    const Control control = control_of(transform, visit, directive);
    const Attribute *value = find_named(visit->attributes, STR("value"), NEEDS_VALUE);
    if (value != NULL && (control == CONTROL_TEXT || control == CONTROL_TEXTAREA))
        report_model_with_value(transform, directive, value);
    switch (control) {
    case CONTROL_TEXT: add_result(arena, result, STR("value"), NULL, model); break;
    case CONTROL_TEXTAREA: set_text_content(transform, visit->item, model); break;
    case CONTROL_SELECT: select_options(transform, visit->item, model); break;
    case CONTROL_RADIO:
        add_result(arena, result, STR("checked"), NULL,
                   CALL(transform, HELPER_SSR_LOOSE_EQUAL, model,
                        own_value(transform, visit->attributes, STR("undefined"))));
        break;
    case CONTROL_CHECKBOX:
    case CONTROL_BOUND_TYPE: result->markup = model_of_type(transform, visit, model); break;
    case CONTROL_OPEN_BINDING: // the merged props see to it
    case CONTROL_UNSUPPORTED: break;
    }
}
