#include "vue2/warnings.h"

#include "base/text.h"
#include "js/parse.h"
#include "lint/rules.h"
#include "vue2/syntax.h"

typedef struct {
    Lint lint;
    Unit *unit;
    const Component *component;
    Table locals; // name -> how many loops and slots declare it
} Linter;

// Zeroed where the text is not valid, which has been reported.
static JsSnippet parse(const Linter *linter, Str text, JsGoal goal) {
    JsSnippet js;
    if (text.length == 0 || v2_parse_snippet(&linter->unit->arena, text, goal, false, &js) != NULL)
        return (JsSnippet){0};
    return js;
}

static Span span_of(const Linter *linter, V2Cursor *cursor, Str part) {
    const uint32_t start = (uint32_t)(part.data - cursor->value->text.data);
    return v2_source_span(linter->unit, cursor, (Span){start, start + part.length});
}

static void check_names(const Linter *linter, V2Cursor *cursor, Str text, JsGoal goal) {
    const JsSnippet js = parse(linter, text, goal);
    for (uint32_t i = 0; i < js.mark_count; i++) {
        if (js.marks[i].kind != JS_MARK_NAME && js.marks[i].kind != JS_MARK_SHORTHAND) continue;
        const Str name = {text.data + js.marks[i].start, js.marks[i].length};
        const TableEntry *local = table_find(&linter->locals, name);
        if ((local == NULL || local->number == 0) && !v2_is_global(name) &&
            component_binding(linter->component, name) == BINDING_NONE)
            lint_free_name(&linter->lint, name, span_of(linter, cursor, name));
    }
}

static Str filter_name(Str filter) {
    const char *arguments = memchr(filter.data, '(', filter.length);
    return arguments != NULL ? str_between(filter.data, arguments) : filter;
}

static void check_filtered(const Linter *linter, V2Cursor *cursor, Str text) {
    Unit *unit = linter->unit;
    uint32_t pipe = v2_next_pipe(text, 0);
    check_names(linter, cursor, text_trim(str_slice(text, 0, pipe)), JS_GOAL_EXPRESSION);
    for (uint32_t next = 0; pipe < text.length; pipe = next) {
        next = v2_next_pipe(text, pipe + 1);
        const Str name = filter_name(text_trim(str_slice(text, pipe + 1, next)));
        if (js_is_identifier_name(text_camelize(&unit->arena, name))) continue;
        with_help(unit,
                  lint_warn(&linter->lint, CODE_PIPE_AS_FILTER,
                            span_of(linter, cursor, text_trim(str_slice(text, pipe, next))),
                            "this `|` calls a filter named `%s`", excerpt(unit, name)),
                  "for a bitwise or, put it in parentheses; for a logical one, write `||`");
    }
}

// Text, a list or the target of an assignment is hardly ever the result of a bitwise or.
static void check_unfiltered(const Linter *linter, const V2Attribute *attribute, Str text) {
    const uint32_t pipe = v2_next_pipe(text, 0);
    if (pipe == text.length) return;
    const Str filter = text_trim(str_slice(text, pipe + 1, v2_next_pipe(text, pipe + 1)));
    if (filter.length == 0 || !is_ascii_lower(filter.data[0])) return;
    Unit *unit = linter->unit;
    V2Cursor cursor = {.value = &attribute->value};
    with_help(unit,
              lint_warn(&linter->lint, CODE_FILTER_AS_PIPE,
                        span_of(linter, &cursor, str_between(text.data + pipe, str_end(filter))),
                        "`%s` has no filters, so this `|` is a bitwise or",
                        excerpt(unit, attribute->name)),
              "use a computed property, or call `$options.filters.%s(…)`",
              excerpt(unit, filter_name(filter)));
}

