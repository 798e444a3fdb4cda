// The data object of a vnode. Each member is printed with a comma after it.
#include "vue2/generator.h"

#include "base/text.h"
#include "vue2/model.h"
#include "vue2/strings.h"

ALWAYS_INLINE void print_member(V2Printer *printer, Str key, const V2Code *value) {
    if (value == NULL) return;
    buffer_add(&printer->draft, key);
    v2_print_code(printer, value, V2_AS_VALUE);
    PRINT(printer, ",");
}

static void print_prop_value(V2Printer *printer, const V2Code *value, V2Place place) {
    if (value->kind == V2_CODE_STRING) {
        v2_print_escaped(&printer->draft, value->text);
    } else {
        const Str escaped = v2_escape_separators(printer->arena, value->text);
        if (UNLIKELY(escaped.data != value->text.data))
            value = v2_keep(printer->arena, v2_derived(value, escaped));
        v2_print_code(printer, value, place);
    }
    PRINT(printer, ",");
}

static bool has_dynamic_name(const V2Prop *first) {
    FOR_EACH (const V2Prop, prop, first)
        if (prop->dynamic_name != NULL) return true;
    return false;
}

static void print_dynamic_props(V2Printer *printer, const V2Prop *first) {
    FOR_EACH (const V2Prop, prop, first) {
        if (prop->dynamic_name == NULL) continue;
        v2_print_code(printer, prop->dynamic_name, V2_AS_ITEM);
        PRINT(printer, ",");
        print_prop_value(printer, &prop->value, V2_AS_ITEM);
    }
}

void v2_print_props(V2Printer *printer, const V2Prop *first, const V2Prop *dynamic) {
    if (dynamic != NULL) PRINT_CALL(printer, "_d");
    PRINT(printer, "{");
    FOR_EACH (const V2Prop, prop, first) {
        if (prop->dynamic_name != NULL) continue;
        static const JsError repeated = {.message = "an object can have only one `__proto__`",
                                         .help = "remove one of them"};
        if (UNLIKELY(STR_IS(prop->name, "__proto__"))) v2_doubt(printer, &prop->value, &repeated);
        v2_print_quoted(&printer->draft, prop->name);
        PRINT(printer, ":");
        print_prop_value(printer, &prop->value, V2_AS_VALUE);
    }
    v2_close_list(printer, '}');
    if (dynamic == NULL) return;
    PRINT(printer, ",[");
    print_dynamic_props(printer, dynamic);
    v2_close_list(printer, ']');
    PRINT(printer, ")");
}

// What the directives that the compiler itself knows leave for later parts of the object.
typedef struct {
    const V2Directive *model; // of a component
    const V2Directive *bind;
    const V2Directive *on;
} Compiled;

static void set_content(Arena *arena, V2Element *element, Str property, V2Value *value) {
    if (value->text.length == 0) return;
    const V2Code whole = v2_whole(value);
    v2_add_prop(arena, &v2_edit(arena, element)->dom_props, property,
                v2_derived(&whole, V2_JOIN(arena, STR("_s("), value->text, STR(")"))));
}

static bool has_value(Unit *unit, V2Attribute *directive, const char *help) {
    if (text_trim(directive->value.text).length != 0) return true;
    directive->value.verdict = V2_REPORTED;
    with_help(unit,
              report(unit, CODE_MISSING_VALUE, directive->span, "`%s` needs a value",
                     excerpt(unit, directive->name)),
              "%s", help);
    return false;
}

static bool is_usable_model(Unit *unit, const V2Element *element, Str type, V2Attribute *model) {
    if (!has_value(unit, model, "name what it reads and writes, as in `v-model=\"title\"`"))
        return false;
    if (element->info.id == TAG_INPUT && STR_IS(type, "file"))
        with_help(unit,
                  report(unit, CODE_MODEL_UNSUPPORTED, model->span,
                         "`v-model` cannot write to a file input"),
                  "listen to `@change` instead");
    return true;
}

