// Attributes whose names only the running code knows become one call over the merged props.
#include "ssr/server.h"

#include "transform/attributes.h"
#include "transform/static_style.h"

Gen *server_props(Transform *transform, const Props *props) {
    Arena *arena = transform->arena;
    if (props->runtime_directives.count == 0 &&
        (props->code == NULL || props->code->kind != GEN_CALL))
        return props->code;
    // Vue takes any call here for mergeProps, and carries on with its arguments.
    GenList *sources = props->code == NULL             ? gen_empty_list(arena, GEN_CALL)
                       : props->code->kind == GEN_CALL ? AS(GenList, props->code)
                                                       : GEN_LIST(arena, GEN_CALL, props->code);
    for (uint32_t i = 0; i < props->runtime_directives.count; i++) {
        GenList *call = directive_arguments(transform, props->runtime_directives.items[i]);
        call->gen.kind = GEN_CALL;
        gen_insert(arena, call, 0, GEN_RAW(arena, "_ctx"));
        gen_append(arena, sources, use_call(transform, call, HELPER_SSR_GET_DIRECTIVE_PROPS));
    }
    return sources->members.count == 1 ? sources->members.items[0]
                                       : use_call(transform, sources, HELPER_MERGE_PROPS);
}

// The runtime keeps the case of attributes for some tags, and leaves `value` out of a textarea.
static Gen *with_tag(Arena *arena, const Element *element, Gen *call) {
    const TagFlags flags = element->info->flags;
    if (element->info->id == TAG_TEXTAREA || has_hyphen(element) ||
        ((flags & TAG_IS_SVG) != 0 && (element->ns == NAMESPACE_SVG || (flags & TAG_IS_HTML) == 0)))
        gen_append(arena, AS(GenList, call), gen_string(arena, element->tag));
    return call;
}

// Makes `*props` keep its value in a new variable, and returns that.
static Gen *keep_in_temporary(Transform *transform, Gen **props) {
    Arena *arena = transform->arena;
    Gen *variable = GEN_PHRASE(arena, "_temp",
                               gen_number(arena, GEN_NUMBER, transform->render->temporaries++), "");
    *props = GEN(GEN_LIST(arena, GEN_CONCAT, variable, GEN_PHRASE(arena, " = ", *props, "")));
    return variable;
}

static Gen *textarea_content(Transform *transform, const Item *textarea, Gen **props) {
    Arena *arena = transform->arena;
    const Item *first = textarea->children;
    if (first != NULL && first->has_interpolation) return NULL;
    Gen *variable = keep_in_temporary(transform, props);
    const bool has_text =
        first != NULL && (first->kind == ITEM_TEXT || first->kind == ITEM_COMMENT);
    Gen *otherwise = has_text        ? first->code
                     : first != NULL ? GEN_RAW(arena, "undefined")
                                     : gen_string(arena, STR(""));
    return CALL(transform, HELPER_SSR_INTERPOLATE,
                gen_inline_conditional(arena, GEN_PHRASE(arena, "\"value\" in ", variable, ""),
                                       GEN_PHRASE(arena, "", variable, ".value"), otherwise));
}

static Gen *add_model_props(Transform *transform, Gen **props, Gen *model) {
    Arena *arena = transform->arena;
    Gen *variable = keep_in_temporary(transform, props);
    Gen *merged = CALL(transform, HELPER_MERGE_PROPS, variable, NULL);
    AS(GenList, merged)->members.items[1] =
        CALL(transform, HELPER_SSR_GET_DYNAMIC_MODEL_PROPS, variable, model);
    *props = GEN_PHRASE(arena, "(", GEN(GEN_LIST(arena, GEN_COMMAS, *props, merged)), ")");
    return variable;
}

// A custom directive may supply the content of an empty element.
static Gen *directive_content(Transform *transform, Gen *variable) {
    Arena *arena = transform->arena;
    return gen_inline_conditional(
        arena, GEN_PHRASE(arena, "\"textContent\" in ", variable, ""),
        CALL(transform, HELPER_SSR_INTERPOLATE, GEN_PHRASE(arena, "", variable, ".textContent")),
        GEN_PHRASE(arena, "", variable, ".innerHTML ?? ''"));
}

MergedProps merge_attributes(Transform *transform, Visit *visit) {
    bind_static_style(transform, visit);
    Props built;
    build_props(transform, visit, PROPS_AS_MARKUP, &built);
    Gen *merged = server_props(transform, &built);
    if (merged == NULL) return (MergedProps){0};
    Gen *call = CALL(transform, HELPER_SSR_RENDER_ATTRS, merged);
    Gen **props = &AS(GenList, call)->members.items[0];
    const bool has_own_content =
        find_valued_directive(visit->attributes, KIND(PROP_TEXT) | KIND(PROP_HTML)) != NULL;
    const TagId tag = visit->element->info->id;
    Gen *content = NULL;
    if (tag == TAG_TEXTAREA) {
        if (!has_own_content) content = textarea_content(transform, visit->item, props);
    } else {
        const bool is_input = tag == TAG_INPUT;
        const Attribute *model = find_valued_directive(visit->attributes, KIND(PROP_MODEL));
        Gen *variable = NULL;
        if (model != NULL && (is_input || visit->element->is_custom))
            variable = add_model_props(transform, props, model->value);
        if (!is_input && built.runtime_directives.count != 0 && visit->item->children == NULL &&
            !has_own_content)
            content = directive_content(
                transform, variable != NULL ? variable : keep_in_temporary(transform, props));
    }
    return (MergedProps){with_tag(transform->arena, visit->element, call), content};
}
