// Gives a finished element its place: as the one root, a branch of a chain, a slot or a child.
#include "vue2/parser.h"

#include "base/text.h"

static bool is_first_root_error(V2Parser *parser) {
    const bool is_first = !parser->has_root_error;
    parser->has_root_error = true;
    return is_first;
}

static void require_one_node(V2Parser *parser, const V2Element *root) {
    Unit *unit = parser->unit;
    const V2Attribute *loop = v2_find(root, V2_NAME_V_FOR);
    const bool is_fragment = v2_is_fragment(root);
    if ((!is_fragment && loop == NULL) || !is_first_root_error(parser)) return;
    with_help(unit,
              report(unit, CODE_FRAGMENT_ROOT, is_fragment ? v2_tag_span(root) : loop->span,
                     "%s may give many nodes, but a Vue 2 template has one root",
                     is_fragment ? arena_format(parser->arena, "`<%.*s>`", STR_ARGS(root->tag)).data
                                 : "`v-for`"),
              "wrap it in an element such as `<div>`");
}

void v2_set_root(V2Parser *parser, V2Element *root) {
    parser->root = root;
    require_one_node(parser, root);
}

void v2_refuse_outer_text(V2Parser *parser, const V2Token *token) {
    const Str visible = text_trim(token->text);
    if (visible.length == 0 || !is_first_root_error(parser)) return;
    const Span span = {token->span.start, v2_offset(&parser->scanner, str_end(visible))};
    with_help(parser->unit,
              report(parser->unit, CODE_TEXT_OUTSIDE_ROOT, span,
                     "the text `%s` stands outside the root element",
                     excerpt(parser->unit, visible)),
              "move it into the root element, or wrap it all in a `<div>`");
}

static bool is_later_branch(const V2Element *element) {
    return element->is_else || element->more->else_if != NULL;
}

static void extend_chain(V2Parser *parser, V2Element *first, V2Element *branch) {
    if (first->more->chain.count > MAX_CHAIN)
        unit_refuse_chain(parser->unit, v2_tag_span(branch), "`v-else-if` branches");
    v2_add_branch(parser->arena, first, branch->more->else_if, branch);
}

static void add_second_root(V2Parser *parser, V2Element *element) {
    Unit *unit = parser->unit;
    if (v2_has_if(parser->root) && is_later_branch(element)) {
        require_one_node(parser, element);
        extend_chain(parser, parser->root, element);
    } else if (is_first_root_error(parser)) {
        Diagnostic *error = report(unit, CODE_MULTIPLE_ROOTS, v2_tag_span(element),
                                   "a Vue 2 template has one root, and this is a second");
        with_note(unit, error, v2_tag_span(parser->root), "the first root");
        with_help(unit, error, "wrap both in one element, or join them with `v-if` and `v-else`");
    }
}

static void refuse_text_between_branches(Unit *unit, const V2Node *node) {
    const char *what = node->kind == V2_COMMENT ? "a kept comment" : "text";
    with_help(unit,
              report(unit, CODE_TEXT_BETWEEN_BRANCHES, node->span,
                     "%s stands right before a `v-else` or `v-else-if` branch", what),
              "move it into a branch, or after the last one");
}

static void join_branch(V2Parser *parser, V2Element *branch) {
    V2Node *previous = v2_last_child(parser);
    for (; previous != NULL && previous->kind != V2_ELEMENT; previous = v2_last_child(parser)) {
        if (!v2_is_space(previous)) refuse_text_between_branches(parser->unit, previous);
        parser->children.count--;
        parser->current->child_count--;
    }
    if (previous != NULL && v2_has_if(v2_as_element(previous))) {
        extend_chain(parser, v2_as_element(previous), branch);
        return;
    }
    const bool has_condition = branch->more->else_if != NULL;
    const V2Attribute *attribute =
        v2_find(branch, has_condition ? V2_NAME_V_ELSE_IF : V2_NAME_V_ELSE);
    with_help(parser->unit,
              report(parser->unit, CODE_ELSE_WITHOUT_IF,
                     attribute != NULL ? attribute->span : v2_tag_span(branch),
                     "`%s` does not follow a `v-if`", has_condition ? "v-else-if" : "v-else"),
              "put it right after an element with `v-if` or `v-else-if`");
}

static void trim_trailing_spaces(const V2Parser *parser, V2Element *element) {
    while (!parser->in_pre_tag && element->child_count != 0 &&
           v2_is_space(element->children[element->child_count - 1]))
        element->child_count--;
}

void v2_attach(V2Parser *parser, V2Element *element) {
    trim_trailing_spaces(parser, element);
    if (!parser->in_v_pre && !element->is_resolved) v2_resolve_element(parser, element);
    if (parser->current == NULL) {
        if (element != parser->root) add_second_root(parser, element);
    } else if (UNLIKELY(element->is_forbidden)) {
        // Already reported, and no part of the tree.
    } else if (is_later_branch(element)) {
        join_branch(parser, element);
    } else {
        if (element->is_scoped_slot) v2_add_scoped_slot(parser, parser->current, element);
        v2_add_child(parser, &element->node);
    }
    if (element->more->scoped_slots != NULL) {
        v2_drop_scoped_children(element);
        trim_trailing_spaces(parser, element);
    }
    if (element->is_pre) parser->in_v_pre = false;
    if (element->info.id == TAG_PRE) parser->in_pre_tag = false;
    if (parser->imports_assets) v2_import_assets(parser->arena, element);
}
