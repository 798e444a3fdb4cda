#include "transform/attributes.h"
#include "transform/structural.h"
#include "transform/vnode.h"

void apply_memo(Transform *transform, Visit *visit, Item *item) {
    Attribute *memo = find_valued_directive(visit->attributes, KIND(PROP_MEMO));
    Item *owner = visit->item != NULL ? visit->item : item;
    if (memo == NULL || owner->code->kind != GEN_VNODE) return;
    Arena *arena = transform->arena;
    if (visit->element->kind != ELEMENT_COMPONENT) make_block(transform, AS(GenVNode, owner->code));
    Gen *memoised =
        CALL(transform, HELPER_WITH_MEMO, attribute_value(transform, memo),
             GEN(gen_function(arena, NULL, BODY_EXPRESSION, owner->code)), GEN_RAW(arena, "_cache"),
             gen_number(arena, GEN_NUMBER, transform->cache_size++));
    // A loop has memoised its rows itself, but the helper and the cache slot are spent all the
    // same.
    if (visit->item != NULL) visit->item->code = memoised;
}
