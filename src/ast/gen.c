#include "ast/gen.h"

static Gen structure(GenKind kind) {
    return (Gen){kind, FORM_STRUCTURE, DYNAMIC, HELPER_NONE};
}

void gen_insert(Arena *arena, GenList *list, uint32_t index, Gen *member) {
    gen_append(arena, list, member);
    Gen **members = list->members.items;
    for (uint32_t i = list->members.count - 1; i > index; i--) members[i] = members[i - 1];
    members[index] = member;
}

void object_add(Arena *arena, GenObject *object, Str name, Gen *value) {
    object_append(object, gen_property(arena, name, NULL, value));
}

Gen *gen_pair(Arena *arena, Str name, Gen *value) {
    GenObject *object = gen_object(arena);
    object_add(arena, object, name, value);
    return GEN(object);
}

GenFunction *gen_function(Arena *arena, Gen *parameters, BodyKind body_kind, Gen *body) {
    GenFunction *node = ARENA_ARRAY(arena, GenFunction, 1);
    *node = (GenFunction){structure(GEN_FUNCTION), body_kind, parameters, body};
    return node;
}

GenBranch *gen_branch(Arena *arena, GenKind kind, Gen *test, Gen *consequent, Gen *alternate) {
    GenBranch *node = ARENA_ARRAY(arena, GenBranch, 1);
    *node = (GenBranch){structure(kind), false, test, consequent, alternate};
    return node;
}

Gen *gen_inline_conditional(Arena *arena, Gen *test, Gen *consequent, Gen *alternate) {
    GenBranch *node = gen_branch(arena, GEN_CONDITIONAL, test, consequent, alternate);
    node->is_inline = true;
    return GEN(node);
}

Gen *gen_children(Arena *arena, const struct Item *parent, bool implicit_slot_only) {
    GenChildren *node = ARENA_ARRAY(arena, GenChildren, 1);
    *node = (GenChildren){structure(GEN_CHILDREN), implicit_slot_only, parent};
    return GEN(node);
}

void gen_merge_into_array(Arena *arena, Gen **value, Gen *addition) {
    if ((*value)->kind != GEN_ARRAY) *value = GEN(GEN_LIST(arena, GEN_ARRAY, *value));
    gen_append(arena, AS(GenList, *value), addition);
}
