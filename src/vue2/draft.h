// A draft is generated code that holds two texts at once: the one that Vue 2 makes first, which
// uses `with` and which its slot keys are hashes of, and the one that is written out. Bytes that
// UTF-8 never has mark where they differ.
#pragma once

#include "base/buffer.h"

#define V2_VM "\xFF"    // stands for `_vm.` in the output
#define V2_SETUP "\xFE" // and for `_setup.`
// Around what only the first text has.
#define V2_OMIT "\xFD"
#define V2_OMIT_END "\xFC"
// Around what only the output has.
#define V2_ADD "\xFB"
#define V2_ADD_END "\xFA"

void v2_write_out(Buffer *out, Str draft);

uint32_t v2_hash(Str draft);
