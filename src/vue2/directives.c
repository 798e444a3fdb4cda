// The attributes without a rule of their own: plain ones, bindings, listeners and directives.
#include "vue2/parser.h"

#include "base/text.h"
#include "vue2/model.h"

void v2_forbid_interpolation(V2Parser *parser, const V2Attribute *attribute) {
    if (LIKELY(v2_find_interpolation(parser, attribute->value.text).data == NULL)) return;
    Unit *unit = parser->unit;
    with_help(unit,
              report(unit, CODE_INTERPOLATED_ATTRIBUTE, attribute->span,
                     "an attribute's value cannot hold `%.*s %.*s`",
                     STR_ARGS(parser->delimiters.open), STR_ARGS(parser->delimiters.close)),
              "bind it instead: `:%s=\"…\"`", excerpt(unit, attribute->name));
}

V2Code v2_name_code(V2Parser *parser, const V2Attribute *attribute, V2CodeKind kind, Str part) {
    V2Value *name = ARENA_ARRAY(parser->arena, V2Value, 1);
    *name = (V2Value){.text = attribute->name, .span = v2_name_span(attribute)};
    // Without its modifiers a name is a copy, in which the part starts where it did.
    const char *bracket = memchr(name->text.data, '[', name->text.length);
    if (kind == V2_CODE_PART && bracket != NULL &&
        str_starts_with(str_between(bracket + 1, str_end(name->text)), part))
        return v2_code(kind, name, (Str){bracket + 1, part.length});
    const V2Code whole = v2_whole(name);
    return v2_derived(&whole, part);
}

// The code between the brackets, or NULL for a static argument.
static const V2Code *dynamic_argument(V2Parser *parser, const V2Attribute *attribute, Str name) {
    if (LIKELY(!v2_is_dynamic_argument(name))) return NULL;
    const Str inside = str_slice(name, 1, name.length - 1);
    return v2_keep(parser->arena, v2_name_code(parser, attribute, V2_CODE_PART, inside));
}

static void add_sync_handlers(V2Parser *parser, V2Element *element, const V2Prop *prop) {
    Arena *arena = parser->arena;
    Table **events = &v2_edit(arena, element)->events;
    prop->value.origin->is_assigned = true;
    const V2Code code =
        v2_derived(&prop->value, v2_assignment(arena, prop->value.text, STR("$event")));
    if (prop->dynamic_name != NULL) {
        const Str name = V2_JOIN(arena, STR("\"update:\"+("), prop->name, STR(")"));
        v2_add_handler(arena, events, name, code, V2_RUN_LAST)->dynamic_name =
            v2_keep(arena, v2_derived(prop->dynamic_name, name));
        return;
    }
    const Str camel = text_camelize(arena, prop->name);
    const Str hyphenated = text_hyphenate(arena, prop->name);
    v2_add_handler(arena, events, V2_JOIN(arena, STR("update:"), camel), code, V2_RUN_LAST);
    if (str_equal(camel, hyphenated)) return;
    v2_add_handler(arena, events, V2_JOIN(arena, STR("update:"), hyphenated), code, V2_RUN_LAST);
}

// Whether the attribute would give only the first value, and not follow later ones.
static bool needs_dom_prop(const V2Element *element, bool is_button, Str name) {
    const TagId tag = element->info.id;
    if (tag <= TAG_OTHER || element->more->component != NULL) return false;
    if (STR_IS(name, "value"))
        return !is_button && (tag == TAG_INPUT || tag == TAG_TEXTAREA || tag == TAG_OPTION ||
                              tag == TAG_SELECT || tag == TAG_PROGRESS);
    return (tag == TAG_OPTION && STR_IS(name, "selected")) ||
           (tag == TAG_INPUT && STR_IS(name, "checked")) ||
           (tag == TAG_VIDEO && STR_IS(name, "muted"));
}

// An attribute's name in its parts.
typedef struct {
    V2Attribute *attribute;
    Str argument;
    Table *modifiers;
} Binding;

