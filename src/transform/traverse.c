#include "transform/traverse.h"

#include "transform/attributes.h"
#include "transform/component.h"
#include "transform/expression.h"
#include "transform/scope.h"
#include "transform/structural.h"
#include "transform/text.h"

void append_item(Siblings *siblings, Item *item) {
    *NEXT_LINK(siblings->last, &siblings->parent->children) = item;
    siblings->last = item;
    if (!is_comment_or_blank(item)) siblings->last_significant = item;
}

static uint32_t outermost_local_of(const Gen *gen) {
    return gen != NULL && mentions_local(gen) ? AS(const GenExpression, gen)->outermost_local
                                              : NO_LOCAL;
}

void visit_content(Transform *transform, Visit *visit) {
    const uint32_t outside = transform->outermost_local;
    const uint32_t outlets = transform->outlet_count;
    transform->outermost_local = NO_LOCAL;
    visit->item->attributes = visit->attributes;
    visit_nodes(transform, &visit->children, visit->element->children);
    uint32_t inside = transform->outermost_local;
    transform->outermost_local = outside < inside ? outside : inside;
    if (visit_has(visit, KIND(PROP_SLOT))) {
        FOR_EACH (const Attribute, attribute, visit->attributes) {
            if (attribute->kind != PROP_SLOT) continue;
            if (outermost_local_of(attribute->value) < inside)
                inside = outermost_local_of(attribute->value);
            if (outermost_local_of(attribute->argument) < inside)
                inside = outermost_local_of(attribute->argument);
        }
    }
    visit->uses_outer_locals = inside <= visit->scope_before_loop;
    visit->forwards_slots = transform->outlet_count != outlets;
}

Item *visit_element(Transform *transform, Visit *visit, Siblings *siblings) {
    Item *item = new_item(transform, ITEM_ELEMENT, &visit->element->node);
    if (visit->element->kind == ELEMENT_COMPONENT) item->built_in = built_in_component(visit);
    visit->item = item;
    visit->siblings = siblings;
    begin_children(&visit->children, item, siblings);
    visit->scope_before_loop = scope_mark(transform);
    append_item(siblings, item);
    transform->preset->transform_element(transform, visit);
    siblings->has_element = true;
    return item;
}

static Item *visit_from_memo(Transform *transform, Visit *visit, Siblings *siblings) {
    Item *item = visit_has(visit, KIND(PROP_FOR)) ? transform_for(transform, visit, siblings)
                                                  : visit_element(transform, visit, siblings);
    if (visit_has(visit, KIND(PROP_MEMO)) && !transform->in_ssr) apply_memo(transform, visit, item);
    return item;
}

Item *visit_from_condition(Transform *transform, Visit *visit, Siblings *siblings) {
    return visit_has(visit, CONDITION_KINDS) ? transform_if(transform, visit, siblings)
                                             : visit_from_memo(transform, visit, siblings);
}

static void visit_from_once(Transform *transform, Siblings *siblings, const Element *element) {
    Visit visit;
    visit.element = element;
    visit.attributes = NULL;
    visit.item = NULL;
    visit.memo_key = NULL;
    collect_attributes(transform, &visit);
    const bool starts_once = visit_has(&visit, KIND(PROP_ONCE)) && enter_once(transform);
    // The conditions and loops of a slot template are its component's business.
    const bool fills_slot = element->kind == ELEMENT_TEMPLATE && visit_has(&visit, KIND(PROP_SLOT));
    Item *item = fills_slot ? visit_element(transform, &visit, siblings)
                            : visit_from_condition(transform, &visit, siblings);
    if (starts_once) exit_once(transform, item);
}

void visit_node(Transform *transform, Siblings *siblings, const Node *node) {
    transform->node_count++;
    if (node->kind == NODE_ELEMENT)
        visit_from_once(transform, siblings, (const Element *)node);
    else
        visit_leaf(transform, siblings, node);
}

void visit_nodes(Transform *transform, Siblings *siblings, const Node *first) {
    FOR_EACH (const Node, node, first) visit_node(transform, siblings, node);
}
