// Elements, their children, and what v-if, v-for and v-once put around them.
#include "vue2/generator.h"

#include "base/text.h"
#include "js/parse.h"
#include "vue2/strings.h"

V2Wrappers v2_wrappers(const V2Element *element) {
    return (element->is_static_root ? V2_WRAP_STATIC : 0) | (element->is_once ? V2_WRAP_ONCE : 0) |
           (v2_is_looped(element) ? V2_WRAP_FOR : 0) | (v2_has_if(element) ? V2_WRAP_IF : 0);
}

static V2Wrappers without(V2Wrappers due, V2Wrappers done) {
    return due & ~done;
}

void v2_print_loop(V2Generator *generator, V2Element *element, V2Wrappers due, V2Print *print) {
    V2Printer *printer = &generator->printer;
    const V2Loop *loop = element->more->loop;
    printer->errors_before_element = printer->unit->error_count;
    PRINT_CALL(printer, "_l");
    PRINT(printer, "(");
    bool is_sound = v2_print_code(printer, &loop->source, V2_IN_PARENTHESES);
    PRINT(printer, "),function(");
    const V2Locals aliases = v2_print_parameters(printer, &loop->parameters);
    for (size_t i = 0; i < COUNT_OF(loop->aliases) && is_sound; i++)
        is_sound = loop->aliases[i].data == NULL || js_is_identifier(loop->aliases[i], false);
    V2Value *value = &loop->attribute->value;
    if (is_sound && value->verdict == V2_UNCHECKED) value->verdict = V2_SOUND;
    PRINT(printer, "){return ");
    print(generator, element, without(due, V2_WRAP_FOR));
    PRINT(printer, "})");
    v2_release(printer, aliases);
}

void v2_print_chain(V2Generator *generator, V2Element *element, V2Wrappers due, V2Print *print) {
    V2Printer *printer = &generator->printer;
    FOR_EACH (const V2Branch, branch, element->more->chain.first) {
        if (branch->condition != NULL) {
            printer->errors_before_element = printer->unit->error_count;
            PRINT(printer, "(");
            v2_print_code(printer, branch->condition, V2_IN_PARENTHESES);
            PRINT(printer, ")?");
        }
        print(generator, branch->element,
              branch->element == element ? without(due, V2_WRAP_IF) : v2_wrappers(branch->element));
        if (branch->condition == NULL) return;
        PRINT(printer, ":");
    }
    if (print != v2_print_element) {
        PRINT(printer, "null");
        return;
    }
    PRINT_CALL(printer, "_e");
    PRINT(printer, ")");
}

// In a loop, each row's copy is told from the others by the row's key.
static void print_once_per_row(V2Generator *generator, V2Element *element, V2Wrappers due) {
    V2Printer *printer = &generator->printer;
    const V2Element *row = element->parent;
    while (!v2_is_looped(row)) row = row->parent;
    PRINT_CALL(printer, "_o");
    v2_print_element(generator, element, due);
    if (row->more->key == NULL) {
        Unit *unit = printer->unit;
        Diagnostic *error =
            report(unit, CODE_ONCE_WITHOUT_KEY, v2_find(element, V2_NAME_V_ONCE)->span,
                   "`v-once` within a `v-for` needs that loop to have a key");
        with_note(unit, error, row->more->loop->attribute->span, "this loop has none");
        with_help(unit, error, "add a `:key` to the element with `v-for`");
        return;
    }
    PRINT(printer, ",");
    buffer_add_number(&printer->draft, generator->render.once_count++);
    PRINT(printer, ",");
    v2_print_code(printer, row->more->key, V2_AS_LAST_ARGUMENT);
    PRINT(printer, ")");
}

