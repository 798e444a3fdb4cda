// The second pass: adjacent markup gathers in one template literal, until a statement ends it.
#include "ssr/server.h"

#include "transform/attributes.h"

typedef struct {
    Transform *transform;
    GenList *statements;
    GenList *literal; // the one being filled, or NULL
    bool in_slot;     // where `_scopeId` is declared
} Block;

typedef enum {
    MARKS_FRAGMENT = 1 << 0,
    // What a transition drops on the client must be missing from the page too.
    NO_INNER_FRAGMENTS = 1 << 1,
    NO_COMMENTS = 1 << 2,
    NO_WRITTEN_COMMENTS = 1 << 3,
    IS_SLOT_CONTENT = 1 << 4,
    IMPLICIT_SLOT_ONLY = 1 << 5,
} Manner;

static void add_children(Block *block, const Item *parent, Manner manner);

static void add_statement(Block *block, Gen *statement) {
    block->literal = NULL;
    gen_append(block->transform->arena, block->statements, statement);
}

static void add_part(Block *block, Gen *part) {
    Arena *arena = block->transform->arena;
    if (block->literal == NULL) {
        GenList *literal = gen_empty_list(arena, GEN_TEMPLATE);
        add_statement(block, GEN_PHRASE(arena, "_push(", GEN(literal), ")"));
        block->literal = literal;
    }
    gen_append(arena, block->literal, part);
}

#define ADD_MARKUP(block, literal) add_part(block, MARKUP((block)->transform->arena, literal))

static Gen *nested_block(const Block *outer, const Item *parent, Manner manner) {
    Block block = {outer->transform, gen_empty_list(outer->transform->arena, GEN_BLOCK), NULL,
                   outer->in_slot || (manner & IS_SLOT_CONTENT) != 0};
    add_children(&block, parent, manner);
    return GEN(block.statements);
}

static void add_end_tag(Block *block, Gen *name) {
    ADD_MARKUP(block, "</");
    add_part(block, name);
    ADD_MARKUP(block, ">");
}

static void add_element(Block *block, const Item *item) {
    const GenList *start_tag = AS(const GenList, item->code);
    for (uint32_t i = 0; i < start_tag->members.count; i++)
        add_part(block, start_tag->members.items[i]);
    if (block->in_slot) add_part(block, GEN_RAW(block->transform->arena, "_scopeId"));
    ADD_MARKUP(block, ">");
    add_children(block, item, 0);
    if ((item_element(item)->info->flags & TAG_IS_VOID) == 0)
        add_end_tag(block, start_tag->members.items[1]);
}

static Manner fragment_unless(bool is_single, Manner manner) {
    return is_single || (manner & NO_INNER_FRAGMENTS) != 0 ? 0 : MARKS_FRAGMENT;
}

static void add_if(Block *block, const Item *item, Manner manner) {
    Arena *arena = block->transform->arena;
    Gen *statement = NULL;
    Gen **link = &statement;
    FOR_EACH (const Item, branch, item->children) {
        const Item *only = only_child(branch);
        const bool is_single =
            only != NULL && (only->kind == ITEM_ELEMENT || only->kind == ITEM_FOR);
        *link = nested_block(block, branch, fragment_unless(is_single, manner));
        if (branch->code == NULL) break;
        GenBranch *test = gen_branch(arena, GEN_IF, branch->code, *link, NULL);
        *link = GEN(test);
        link = &test->alternate;
    }
    if (*link == NULL && (manner & NO_COMMENTS) == 0) *link = GEN_RAW(arena, "_push(`<!---->`)");
    add_statement(block, statement);
}

