#include "transform/hoist_static.h"

#include "transform/attributes.h"
#include "transform/vnode.h"

static Constancy lesser(Constancy a, Constancy b) {
    return a < b ? a : b;
}

static GenVNode *vnode_of(const Item *item) {
    return item->code != NULL && item->code->kind == GEN_VNODE ? AS(GenVNode, item->code) : NULL;
}

// Vue never takes an object with a phrase in it for constant.
static Constancy props_constancy(const Gen *props) {
    Constancy constancy = CACHEABLE;
    if (props == NULL || props->kind != GEN_OBJECT) return constancy;
    FOR_EACH (const Property, property, AS(const GenObject, props)->first) {
        Gen *value = property->value;
        if (is_call_to(value, HELPER_NORMALIZE_CLASS) || is_call_to(value, HELPER_NORMALIZE_STYLE))
            value = first_argument(value);
        if (value->form != FORM_ATOM || property->key != NULL) return DYNAMIC;
        constancy = lesser(constancy, value->constancy);
    }
    return constancy;
}

static Constancy constancy_of(Transform *transform, Item *item);

static Constancy element_constancy(Transform *transform, const Item *item) {
    GenVNode *vnode = vnode_of(item);
    // Of all blocks, only those that start a namespace can be constant.
    if (item_element(item)->kind != ELEMENT_PLAIN || vnode == NULL || vnode->patch_flags != 0 ||
        (vnode->is_block && !changes_namespace(item_element(item))))
        return DYNAMIC;
    Constancy constancy = props_constancy(vnode->props);
    for (Item *child = item->children; child != NULL && constancy != DYNAMIC; child = child->next)
        constancy = lesser(constancy, constancy_of(transform, child));
    for (const Attribute *each = item->attributes; each != NULL && constancy == CACHEABLE;
         each = each->next)
        if (each->kind == PROP_BIND && each->value != NULL) constancy = each->value->constancy;
    if (constancy == DYNAMIC || !vnode->is_block) return constancy;
    if (find_directive(item->attributes, ~KIND(PROP_ATTRIBUTE)) != NULL) return DYNAMIC;
    drop_vnode_helpers(transform, vnode);
    vnode->is_block = false;
    use_vnode_helpers(transform, vnode);
    return constancy;
}

static Constancy constancy_of(Transform *transform, Item *item) {
    if (item->kind == ITEM_ELEMENT && !item->is_analysed) {
        item->constancy = element_constancy(transform, item);
        item->is_analysed = true;
    }
    return item->constancy;
}

static void hoist_props(Transform *transform, GenVNode *vnode) {
    const PatchFlags flags = vnode->patch_flags;
    if (vnode->props != NULL && (flags == 0 || flags == PATCH_NEED_PATCH || flags == PATCH_TEXT) &&
        props_constancy(vnode->props) == CACHEABLE)
        vnode->props = hoist(transform, vnode->props);
    if (vnode->dynamic_props != NULL) vnode->dynamic_props = hoist(transform, vnode->dynamic_props);
}

static void mark_cached(Item *item) {
    item->is_cached = true;
    if (item->kind == ITEM_ELEMENT) {
        AS(GenVNode, item->code)->patch_flags = PATCH_CACHED;
        return;
    }
    GenList *call = AS(GenList, item->code);
    call->members.count = 2;
    AS(GenNumber, call->members.items[1])->value = PATCH_CACHED;
}

static Gen **slot_body(Gen *slot) {
    return &AS(GenFunction, first_argument(slot))->body;
}

static const GenObject *fixed_slots_of(const Item *item) {
    const GenVNode *vnode = is_element_of_kind(item, ELEMENT_COMPONENT) ? vnode_of(item) : NULL;
    const bool has_object =
        vnode != NULL && vnode->children != NULL && vnode->children->kind == GEN_OBJECT;
    return has_object ? AS(const GenObject, vnode->children) : NULL;
}

// Where the array of an element's children stands, if it can be cached whole.
static Gen **cacheable_array(const Item *item, const Item *parent) {
    if (item->kind != ITEM_ELEMENT) return NULL;
    if (is_slot_template(item))
        return item->code != NULL && fixed_slots_of(parent) != NULL ? slot_body(item->code) : NULL;
    if (item_element(item)->kind == ELEMENT_PLAIN)
        return vnode_of(item) != NULL && item->children != NULL ? &vnode_of(item)->children : NULL;
    const GenObject *slots = fixed_slots_of(item);
    if (slots == NULL || slots->first->key != NULL || !STR_IS(slots->first->name, "default"))
        return NULL;
    return slot_body(slots->first->value);
}

typedef struct {
    const Item *parent; // the item that the walk came from
    bool in_component;
    bool keeps_children; // they are blocks, or the component's root
} Place;

static bool has_one_hoistable_child(const Item *item) {
    uint32_t count = 0;
    for (const Item *child = item->children; child != NULL && count < 2; child = child->next)
        count += !child->is_unhoistable;
    return count == 1;
}

static void hoist_within(Transform *transform, Item *item, Place place);

static void hoist_child(Transform *transform, Item *child, const Item *item, Place place) {
    Place inner = {item, place.in_component, false};
    if (child->kind == ITEM_IF) {
        FOR_EACH (Item, branch, child->children) {
            inner.keeps_children = has_one_hoistable_child(branch);
            hoist_within(transform, branch, inner);
        }
    } else if (child->kind == ITEM_FOR) {
        inner.keeps_children = only_child(child) != NULL;
        hoist_within(transform, child, inner);
    } else if (child->kind == ITEM_ELEMENT || child->kind == ITEM_TEXT_CALL) {
        const Constancy constancy = place.keeps_children ? DYNAMIC : constancy_of(transform, child);
        if (constancy == CACHEABLE) {
            mark_cached(child);
        } else if (child->kind == ITEM_ELEMENT) {
            const ElementKind kind = item_element(child)->kind;
            if (constancy == DYNAMIC && kind == ELEMENT_PLAIN && vnode_of(child) != NULL)
                hoist_props(transform, vnode_of(child));
            inner.in_component |= kind == ELEMENT_COMPONENT;
            if (child->children != NULL || kind == ELEMENT_TEMPLATE)
                hoist_within(transform, child, inner);
        }
    }
}

static void hoist_within(Transform *transform, Item *item, Place place) {
    bool has_cached = false;
    bool has_other = false;
    FOR_EACH (Item, child, item->children) {
        if (!child->is_unhoistable) hoist_child(transform, child, item, place);
        has_cached |= child->is_cached;
        has_other |= !child->is_cached;
    }
    // A slot's content may be rendered in another namespace than the one it is written in.
    if (has_cached && !place.in_component) stringify_static(transform, item);
    Gen **array = has_other ? NULL : cacheable_array(item, place.parent);
    if (array != NULL) {
        *array = cache(transform, CACHE_ARRAY, *array);
    } else if (has_cached) {
        FOR_EACH (Item, child, item->children)
            if (child->is_cached) child->code = cache(transform, CACHE_VALUE, child->code);
    }
}

void hoist_static(Transform *transform, Item *root) {
    // A single root takes the attributes that fall through from the parent.
    const Item *only = only_child_but_comments(root);
    const bool is_single =
        only != NULL && only->kind == ITEM_ELEMENT && item_element(only)->kind != ELEMENT_SLOT;
    hoist_within(transform, root, (Place){root, false, is_single});
}
