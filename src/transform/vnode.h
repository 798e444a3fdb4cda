// Makes vnode calls, and changes them once their surroundings are known.
#pragma once

#include "transform/transform.h"

// A block around `children`. `key` may be NULL.
GenVNode *new_fragment(Transform *transform, Gen *children, Gen *key, PatchFlags flags);

void use_vnode_helpers(Transform *transform, const GenVNode *vnode);
void drop_vnode_helpers(Transform *transform, const GenVNode *vnode);
void make_block(Transform *transform, GenVNode *vnode);

// Gives a key to a vnode or a slot outlet, unless it has one.
void inject_key(Transform *transform, Gen *code, Gen *key);

// The flags of a fragment that may stand for a component's root.
PatchFlags root_fragment_flags(const Transform *transform, const Item *parent);

// The one child that is no comment, or NULL.
Item *only_child_but_comments(const Item *parent);

// Such an element is a block, so that its descendants are patched in their own namespace.
static inline bool changes_namespace(const Element *element) {
    const TagId id = element->info->id;
    return id == TAG_SVG || id == TAG_FOREIGN_OBJECT || id == TAG_MATH;
}