static void print_interpolated(V2Printer *printer, V2Text *text) {
    bool is_sound = true;
    FOR_EACH (const V2Part, part, text->parts) {
        if (part->code.kind == V2_CODE_STRING) {
            buffer_add_json(&printer->draft, part->code.text);
        } else {
            PRINT_CALL(printer, "_s");
            is_sound &= v2_print_code(printer, &part->code, V2_AS_LAST_ARGUMENT);
            PRINT(printer, ")");
        }
        if (part->next != NULL) PRINT(printer, "+");
    }
    if (is_sound) text->value.verdict = V2_SOUND;
}

static void print_node(V2Generator *generator, V2Node *node) {
    V2Printer *printer = &generator->printer;
    if (node->kind == V2_ELEMENT) {
        v2_print_element(generator, v2_as_element(node), v2_wrappers(v2_as_element(node)));
        return;
    }
    V2Text *text = (V2Text *)node;
    if (node->kind == V2_COMMENT) {
        PRINT_CALL(printer, "_e");
        buffer_add_json(&printer->draft, text->value.text);
    } else {
        PRINT_CALL(printer, "_v");
        if (node->kind == V2_INTERPOLATED_TEXT)
            print_interpolated(printer, text);
        else if (STR_IS(text->value.text, " "))
            PRINT(printer, "\" \"");
        else
            v2_print_escaped(&printer->draft, text->value.text);
    }
    PRINT(printer, ")");
}

// A child with v-for gives an array by itself.
static V2Element *only_loop(const V2Element *parent) {
    V2Element *child = parent->child_count == 1 ? v2_as_element(parent->children[0]) : NULL;
    return child != NULL && v2_is_looped(child) && !v2_is_fragment(child) ? child : NULL;
}

void v2_print_children(V2Generator *generator, const V2Element *element, Str none) {
    Buffer *draft = &generator->printer.draft;
    if (element->child_count == 0) {
        buffer_add(draft, none);
    } else if (only_loop(element) != NULL) {
        print_node(generator, element->children[0]);
    } else {
        for (uint32_t i = 0; i < element->child_count; i++) {
            buffer_add_char(draft, i == 0 ? '[' : ',');
            print_node(generator, element->children[i]);
        }
        buffer_add_char(draft, ']');
    }
}

// How much the runtime has to flatten a list of children; the values are its own.
typedef enum { FLATTEN_NOTHING, FLATTEN_ONE_LEVEL, FLATTEN_ALL } Flattening;

static Flattening flattening_for(const V2Element *child) {
    if (child->more->loop != NULL || v2_is_fragment(child)) return FLATTEN_ALL;
    return v2_is_component(child) ? FLATTEN_ONE_LEVEL : FLATTEN_NOTHING;
}

static Str flattening_argument(const V2Element *parent) {
    const V2Element *loop = only_loop(parent);
    if (loop != NULL) return v2_is_component(loop) ? STR(",1") : STR(",0");
    Flattening most = FLATTEN_NOTHING;
    for (uint32_t i = 0; i < parent->child_count; i++) {
        const V2Element *child = v2_as_element(parent->children[i]);
        if (child == NULL) continue;
        if (flattening_for(child) > most) most = flattening_for(child);
        FOR_EACH (const V2Branch, branch, child->more->chain.first)
            if (flattening_for(branch->element) > most) most = flattening_for(branch->element);
        if (most == FLATTEN_ALL) return STR(",2");
    }
    return most == FLATTEN_ONE_LEVEL ? STR(",1") : STR("");
}

static void print_children_arguments(V2Generator *generator, const V2Element *element) {
    if (element->child_count == 0 || element->is_inline_template) return;
    PRINT(&generator->printer, ",");
    v2_print_children(generator, element, STR(""));
    buffer_add(&generator->printer.draft, flattening_argument(element));
}

static void reverse(char *start, char *end) {
    for (; start < --end; start++) {
        const char first = *start;
        *start = *end;
        *end = first;
    }
}

