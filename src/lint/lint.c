// The walk over a Vue 3 tree, and the rules that depend on what is in scope.
#include "lint/lint.h"

#include "js/references.h"
#include "lint/element.h"
#include "parse/expression.h"
#include "parse/parse.h"

// A name that v-for or v-slot declares.
typedef struct Local {
    struct Local *previous; // in order of declaration
    struct Local *shadowed;
    TableEntry *entry;
    uint32_t start; // of its declaration
} Local;

typedef struct {
    Lint lint;
    const Component *component;
    const Element *root;
    Table scope; // name -> Local *, or NULL once it has left
    Local *latest;
    const Prop *loop; // the innermost v-for around, or NULL
    bool in_once;
} Walk;

static const Local *find_local(const Walk *walk, Str name) {
    const TableEntry *entry = table_find(&walk->scope, name);
    return entry != NULL ? entry->pointer : NULL;
}

static bool is_declared(const Walk *walk, Str name) {
    return find_local(walk, name) != NULL ||
           component_binding(walk->component, name) != BINDING_NONE;
}

static bool is_free_name(const JsMark *mark) {
    return mark->kind == JS_MARK_NAME || mark->kind == JS_MARK_SHORTHAND;
}

static Str mark_text(const Expression *expression, const JsMark *mark) {
    return (Str){expression->text.data + mark->start, mark->length};
}

static SourceCursor cursor_in(const Walk *walk, const Expression *expression) {
    return source_cursor(walk->lint.unit->source, expression->text, expression->span);
}

static Span mark_span(SourceCursor *cursor, const JsMark *mark) {
    return source_cursor_span(cursor, (Span){mark->start, mark->start + mark->length});
}

// `cursor` is made when it is first needed.
COLD static void read_global(const Walk *walk, const Expression *expression, const JsMark *mark,
                             SourceCursor *cursor) {
    const Str name = mark_text(expression, mark);
    if (is_declared(walk, name)) return;
    if (cursor->text.data == NULL) *cursor = cursor_in(walk, expression);
    lint_free_name(&walk->lint, name, mark_span(cursor, mark));
}

ALWAYS_INLINE void read_names(Walk *walk, const Expression *expression) {
    if (expression == NULL) return;
    SourceCursor cursor;
    cursor.text.data = NULL;
    const JsMark *mark = expression->js.marks;
    for (uint32_t left = expression->js.mark_count; left != 0; left--, mark++) {
        if (is_free_name(mark) && is_browser_global(mark_text(expression, mark)))
            read_global(walk, expression, mark, &cursor);
    }
}

static void declare(Walk *walk, const Expression *parameters) {
    if (parameters == NULL) return;
    Arena *arena = &walk->lint.unit->arena;
    for (uint32_t i = 0; i < parameters->js.declared_count; i++) {
        TableEntry *entry = table_add(arena, &walk->scope, parameters->js.declared[i]);
        Local *local = ARENA_ARRAY(arena, Local, 1);
        *local = (Local){walk->latest, entry->pointer, entry, parameters->span.start};
        entry->pointer = walk->latest = local;
    }
    read_names(walk, parameters);
}

static void forget_since(Walk *walk, const Local *kept) {
    for (; walk->latest != kept; walk->latest = walk->latest->previous)
        walk->latest->entry->pointer = walk->latest->shadowed;
}

// `a | b` and `a | b(c)`, where nothing declares `b` and it is not named like a constant.
ALWAYS_INLINE void lint_filter(const Walk *walk, const Expression *expression) {
    const JsNode *root = expression != NULL ? expression->js.root : NULL;
    if (root == NULL || root->kind != JS_BINARY || root->op != JS_TOKEN_PIPE ||
        (root->flags & JS_PARENTHESIZED))
        return;
    const JsNode *filter = js_child(root, JS_ROLE_RIGHT);
    if (filter->kind == JS_CALL) filter = js_child(filter, JS_ROLE_TARGET);
    if (filter->kind != JS_IDENTIFIER) return;
    const Str name = js_text(filter);
    if (is_ascii_upper(name.data[0]) || is_declared(walk, name)) return;
    Unit *unit = walk->lint.unit;
    SourceCursor cursor = cursor_in(walk, expression);
    with_help(unit,
              lint_warn(&walk->lint, CODE_VUE2_FILTER, source_cursor_span(&cursor, filter->span),
                        "Vue 3 has no filters, so this `|` is a bitwise or"),
              "call a function, as in `%s(value)`", excerpt(unit, name));
}

