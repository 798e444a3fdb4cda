#include "transform/vnode.h"

void use_vnode_helpers(Transform *transform, const GenVNode *vnode) {
    if (vnode->is_block) use_helper(transform, HELPER_OPEN_BLOCK);
    use_helper(transform, vnode_helper(vnode, transform->in_ssr));
}

void drop_vnode_helpers(Transform *transform, const GenVNode *vnode) {
    if (vnode->is_block) helpers_remove_use(transform->helpers, HELPER_OPEN_BLOCK);
    helpers_remove_use(transform->helpers, vnode_helper(vnode, transform->in_ssr));
}

GenVNode *new_fragment(Transform *transform, Gen *children, Gen *key, PatchFlags flags) {
    GenVNode *fragment = gen_vnode(transform->arena);
    fragment->tag = helper_reference(transform, HELPER_FRAGMENT);
    if (key != NULL) fragment->props = gen_pair(transform->arena, STR("key"), key);
    fragment->children = children;
    fragment->patch_flags = flags;
    fragment->is_block = true;
    use_vnode_helpers(transform, fragment);
    return fragment;
}

void make_block(Transform *transform, GenVNode *vnode) {
    if (vnode->is_block) return;
    drop_vnode_helpers(transform, vnode);
    vnode->is_block = true;
    use_vnode_helpers(transform, vnode);
}

static bool is_keyed_object(const Gen *props) {
    if (props->kind != GEN_OBJECT) return false;
    FOR_EACH (const Property, property, AS(const GenObject, props)->first)
        if (property->key == NULL && STR_IS(property->name, "key")) return true;
    return false;
}

static Gen *without_normalization(Gen *props) {
    while (is_call_to(props, HELPER_NORMALIZE_PROPS) ||
           is_call_to(props, HELPER_GUARD_REACTIVE_PROPS))
        props = first_argument(props);
    return props;
}

// renderSlot takes the key as its sixth argument.
static void inject_outlet_key(Transform *transform, GenList *call, Gen *key) {
    Arena *arena = transform->arena;
    if (call->members.count > 2 && is_keyed_object(without_normalization(call->members.items[2])))
        return;
    if (call->members.count == 2) gen_append(arena, call, GEN_RAW(arena, "{}"));
    while (call->members.count < 5) gen_append(arena, call, GEN_RAW(arena, "undefined"));
    call->members.count = 5;
    gen_append(arena, call, key);
}

static Gen *with_key(Transform *transform, Gen *props, Gen *key) {
    Arena *arena = transform->arena;
    if (props == NULL) return gen_pair(arena, STR("key"), key);
    if (is_call_to(props, HELPER_NORMALIZE_PROPS)) {
        AS(GenList, props)->members.items[0] =
            with_key(transform, without_normalization(props), key);
        return props;
    }
    const bool is_merge = is_call_to(props, HELPER_MERGE_PROPS);
    Gen *first = is_merge ? first_argument(props) : props;
    if (first->kind == GEN_OBJECT) {
        if (is_keyed_object(first)) return props;
        Property *property = gen_property(arena, STR("key"), NULL, key);
        property->next = AS(GenObject, first)->first;
        AS(GenObject, first)->first = property;
        return props;
    }
    Gen *keyed = gen_pair(arena, STR("key"), key);
    if (!is_merge) return CALL(transform, HELPER_MERGE_PROPS, keyed, props);
    gen_insert(arena, AS(GenList, props), 0, keyed);
    return props;
}

void inject_key(Transform *transform, Gen *code, Gen *key) {
    if (code->kind == GEN_VNODE)
        AS(GenVNode, code)->props = with_key(transform, AS(GenVNode, code)->props, key);
    else
        inject_outlet_key(transform, AS(GenList, code), key);
}

Item *only_child_but_comments(const Item *parent) {
    Item *only = NULL;
    FOR_EACH (Item, child, parent->children) {
        if (child->kind == ITEM_COMMENT) continue;
        if (only != NULL) return NULL;
        only = child;
    }
    return only;
}

PatchFlags root_fragment_flags(const Transform *transform, const Item *parent) {
    const bool hides_one_root = transform->is_dev && only_child_but_comments(parent) != NULL;
    return PATCH_STABLE_FRAGMENT | (hides_one_root ? PATCH_DEV_ROOT_FRAGMENT : 0);
}
