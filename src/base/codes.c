#include "base/codes.h"

const CodeInfo *code_info(Code code) {
    static const CodeInfo codes[] = {
#define CODE(id, name, severity, summary) {name, summary, VTC_SEVERITY_##severity},
#include "base/codes/all.def"
#undef CODE
    };
    return &codes[code];
}
