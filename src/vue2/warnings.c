#include "vue2/warnings.h"

#include "base/text.h"
#include "vue2/handler_form.h"
#include "vue2/warn_code.h"

static void check_modifiers(const V2Linter *linter, const V2Attribute *attribute, Str known) {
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

static void check_directives(const V2Linter *linter, const V2Element *element) {
    FOR_EACH (const V2Directive, directive, element->more->directives) {
        const V2Attribute *attribute = directive->attribute;
        const V2DirectiveKind kind = directive->kind;
        if (kind == V2_DIRECTIVE_MODEL || kind == V2_DIRECTIVE_TEXT || kind == V2_DIRECTIVE_HTML)
            v2_check_unfiltered(linter, attribute, attribute->value.text);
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
        lint_condition(&linter->lint,
                       v2_parse_for_lint(linter, attribute->value.text, JS_GOAL_EXPRESSION).root,
                       attribute->value.span);
        if (element->info.id == TAG_TEMPLATE) lint_template_show(&linter->lint, attribute->span);
    }
}

static void check_native_listener(const V2Linter *linter, const V2Element *element,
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

static void check_handler(const V2Linter *linter, const V2Value *handler) {
    const Str text = text_trim(handler->text);
    if (v2_handler_form(text) != V2_HANDLER_STATEMENTS ||
        !(v2_parse_for_lint(linter, text, JS_GOAL_EXPRESSION).traits & JS_IS_FUNCTION))
        return;
    with_help(linter->unit,
              lint_warn(&linter->lint, CODE_UNCALLED_HANDLER, handler->span,
                        "Vue 2 does not see that this is a function, so it is never called"),
              "move it into a method, or write it as a plain `(…) => …`");
}

// Remembers each plain and each bound name, to find one that is given both ways.
static void check_both_forms(const V2Linter *linter, Table forms[2], const V2Attribute *attribute,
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

static void check_attributes(const V2Linter *linter, const V2Element *element) {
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
            v2_check_filtered(linter, &cursor, text);
        } else if (v2_argument_after(name, '@', STR("v-on:")).data != NULL) {
            check_native_listener(linter, element, attribute);
            check_handler(linter, &attribute->value);
            v2_check_names(linter, &cursor, text, JS_GOAL_HANDLER);
        } else if (attribute->known == V2_NAME_V_ELSE) {
            if (text.length != 0) lint_else_value(&linter->lint, text, attribute->span);
        } else if (attribute->known != V2_NAME_V_FOR && attribute->known != V2_NAME_V_SLOT &&
                   !(element->is_once &&
                     (attribute->known == V2_NAME_V_IF || attribute->known == V2_NAME_V_ELSE_IF))) {
            v2_check_names(linter, &cursor, text, JS_GOAL_EXPRESSION);
        }
    }
}

static void check_loop(const V2Linter *linter, const V2Element *element, const V2Loop *loop) {
    Unit *unit = linter->unit;
    const V2Code *key = element->more->key;
    V2Cursor cursor = {.value = loop->source.origin};
    v2_check_names(linter, &cursor, loop->source.text, JS_GOAL_EXPRESSION);
    v2_check_unfiltered(linter, loop->attribute, loop->source.text);
    if (key == NULL && v2_is_component(element) && !v2_is_fragment(element))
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

static void check_old_slot_syntax(const V2Linter *linter, const V2Element *element) {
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

static void check_tag(const V2Linter *linter, const V2Element *element) {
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

static JsSnippet declare(V2Linter *linter, const V2Code *parameters) {
    if (parameters == NULL) return (JsSnippet){0};
    const JsSnippet js = v2_parse_for_lint(linter, parameters->text, JS_GOAL_PARAMETERS);
    for (uint32_t i = 0; i < js.declared_count; i++)
        table_add(&linter->unit->arena, &linter->locals, js.declared[i])->number++;
    return js;
}

static void release(V2Linter *linter, const JsSnippet *js) {
    for (uint32_t i = 0; i < js->declared_count; i++)
        table_find(&linter->locals, js->declared[i])->number--;
}

static void check_with_branches(V2Linter *linter, const V2Element *element);

static void check_content(V2Linter *linter, const V2Element *element) {
    for (uint32_t i = 0; i < element->child_count; i++) {
        V2Node *child = element->children[i];
        linter->lint.element_start = element->node.span.start;
        if (child->kind == V2_ELEMENT)
            check_with_branches(linter, v2_as_element(child));
        else if (child->kind != V2_COMMENT)
            v2_check_text(linter, (const V2Text *)child);
    }
    const Table *slots = element->more->scoped_slots;
    FOR_EACH (const TableEntry, slot, slots != NULL ? slots->first : NULL)
        check_with_branches(linter, slot->pointer);
}

static void check_element(V2Linter *linter, const V2Element *element) {
    if (element->is_pre) return;
    const V2Loop *loop = element->more->loop;
    const V2Linter outside = *linter;
    const bool is_apart = element->is_once && !element->is_in_loop && !element->is_scoped_slot;
    if (is_apart) {
        linter->hidden = linter->locals;
        linter->locals = (Table){0};
    }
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
    if (is_apart) *linter = outside;
}

static void check_with_branches(V2Linter *linter, const V2Element *element) {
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
            lint_condition(&linter->lint,
                           v2_parse_for_lint(linter, condition->text, JS_GOAL_EXPRESSION).root,
                           condition->origin->span);
            lint_branch(&linter->lint, &chain, condition->text, condition->origin->span);
        }
        if (!is_copy) check_element(linter, block);
    }
}

void v2_warn(Unit *unit, const V2Element *root, const Component *component) {
    V2Linter linter = {.lint = {.unit = unit}, .unit = unit, .component = component};
    check_with_branches(&linter, root);
}
