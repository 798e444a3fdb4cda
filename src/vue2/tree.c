#include "vue2/tree.h"

#include "base/key_order.h"

V2Element *v2_new_element(Arena *arena, Str tag, TagInfo info, Span start_tag, V2Element *parent) {
    static const V2Extras nothing = {0};
    V2Element *element = ARENA_ARRAY(arena, V2Element, 1);
    *element = (V2Element){.node = {V2_ELEMENT, start_tag},
                           .tag = tag,
                           .info = info,
                           .parent = parent,
                           .more = &nothing};
    return element;
}

V2Extras *v2_edit(Arena *arena, V2Element *element) {
    if (element->own == NULL) element->more = element->own = ARENA_NEW(arena, V2Extras);
    element->is_dynamic = true;
    return element->own;
}

V2Attribute *v2_find_named(const V2Element *element, V2Name name) {
    V2Attribute *attribute = element->attributes + element->attribute_count - 1;
    while (attribute->known != name) attribute--;
    return attribute;
}

V2Attribute *v2_find_bound(const V2Element *element, V2Name name) {
    V2Attribute *attribute = v2_find_filled(element, v2_short_binding(name));
    return attribute != NULL ? attribute : v2_find_filled(element, v2_long_binding(name));
}

V2Attribute *v2_take_named(V2Element *element, V2Name name) {
    for (uint32_t i = 0; i < element->attribute_count; i++) {
        V2Attribute *attribute = &element->attributes[i];
        if (attribute->known != name || attribute->is_taken) continue;
        attribute->is_taken = true;
        break;
    }
    return v2_find_named(element, name);
}

const V2Code *v2_take_any_form(Arena *arena, V2Element *element, V2Name name, V2Forms forms) {
    V2Attribute *attribute = v2_take_filled(element, v2_short_binding(name));
    if (attribute == NULL) attribute = v2_take(element, v2_long_binding(name));
    if (attribute != NULL) {
        const V2Code code = v2_filtered(arena, &attribute->value, attribute->value.text);
        return code.text.length != 0 ? v2_keep(arena, code) : NULL;
    }
    attribute = forms == V2_BOUND_OR_STATIC ? v2_take(element, name) : NULL;
    return attribute != NULL ? v2_keep(arena, v2_string(&attribute->value)) : NULL;
}

Span v2_span_of_any_form(const V2Element *element, V2Name name) {
    const V2Attribute *attribute = v2_find(element, v2_short_binding(name));
    if (attribute == NULL) attribute = v2_find(element, v2_long_binding(name));
    if (attribute == NULL) attribute = v2_find(element, name);
    return attribute != NULL ? attribute->span : v2_tag_span(element);
}

V2Prop *v2_add_prop(Arena *arena, V2Props *props, Str name, V2Code value) {
    V2Prop *prop = ARENA_ARRAY(arena, V2Prop, 1);
    *prop = (V2Prop){.name = name, .value = value};
    *(props->last != NULL ? &props->last->next : &props->first) = prop;
    props->last = prop;
    return prop;
}

V2Handler *v2_add_handler(Arena *arena, Table **events, Str name, V2Code code, V2Order order) {
    if (*events == NULL) *events = ARENA_NEW(arena, Table);
    TableEntry *event = table_add(arena, *events, name);
    V2Handler *first = event->pointer;
    V2Handler *handler = ARENA_ARRAY(arena, V2Handler, 1);
    *handler = (V2Handler){.last = first != NULL ? first->last : handler, .code = code};
    if (first == NULL || order == V2_RUN_FIRST) {
        handler->next = first;
        event->pointer = handler;
    } else {
        first->last->next = handler;
        first->last = handler;
    }
    return handler;
}

void v2_add_branch(Arena *arena, V2Element *first, const V2Code *condition, V2Element *element) {
    V2Chain *chain = &v2_edit(arena, first)->chain;
    V2Branch *branch = ARENA_ARRAY(arena, V2Branch, 1);
    *branch = (V2Branch){.condition = condition, .element = element};
    *(chain->last != NULL ? &chain->last->next : &chain->first) = branch;
    chain->last = branch;
    chain->count++;
}

Str v2_split_modifiers(Arena *arena, Str name, Table **modifiers) {
    if (LIKELY(!str_has_char(name, '.'))) return name;
    uint32_t at = name.length;
    while (at > 0 && name.data[at - 1] != ']') at--;
    Buffer rest = buffer_new(arena, (size_t)name.length + 16);
    buffer_add(&rest, str_slice(name, 0, at));
    while (at < name.length) {
        uint32_t end = at + 1;
        while (end < name.length && name.data[end] != '.') end++;
        const Str word = str_slice(name, at + 1, end);
        if (name.data[at] != '.' || word.length == 0) {
            buffer_add(&rest, str_slice(name, at, end));
        } else {
            if (*modifiers == NULL) *modifiers = ARENA_NEW(arena, Table);
            if (!STR_IS(word, "__proto__")) table_add(arena, *modifiers, word);
        }
        at = end;
    }
    if (*modifiers != NULL) order_as_object(arena, *modifiers);
    return v2_seal(&rest);
}
