// A file that is written in full before it takes its name, so that no reader sees half of it.
// Call these between signals_hold and signals_release. They return 0 or an errno value.
#pragma once

#include "bytes.h"

#include <sys/stat.h>

// A temporary name replaces the last part of the path, and is at most this long with its NUL.
enum { TEMPORARY_NAME_BYTES = 48 };

typedef struct {
    const char *path;
    const struct stat *older; // the file at `path`, whose owner and mode are kept; or NULL
    const char *bytes;
    size_t length;
    char *temporary; // room for `path` and TEMPORARY_NAME_BYTES more

    int file; // while it has no name, else -1
    bool has_temporary_name;
    bool was_linked; // it got its name without replacing anything
} Staged;

int staged_write(Staged *staged);

// Unless it `may_replace`, it fails with EEXIST where it cannot rule that out.
int staged_publish(Staged *staged, bool may_replace);

// Follows every staged_write, whatever came of it.
void staged_close(Staged *staged);
