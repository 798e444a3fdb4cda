// Finds the subtrees that never change, which become `staticRenderFns`.
#pragma once

#include "vue2/tree.h"

void v2_optimize(V2Element *root);
