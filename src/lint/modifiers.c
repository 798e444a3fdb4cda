#include "lint/modifiers.h"

#include "base/text.h"

static void warn_useless(const Lint *lint, const Modifier *modifier, const char *why,
                         const char *help) {
    with_help(lint->unit,
              lint_warn(lint, CODE_USELESS_MODIFIER, modifier->span, "`.%s` %s",
                        excerpt(lint->unit, modifier->name), why),
              "%s", help);
}

static Diagnostic *warn_dropped(const Lint *lint, const Modifier *modifier, const char *what) {
    return lint_warn(lint, CODE_VUE2_MODIFIER, modifier->span, "Vue 3 has no %s", what);
}

static void lint_binding(const Lint *lint, const Prop *prop, const Modifier *modifier) {
    const Str name = modifier->name;
    if (STR_IS(name, "sync"))
        with_help(lint->unit, warn_dropped(lint, modifier, "`.sync`, so this binds one way only"),
                  "write `v-model:%s`",
                  prop->name.data != NULL ? excerpt(lint->unit, prop->name) : "name");
    else if (!STR_IS(name, "prop") && !STR_IS(name, "attr") && !STR_IS(name, "camel"))
        warn_useless(lint, modifier, "does nothing on a binding",
                     "remove it; v-bind knows `.prop`, `.attr` and `.camel`");
}

static bool works_on_any_event(Str name) {
    static const Str names[] = {STR_INIT("stop"),   STR_INIT("prevent"), STR_INIT("self"),
                                STR_INIT("once"),   STR_INIT("capture"), STR_INIT("passive"),
                                STR_INIT("exact"),  STR_INIT("ctrl"),    STR_INIT("shift"),
                                STR_INIT("alt"),    STR_INIT("meta"),    STR_INIT("left"),
                                STR_INIT("middle"), STR_INIT("right")};
    return str_is_among(name, names, COUNT_OF(names));
}

static bool has_modifier(const Prop *prop, Str name) {
    FOR_EACH (const Modifier, modifier, prop->modifiers)
        if (str_equal(modifier->name, name)) return true;
    return false;
}

static bool is_keyboard_event(Arena *arena, Str event) {
    event = text_camelize(arena, event);
    return str_equal_ignoring_case(event, STR("keydown")) ||
           str_equal_ignoring_case(event, STR("keyup")) ||
           str_equal_ignoring_case(event, STR("keypress"));
}

// Vue compares it with `event.key` in kebab case, so one digit is a key and two are a code.
static void lint_key(const Lint *lint, const Modifier *modifier) {
    Unit *unit = lint->unit;
    const Str name = modifier->name;
    if (name.length > 1 && is_ascii_digit(name.data[0])) {
        with_help(unit, warn_dropped(lint, modifier, "key codes, so this matches no key"),
                  "name the key, as in `.enter` or `.page-down`");
        return;
    }
    const Str kebab = text_hyphenate(&unit->arena, name);
    if (!str_equal(kebab, name))
        warn_useless(lint, modifier, "matches no key, since keys are named in kebab case",
                     arena_format(&unit->arena, "write `.%s`", excerpt(unit, kebab)).data);
}

static void lint_listener(const Lint *lint, const Prop *prop, const Modifier *modifier,
                          bool is_passive, bool has_keys) {
    const Str name = modifier->name;
    if (STR_IS(name, "native"))
        with_help(lint->unit, warn_dropped(lint, modifier, "`.native`"),
                  "remove it; an event that the component does not emit reaches its root element");
    else if (prop->name.data == NULL && prop->dynamic_argument == NULL)
        warn_useless(lint, modifier, "does nothing on an object of listeners",
                     "give each event a `v-on` of its own");
    else if (is_passive && STR_IS(name, "prevent"))
        warn_useless(lint, modifier, "does nothing in a `.passive` listener", "remove one of them");
    else if (works_on_any_event(name))
        return;
    else if (has_keys)
        lint_key(lint, modifier);
    else
        warn_useless(lint, modifier, "does nothing on this event",
                     "check its spelling; key names work only on keydown, keyup and keypress");
}

void lint_modifiers(const Lint *lint, const Element *element, const Prop *prop) {
    // Components and custom directives can give any modifier a meaning.
    if (prop->kind == PROP_CUSTOM || prop->kind == PROP_IS ||
        (prop->kind == PROP_MODEL && element->kind != ELEMENT_PLAIN))
        return;
    const bool is_passive = has_modifier(prop, STR("passive"));
    const bool has_keys =
        prop->kind == PROP_ON &&
        (prop->name.data == NULL || is_keyboard_event(&lint->unit->arena, prop->name));
    FOR_EACH (const Modifier, modifier, prop->modifiers) {
        const Str name = modifier->name;
        if (prop->kind == PROP_BIND)
            lint_binding(lint, prop, modifier);
        else if (prop->kind == PROP_ON)
            lint_listener(lint, prop, modifier, is_passive, has_keys);
        else if (prop->kind != PROP_MODEL)
            warn_useless(lint, modifier, "does nothing: this directive has no modifiers",
                         "remove it");
        else if (!STR_IS(name, "lazy") && !STR_IS(name, "trim") && !STR_IS(name, "number"))
            warn_useless(lint, modifier, "does nothing on a form element",
                         "remove it; v-model knows `.lazy`, `.trim` and `.number`");
    }
}