static void check_modifiers(const Linter *linter, const V2Attribute *attribute, Str known) {
    Unit *unit = linter->unit;
    Table *modifiers = NULL;
    v2_split_modifiers(&unit->arena, attribute->name, &modifiers);
    FOR_EACH (const TableEntry, modifier, modifiers != NULL ? modifiers->first : NULL) {
        const Str quoted = V2_JOIN(&unit->arena, STR("`."), modifier->key, STR("`"));
        if (str_find(known, quoted) != NULL) continue;
        with_help(unit,
                  lint_warn(&linter->lint, CODE_USELESS_MODIFIER, v2_name_span(attribute),
                            "`.%s` does nothing here", excerpt(unit, modifier->key)),
                  "the modifiers that work here are %.*s", STR_ARGS(known));
    }
}

static void check_directives(const Linter *linter, const V2Element *element) {
    FOR_EACH (const V2Directive, directive, element->more->directives) {
        const V2Attribute *attribute = directive->attribute;
        const V2DirectiveKind kind = directive->kind;
        if (kind == V2_DIRECTIVE_MODEL || kind == V2_DIRECTIVE_TEXT || kind == V2_DIRECTIVE_HTML)
            check_unfiltered(linter, attribute, attribute->value.text);
        if (kind == V2_DIRECTIVE_MODEL)
            check_modifiers(linter, attribute, STR("`.lazy`, `.number` and `.trim`"));
        if (kind == V2_DIRECTIVE_ON && directive->modifiers != NULL)
            with_help(linter->unit,
                      lint_warn(&linter->lint, CODE_USELESS_MODIFIER, v2_name_span(attribute),
                                "`v-on` with an object ignores its modifiers"),
                      "remove them, or listen to each event by its name");
        if (kind != V2_DIRECTIVE_CUSTOM) continue;
        if (!STR_IS(directive->name, "show")) {
            // The rule is for near misses; these are left over from a dynamic <input>.
            if (attribute->known != V2_NAME_V_ONCE && attribute->known != V2_NAME_V_PRE)
                lint_custom_directive(&linter->lint, directive->name, v2_name_span(attribute));
            continue;
        }
        lint_condition(&linter->lint, parse(linter, attribute->value.text, JS_GOAL_EXPRESSION).root,
                       attribute->value.span);
        if (element->info.id == TAG_TEMPLATE) lint_template_show(&linter->lint, attribute->span);
    }
}

static void check_native_listener(const Linter *linter, const V2Element *element,
                                  const V2Attribute *listener) {
    if (element->more->native_events == NULL || element->takes_slots || v2_is_component(element))
        return;
    Table *modifiers = NULL;
    v2_split_modifiers(&linter->unit->arena, listener->name, &modifiers);
    if (!v2_has_modifier(modifiers, STR("native"))) return;
    with_help(linter->unit,
              lint_warn(&linter->lint, CODE_USELESS_MODIFIER, v2_name_span(listener),
                        "with `.native`, a listener on a plain element is never called"),
              "remove `.native`, which is for components");
}

// Remembers each plain and each bound name, to find one that is given both ways.
static void check_both_forms(const Linter *linter, Table forms[2], const V2Attribute *attribute,
                             Str name) {
    const bool is_bound = name.length != attribute->name.length;
    const TableEntry *other = table_find(&forms[!is_bound], name);
    Span *span = ARENA_ARRAY(&linter->unit->arena, Span, 1);
    *span = attribute->span;
    table_add(&linter->unit->arena, &forms[is_bound], name)->pointer = span;
    if (other == NULL || STR_IS(name, "class") || STR_IS(name, "style")) return;
    const Span earlier = *(const Span *)other->pointer;
    lint_bound_twice(&linter->lint, name, is_bound ? earlier : *span, is_bound ? *span : earlier);
}

