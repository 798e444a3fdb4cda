// The order of a JavaScript object's keys, which shows wherever Vue collects names in one.
#pragma once

#include "base/table.h"

// Moves the keys that are array indices to the front, in ascending order.
void order_as_object(Arena *arena, Table *table);
