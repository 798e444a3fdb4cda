#include "transform/attributes.h"
#include "transform/expression.h"
#include "transform/structural.h"
#include "transform/text.h"
#include "transform/traverse.h"
#include "transform/vnode.h"

// The keys that the branches of a chain have, each -> its Attribute.
typedef struct BranchKeys {
    Table plain;
    Table bound;
} BranchKeys;

void report_lone_else(Transform *transform, const Attribute *directive, const Item *previous) {
    Unit *unit = transform->unit;
    Diagnostic *error = report(unit, CODE_ELSE_WITHOUT_IF, prop_name_span(directive->prop),
                               "`%s` does not follow a `v-if` or a `v-else-if`",
                               written_name(transform, directive));
    with_help(unit, error, "put it right after such a branch, or change it to `v-if`");
    if (previous == NULL) return;
    const bool is_element = previous->node->kind == NODE_ELEMENT;
    with_note(unit, error,
              is_element ? element_name_span(item_element(previous)) : previous->node->span,
              "it follows this");
}

static Table *keys_like(Transform *transform, Chain *chain, const Attribute *key) {
    if (chain->keys == NULL) chain->keys = ARENA_NEW(transform->arena, BranchKeys);
    return key->kind == PROP_BIND ? &chain->keys->bound : &chain->keys->plain;
}

static Str key_text(const Attribute *key) {
    return has_value(key) ? key->prop->value : key->prop->name;
}

static void check_key(Transform *transform, Chain *chain, const Attribute *key) {
    const TableEntry *same = table_find(keys_like(transform, chain, key), key_text(key));
    if (same == NULL) return;
    Unit *unit = transform->unit;
    Diagnostic *error = report(unit, CODE_DUPLICATE_BRANCH_KEY, key->prop->span,
                               "an earlier branch has the same key");
    with_note(unit, error, ((const Attribute *)same->pointer)->prop->span, "first used here");
    with_help(unit, error, "remove both keys; each branch gets one of its own");
}

// Vue compares a new key, as written, with the earlier ones after their prefixing.
static void remember_key(Transform *transform, Chain *chain, Attribute *key) {
    if (key->value != NULL && !is_unchanged(key->value)) return;
    table_add(transform->arena, keys_like(transform, chain, key), key_text(key))->pointer = key;
}

static Gen *branch_vnode(Transform *transform, const Item *branch, uint32_t index) {
    Gen *key = gen_number(transform->arena, GEN_NUMBER, index);
    const Item *child = only_child(branch);
    // What v-once has cached can take no key, so it gets a fragment that can.
    if (child != NULL && (child->kind == ITEM_ELEMENT || child->kind == ITEM_FOR) &&
        child->code != NULL && child->code->kind != GEN_CACHE) {
        Gen *keyed = child->code;
        if (is_call_to(keyed, HELPER_WITH_MEMO))
            keyed = AS(GenFunction, AS(GenList, keyed)->members.items[1])->body;
        if (keyed->kind == GEN_VNODE) make_block(transform, AS(GenVNode, keyed));
        inject_key(transform, keyed, key);
        return child->code;
    }
    const bool is_template = item_element(branch)->kind == ELEMENT_TEMPLATE;
    const PatchFlags flags =
        is_template ? PATCH_STABLE_FRAGMENT : root_fragment_flags(transform, branch);
    return GEN(new_fragment(transform, gen_children(transform->arena, branch, false), key, flags));
}

static void add_branch_code(Transform *transform, Siblings *siblings, const Item *branch) {
    Arena *arena = transform->arena;
    Chain *chain = &siblings->chain;
    Gen **link = chain->last_test != NULL ? &chain->last_test->alternate : &siblings->last->code;
    *link = branch_vnode(transform, branch, siblings->branch_count++);
    if (branch->code == NULL) return;
    Gen *nothing =
        CALL(transform, HELPER_CREATE_COMMENT,
             gen_raw(arena, transform->is_dev ? STR("\"v-if\", true") : STR("\"\", true")));
    chain->last_test = gen_branch(arena, GEN_CONDITIONAL, branch->code, *link, nothing);
    *link = GEN(chain->last_test);
}