static void check_attributes(const Linter *linter, const V2Element *element) {
    Table forms[2] = {0};
    for (uint32_t i = 0; i < element->attribute_count; i++) {
        const V2Attribute *attribute = &element->attributes[i];
        const Str name = attribute->name;
        const Str text = attribute->value.text;
        const Str bound = v2_argument_after(name, ':', STR("v-bind:"));
        V2Cursor cursor = {.value = &attribute->value};
        if (!v2_is_directive_name(name)) {
            lint_attribute(&linter->lint, name, (Str){0}, attribute->span);
            check_both_forms(linter, forms, attribute, name);
        } else if (bound.data != NULL) {
            check_both_forms(linter, forms, attribute, bound);
            check_modifiers(linter, attribute, STR("`.camel`, `.prop` and `.sync`"));
            check_filtered(linter, &cursor, text);
        } else if (v2_argument_after(name, '@', STR("v-on:")).data != NULL) {
            check_native_listener(linter, element, attribute);
            check_names(linter, &cursor, text, JS_GOAL_HANDLER);
        } else if (attribute->known == V2_NAME_V_ELSE) {
            if (text.length != 0) lint_else_value(&linter->lint, text, attribute->span);
        } else if (attribute->known != V2_NAME_V_FOR && attribute->known != V2_NAME_V_SLOT) {
            check_names(linter, &cursor, text, JS_GOAL_EXPRESSION);
        }
    }
}

static void check_loop(const Linter *linter, const V2Element *element, const V2Loop *loop) {
    Unit *unit = linter->unit;
    const V2Code *key = element->more->key;
    V2Cursor cursor = {.value = loop->source.origin};
    check_names(linter, &cursor, loop->source.text, JS_GOAL_EXPRESSION);
    check_unfiltered(linter, loop->attribute, loop->source.text);
    if (key == NULL && v2_is_component(element) && element->info.id != TAG_SLOT &&
        element->info.id != TAG_TEMPLATE)
        with_help(
            unit,
            lint_warn(&linter->lint, CODE_UNKEYED_COMPONENT_LIST, loop->attribute->span,
                      "without a key, these components swap their state when the list changes"),
            "add a `:key` that identifies each item");
    const Str index = loop->aliases[loop->aliases[2].length != 0 ? 2 : 1];
    if (key != NULL && key->kind != V2_CODE_STRING && str_equal(key->text, index) &&
        element->parent != NULL && STR_IS(element->parent->tag, "transition-group"))
        with_help(
            unit,
            lint_warn(&linter->lint, CODE_INDEX_KEY_IN_TRANSITION,
                      v2_span_of_any_form(element, V2_NAME_KEY),
                      "with the index as its key, `<transition-group>` cannot see an item move"),
            "use a key that identifies the item, such as its id");
}

static void check_old_slot_syntax(const Linter *linter, const V2Element *element) {
    Unit *unit = linter->unit;
    const bool is_template = element->info.id == TAG_TEMPLATE;
    const V2Attribute *scope =
        v2_find_filled(element, is_template ? V2_NAME_SCOPE : V2_NAME_SLOT_SCOPE);
    if (scope == NULL) return;
    if (is_template)
        with_help(unit,
                  lint_warn(&linter->lint, CODE_DEPRECATED_SCOPE, v2_name_span(scope),
                            "`scope` has been deprecated since Vue 2.5"),
                  "write `v-slot` or `slot-scope`");
    else if (v2_is_looped(element))
        with_help(
            unit,
            lint_warn(&linter->lint, CODE_SLOT_SCOPE_WITH_FOR, v2_name_span(scope),
                      "`v-for` repeats this slot, not its content, and cannot read its scope"),
            "put `slot-scope` on a `<template>` around the element");
}

static void check_tag(const Linter *linter, const V2Element *element) {
    const V2Element *parent = element->parent;
    const Span span = v2_tag_span(element);
    if (STR_IS(element->tag, "component") && element->more->component == NULL &&
        v2_find(element, V2_NAME_V_BIND) == NULL)
        lint_missing_is(&linter->lint, span);
    if (!(element->info.flags & V2_TAG_NATIVE) && element->more->component == NULL)
        lint_component_name(&linter->lint, element->tag, span);
    if (parent != NULL && !v2_is_component(element) && !v2_is_component(parent) &&
        element->info.id != TAG_TEMPLATE && parent->info.id != TAG_TEMPLATE)
        lint_nesting(&linter->lint, parent->tag, tag_info(parent->tag), v2_tag_span(parent),
                     element->tag, tag_info(element->tag), span);
}