// Vue's prefixing overlooks what a handler declares outside all braces, so such a name has a mark
// although it is not free.
COLD static void lint_statements(const Walk *walk, const Expression *handler) {
    Unit *unit = walk->lint.unit;
    if (!options_add_prefixes(unit->options)) return;
    const JsReferences unbound = js_free_references(&unit->arena, handler->js.root);
    uint32_t next = 0;
    for (uint32_t i = 0; i < handler->js.mark_count; i++) {
        const JsMark *mark = &handler->js.marks[i];
        while (next < unbound.count && unbound.items[next].identifier->span.start < mark->start)
            next++;
        if (!is_free_name(mark) || mark->is_global ||
            find_local(walk, mark_text(handler, mark)) != NULL ||
            (next < unbound.count && unbound.items[next].identifier->span.start == mark->start))
            continue;
        SourceCursor cursor = cursor_in(walk, handler);
        with_help(unit,
                  lint_warn(&walk->lint, CODE_HANDLER_VARIABLE, mark_span(&cursor, mark),
                            "`%s` is looked up on the component, although the handler declares it",
                            excerpt(unit, mark_text(handler, mark))),
                  "put the statements in `() => { … }`, or in a method");
        return;
    }
}

// Runs once the element's own aliases are declared.
static void lint_early_alias(const Walk *walk, const Prop *condition, const Prop *loop) {
    const Expression *expression = condition->expression;
    Unit *unit = walk->lint.unit;
    for (uint32_t i = 0; i < expression->js.mark_count; i++) {
        const JsMark *mark = &expression->js.marks[i];
        const Str name = mark_text(expression, mark);
        const Local *local = is_free_name(mark) ? find_local(walk, name) : NULL;
        if (local == NULL || local->start < walk->lint.element_start || local->shadowed != NULL ||
            component_binding(walk->component, name) != BINDING_NONE)
            continue;
        SourceCursor cursor = cursor_in(walk, expression);
        Diagnostic *warning = lint_warn(
            &walk->lint, CODE_IF_READS_ALIAS, mark_span(&cursor, mark),
            "`%s` does not exist yet: the condition runs before `v-for`", excerpt(unit, name));
        with_note(unit, warning, loop->span, "it is declared here");
        with_help(unit, warning, "move `v-for` to a `<template>` around the element");
        return;
    }
}

// For an element below a loop.
static void lint_cache(const Walk *walk, const Element *element) {
    const Prop *cache = element_directive(element, PROP_ONCE);
    if (cache == NULL) cache = element_directive(element, PROP_MEMO);
    if (cache == NULL) return;
    Unit *unit = walk->lint.unit;
    Diagnostic *warning = lint_warn(&walk->lint, CODE_CACHE_IN_LOOP, prop_name_span(cache),
                                    "all rows share the one cache slot of this `%s`",
                                    cache->kind == PROP_ONCE ? "v-once" : "v-memo");
    with_note(unit, warning, prop_name_span(walk->loop), "the rows come from here");
    with_help(unit, warning, "move it to the outermost element with `v-for`, or remove it");
}

static bool is_slot_template(const Element *element) {
    return element->kind == ELEMENT_TEMPLATE && element_has(element, PROP_SLOT);
}

static const Prop *condition_of(const Element *element) {
    const Prop *condition = element_directive(element, PROP_IF);
    if (condition == NULL) condition = element_directive(element, PROP_ELSE_IF);
    return condition != NULL && condition->expression != NULL ? condition : NULL;
}

