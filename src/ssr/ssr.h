// Server rendering. The first pass is the client's traversal under another preset, and leaves each
// element its start tag or its call. The second joins those into statements that push strings.
#pragma once

#include "transform/transform.h"

void transform_for_server(Unit *unit, const Element *root, const Component *component,
                          Render *render);