static Compiled compile_directives(Unit *unit, V2Element *element) {
    Compiled compiled = {0};
    V2Field field = {0};
    FOR_EACH (const V2Directive, directive, element->more->directives) {
        V2Attribute *attribute = directive->attribute;
        switch (directive->kind) {
        case V2_DIRECTIVE_MODEL:
            if (field.element == NULL) field = v2_field(unit, element);
            if (!is_usable_model(unit, element, field.type, attribute)) break;
            if (v2_has_component_model(element))
                compiled.model = directive;
            else
                v2_add_field_model(&field, directive);
            break;
        case V2_DIRECTIVE_TEXT:
            set_content(&unit->arena, element, STR("textContent"), &attribute->value);
            break;
        case V2_DIRECTIVE_HTML:
            set_content(&unit->arena, element, STR("innerHTML"), &attribute->value);
            break;
        case V2_DIRECTIVE_BIND: compiled.bind = directive; break;
        case V2_DIRECTIVE_ON: compiled.on = directive; break;
        case V2_DIRECTIVE_CLOAK:
        case V2_DIRECTIVE_CUSTOM: break;
        }
    }
    return compiled;
}

static void print_value_of(V2Printer *printer, const V2Directive *directive, V2Place place) {
    const V2Code value = v2_whole(&directive->attribute->value);
    v2_print_code(printer, &value, place);
}

static void print_directive(V2Printer *printer, const V2Directive *directive) {
    const V2Attribute *attribute = directive->attribute;
    PRINT(printer, "{name:");
    v2_print_quoted(&printer->draft, directive->name);
    PRINT(printer, ",rawName:");
    v2_print_quoted(&printer->draft, attribute->name);
    if (attribute->value.text.length != 0) {
        PRINT(printer, ",value:(");
        print_value_of(printer, directive, V2_IN_PARENTHESES);
        PRINT(printer, "),expression:");
        buffer_add_json(&printer->draft, attribute->value.text);
    }
    if (directive->argument.length != 0) {
        PRINT(printer, ",arg:");
        if (directive->dynamic_argument != NULL)
            v2_print_code(printer, directive->dynamic_argument, V2_AS_VALUE);
        else
            v2_print_quoted(&printer->draft, directive->argument);
    }
    if (directive->modifiers != NULL) {
        PRINT(printer, ",modifiers:{");
        FOR_EACH (const TableEntry, modifier, directive->modifiers->first) {
            buffer_add_json(&printer->draft, modifier->key);
            PRINT(printer, ":true,");
        }
        v2_close_list(printer, '}');
    }
    PRINT(printer, "},");
}

static void print_runtime_directives(V2Printer *printer, const V2Element *element) {
    bool has_any = false;
    FOR_EACH (const V2Directive, directive, element->more->directives) {
        if (directive->kind != V2_DIRECTIVE_CUSTOM &&
            (directive->kind != V2_DIRECTIVE_MODEL || v2_has_component_model(element)))
            continue;
        if (!has_any) PRINT(printer, "directives:[");
        has_any = true;
        print_directive(printer, directive);
    }
    if (!has_any) return;
    v2_close_list(printer, ']');
    PRINT(printer, ",");
}

static void print_class_and_style(V2Printer *printer, const V2Element *element) {
    if (element->static_class.data != NULL) {
        PRINT(printer, "staticClass:");
        buffer_add_json(&printer->draft, element->static_class);
        PRINT(printer, ",");
    }
    print_member(printer, STR("class:"), element->class_binding);
    if (element->static_style != NULL) {
        PRINT(printer, "staticStyle:{");
        FOR_EACH (const TableEntry, declaration, element->static_style->first) {
            buffer_add_json(&printer->draft, declaration->key);
            PRINT(printer, ":");
            buffer_add_json(&printer->draft, *(const Str *)declaration->pointer);
            PRINT(printer, ",");
        }
        v2_close_list(printer, '}');
        PRINT(printer, ",");
    }
    if (element->more->style_binding != NULL) {
        PRINT(printer, "style:(");
        v2_print_code(printer, element->more->style_binding, V2_IN_PARENTHESES);
        PRINT(printer, "),");
    }
}

