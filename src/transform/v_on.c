#include "base/buffer.h"
#include "base/text.h"
#include "transform/attributes.h"
#include "transform/directives.h"
#include "transform/expression.h"
#include "transform/props.h"

static bool has_capital(Str name) {
    for (uint32_t i = 0; i < name.length; i++)
        if (is_ascii_upper(name.data[i])) return true;
    return false;
}

static Str handler_name(Transform *transform, const Visit *visit, const Attribute *directive) {
    Arena *arena = transform->arena;
    Str event = directive->prop->name;
    if (STR_STARTS(event, "vnode")) {
        Unit *unit = transform->unit;
        with_help(unit,
                  report(unit, CODE_OLD_VNODE_HOOK, prop_name_span(directive->prop),
                         "events that start with `vnode` are reserved, and no longer name hooks"),
                  "write the hook as `@vue:mounted`, `@vue:updated` and so on");
    }
    if (STR_STARTS(event, "vue:"))
        event = arena_concat(arena, STR("vnode-"), str_after(event, 4));
    else if (visit->element->kind == ELEMENT_PLAIN && has_capital(event))
        return arena_concat(arena, STR("on:"), event); // a custom element's event keeps its case
    return arena_concat(arena, STR("on"), text_capitalize(arena, text_camelize(arena, event)));
}

// Returns whether the handler may be cached.
static bool make_handler(Transform *transform, const Visit *visit, const Expression *source,
                         Gen **handler) {
    Arena *arena = transform->arena;
    const bool may_cache = transform->caches_handlers && !transform->in_once;
    if (source == NULL) {
        *handler = GEN_RAW(arena, "() => {}");
        return may_cache;
    }
    const JsTraits traits = source->js.traits;
    const bool is_method = (traits & JS_IS_MEMBER) != 0;
    const bool is_inline = !is_method && (traits & JS_IS_FUNCTION) == 0;
    Gen *code = note_locals(
        transform, prefix_expression(transform, source, is_inline ? ROLE_STATEMENT : ROLE_VALUE));
    // A component may look at how many parameters a method takes, so it gets the method itself.
    const bool is_cached = may_cache && !mentions_local(code) &&
                           !(code->form == FORM_ATOM && code->constancy != DYNAMIC) &&
                           !(is_method && visit->element->kind == ELEMENT_COMPONENT);
    if (is_inline)
        code = str_has_char(source->text, ';') ? GEN_PHRASE(arena, "$event => {", code, "}")
                                               : GEN_PHRASE(arena, "$event => (", code, ")");
    else if (is_method && is_cached)
        code = GEN(GEN_LIST(arena, GEN_CONCAT, GEN_PHRASE(arena, "(...args) => (", code, " && "),
                            GEN_PHRASE(arena, "", code, "(...args))")));
    *handler = code;
    return is_cached;
}

typedef enum { FOR_LISTENER = 1 << 0, FOR_EVENT = 1 << 1, FOR_KEY = 1 << 2 } ModifierUse;

static bool is_keyboard_event(const Property *event) {
    return str_equal_ignoring_case(event->name, STR("onkeyup")) ||
           str_equal_ignoring_case(event->name, STR("onkeydown")) ||
           str_equal_ignoring_case(event->name, STR("onkeypress"));
}

static ModifierUse use_of(Str modifier, const Property *event) {
    static const Str options[] = {STR_INIT("passive"), STR_INIT("once"), STR_INIT("capture")};
    static const Str guards[] = {
        STR_INIT("stop"), STR_INIT("prevent"), STR_INIT("self"),
        STR_INIT("ctrl"), STR_INIT("shift"),   STR_INIT("alt"),
        STR_INIT("meta"), STR_INIT("exact"),   STR_INIT("middle"),
    };
    if (str_is_among(modifier, guards, COUNT_OF(guards))) return FOR_EVENT;
    if (str_is_among(modifier, options, COUNT_OF(options))) return FOR_LISTENER;
    if (!STR_IS(modifier, "left") && !STR_IS(modifier, "right")) return FOR_KEY;
    // Arrow keys or mouse buttons, depending on the event.
    if (event->key != NULL) return FOR_KEY | FOR_EVENT;
    return is_keyboard_event(event) ? FOR_KEY : FOR_EVENT;
}

