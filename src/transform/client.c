#include "transform/client.h"

#include "transform/asset_url.h"
#include "transform/attributes.h"
#include "transform/directives.h"
#include "transform/element.h"
#include "transform/hoist_static.h"
#include "transform/slots.h"
#include "transform/static_style.h"
#include "transform/text.h"
#include "transform/traverse.h"
#include "transform/vnode.h"

static void transform_element(Transform *transform, Visit *visit) {
    static const NodeTransform node_transforms[] = {
        {SLOT_TEMPLATES, 0, check_slot_template, NULL},
        {SLOT_TEMPLATES, KIND(PROP_FOR), enter_slot_loop, exit_slot_loop},
        {COMPONENTS | SLOT_TEMPLATES, KIND(PROP_SLOT), prefix_directives, NULL},
        {OUTLETS, 0, transform_outlet, NULL},
        {PLAIN | COMPONENTS, 0, NULL, build_vnode},
        {COMPONENTS | SLOT_TEMPLATES, KIND(PROP_SLOT), enter_slot_scope, exit_slot_scope},
        {ALL_ELEMENTS, 0, NULL, finish_element_text},
        {PLAIN, 0, refuse_side_effect_tag, NULL},
        {PLAIN | COMPONENTS, KIND(PROP_ATTRIBUTE), bind_static_style, NULL},
        {COMPONENTS, 0, NULL, finish_transition},
        {PLAIN | COMPONENTS, KIND(PROP_ATTRIBUTE), import_assets, NULL},
    };
    run_node_transforms(transform, visit, node_transforms, COUNT_OF(node_transforms));
}

const Preset CLIENT_PRESET = {
    .makes_vnodes = true,
    .transform_element = transform_element,
    .directives =
        {
            [PROP_BIND] = transform_bind,
            [PROP_ON] = transform_on,
            [PROP_MODEL] = transform_model,
            [PROP_SHOW] = transform_show,
            [PROP_HTML] = transform_html,
            [PROP_TEXT] = transform_text,
        },
};

static Gen *root_code(Transform *transform, const Item *root) {
    const Item *first = root->children;
    if (first == NULL) return NULL;
    if (first->next != NULL)
        return GEN(new_fragment(transform, gen_children(transform->arena, root, false), NULL,
                                root_fragment_flags(transform, root)));
    if (first->code->kind == GEN_VNODE) make_block(transform, AS(GenVNode, first->code));
    return first->code;
}

void transform_for_client(Unit *unit, const Element *root, const Component *component,
                          Render *render) {
    Transform transform;
    transform_begin(&transform, unit, component, &CLIENT_PRESET, render);
    Item *top = new_item(&transform, ITEM_ROOT, &root->node);
    Siblings children;
    begin_children(&children, top, NULL);
    visit_nodes(&transform, &children, root->children);
    if (unit->error_count != 0) return;
    merge_text(&transform, &children);
    if (only_child(top) == NULL) wrap_text(&transform, &children);
    if (transform.hoists_static) hoist_static(&transform, top);
    render->body = root_code(&transform, top);
}
