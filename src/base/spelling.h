// Tells typing slips from different words.
#pragma once

#include "base/str.h"

// Whether one added, dropped or changed byte, or one swap of neighbours, makes the two equal.
bool is_one_slip_apart(Str a, Str b);