static void add_binding(V2Parser *parser, V2Element *element, Binding binding, bool is_button) {
    Arena *arena = parser->arena;
    V2Attribute *attribute = binding.attribute;
    const V2Code value = v2_filtered(arena, &attribute->value, attribute->value.text);
    if (UNLIKELY(value.text.length == 0)) {
        with_help(parser->unit,
                  report(parser->unit, CODE_MISSING_VALUE, attribute->span, "`%s` needs a value",
                         excerpt(parser->unit, attribute->name)),
                  "give it an expression, as in `:title=\"title\"`");
        return;
    }
    const V2Code *dynamic = dynamic_argument(parser, attribute, binding.argument);
    Str name = dynamic != NULL ? dynamic->text : binding.argument;
    const bool is_forced = v2_has_modifier(binding.modifiers, STR("prop"));
    if (dynamic == NULL && is_forced) {
        name = text_camelize(arena, name);
        if (STR_IS(name, "innerHtml")) name = STR("innerHTML");
    }
    if (dynamic == NULL && v2_has_modifier(binding.modifiers, STR("camel")))
        name = text_camelize(arena, name);

    V2Props *props = &element->attrs;
    if (is_forced || needs_dom_prop(element, is_button, name))
        props = &v2_edit(arena, element)->dom_props;
    else if (dynamic != NULL)
        props = &v2_edit(arena, element)->dynamic_attrs;
    V2Prop *prop = v2_add_prop(arena, props, name, value);
    prop->dynamic_name = dynamic;
    if (v2_has_modifier(binding.modifiers, STR("sync"))) add_sync_handlers(parser, element, prop);
}

static bool move_into_name(Table *modifiers, Str modifier) {
    TableEntry *entry = table_find(modifiers, modifier);
    if (entry != NULL) entry->number = V2_MODIFIER_IN_EVENT_NAME;
    return entry != NULL;
}

// A right or middle click is another event; capture, once and passive are marks before the name.
static Str modified_event(Arena *arena, Str name, Table *modifiers, bool is_dynamic) {
    const bool is_right = v2_has_modifier(modifiers, STR("right"));
    if (is_right || v2_has_modifier(modifiers, STR("middle"))) {
        const Str other = is_right ? STR("contextmenu") : STR("mouseup");
        if (is_dynamic) {
            name = V2_JOIN(arena, STR("("), name, STR(")==='click'?'"), other, STR("':("), name,
                           STR(")"));
        } else if (STR_IS(name, "click")) {
            name = other;
            move_into_name(modifiers, STR("right"));
        }
    }
    static const char *const marks[][2] = {{"capture", "!"}, {"once", "~"}, {"passive", "&"}};
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        if (!move_into_name(modifiers, str_from(marks[i][0]))) continue;
        const Str mark = str_from(marks[i][1]);
        name = is_dynamic ? V2_JOIN(arena, STR("_p("), name, STR(",\""), mark, STR("\")"))
                          : V2_JOIN(arena, mark, name);
    }
    return name;
}

static void add_listener(V2Parser *parser, V2Element *element, Binding binding) {
    Arena *arena = parser->arena;
    V2Extras *extras = v2_edit(arena, element);
    V2Value *value = &binding.attribute->value;
    const V2Code *dynamic = dynamic_argument(parser, binding.attribute, binding.argument);
    Str name = dynamic != NULL ? dynamic->text : binding.argument;
    Table **events = &extras->events;
    if (binding.modifiers != NULL) {
        if (v2_has_modifier(binding.modifiers, STR("prevent")) &&
            v2_has_modifier(binding.modifiers, STR("passive")))
            with_help(parser->unit,
                      report(parser->unit, CODE_PASSIVE_PREVENT, v2_name_span(binding.attribute),
                             "a `.passive` listener has promised not to `.prevent`"),
                      "remove one of the two modifiers");
        name = modified_event(arena, name, binding.modifiers, dynamic != NULL);
        if (dynamic != NULL && name.data != dynamic->text.data)
            dynamic = v2_keep(arena, v2_derived(dynamic, name));
        if (move_into_name(binding.modifiers, STR("native"))) events = &extras->native_events;
    }
    const V2Code code = v2_code(V2_CODE_WHOLE, value, text_trim(value->text));
    V2Handler *handler = v2_add_handler(arena, events, name, code, V2_RUN_LAST);
    handler->dynamic_name = dynamic;
    handler->modifiers = binding.modifiers;
}

