// The transforms for the browser.
#pragma once

#include "transform/transform.h"

extern const Preset CLIENT_PRESET;

void transform_for_client(Unit *unit, const Element *root, const Component *component,
                          Render *render);
