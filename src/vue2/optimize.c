// Like Vue 2, this never looks into scoped slots, and finds nothing static within a component.
#include "vue2/optimize.h"

static const V2Branch *later_branches(const V2Element *element) {
    return v2_has_if(element) ? element->more->chain.first->next : NULL;
}

// `is_repeated` is whether only <template> tags lie between the element and one with v-for.
static bool mark_static(V2Element *element, bool is_repeated) {
    const bool is_native = (element->info.flags & V2_TAG_NATIVE) != 0;
    element->is_static = element->is_pre || (is_native && !element->is_dynamic && !is_repeated &&
                                             element->ns == V2_NAMESPACE_HTML);
    if (!is_native && element->info.id != TAG_SLOT &&
        v2_find(element, V2_NAME_INLINE_TEMPLATE) == NULL)
        return element->is_static;

    const bool repeats = element->info.id == TAG_TEMPLATE && (is_repeated || v2_is_looped(element));
    for (uint32_t i = 0; i < element->child_count; i++) {
        V2Node *child = element->children[i];
        if (child->kind == V2_ELEMENT ? !mark_static(v2_as_element(child), repeats)
                                      : child->kind == V2_INTERPOLATED_TEXT)
            element->is_static = false;
    }
    FOR_EACH (const V2Branch, branch, later_branches(element))
        if (!mark_static(branch->element, is_repeated)) element->is_static = false;
    return element->is_static;
}

static void mark_roots(V2Element *element, bool is_in_loop) {
    element->is_in_loop = is_in_loop && (element->is_static || element->is_once);
    // An element with nothing but a text is cheaper to render than to cache.
    element->is_static_root =
        element->is_static && (element->child_count > 1 ||
                               (element->child_count == 1 && element->children[0]->kind < V2_TEXT));
    if (element->is_static_root) return;
    for (uint32_t i = 0; i < element->child_count; i++) {
        V2Element *child = v2_as_element(element->children[i]);
        if (child != NULL) mark_roots(child, is_in_loop || v2_is_looped(element));
    }
    FOR_EACH (const V2Branch, branch, later_branches(element))
        mark_roots(branch->element, is_in_loop);
}

void v2_optimize(V2Element *root) {
    mark_static(root, false);
    mark_roots(root, false);
}
