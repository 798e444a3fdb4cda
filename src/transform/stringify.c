// Only literal markup is folded. A style would be blocked by a strict Content Security Policy on
// its way through innerHTML, and a binding would need evaluating.
#include "html/attributes.h"
#include "html/escape.h"
#include "transform/attributes.h"
#include "transform/hoist_static.h"

// From either count on, a string is cheaper than vnodes.
enum { ENOUGH_NODES = 20, ENOUGH_ELEMENTS_WITH_PROPS = 5 };

typedef struct {
    uint32_t nodes;
    uint32_t elements_with_props;
} Weight;

static bool is_enough(Weight weight) {
    return weight.nodes >= ENOUGH_NODES || weight.elements_with_props >= ENOUGH_ELEMENTS_WITH_PROPS;
}

static void weigh(const Item *item, Weight *weight) {
    weight->nodes++;
    weight->elements_with_props += item->attributes != NULL;
    FOR_EACH (const Item, child, item->children) weigh(child, weight);
}

static bool is_known_attribute(Str name, Namespace ns) {
    static const AttributeFlags known_in[] = {[NAMESPACE_HTML] = ATTRIBUTE_IS_HTML,
                                              [NAMESPACE_SVG] = ATTRIBUTE_IS_SVG,
                                              [NAMESPACE_MATHML] = ATTRIBUTE_IS_MATHML};
    return STR_STARTS(name, "data-") || STR_STARTS(name, "aria-") ||
           (attribute_flags(name) & known_in[ns]) != 0;
}

static bool is_literal(const Item *item) {
    if (item->has_interpolation) return false;
    FOR_EACH (const Attribute, attribute, item->attributes) {
        if ((KIND(attribute->kind) & (KIND(PROP_BIND) | KIND(PROP_HTML) | KIND(PROP_TEXT))) != 0)
            return false;
        if (attribute->kind == PROP_ATTRIBUTE &&
            !is_known_attribute(attribute->prop->name, item_element(item)->ns))
            return false;
    }
    FOR_EACH (const Item, child, item->children)
        if (!is_literal(child)) return false;
    return true;
}

// A browser would not parse a part of a table on its own.
static bool can_fold(const Item *item) {
    if (item->kind == ITEM_ELEMENT && ((item_element(item)->info->flags & TAG_IS_TABLE_PART) != 0 ||
                                       element_has(item_element(item), PROP_ONCE)))
        return false;
    return item->is_cached && is_literal(item);
}

static void add_text(Buffer *html, Gen *code) {
    if (code->kind == GEN_STRING) {
        html_escape(html, AS(GenText, code)->text);
    } else if (code->kind == GEN_CALL) {
        add_text(html, first_argument(code));
    } else {
        const GenList *sum = AS(GenList, code);
        for (uint32_t i = 0; i < sum->members.count; i++) add_text(html, sum->members.items[i]);
    }
}

static void add_markup(const Transform *transform, Buffer *html, const Item *item) {
    if (item->kind != ITEM_ELEMENT) {
        if (item->kind == ITEM_COMMENT) BUFFER_ADD(html, "<!--");
        add_text(html, item->code);
        if (item->kind == ITEM_COMMENT) BUFFER_ADD(html, "-->");
        return;
    }
    const Element *element = item_element(item);
    BUFFER_ADD(html, "<");
    buffer_add(html, element->tag);
    FOR_EACH (const Attribute, attribute, item->attributes)
        if (attribute->kind == PROP_ATTRIBUTE)
            html_add_attribute(html, attribute->prop->name, attribute->prop->value);
    if (transform->component->scope_id.data != NULL)
        html_add_attribute(html, transform->component->scope_id, (Str){0});
    BUFFER_ADD(html, ">");
    FOR_EACH (const Item, child, item->children) add_markup(transform, html, child);
    if ((element->info->flags & TAG_IS_VOID) != 0) return;
    BUFFER_ADD(html, "</");
    buffer_add(html, element->tag);
    BUFFER_ADD(html, ">");
}

// The items from `first` up to `end` become one.
static void fold(Transform *transform, Item *first, Item *end) {
    Arena *arena = transform->arena;
    Buffer html = buffer_new(arena, 512);
    uint32_t count = 0;
    for (const Item *item = first; item != end; item = item->next, count++)
        add_markup(transform, &html, item);
    first->code = CALL(transform, HELPER_CREATE_STATIC, gen_string(arena, buffer_str(&html)),
                       gen_number(arena, GEN_NUMBER, count));
    first->next = end;
}

void stringify_static(Transform *transform, Item *parent) {
    // Most parents are too light even if everything folds, which is quicker to see.
    Weight most = {0};
    FOR_EACH (const Item, child, parent->children)
        if (child->is_cached) weigh(child, &most);
    if (!is_enough(most)) return;
    for (Item *first = parent->children; first != NULL;) {
        Weight weight = {0};
        Item *end = first;
        for (; end != NULL && can_fold(end); end = end->next) weigh(end, &weight);
        if (is_enough(weight)) fold(transform, first, end);
        first = end != NULL ? end->next : NULL;
    }
}
