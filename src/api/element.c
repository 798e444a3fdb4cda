// What a transform can read and do.
#include "api/edit.h"

#include "base/text.h"
#include "parse/expression.h"
#include "parse/parse.h"

static const Prop *inner(const vtc_prop *prop) {
    return (const Prop *)prop;
}

static vtc_text public_text(Str text) {
    return (vtc_text){text.data, text.length};
}

static const vtc_prop *first_kept(const Prop *prop) {
    while (prop != NULL && is_prop_removed(prop)) prop = prop->next;
    return (const vtc_prop *)prop;
}

vtc_text vtc_text_of(const char *string) {
    return (vtc_text){string, string != NULL ? strlen(string) : 0};
}

vtc_text vtc_element_tag(const vtc_element *element) {
    return public_text(element->element->tag);
}

const vtc_prop *vtc_element_props(const vtc_element *element) {
    return first_kept(element->element->props);
}

const vtc_prop *vtc_prop_next(const vtc_prop *prop) {
    return first_kept(inner(prop)->next);
}

vtc_text vtc_prop_directive(const vtc_prop *prop) {
    static const char *const names[PROP_KIND_COUNT] = {
        [PROP_BIND] = "bind",       [PROP_ON] = "on",       [PROP_IF] = "if",
        [PROP_ELSE_IF] = "else-if", [PROP_ELSE] = "else",   [PROP_FOR] = "for",
        [PROP_SLOT] = "slot",       [PROP_MODEL] = "model", [PROP_SHOW] = "show",
        [PROP_HTML] = "html",       [PROP_TEXT] = "text",   [PROP_ONCE] = "once",
        [PROP_MEMO] = "memo",       [PROP_CLOAK] = "cloak", [PROP_IS] = "is",
    };
    const PropKind kind = inner(prop)->kind;
    return kind == PROP_CUSTOM ? public_text(*inner(prop)->directive_name)
                               : vtc_text_of(names[kind]);
}

vtc_text vtc_prop_name(const vtc_prop *prop) {
    return public_text(inner(prop)->name);
}

vtc_text vtc_prop_value(const vtc_prop *prop) {
    return public_text(inner(prop)->value);
}

bool vtc_prop_has_modifier(const vtc_prop *prop, const char *modifier) {
    FOR_EACH (const Modifier, each, inner(prop)->modifiers)
        if (str_equal(each->name, str_from(modifier))) return true;
    return false;
}

void vtc_element_remove_prop(vtc_element *element, const vtc_prop *prop) {
    if (prop == NULL) return; // the `directive` of a transform that has none
    Prop *removed = NULL;     // the handle is const only to the caller
    memcpy(&removed, &prop, sizeof(Prop *));
    removed->name_end = 0;
    element->is_changed = true;
}

void vtc_element_remove(vtc_element *element) {
    element->is_removed = true;
}

typedef void Action(vtc_element *element, const void *arguments);

// An escape must not jump over the caller's frames, which may be another language's.
static void guard(vtc_element *element, Action *action, const void *arguments) {
    if (element->escape != ESCAPE_NONE) return;
    Arena *arena = &element->unit->arena;
    jmp_buf outer;
    memcpy(outer, arena->escape, sizeof outer);
    switch (setjmp(arena->escape)) {
    case ESCAPE_NONE: action(element, arguments); break;
    case ESCAPE_TOO_LARGE: element->escape = ESCAPE_TOO_LARGE; break;
    case ESCAPE_REPORTED: element->escape = ESCAPE_REPORTED; break;
    default: element->escape = ESCAPE_OUT_OF_MEMORY;
    }
    memcpy(arena->escape, outer, sizeof outer);
}

typedef struct {
    PropKind kind;
    vtc_text name;
    vtc_text value;
} NewProp;

// A copy that later stages can treat like the source: padded UTF-8. None where it is not.
static Str adopt(Unit *unit, vtc_text text) {
    if (text.length > MAX_SOURCE_BYTES) return (Str){0};
    const Source *copy = source_new(&unit->arena, "", (Str){text.data, (uint32_t)text.length});
    return source_valid_length(copy) == copy->text.length ? copy->text : (Str){0};
}

static void add_prop(vtc_element *element, const void *arguments) {
    const NewProp *wanted = arguments;
    Unit *unit = element->unit;
    const Span span = element->origin;
    const Str name = adopt(unit, wanted->name);
    const Str value = adopt(unit, wanted->value);
    const bool is_binding = wanted->kind == PROP_BIND;
    if (name.length == 0 || value.data == NULL || (is_binding && text_trim(value).length == 0)) {
        with_help(unit,
                  report(unit, CODE_TRANSFORM_ERROR, span, "a transform adds %s here without %s",
                         is_binding ? "a binding" : "an attribute",
                         name.length == 0 ? "a name" : "a value"),
                  "both must be given, as UTF-8");
        return;
    }
    Prop *prop = ARENA_NEW(&unit->arena, Prop);
    *prop = (Prop){.kind = wanted->kind,
                   .key = prop_key(name),
                   .span = span,
                   .name_end = span.end,
                   .name = name,
                   .value = value,
                   .value_span = span};
    if (is_binding)
        prop->expression = parse_expression(unit, value, span, JS_GOAL_EXPRESSION);
    else if (prop->key == KEY_CLASS)
        prop->value = condense_class(&unit->arena, value);
    Prop **link = &element->element->props;
    for (; *link != NULL; link = &(*link)->next)
        if ((*link)->kind == prop->kind && str_equal((*link)->name, name)) (*link)->name_end = 0;
    *link = prop;
    element->is_changed = true;
}

void vtc_element_set_attribute(vtc_element *element, vtc_text name, vtc_text value) {
    guard(element, add_prop, &(NewProp){PROP_ATTRIBUTE, name, value});
}

void vtc_element_bind(vtc_element *element, vtc_text name, vtc_text expression) {
    guard(element, add_prop, &(NewProp){PROP_BIND, name, expression});
}

typedef struct {
    Code code;
    Span span;
    const char *message;
    const char *help;
} Finding;

static void add_finding(vtc_element *element, const void *arguments) {
    const Finding *finding = arguments;
    Unit *unit = element->unit;
    Diagnostic *diagnostic = report(unit, finding->code, finding->span, "%s", finding->message);
    if (finding->help != NULL) with_help(unit, diagnostic, "%s", finding->help);
}

void vtc_element_report(vtc_element *element, const vtc_prop *prop, vtc_severity severity,
                        const char *message, const char *help) {
    const Finding finding = {
        severity == VTC_SEVERITY_ERROR ? CODE_TRANSFORM_ERROR : CODE_TRANSFORM_WARNING,
        prop != NULL ? inner(prop)->span : element_name_span(element->element), message, help};
    guard(element, add_finding, &finding);
}
