// Puts bytes at a path as a Unix user expects: a regular file is replaced in one step, a symbolic
// link is followed, and a pipe or device is written to.
#pragma once

#include "conflicts.h"

// Beside the errno values.
enum { ERROR_IS_INPUT = -1 };

// A result and its source map.
enum { MAX_OUTPUTS = 2 };

typedef struct {
    const char *path;
    const char *bytes;
    size_t length;
} Output;

// One for each thread. Zero all but `conflicts`.
typedef struct {
    Conflicts *conflicts;
    bool last_was_new;
    Text targets[MAX_OUTPUTS];
    Text temporaries[MAX_OUTPUTS];
} Writer;

// Replaces no file unless all could be written. Returns 0, or an error and the path it concerns.
int writer_write(Writer *writer, const Output *outputs, size_t count, const char **failed_path);

void writer_free(Writer *writer);