static JsSnippet declare(Linter *linter, const V2Code *parameters) {
    if (parameters == NULL) return (JsSnippet){0};
    const JsSnippet js = parse(linter, parameters->text, JS_GOAL_PARAMETERS);
    for (uint32_t i = 0; i < js.declared_count; i++)
        table_add(&linter->unit->arena, &linter->locals, js.declared[i])->number++;
    return js;
}

static void release(Linter *linter, const JsSnippet *js) {
    for (uint32_t i = 0; i < js->declared_count; i++)
        table_find(&linter->locals, js->declared[i])->number--;
}

static void check_with_branches(Linter *linter, const V2Element *element);

static void check_content(Linter *linter, const V2Element *element) {
    for (uint32_t i = 0; i < element->child_count; i++) {
        V2Node *child = element->children[i];
        if (child->kind == V2_ELEMENT) check_with_branches(linter, v2_as_element(child));
        if (child->kind != V2_INTERPOLATED_TEXT) continue;
        const V2Text *text = (const V2Text *)child;
        V2Cursor cursor = {.value = &text->value};
        linter->lint.element_start = element->node.span.start;
        FOR_EACH (const V2Part, part, text->parts)
            if (part->code.kind != V2_CODE_STRING)
                check_filtered(linter, &cursor, v2_written(&part->code));
    }
    const Table *slots = element->more->scoped_slots;
    FOR_EACH (const TableEntry, slot, slots != NULL ? slots->first : NULL)
        check_with_branches(linter, slot->pointer);
}

static void check_element(Linter *linter, const V2Element *element) {
    if (element->is_pre) return;
    const V2Loop *loop = element->more->loop;
    if (loop != NULL) check_loop(linter, element, loop);
    const JsSnippet aliases = declare(linter, loop != NULL ? &loop->parameters : NULL);
    const JsSnippet parameters = declare(linter, element->more->slot_scope);
    check_tag(linter, element);
    check_attributes(linter, element);
    check_directives(linter, element);
    check_old_slot_syntax(linter, element);
    check_content(linter, element);
    release(linter, &parameters);
    release(linter, &aliases);
}

static void check_with_branches(Linter *linter, const V2Element *element) {
    linter->lint.element_start = element->node.span.start;
    check_element(linter, element);
    LintChain chain = {0};
    bool is_closed = false;
    FOR_EACH (const V2Branch, branch, element->more->chain.first) {
        const V2Element *block = branch->element;
        // The copies of a dynamic <input> are one element to its author.
        const bool is_copy = block->node.span.start == element->node.span.start;
        const V2Code *condition = branch->condition;
        linter->lint.element_start = block->node.span.start;
        if (is_closed && !is_copy)
            with_help(linter->unit,
                      lint_warn(&linter->lint, CODE_UNREACHABLE_BRANCH, v2_tag_span(block),
                                "this branch follows one without a condition, so it never shows"),
                      "give the branch before it a condition, or remove this one");
        is_closed |= condition == NULL;
        if (condition != NULL && condition->kind == V2_CODE_WHOLE) {
            lint_condition(&linter->lint, parse(linter, condition->text, JS_GOAL_EXPRESSION).root,
                           condition->origin->span);
            lint_branch(&linter->lint, &chain, condition->text, condition->origin->span);
        }
        if (!is_copy) check_element(linter, block);
    }
}

void v2_warn(Unit *unit, const V2Element *root, const Component *component) {
    Linter linter = {.lint = {.unit = unit}, .unit = unit, .component = component};
    check_with_branches(&linter, root);
}