static void print_model(V2Printer *printer, const V2Directive *model) {
    PRINT(printer, "model:{value:(");
    print_value_of(printer, model, V2_IN_PARENTHESES);
    PRINT(printer, "),");
    const V2Code callback = v2_model_callback(printer->arena, model);
    print_member(printer, STR("callback:"), &callback);
    PRINT(printer, "expression:");
    buffer_add_json(&printer->draft, model->attribute->value.text);
    PRINT(printer, "},");
}

static void print_inline_template(V2Generator *generator, const V2Element *element) {
    V2Element *root = element->child_count != 0 ? v2_as_element(element->children[0]) : NULL;
    Unit *unit = generator->printer.unit;
    if (root == NULL || element->child_count != 1)
        with_help(unit,
                  report(unit, CODE_INLINE_TEMPLATE_ROOT, v2_tag_span(element),
                         "an `inline-template` holds exactly one element and nothing else"),
                  "wrap its content in one element");
    if (root != NULL) v2_print_inline_template(generator, root);
}

static void print_members(V2Generator *generator, V2Element *element, const V2Directive *model) {
    V2Printer *printer = &generator->printer;
    const V2Extras *more = element->more;
    print_runtime_directives(printer, element);
    print_member(printer, STR("key:"), more->key);
    print_member(printer, STR("ref:"), more->ref);
    if (element->has_ref_in_loop) PRINT(printer, "refInFor:true,");
    if (element->is_pre) PRINT(printer, "pre:true,");
    if (more->component != NULL) {
        PRINT(printer, "tag:");
        v2_print_quoted(&printer->draft, element->tag);
        PRINT(printer, ",");
    }
    print_class_and_style(printer, element);
    if (element->attrs.first != NULL) {
        PRINT(printer, "attrs:");
        v2_print_props(printer, element->attrs.first, NULL);
        PRINT(printer, ",");
    }
    const V2Prop *dom_props = more->dom_props.first;
    if (dom_props != NULL) {
        PRINT(printer, "domProps:");
        v2_print_props(printer, dom_props, has_dynamic_name(dom_props) ? dom_props : NULL);
        PRINT(printer, ",");
    }
    if (more->events != NULL) v2_print_events(printer, STR("on:"), more->events);
    if (more->native_events != NULL)
        v2_print_events(printer, STR("nativeOn:"), more->native_events);
    if (!element->is_scoped_slot) print_member(printer, STR("slot:"), more->slot_target);
    if (more->scoped_slots != NULL) v2_print_scoped_slots(generator, element);
    if (model != NULL) print_model(printer, model);
    if (element->is_inline_template) print_inline_template(generator, element);
}

void v2_print_data(V2Generator *generator, V2Element *element) {
    V2Printer *printer = &generator->printer;
    const Compiled compiled = compile_directives(printer->unit, element);
    const V2Prop *dynamic = element->more->dynamic_attrs.first;
    if (compiled.on != NULL) PRINT_CALL(printer, "_g");
    if (compiled.bind != NULL) PRINT_CALL(printer, "_b");
    if (dynamic != NULL) PRINT_CALL(printer, "_b");
    PRINT(printer, "{");
    print_members(generator, element, compiled.model);
    v2_close_list(printer, '}');
    if (dynamic != NULL) {
        PRINT(printer, ",");
        v2_print_quoted(&printer->draft, element->tag);
        PRINT(printer, ",");
        v2_print_props(printer, NULL, dynamic);
        PRINT(printer, ")");
    }
    if (compiled.bind != NULL) {
        const Table *modifiers = compiled.bind->modifiers;
        PRINT(printer, ",'");
        buffer_add(&printer->draft, element->tag);
        PRINT(printer, "',");
        if (has_value(printer->unit, compiled.bind->attribute,
                      "name an object whose properties to bind"))
            print_value_of(printer, compiled.bind, V2_AS_ARGUMENT);
        buffer_add(&printer->draft,
                   v2_has_modifier(modifiers, STR("prop")) ? STR(",true") : STR(",false"));
        buffer_add(&printer->draft,
                   v2_has_modifier(modifiers, STR("sync")) ? STR(",true)") : STR(")"));
    }
    if (compiled.on != NULL) {
        PRINT(printer, ",");
        print_value_of(printer, compiled.on, V2_AS_LAST_ARGUMENT);
        PRINT(printer, ")");
    }
}
