#include "harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    // The development build also looks for warnings.
    fuzz_run(vtc_compile, "App.html", data, size, &(vtc_options){.dev = true});
    return 0;
}