static void add_loop(Block *block, const Item *item, Manner manner) {
    GenList *call = AS(GenList, item->code);
    const Item *only = only_child(item);
    AS(GenFunction, call->members.items[1])->body = nested_block(
        block, item, fragment_unless(only != NULL && only->kind == ITEM_ELEMENT, manner));
    const bool is_marked = (manner & NO_INNER_FRAGMENTS) == 0;
    if (is_marked) ADD_MARKUP(block, "<!--[-->");
    add_statement(block, use_call(block->transform, call, HELPER_SSR_RENDER_LIST));
    if (is_marked) ADD_MARKUP(block, "<!--]-->");
}

static void add_outlet(Block *block, const Item *item) {
    enum { FALLBACK = 3, SCOPE_ID = 6 };
    Arena *arena = block->transform->arena;
    GenList *call = AS(GenList, item->code);
    Gen **arguments = call->members.items;
    if (item->children != NULL)
        arguments[FALLBACK] =
            GEN(gen_function(arena, NULL, BODY_STATEMENTS, nested_block(block, item, 0)));
    if (block->in_slot && call->members.count > SCOPE_ID)
        arguments[SCOPE_ID] = GEN_PHRASE(arena, "", arguments[SCOPE_ID], " + _scopeId");
    else if (block->in_slot)
        gen_append(arena, call, GEN_RAW(arena, "_scopeId"));
    add_statement(block, GEN(call));
}

static void fill_slots(Block *block, const Item *item) {
    Arena *arena = block->transform->arena;
    FOR_EACH (const ServerSlot, slot, item->server_slots) {
        const Manner manner = (slot->slot.implicit_only ? IMPLICIT_SLOT_ONLY : 0) |
                              (slot->fallback != NULL ? IS_SLOT_CONTENT : 0);
        Gen *body = nested_block(block, slot->slot.owner, manner);
        if (slot->fallback != NULL)
            body = GEN(gen_branch(arena, GEN_IF, GEN_RAW(arena, "_push"), body, slot->fallback));
        slot->function->body = body;
    }
}

static void add_component_call(Block *block, const Item *item) {
    Arena *arena = block->transform->arena;
    fill_slots(block, item);
    if (block->in_slot) gen_append(arena, AS(GenList, item->code), GEN_RAW(arena, "_scopeId"));
    const bool returns_buffer = is_call_to(item->code, HELPER_SSR_RENDER_COMPONENT);
    add_statement(block,
                  returns_buffer ? GEN_PHRASE(arena, "_push(", item->code, ")") : item->code);
}

static void add_suspense(Block *block, const Item *item) {
    if (item->code == NULL) return;
    fill_slots(block, item);
    add_statement(block, CALL(block->transform, HELPER_SSR_RENDER_SUSPENSE,
                              GEN_RAW(block->transform->arena, "_push"), item->code));
}

static void add_teleport(Block *block, const Item *item) {
    Transform *transform = block->transform;
    Arena *arena = transform->arena;
    Attribute *target = find_named(item->attributes, STR("to"), NEEDS_VALUE);
    if (target == NULL) {
        Unit *unit = transform->unit;
        with_help(unit,
                  report(unit, CODE_SSR_TELEPORT_TARGET, element_name_span(item_element(item)),
                         "the server needs to know where this `<Teleport>` goes"),
                  "give it a target, as in `to=\"body\"`");
        return;
    }
    const Attribute *disabled = find_named(item->attributes, STR("disabled"), MAY_BE_BARE);
    Gen *is_disabled = disabled == NULL              ? GEN_RAW(arena, "false")
                       : disabled->kind == PROP_BIND ? disabled->value
                                                     : GEN_RAW(arena, "true");
    Gen *push = GEN_RAW(arena, "_push");
    GenFunction *content = gen_function(arena, push, BODY_STATEMENTS, nested_block(block, item, 0));
    add_statement(block,
                  CALL(transform, HELPER_SSR_RENDER_TELEPORT, push, GEN(content),
                       attribute_value(transform, target), is_disabled, GEN_RAW(arena, "_parent")));
}

