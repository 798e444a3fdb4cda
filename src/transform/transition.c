#include "transform/attributes.h"
#include "transform/element.h"

// Whether, comments and spaces aside, at most one node is ever rendered here.
static bool renders_one_node(Item *parent) {
    Item *only = NULL;
    FOR_EACH (Item, child, parent->children) {
        child->is_unhoistable = is_comment_or_blank(child);
        if (child->is_unhoistable) continue;
        if (only != NULL) return false;
        only = child;
    }
    if (only == NULL || only->kind == ITEM_FOR) return false;
    FOR_EACH (Item, branch, only->kind == ITEM_IF ? only->children : NULL)
        if (!renders_one_node(branch)) return false;
    return true;
}

void finish_transition(Transform *transform, Visit *visit) {
    Item *item = visit->item;
    if (visit->element->info->id != TAG_TRANSITION || item->children == NULL) return;
    for (Item **link = &item->children; *link != NULL;) {
        if (is_comment_or_blank(*link))
            *link = (*link)->next;
        else
            link = &(*link)->next;
    }
    if (!renders_one_node(item))
        report_too_many_children(transform, visit,
                                 "wrap them in one element, or use `<TransitionGroup>`");
    // The element stays in the DOM, so the transition must not wait for it to be inserted.
    else if (item->children->kind == ITEM_ELEMENT &&
             element_has(item_element(item->children), PROP_SHOW))
        add_attribute(transform, visit, PROP_ATTRIBUTE, STR("persisted"), NULL);
}