// Wraps the handler in a call that takes the modifiers with that use, if there are any.
static void guard(Transform *transform, const Attribute *directive, Property *event,
                  ModifierUse use, Helper helper) {
    Buffer list = buffer_new(transform->arena, 32);
    FOR_EACH (const Modifier, modifier, directive->prop->modifiers) {
        if ((use_of(modifier->name, event) & use) == 0) continue;
        buffer_add_char(&list, buffer_length(&list) == 0 ? '[' : ',');
        buffer_add_json(&list, modifier->name);
    }
    if (buffer_length(&list) == 0) return;
    buffer_add_char(&list, ']');
    event->value =
        CALL(transform, helper, event->value, gen_raw(transform->arena, buffer_str(&list)));
}

// The other mouse buttons fire no click.
static void replace_click(Arena *arena, Property *event, Str replacement) {
    if (event->key == NULL) {
        if (str_equal_ignoring_case(event->name, STR("onclick"))) event->name = replacement;
        return;
    }
    event->key =
        GEN(GEN_LIST(arena, GEN_CONCAT, GEN_PHRASE(arena, "(", event->key, ") === \"onClick\" ? "),
                     gen_string(arena, replacement), GEN_PHRASE(arena, " : (", event->key, ")")));
}

static void add_listener_options(Arena *arena, const Attribute *directive, Property *event) {
    Buffer suffix = buffer_new(arena, 16);
    FOR_EACH (const Modifier, modifier, directive->prop->modifiers)
        if (use_of(modifier->name, event) == FOR_LISTENER)
            buffer_add(&suffix, text_capitalize(arena, modifier->name));
    if (buffer_length(&suffix) == 0) return;
    if (event->key == NULL)
        event->name = arena_concat(arena, event->name, buffer_str(&suffix));
    else
        event->key = GEN(GEN_LIST(arena, GEN_SUM, GEN_PHRASE(arena, "(", event->key, ")"),
                                  gen_string(arena, buffer_str(&suffix))));
}

static void apply_modifiers(Transform *transform, const Attribute *directive, Property *event) {
    Arena *arena = transform->arena;
    if (has_modifier(directive, STR("right"))) replace_click(arena, event, STR("onContextmenu"));
    if (has_modifier(directive, STR("middle"))) replace_click(arena, event, STR("onMouseup"));
    guard(transform, directive, event, FOR_EVENT, HELPER_WITH_MODIFIERS);
    if (event->key != NULL || is_keyboard_event(event))
        guard(transform, directive, event, FOR_KEY, HELPER_WITH_KEYS);
    add_listener_options(arena, directive, event);
}

static void add_handler(Transform *transform, const Visit *visit, const Attribute *directive,
                        bool applies_modifiers, DirectiveResult *result) {
    const Prop *prop = directive->prop;
    if (!has_value(directive) && prop->modifiers == NULL)
        report_missing_value(transform, directive, "handler");
    Property *event = add_result(transform->arena, result, STR(""), NULL, NULL);
    event->is_handler = true;
    if (directive->argument != NULL)
        event->key = CALL(transform, HELPER_TO_HANDLER_KEY, directive->argument);
    else
        event->name = handler_name(transform, visit, directive);
    const bool is_cached = make_handler(transform, visit, prop->expression, &event->value);
    if (applies_modifiers && prop->modifiers != NULL) apply_modifiers(transform, directive, event);
    if (is_cached) event->value = cache(transform, CACHE_VALUE, event->value);
}

void transform_handler(Transform *transform, Visit *visit, Attribute *directive,
                       DirectiveResult *result) {
    add_handler(transform, visit, directive, false, result);
}

void transform_on(Transform *transform, Visit *visit, Attribute *directive,
                  DirectiveResult *result) {
    add_handler(transform, visit, directive, true, result);
}