static void add_transition_group(Block *block, const Item *item) {
    Arena *arena = block->transform->arena;
    const Attribute *tag = item->attributes;
    if (tag == NULL) {
        add_children(block, item, MARKS_FRAGMENT | NO_INNER_FRAGMENTS | NO_COMMENTS);
        return;
    }
    Gen *name = tag->kind == PROP_BIND ? tag->value : gen_markup(arena, tag->prop->value);
    const Str scope_id = block->transform->component->scope_id;
    ADD_MARKUP(block, "<");
    add_part(block, name);
    if (item->code != NULL) add_part(block, item->code);
    if (scope_id.data != NULL)
        add_part(block, gen_markup(arena, arena_concat(arena, STR(" "), scope_id)));
    ADD_MARKUP(block, ">");
    add_children(block, item, NO_INNER_FRAGMENTS | NO_COMMENTS);
    add_end_tag(block, name);
}

// What is to appear with a transition stays hidden until the client takes over.
static void add_transition(Block *block, const Item *item) {
    const bool appears = find_named(item->attributes, STR("appear"), MAY_BE_BARE) != NULL;
    if (appears) ADD_MARKUP(block, "<template>");
    add_children(block, item, NO_INNER_FRAGMENTS | NO_WRITTEN_COMMENTS);
    if (appears) ADD_MARKUP(block, "</template>");
}

static void add_component(Block *block, const Item *item, Manner manner) {
    switch (item->built_in) {
    case HELPER_NONE: add_component_call(block, item); break;
    case HELPER_SUSPENSE: add_suspense(block, item); break;
    case HELPER_TELEPORT: add_teleport(block, item); break;
    case HELPER_TRANSITION_GROUP: add_transition_group(block, item); break;
    default:
        // The slot pushes something even if the wrapper is empty, so that it counts as filled.
        if ((manner & IS_SLOT_CONTENT) != 0) ADD_MARKUP(block, "");
        if (item->built_in == HELPER_TRANSITION)
            add_transition(block, item);
        else
            add_children(block, item, 0);
    }
}

static void add_item(Block *block, const Item *item, Manner manner) {
    Arena *arena = block->transform->arena;
    switch (item->kind) {
    case ITEM_IF: add_if(block, item, manner); break;
    case ITEM_FOR: add_loop(block, item, manner); break;
    case ITEM_MARKUP: add_part(block, item->code); break;
    case ITEM_TEXT:
        add_part(block, item->has_interpolation
                            ? CALL(block->transform, HELPER_SSR_INTERPOLATE, item->code)
                            : gen_escaped(arena, AS(GenText, item->code)->text));
        break;
    case ITEM_COMMENT:
        if ((manner & (NO_COMMENTS | NO_WRITTEN_COMMENTS | IMPLICIT_SLOT_ONLY)) != 0) break;
        ADD_MARKUP(block, "<!--");
        add_part(block, gen_markup(arena, AS(GenText, item->code)->text));
        ADD_MARKUP(block, "-->");
        break;
    default:
        if (is_element_of_kind(item, ELEMENT_PLAIN)) add_element(block, item);
        if (is_element_of_kind(item, ELEMENT_COMPONENT)) add_component(block, item, manner);
        if (is_element_of_kind(item, ELEMENT_SLOT)) add_outlet(block, item);
    }
}

static void add_children(Block *block, const Item *parent, Manner manner) {
    if ((manner & MARKS_FRAGMENT) != 0) ADD_MARKUP(block, "<!--[-->");
    FOR_EACH (const Item, child, parent->children) add_item(block, child, manner);
    if ((manner & MARKS_FRAGMENT) != 0) ADD_MARKUP(block, "<!--]-->");
}

void add_statements(Transform *transform, const Item *root, GenList *block) {
    bool is_text = true;
    FOR_EACH (const Item, child, root->children) is_text &= child->kind == ITEM_TEXT;
    add_children(&(Block){transform, block, NULL, false}, root,
                 is_text || only_child(root) != NULL ? 0 : MARKS_FRAGMENT);
}