// The directives that run before the element's other ones.
static void enter_structure(Walk *walk, const Element *element) {
    const Prop *condition = condition_of(element);
    if (condition != NULL) {
        read_names(walk, condition->expression);
        lint_condition(&walk->lint, condition->expression->js.root, condition->value_span);
    }
    const Prop *loop = element_directive(element, PROP_FOR);
    if (loop == NULL || loop->for_parts == NULL) return;
    read_names(walk, loop->for_parts->source);
    if (!is_slot_template(element)) walk->loop = loop;
    declare(walk, loop->for_parts->value);
    declare(walk, loop->for_parts->key);
    declare(walk, loop->for_parts->index);
    if (condition != NULL) lint_early_alias(walk, condition, loop);
}

static void read_directives(Walk *walk, const Element *element) {
    FOR_EACH (const Prop, prop, element->props) {
        if (prop->kind == PROP_ATTRIBUTE) continue;
        if (prop->dynamic_argument != NULL) read_names(walk, prop->dynamic_argument);
        if (prop->kind == PROP_IF || prop->kind == PROP_ELSE_IF || prop->kind == PROP_SLOT)
            continue;
        read_names(walk, prop->expression);
        if (prop->kind == PROP_ON && prop->expression != NULL &&
            (prop->expression->js.traits & JS_IS_STATEMENTS))
            lint_statements(walk, prop->expression);
        if (prop->kind == PROP_BIND) lint_filter(walk, prop->expression);
        if (prop->kind == PROP_SHOW && prop->expression != NULL)
            lint_condition(&walk->lint, prop->expression->js.root, prop->value_span);
    }
    const Prop *slot = element_directive(element, PROP_SLOT);
    if (slot != NULL) declare(walk, slot->expression);
}

static void visit_children(Walk *walk, const Element *parent, const Element *element);

static void visit_element(Walk *walk, const Element *parent, const Element *element) {
    lint_element(&walk->lint, walk->component, parent, element);
    if (element->prop_kinds <= 1 << PROP_ATTRIBUTE) {
        visit_children(walk, element, element);
        return;
    }
    const Local *outer_locals = walk->latest;
    const Prop *outer_loop = walk->loop;
    const bool was_in_once = walk->in_once;
    if (outer_loop != NULL && !was_in_once && !is_slot_template(element)) lint_cache(walk, element);
    walk->in_once |= element_has(element, PROP_ONCE);
    enter_structure(walk, element);
    read_directives(walk, element);
    const bool is_fragment = element->kind == ELEMENT_TEMPLATE && !is_slot_template(element);
    visit_children(walk, is_fragment ? parent : element, element);
    walk->loop = outer_loop;
    walk->in_once = was_in_once;
    forget_since(walk, outer_locals);
}

// Most chains have one condition, so the first is noted only once a second follows.
static void lint_chain(const Walk *walk, LintChain *chain, const Prop **first,
                       const Element *element) {
    const Prop *condition = condition_of(element);
    if (condition == NULL || condition->kind == PROP_IF) {
        *chain = (LintChain){0};
        *first = condition;
        return;
    }
    if (*first != NULL) lint_branch(&walk->lint, chain, (*first)->value, (*first)->value_span);
    *first = NULL;
    lint_branch(&walk->lint, chain, condition->value, condition->value_span);
}

// `parent` is the element that the children end up in.
static void visit_children(Walk *walk, const Element *parent, const Element *element) {
    LintChain chain = {0};
    const Prop *first_condition = NULL;
    FOR_EACH (const Node, node, element->children) {
        if (node->kind == NODE_ELEMENT) {
            walk->lint.element_start = node->span.start;
            lint_chain(walk, &chain, &first_condition, (const Element *)node);
            visit_element(walk, parent, (const Element *)node);
        } else if (node->kind == NODE_INTERPOLATION) {
            walk->lint.element_start = (element != walk->root ? &element->node : node)->span.start;
            read_names(walk, ((const Interpolation *)node)->expression);
            lint_filter(walk, ((const Interpolation *)node)->expression);
        }
    }
    walk->lint.element_start = element->node.span.start;
}

void lint_template(Unit *unit, const Element *root, const Component *component) {
    Walk walk = {.lint = {.unit = unit}, .component = component, .root = root};
    visit_children(&walk, root, root);
}
