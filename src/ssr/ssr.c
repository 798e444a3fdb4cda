#include "ssr/ssr.h"

#include "ssr/server.h"
#include "transform/asset_url.h"
#include "transform/attributes.h"
#include "transform/directives.h"
#include "transform/expression.h"
#include "transform/scope.h"
#include "transform/static_style.h"
#include "transform/traverse.h"

static void transform_element(Transform *transform, Visit *visit) {
    static const NodeTransform node_transforms[] = {
        {SLOT_TEMPLATES, KIND(PROP_FOR), enter_slot_loop, exit_slot_loop},
        {ALL_ELEMENTS, ~KIND(PROP_ATTRIBUTE), prefix_directives, NULL},
        {OUTLETS, 0, transform_server_outlet, NULL},
        {PLAIN | COMPONENTS, 0, pass_attributes_down, NULL},
        {ALL_ELEMENTS, 0, pass_css_variables_down, NULL},
        {PLAIN, 0, NULL, build_start_tag},
        {COMPONENTS, 0, enter_server_component, exit_server_component},
        {COMPONENTS | SLOT_TEMPLATES, KIND(PROP_SLOT), enter_slot_scope, exit_slot_scope},
        {COMPONENTS, KIND(PROP_ATTRIBUTE), bind_static_style, NULL},
        {PLAIN | COMPONENTS, KIND(PROP_ATTRIBUTE), import_assets, NULL},
    };
    run_node_transforms(transform, visit, node_transforms, COUNT_OF(node_transforms));
}

static const Preset SERVER_PRESET = {
    .transform_element = transform_element,
    .enter_branch = enter_server_branch,
    .directives =
        {
            [PROP_BIND] = transform_bind,
            [PROP_ON] = transform_handler,
            [PROP_MODEL] = transform_server_model,
            [PROP_SHOW] = transform_server_show,
        },
};

void transform_for_server(Unit *unit, const Element *root, const Component *component,
                          Render *render) {
    Transform transform;
    transform_begin(&transform, unit, component, &SERVER_PRESET, render);
    Server server = {.root = root};
    transform.server = &server;
    find_attribute_target(&server);

    GenList *body = gen_empty_list(transform.arena, GEN_BLOCK);
    const bool has_css_variables = component->css_variables.count != 0;
    if (has_css_variables) {
        gen_append(transform.arena, body, declare_css_variables(&transform));
        scope_declare(&transform, STR("_cssVars"));
    }
    scope_declare(&transform, STR("_attrs"));

    Item *top = new_item(&transform, ITEM_ROOT, &root->node);
    Siblings children;
    begin_children(&children, top, NULL);
    children.takes_css_variables = has_css_variables;
    visit_nodes(&transform, &children, root->children);
    if (unit->error_count != 0) return;
    add_statements(&transform, top, body);
    render->body = GEN(body);
}
