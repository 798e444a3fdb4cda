// Text, interpolations and comments.
#pragma once

#include "transform/transform.h"

bool is_blank_text(const Node *node);

void visit_leaf(Transform *transform, Siblings *siblings, const Node *node);

// Joins each run of text into one item.
void merge_text(Transform *transform, const Siblings *siblings);

// The same, and makes a vnode of each.
void wrap_text(Transform *transform, const Siblings *siblings);

// A node transform: an element's only text stays bare where the runtime can set it directly.
void finish_element_text(Transform *transform, Visit *visit);
