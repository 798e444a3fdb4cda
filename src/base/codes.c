#include "base/codes.h"

const vtc_code *code_info(Code code) {
    static const vtc_code codes[] = {
#define CODE(id, name, severity, summary) {name, summary, VTC_SEVERITY_##severity},
#include "base/codes/all.def"
#undef CODE
    };
    return &codes[code];
}
