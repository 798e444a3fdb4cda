// `on` and `nativeOn`.
#include "vue2/generator.h"

#include "base/key_order.h"
#include "vue2/handler_form.h"
#include "vue2/strings.h"

typedef struct {
    const char *name;
    const char *code;      // a statement to run first, or NULL
    const char *key_codes; // for a key, as JSON; otherwise NULL
    const char *key_names;
} Modifier;

#define UNLESS(condition) "if(" condition ")return null;"

static const Modifier MODIFIERS[] = {
    {"stop", "$event.stopPropagation();", NULL, NULL},
    {"prevent", "$event.preventDefault();", NULL, NULL},
    {"self", UNLESS("$event.target !== $event.currentTarget"), NULL, NULL},
    {"ctrl", UNLESS("!$event.ctrlKey"), NULL, NULL},
    {"shift", UNLESS("!$event.shiftKey"), NULL, NULL},
    {"alt", UNLESS("!$event.altKey"), NULL, NULL},
    {"meta", UNLESS("!$event.metaKey"), NULL, NULL},
    {"exact", NULL, NULL, NULL},
    {"left", UNLESS("'button' in $event && $event.button !== 0"), "37", "[\"Left\",\"ArrowLeft\"]"},
    {"middle", UNLESS("'button' in $event && $event.button !== 1"), NULL, NULL},
    {"right", UNLESS("'button' in $event && $event.button !== 2"), "39",
     "[\"Right\",\"ArrowRight\"]"},
    {"enter", NULL, "13", "\"Enter\""},
    {"esc", NULL, "27", "[\"Esc\",\"Escape\"]"},
    {"tab", NULL, "9", "\"Tab\""},
    {"space", NULL, "32", "[\" \",\"Spacebar\"]"},
    {"up", NULL, "38", "[\"Up\",\"ArrowUp\"]"},
    {"down", NULL, "40", "[\"Down\",\"ArrowDown\"]"},
    {"delete", NULL, "[8,46]", "[\"Backspace\",\"Delete\",\"Del\"]"},
};

// Any other name is taken for a key's, which the runtime looks up.
static const Modifier *find_modifier(Str name) {
    static const Modifier other_key = {"", NULL, "undefined", "undefined"};
    for (size_t i = 0; i < COUNT_OF(MODIFIERS); i++)
        if (name.data[0] == MODIFIERS[i].name[0] && str_equal(name, str_from(MODIFIERS[i].name)))
            return &MODIFIERS[i];
    return &other_key;
}

// The digits of the number other than 0 that a name starts with, without leading zeros.
static Str key_code(Str name) {
    uint32_t start = name.data[0] == '-' || name.data[0] == '+';
    while (start < name.length && name.data[start] == '0') start++;
    uint32_t end = start;
    while (end < name.length && is_ascii_digit(name.data[end])) end++;
    return str_slice(name, start, end);
}

static void print_key_test(V2Printer *printer, Str name, const Modifier *key) {
    Buffer *draft = &printer->draft;
    const Str code = key_code(name);
    if (code.length != 0) {
        PRINT(printer, "$event.keyCode!==");
        if (name.data[0] == '-') PRINT(printer, "-");
        buffer_add(draft, code);
        return;
    }
    PRINT_CALL(printer, "_k");
    PRINT(printer, "$event.keyCode,");
    buffer_add_json(draft, name);
    PRINT(printer, ",");
    buffer_add(draft, str_from(key->key_codes));
    PRINT(printer, ",$event.key,");
    buffer_add(draft, str_from(key->key_names));
    PRINT(printer, ")");
}

static void print_key_guard(V2Printer *printer, const Table *modifiers) {
    bool has_keys = false;
    FOR_EACH (const TableEntry, entry, modifiers->first) {
        if (entry->number != V2_MODIFIER_ACTIVE) continue;
        const Modifier *modifier = find_modifier(entry->key);
        if (modifier->key_codes == NULL) continue;
        buffer_add(&printer->draft, has_keys ? STR("&&") : STR("if(!$event.type.indexOf('key')&&"));
        has_keys = true;
        print_key_test(printer, entry->key, modifier);
    }
    if (has_keys) PRINT(printer, ")return null;");
}

