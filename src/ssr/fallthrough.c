// On the server, the attributes that a parent passes down are bound to the root at compile time.
#include "ssr/server.h"

#include "transform/attributes.h"
#include "transform/text.h"

static const Node *next_significant(const Node *node) {
    while (node != NULL && (node->kind == NODE_COMMENT || is_blank_text(node))) node = node->next;
    return node;
}

static bool is_one_node(const Node *nodes) {
    const Node *first = next_significant(nodes);
    return first != NULL && next_significant(first->next) == NULL;
}

static bool has_any(const Node *node, uint32_t kinds) {
    return node->kind == NODE_ELEMENT && (((const Element *)node)->prop_kinds & kinds) != 0;
}

// To Vue, any directive with `else` in its name does here, such as a misspelt `v-elseif`.
static bool looks_like_else(const Node *node) {
    if (node->kind != NODE_ELEMENT) return false;
    FOR_EACH (const Prop, prop, ((const Element *)node)->props)
        if (prop->kind == PROP_ELSE_IF || prop->kind == PROP_ELSE ||
            (prop->kind == PROP_CUSTOM && str_find(*prop->directive_name, STR("else")) != NULL))
            return true;
    return false;
}

static void aim_at(Server *server, const Node *node) {
    server->takes_attributes = node != NULL && !has_any(node, KIND(PROP_FOR)) ? node : NULL;
}

void find_attribute_target(Server *server) {
    const Node *first = next_significant(server->root->children);
    if (first == NULL || first->kind != NODE_ELEMENT) return;
    if (has_any(first, KIND(PROP_IF))) {
        const Node *other = next_significant(first->next);
        while (other != NULL && looks_like_else(other) && !has_any(other, KIND(PROP_IF)))
            other = next_significant(other->next);
        server->is_one_chain = other == NULL;
        return;
    }
    if (!is_one_node(first) || has_any(first, KIND(PROP_FOR))) return;
    const Element *root = (const Element *)first;
    const bool is_wrapper = root->kind == ELEMENT_COMPONENT &&
                            (root->info->id == TAG_TRANSITION || root->info->id == TAG_KEEP_ALIVE);
    if (!is_wrapper)
        aim_at(server, first);
    else if (is_one_node(root->children))
        aim_at(server, root->children);
}

void enter_server_branch(Transform *transform, const Visit *visit, const Siblings *branch) {
    Server *server = transform->server;
    // A comment that moved into the branch takes the place of its first node.
    if (!server->is_one_chain || branch->outer->outer != NULL || branch->last != NULL) return;
    const Element *element = visit->element;
    if (element->kind != ELEMENT_TEMPLATE || element_has(element, PROP_FOR))
        aim_at(server, &element->node);
    else if (is_one_node(element->children))
        aim_at(server, element->children);
}

void pass_attributes_down(Transform *transform, Visit *visit) {
    if (transform->server->takes_attributes == &visit->element->node)
        add_attribute(transform, visit, PROP_BIND, (Str){0}, GEN_RAW(transform->arena, "_attrs"));
}
