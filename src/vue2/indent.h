// Vue 2 removes the common indentation of a .vue file's <template> before it parses it. Here only
// the texts that are kept lose theirs, so that positions stay those of the file.
#pragma once

#include "base/arena.h"

typedef struct {
    Str block;     // no text for a template that is not a block
    bool is_known; // measured on first use: many templates never need it
    bool applies;  // if so, CRLF also becomes LF
    uint32_t width;
} V2Indent;

// `text` is a part of the block that does not start within indentation.
Str v2_unindent(Arena *arena, V2Indent *indent, Str text);

// Steps over one line feed at the start of `text`, with the indentation after it.
Str v2_skip_line_feed(V2Indent *indent, Str text);
