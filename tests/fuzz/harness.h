// What every fuzz target holds a result to, beyond the sanitizers' checks.
#pragma once

#include "vtc.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

typedef const vtc_result *Operation(vtc_compiler *, const vtc_input *, const vtc_options *);

// Runs vtc_compile, vtc_check or vtc_ast, and aborts on a result that breaks the promises of vtc.h.
vtc_status fuzz_run(Operation *operation, const char *name, const uint8_t *data, size_t size,
                    const vtc_options *options);

// Aborts with the promise where it does not hold.
void fuzz_require(bool holds, const char *promise);

bool fuzz_is_utf8(const char *text, size_t length);