static void forbid_model_of_alias(Unit *unit, const V2Element *element, const V2Attribute *model) {
    for (; element != NULL; element = element->parent) {
        if (!v2_is_looped(element) ||
            !str_equal(element->more->loop->aliases[0], model->value.text))
            continue;
        with_help(unit,
                  report(unit, CODE_MODEL_NOT_ASSIGNABLE, model->span,
                         "`%s` is a `v-for` alias, so writing to it would not change the list",
                         excerpt(unit, model->value.text)),
                  "bind a property of the item, or `list[index]`");
        return;
    }
}

static V2DirectiveKind directive_kind(Str name) {
    if (STR_IS(name, "model")) return V2_DIRECTIVE_MODEL;
    if (STR_IS(name, "text")) return V2_DIRECTIVE_TEXT;
    if (STR_IS(name, "html")) return V2_DIRECTIVE_HTML;
    if (STR_IS(name, "bind")) return V2_DIRECTIVE_BIND;
    if (STR_IS(name, "on")) return V2_DIRECTIVE_ON;
    return STR_IS(name, "cloak") ? V2_DIRECTIVE_CLOAK : V2_DIRECTIVE_CUSTOM;
}

static void add_directive(V2Parser *parser, V2Element *element, Binding binding) {
    V2Directive *directive = ARENA_NEW(parser->arena, V2Directive);
    directive->attribute = binding.attribute;
    directive->modifiers = binding.modifiers;
    directive->name = binding.argument;
    const char *colon = memchr(binding.argument.data, ':', binding.argument.length);
    if (colon != NULL && colon + 1 != str_end(binding.argument)) {
        directive->name = str_between(binding.argument.data, colon);
        directive->argument = str_between(colon + 1, str_end(binding.argument));
        directive->dynamic_argument =
            dynamic_argument(parser, binding.attribute, directive->argument);
        if (directive->dynamic_argument != NULL)
            directive->argument = directive->dynamic_argument->text;
    }
    directive->kind = directive_kind(directive->name);
    V2Extras *extras = v2_edit(parser->arena, element);
    *(extras->directives != NULL ? &extras->last_directive->next : &extras->directives) = directive;
    extras->last_directive = directive;
    if (directive->kind == V2_DIRECTIVE_MODEL)
        forbid_model_of_alias(parser->unit, element, binding.attribute);
}

static void add_plain(V2Parser *parser, V2Element *element, V2Attribute *attribute) {
    v2_forbid_interpolation(parser, attribute);
    const V2Code value = v2_string(&attribute->value);
    v2_add_prop(parser->arena, &element->attrs, attribute->name, value);
    // Browsers ignore a `muted` attribute that a script adds.
    if (element->info.id == TAG_VIDEO && needs_dom_prop(element, false, attribute->name))
        v2_add_prop(parser->arena, &v2_edit(parser->arena, element)->dom_props, attribute->name,
                    v2_derived(&value, V2_JOIN(parser->arena, STR("true"))));
}

void v2_sort_attributes(V2Parser *parser, V2Element *element) {
    const V2Attribute *type = v2_find(element, V2_NAME_TYPE);
    const bool is_button = type != NULL && STR_IS(type->value.text, "button");
    for (uint32_t i = 0; i < element->attribute_count; i++) {
        Binding binding = {.attribute = &element->attributes[i]};
        if (binding.attribute->is_taken) continue;
        if (!v2_is_directive_name(binding.attribute->name)) {
            add_plain(parser, element, binding.attribute);
            continue;
        }
        element->is_dynamic = true;
        const Str name =
            v2_split_modifiers(parser->arena, binding.attribute->name, &binding.modifiers);
        if ((binding.argument = v2_argument_after(name, ':', STR("v-bind:"))).data != NULL) {
            add_binding(parser, element, binding, is_button);
        } else if ((binding.argument = v2_argument_after(name, '@', STR("v-on:"))).data != NULL) {
            add_listener(parser, element, binding);
        } else {
            binding.argument = str_after(name, name.data[0] == '#' ? 1 : 2);
            add_directive(parser, element, binding);
        }
    }
}
