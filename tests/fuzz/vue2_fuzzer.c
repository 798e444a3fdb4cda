#include "harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const vtc_options module = {.target = VTC_TARGET_VUE2, .dev = true};
    const vtc_options function = {.target = VTC_TARGET_VUE2, .mode = VTC_MODE_FUNCTION};
    fuzz_run(vtc_compile, "App.html", data, size, &module);
    fuzz_run(vtc_compile, "App.html", data, size, &function);
    return 0;
}
