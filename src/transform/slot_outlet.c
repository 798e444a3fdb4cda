#include "base/text.h"
#include "transform/attributes.h"
#include "transform/expression.h"
#include "transform/props.h"
#include "transform/slots.h"

Outlet read_outlet(Transform *transform, Visit *visit) {
    Gen *name = NULL;
    transform->outlet_count++;
    for (Attribute **link = &visit->attributes; *link != NULL;) {
        Attribute *attribute = *link;
        const bool is_bare = attribute->kind == PROP_ATTRIBUTE && !has_value(attribute);
        if (is_bare || attribute->key == KEY_NAME) {
            if (!is_bare) name = note_locals(transform, attribute_value(transform, attribute));
            *link = attribute->next;
            continue;
        }
        if (attribute->kind == PROP_ATTRIBUTE || attribute->kind == PROP_BIND)
            rename_attribute(transform, attribute,
                             text_camelize(transform->arena, attribute->prop->name));
        link = &attribute->next;
    }
    Props props;
    build_props(transform, visit, PROPS_OF_ELEMENT, &props);
    if (props.runtime_directives.count != 0) {
        Unit *unit = transform->unit;
        const Attribute *directive = props.runtime_directives.items[0];
        with_help(unit,
                  report(unit, CODE_DIRECTIVE_ON_OUTLET, directive->prop->span,
                         "a `<slot>` has no element for `%s` to work on",
                         written_name(transform, directive)),
                  "put the directive on an element around the `<slot>`");
    }
    return (Outlet){name != NULL ? name : gen_string(transform->arena, STR("default")), props.code};
}

void transform_outlet(Transform *transform, Visit *visit) {
    Arena *arena = transform->arena;
    const Outlet outlet = read_outlet(transform, visit);
    const bool has_fallback = visit->element->children != NULL;
    const bool omits_scope_id = omits_slot_scope_id(transform->component);
    Gen *arguments[5] = {
        gen_raw(arena, transform->has_prefixes ? STR("_ctx.$slots") : STR("$slots")), outlet.name};
    uint32_t count = 2;
    if (outlet.props != NULL || has_fallback || omits_scope_id)
        arguments[count++] = outlet.props != NULL ? outlet.props : GEN_RAW(arena, "{}");
    if (has_fallback)
        arguments[count++] = GEN(
            gen_function(arena, NULL, BODY_EXPRESSION, gen_children(arena, visit->item, false)));
    else if (omits_scope_id)
        arguments[count++] = GEN_RAW(arena, "undefined");
    if (omits_scope_id) arguments[count++] = GEN_RAW(arena, "true");
    GenList *call = gen_list(arena, GEN_CALL, arguments, count);
    call->origin = visit->element->node.span.start + 1;
    visit->item->code = use_call(transform, call, HELPER_RENDER_SLOT);
}
