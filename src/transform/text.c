#include "transform/text.h"

#include "transform/expression.h"
#include "transform/traverse.h"

bool is_blank_text(const Node *node) {
    if (node->kind != NODE_TEXT) return false;
    const Str text = ((const TextNode *)node)->content;
    for (uint32_t i = 0; i < text.length; i++)
        if (!is_html_space(text.data[i])) return false;
    return true;
}

static void fill_interpolation(Transform *transform, Item *item, const Interpolation *node) {
    item->has_interpolation = true;
    item->code =
        node->expression != NULL
            ? note_locals(transform, prefix_expression(transform, node->expression, ROLE_VALUE))
            : GEN_RAW(transform->arena, "");
    item->constancy = item->code->constancy;
    if (!transform->preset->makes_vnodes) return;
    item->code = CALL(transform, HELPER_TO_DISPLAY_STRING, item->code);
    item->code->form = FORM_PHRASE;
}

void visit_leaf(Transform *transform, Siblings *siblings, const Node *node) {
    Item *item = new_item(transform, node->kind == NODE_COMMENT ? ITEM_COMMENT : ITEM_TEXT, node);
    if (node->kind == NODE_INTERPOLATION) {
        fill_interpolation(transform, item, (const Interpolation *)node);
    } else {
        const Str content = ((const TextNode *)node)->content;
        item->constancy = CACHEABLE;
        item->is_blank = is_blank_text(node);
        item->code = gen_string(transform->arena, content);
        if (node->kind == NODE_COMMENT && transform->preset->makes_vnodes)
            item->code = CALL(transform, HELPER_CREATE_COMMENT, item->code);
    }
    siblings->has_text |= item->kind == ITEM_TEXT;
    append_item(siblings, item);
}

static void merge_run(Transform *transform, Item *first) {
    GenList *sum = GEN_LIST(transform->arena, GEN_SUM, first->code);
    for (const Item *next = first->next; next != NULL && next->kind == ITEM_TEXT;
         next = next->next) {
        gen_append(transform->arena, sum, next->code);
        if (next->constancy < first->constancy) first->constancy = next->constancy;
        first->has_interpolation |= next->has_interpolation;
        first->next = next->next;
    }
    first->is_blank = false;
    first->code = GEN(sum);
}

void merge_text(Transform *transform, const Siblings *siblings) {
    if (!siblings->has_text) return;
    FOR_EACH (Item, item, siblings->parent->children)
        if (item->kind == ITEM_TEXT && item->next != NULL && item->next->kind == ITEM_TEXT)
            merge_run(transform, item);
}

static void make_text_calls(Transform *transform, const Siblings *siblings) {
    if (!siblings->has_text) return;
    FOR_EACH (Item, item, siblings->parent->children) {
        if (item->kind != ITEM_TEXT) continue;
        item->kind = ITEM_TEXT_CALL;
        const bool is_space = item->is_blank && STR_IS(AS(GenText, item->code)->text, " ");
        Gen *flag = gen_number(transform->arena, GEN_PATCH_FLAG, PATCH_TEXT);
        item->code = CALL(transform, HELPER_CREATE_TEXT, item->code, flag);
        // The arguments that are left out stay in place, for hoisting to bring back.
        if (item->constancy != DYNAMIC) AS(GenList, item->code)->members.count = is_space ? 0 : 1;
    }
}

void wrap_text(Transform *transform, const Siblings *siblings) {
    merge_text(transform, siblings);
    make_text_calls(transform, siblings);
}

void finish_element_text(Transform *transform, Visit *visit) {
    // An unknown directive may add DOM nodes, which setting the text would remove.
    const uint32_t unknown = KIND(PROP_CUSTOM) | KIND(PROP_IS) | KIND(PROP_ONCE) | KIND(PROP_MEMO);
    merge_text(transform, &visit->children);
    if (visit->element->kind != ELEMENT_PLAIN || only_child(visit->item) == NULL ||
        visit_has(visit, unknown) || visit->element->info->id == TAG_TEMPLATE)
        make_text_calls(transform, &visit->children);
}