// With `is`, Vue 2 numbers the static parts of the children before those of the scoped slots.
static void print_dynamic_component(V2Generator *generator, V2Element *element) {
    V2Printer *printer = &generator->printer;
    Buffer *draft = &printer->draft;
    v2_print_code(printer, element->more->component, V2_AS_ARGUMENT);
    const bool starts_with_children = element->more->scoped_slots != NULL;
    const uint32_t children = buffer_length(draft);
    if (starts_with_children) print_children_arguments(generator, element);
    const uint32_t data = buffer_length(draft);
    PRINT(printer, ",");
    v2_print_data(generator, element);
    if (!starts_with_children) print_children_arguments(generator, element);
    if (data == children) return;
    reverse(draft->data + children, draft->data + data);
    reverse(draft->data + data, draft->cursor);
    reverse(draft->data + children, draft->cursor);
}

// The variable of <script setup> that a tag names, or no text. Constants win over the rest.
static Str setup_variable(const V2Printer *printer, Str tag) {
    static const BindingKind ranking[] = {BINDING_SETUP_CONST, BINDING_SETUP_REACTIVE_CONST,
                                          BINDING_SETUP_LET, BINDING_SETUP_REF,
                                          BINDING_SETUP_MAYBE_REF};
    const Str camel = text_camelize(printer->arena, tag);
    const Str names[] = {tag, camel, text_capitalize(printer->arena, camel)};
    BindingKind kinds[COUNT_OF(names)];
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        kinds[i] = component_binding(printer->component, names[i]);
        if (kinds[i] == BINDING_LITERAL_CONST) kinds[i] = BINDING_SETUP_CONST;
    }
    for (size_t rank = 0; rank < COUNT_OF(ranking); rank++)
        for (size_t i = 0; i < COUNT_OF(names); i++)
            if (kinds[i] == ranking[rank] && js_is_identifier(names[i], true)) return names[i];
    return (Str){0};
}

static void print_tag(V2Generator *generator, V2Element *element) {
    V2Printer *printer = &generator->printer;
    const bool is_component = v2_is_component(element);
    const Str variable =
        is_component && printer->has_setup ? setup_variable(printer, element->tag) : (Str){0};
    if (variable.data != NULL) {
        v2_print_name(printer, variable);
    } else {
        PRINT(printer, "'");
        buffer_add(&printer->draft, element->tag);
        PRINT(printer, "'");
    }
    if (!element->is_plain || (element->is_pre && is_component)) {
        PRINT(printer, ",");
        v2_print_data(generator, element);
    }
    print_children_arguments(generator, element);
}

static void print_unwrapped(V2Generator *generator, V2Element *element) {
    V2Printer *printer = &generator->printer;
    printer->errors_before_element = printer->unit->error_count;
    if (element->info.id == TAG_TEMPLATE && element->more->slot_target == NULL &&
        !generator->render.in_static_pre) {
        v2_print_children(generator, element, STR("void 0"));
    } else if (element->info.id == TAG_SLOT) {
        v2_print_outlet(generator, element);
    } else {
        PRINT(printer, "_c(");
        if (element->more->component != NULL)
            print_dynamic_component(generator, element);
        else
            print_tag(generator, element);
        PRINT(printer, ")");
    }
}

void v2_print_element(V2Generator *generator, V2Element *element, V2Wrappers due) {
    if (element->parent != NULL && element->parent->is_pre) element->is_pre = true;
    // v-once caches each branch rather than the choice, and so puts v-if outside v-for.
    const bool is_once = (due & V2_WRAP_ONCE) && !(due & V2_WRAP_IF);
    if (due == 0)
        print_unwrapped(generator, element);
    else if (due & V2_WRAP_STATIC)
        v2_print_static(generator, element, without(due, V2_WRAP_STATIC));
    else if (is_once && element->is_in_loop)
        print_once_per_row(generator, element, without(due, V2_WRAP_ONCE));
    else if (is_once)
        v2_print_static(generator, element, without(due, V2_WRAP_ONCE));
    else if ((due & V2_WRAP_FOR) && !(due & V2_WRAP_ONCE))
        v2_print_loop(generator, element, due, v2_print_element);
    else
        v2_print_chain(generator, element, due, v2_print_element);
}