// With all four system keys named, there is nothing left to rule out.
static void print_exact_guard(V2Printer *printer, const Table *modifiers) {
    static const char *const system_keys[] = {"ctrl", "shift", "alt", "meta"};
    bool has_any = false;
    for (size_t i = 0; i < COUNT_OF(system_keys); i++) {
        const Str key = str_from(system_keys[i]);
        if (v2_has_modifier(modifiers, key)) continue;
        buffer_add(&printer->draft, has_any ? STR("||$event.") : STR("if($event."));
        buffer_add(&printer->draft, key);
        PRINT(printer, "Key");
        has_any = true;
    }
    if (has_any) PRINT(printer, ")return null;");
}

static void print_guards(V2Printer *printer, const Table *modifiers) {
    print_key_guard(printer, modifiers);
    FOR_EACH (const TableEntry, entry, modifiers->first) {
        if (entry->number != V2_MODIFIER_ACTIVE) continue;
        const char *code = find_modifier(entry->key)->code;
        if (code != NULL) buffer_add(&printer->draft, str_from(code));
        if (STR_IS(entry->key, "exact")) print_exact_guard(printer, modifiers);
    }
}

static void print_handler(V2Printer *printer, const V2Handler *handler, V2Place place) {
    const V2HandlerForm form = v2_handler_form(handler->code.text);
    const bool is_callable = form == V2_HANDLER_METHOD || form == V2_HANDLER_FUNCTION;
    if (is_callable && handler->modifiers == NULL) {
        v2_print_code(printer, &handler->code, place);
        return;
    }
    PRINT(printer, "function($event){");
    printer->in_handler = true;
    if (handler->modifiers != NULL) print_guards(printer, handler->modifiers);
    if (form != V2_HANDLER_STATEMENTS) PRINT(printer, "return ");
    if (is_callable) {
        if (form == V2_HANDLER_FUNCTION) PRINT(printer, "(");
        v2_print_code(printer, &handler->code, V2_IN_PARENTHESES);
        if (form == V2_HANDLER_FUNCTION) PRINT(printer, ")");
        PRINT(printer, ".apply(null, arguments)");
    } else {
        v2_print_code(printer, &handler->code, form == V2_HANDLER_CALL ? V2_AS_RESULT : V2_AS_BODY);
    }
    printer->in_handler = false;
    PRINT(printer, "}");
}

static void print_handlers(V2Printer *printer, const V2Handler *first, V2Place place) {
    if (first->next == NULL) {
        print_handler(printer, first, place);
        return;
    }
    FOR_EACH (const V2Handler, handler, first) {
        buffer_add_char(&printer->draft, handler == first ? '[' : ',');
        print_handler(printer, handler, V2_AS_ITEM);
    }
    PRINT(printer, "]");
}

// Vue 2 takes the name for a static one once it has two handlers. That is followed, except where
// the name cannot stand in quotes.
static const V2Code *dynamic_name(const TableEntry *event) {
    const V2Handler *first = event->pointer;
    return first->next == NULL || str_has_char(event->key, '"') ? first->dynamic_name : NULL;
}

void v2_print_events(V2Printer *printer, Str member, Table *events) {
    order_as_object(printer->arena, events);
    bool has_dynamic = false;
    FOR_EACH (const TableEntry, event, events->first) has_dynamic |= dynamic_name(event) != NULL;
    buffer_add(&printer->draft, member);
    if (has_dynamic) PRINT_CALL(printer, "_d");
    PRINT(printer, "{");
    FOR_EACH (const TableEntry, event, events->first) {
        if (dynamic_name(event) != NULL) continue;
        v2_print_quoted(&printer->draft, event->key);
        PRINT(printer, ":");
        print_handlers(printer, event->pointer, V2_AS_VALUE);
        PRINT(printer, ",");
    }
    v2_close_list(printer, '}');
    if (has_dynamic) {
        PRINT(printer, ",[");
        FOR_EACH (const TableEntry, event, events->first) {
            if (dynamic_name(event) == NULL) continue;
            v2_print_code(printer, dynamic_name(event), V2_AS_ITEM);
            PRINT(printer, ",");
            print_handlers(printer, event->pointer, V2_AS_ITEM);
            PRINT(printer, ",");
        }
        v2_close_list(printer, ']');
        PRINT(printer, ")");
    }
    PRINT(printer, ",");
}
