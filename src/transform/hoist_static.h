// Moves constant props out of the render function, and keeps constant nodes in the cache.
#pragma once

#include "transform/transform.h"

void hoist_static(Transform *transform, Item *root);

// Folds each long run of cached children into one HTML string.
void stringify_static(Transform *transform, Item *parent);
