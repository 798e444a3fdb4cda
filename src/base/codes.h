// Every kind of diagnostic. A line of a list in codes/ is CODE(ID, "name", SEVERITY, "summary").
#pragma once

#include "vtc.h"

typedef enum {
#define CODE(id, name, severity, summary) CODE_##id,
#include "base/codes/all.def"
#undef CODE
    CODE_COUNT
} Code;

const vtc_code *code_info(Code code);
