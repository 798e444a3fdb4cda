// <slot>, and the scoped slots that a component is given.
#include "vue2/generator.h"

#include "base/key_order.h"
#include "base/text.h"

static void camelize_names(Arena *arena, V2Prop *first) {
    FOR_EACH (V2Prop, prop, first) {
        const Str name = text_camelize(arena, prop->name);
        if (prop->dynamic_name != NULL && name.length != prop->name.length)
            prop->dynamic_name =
                v2_keep(arena, v2_derived(prop->dynamic_name, V2_JOIN(arena, name)));
        prop->name = name;
    }
}

static void print_or_default(V2Printer *printer, const V2Code *name, V2Place place) {
    if (name != NULL)
        v2_print_code(printer, name, place);
    else
        PRINT(printer, "\"default\"");
}

void v2_print_outlet(V2Generator *generator, V2Element *outlet) {
    V2Printer *printer = &generator->printer;
    V2Prop *dynamic = outlet->more->dynamic_attrs.first;
    V2Attribute *object = v2_find_filled(outlet, V2_NAME_V_BIND);
    const bool has_props = outlet->attrs.first != NULL || dynamic != NULL;
    const bool has_more = has_props || object != NULL;
    PRINT_CALL(printer, "_t");
    print_or_default(printer, outlet->more->slot_name,
                     has_more || outlet->child_count != 0 ? V2_AS_ARGUMENT : V2_AS_LAST_ARGUMENT);
    if (outlet->child_count != 0) {
        PRINT(printer, ",function(){return ");
        v2_print_children(generator, outlet, STR(""));
        PRINT(printer, "}");
    } else if (has_more) {
        PRINT(printer, ",null");
    }
    if (has_props) {
        camelize_names(printer->arena, outlet->attrs.first);
        camelize_names(printer->arena, dynamic);
        PRINT(printer, ",");
        v2_print_props(printer, outlet->attrs.first, dynamic);
    }
    if (object != NULL) {
        buffer_add(&printer->draft, has_props ? STR(",") : STR(",null,"));
        const V2Code value = v2_whole(&object->value);
        v2_print_code(printer, &value, V2_AS_LAST_ARGUMENT);
    }
    PRINT(printer, ")");
}

// `_empty_` is Vue 2's own stand-in for "no parameters".
static bool has_parameters(const V2Element *slot) {
    const V2Code *scope = slot->more->slot_scope;
    return scope != NULL && scope->text.length != 0 && !STR_IS(scope->text, "_empty_");
}

// With `slot-scope`, a condition is tested inside the slot's function, and can read its parameters.
static void print_slot_content(V2Generator *generator, V2Element *slot, V2Wrappers due) {
    V2Printer *printer = &generator->printer;
    if (slot->info.id != TAG_TEMPLATE) {
        v2_print_element(generator, slot, due);
        return;
    }
    if (due & V2_WRAP_IF) {
        PRINT(printer, "(");
        v2_print_code(printer, slot->more->chain.first->condition, V2_IN_PARENTHESES);
        PRINT(printer, ")?");
    }
    v2_print_children(generator, slot, STR("undefined"));
    if (due & V2_WRAP_IF) PRINT(printer, ":undefined");
}

static void print_slot(V2Generator *generator, V2Element *slot, V2Wrappers due) {
    V2Printer *printer = &generator->printer;
    if ((due & V2_WRAP_IF) && v2_find_filled(slot, V2_NAME_SLOT_SCOPE) == NULL) {
        v2_print_chain(generator, slot, due, print_slot);
        return;
    }
    if (due & V2_WRAP_FOR) {
        v2_print_loop(generator, slot, due, print_slot);
        return;
    }
    printer->errors_before_element = printer->unit->error_count;
    PRINT(printer, "{key:");
    print_or_default(printer, slot->more->slot_target, V2_AS_VALUE);
    PRINT(printer, ",fn:function(");
    // A v-else that is no slot itself gets this parameter from Vue 2.
    if (slot->more->slot_scope == NULL) PRINT(printer, "undefined");
    const V2Locals parameters =
        has_parameters(slot) ? v2_print_parameters(printer, slot->more->slot_scope) : (V2Locals){0};
    PRINT(printer, "){return ");
    print_slot_content(generator, slot, due);
    v2_release(printer, parameters);
    const bool is_proxied = slot->more->slot_scope != NULL && !has_parameters(slot);
    buffer_add(&printer->draft, is_proxied ? STR("},proxy:true}") : STR("}}"));
}

static bool holds_outlet(const V2Element *element) {
    if (element->info.id == TAG_SLOT) return true;
    for (uint32_t i = 0; i < element->child_count; i++) {
        const V2Element *child = v2_as_element(element->children[i]);
        if (child != NULL && holds_outlet(child)) return true;
    }
    return false;
}

// When the component has to render again for the sake of its slots.
typedef enum { UPDATE_NEVER, UPDATE_WITH_BRANCH, UPDATE_ALWAYS } Update;

static Update update_of(const V2Element *owner) {
    FOR_EACH (const TableEntry, entry, owner->more->scoped_slots->first) {
        const V2Element *slot = entry->pointer;
        if (slot->has_dynamic_slot_target || v2_has_if(slot) || v2_is_looped(slot) ||
            holds_outlet(slot))
            return UPDATE_ALWAYS;
    }
    Update update = UPDATE_NEVER;
    for (const V2Element *around = owner; around != NULL; around = around->parent) {
        if (v2_is_looped(around) || (around != owner && has_parameters(around)))
            return UPDATE_ALWAYS;
        if (v2_has_if(around)) update = UPDATE_WITH_BRANCH;
    }
    return update;
}

void v2_print_scoped_slots(V2Generator *generator, const V2Element *owner) {
    V2Printer *printer = &generator->printer;
    Table *slots = owner->more->scoped_slots;
    order_as_object(printer->arena, slots);
    PRINT(printer, "scopedSlots:");
    PRINT_CALL(printer, "_u");
    PRINT(printer, "[");
    const uint32_t start = buffer_length(&printer->draft);
    FOR_EACH (const TableEntry, entry, slots->first) {
        if (entry != slots->first) PRINT(printer, ",");
        print_slot(generator, entry->pointer, v2_wrappers(entry->pointer));
    }
    const Update update = update_of(owner);
    if (update == UPDATE_WITH_BRANCH) {
        // Another branch may reuse the component with other slots; the hash tells them apart.
        const uint32_t hash = v2_hash(str_after(buffer_str(&printer->draft), start));
        PRINT(printer, "],null,false,");
        buffer_add_number(&printer->draft, hash);
        PRINT(printer, "),");
    } else {
        buffer_add(&printer->draft, update == UPDATE_ALWAYS ? STR("],null,true),") : STR("]),"));
    }
}