// Drops what stands between two branches. In development the comments move into the second.
static void close_gap(const Transform *transform, Siblings *siblings, Siblings *branch) {
    const Item *parent = siblings->parent;
    const bool keeps_comments =
        transform->is_dev &&
        !(parent->kind == ITEM_ELEMENT && item_element(parent)->info->id == TAG_TRANSITION);
    Item *between = siblings->last_significant->next;
    while (between != NULL) {
        Item *item = between;
        between = item->next;
        item->next = NULL;
        if (keeps_comments && item->kind == ITEM_COMMENT) append_item(branch, item);
    }
    siblings->last = siblings->last_significant;
    siblings->last->next = NULL;
}

static Gen *branch_condition(Transform *transform, Attribute *directive) {
    if (directive->kind == PROP_ELSE) return NULL;
    if (directive->prop->expression != NULL)
        return note_locals(transform, attribute_value(transform, directive));
    report_missing_value(transform, directive, "condition");
    return GEN_RAW(transform->arena, "true");
}

// Only `v-else v-if` on one element means something: the second nests within the first.
static void drop_further_conditions(Transform *transform, Visit *visit, const Attribute *first,
                                    bool is_replaced) {
    const bool nests = first->kind != PROP_IF && !is_replaced;
    if (nests || !visit_has(visit, CONDITION_KINDS)) return;
    Unit *unit = transform->unit;
    const Attribute *second = find_directive(visit->attributes, CONDITION_KINDS);
    Diagnostic *error = report(unit, CODE_CONFLICTING_DIRECTIVES, prop_name_span(second->prop),
                               "this element already has `%s`", written_name(transform, first));
    with_help(unit, error, "keep one condition, or write `v-else-if`");
    while (visit_has(visit, CONDITION_KINDS)) take_directive(visit, CONDITION_KINDS);
}

static bool joins_chain(Transform *transform, const Siblings *siblings,
                        const Attribute *directive) {
    if (directive->kind == PROP_IF) return false;
    const Item *previous = siblings->last_significant;
    const bool is_after_chain = previous != NULL && previous->kind == ITEM_IF;
    if (is_after_chain && siblings->chain.last_branch->code != NULL) {
        if (siblings->chain.length > MAX_CHAIN)
            unit_refuse_chain(transform->unit, prop_name_span(directive->prop),
                              "`v-else-if` branches");
        return true;
    }
    report_lone_else(transform, directive, is_after_chain ? siblings->chain.last_branch : previous);
    return false;
}

Item *transform_if(Transform *transform, Visit *visit, Siblings *siblings) {
    const Element *element = visit->element;
    Attribute *directive = take_directive(visit, CONDITION_KINDS);
    const bool is_replaced = element->kind == ELEMENT_TEMPLATE && !visit_has(visit, KIND(PROP_FOR));
    Item *branch = new_item(transform, ITEM_BRANCH, &element->node);
    branch->code = branch_condition(transform, directive);
    Siblings children;
    begin_children(&children, branch, siblings);
    Chain *chain = &siblings->chain;
    Item *started = NULL;
    if (joins_chain(transform, siblings, directive)) {
        close_gap(transform, siblings, &children);
        chain->last_branch->next = branch;
    } else {
        started = new_item(transform, ITEM_IF, &element->node);
        started->children = branch;
        append_item(siblings, started);
        *chain = (Chain){0};
    }
    chain->last_branch = branch;
    chain->length++;
    drop_further_conditions(transform, visit, directive, is_replaced);
    Attribute *key = (element->prop_keys & KIND(KEY_KEY)) != 0
                         ? find_named(visit->attributes, STR("key"), NEEDS_VALUE)
                         : NULL;
    if (key != NULL) check_key(transform, chain, key);

    if (transform->preset->enter_branch != NULL)
        transform->preset->enter_branch(transform, visit, &children);
    if (is_replaced)
        visit_nodes(transform, &children, element->children);
    else
        visit_from_condition(transform, visit, &children);

    if (key != NULL) remember_key(transform, chain, key);
    if (transform->preset->makes_vnodes) {
        wrap_text(transform, &children);
        add_branch_code(transform, siblings, branch);
    }
    return started;
}
