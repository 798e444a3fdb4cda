#include "harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    // The server's output is the one that reads the styles too.
    fuzz_run(vtc_compile, "App.vue", data, size, &(vtc_options){.ssr = size % 2 != 0});
    return 0;
}
