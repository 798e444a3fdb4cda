// Which changes in the file system make an outcome stale. Folders are watched, not files, because
// editors replace a file when they save it.
#pragma once

#include "job.h"

// These two end the command where the system has no watches left, rather than miss changes.
typedef struct {
    int descriptor;
} Watcher;

void watcher_open(Watcher *watcher);

// The folder's number, or -1 where it is missing or unreadable.
int watcher_add_folder(const Watcher *watcher, const char *path);

typedef struct {
    int folder;
    char *name;
} Trigger;

// Zeroed, it is empty.
typedef struct {
    Trigger *items;
    size_t count;
} Triggers;

// Watches what `outcome` depends on. False where some of that has changed since it was read.
bool triggers_set(Triggers *triggers, const Watcher *watcher, const Outcome *outcome);

bool triggers_match(const Triggers *triggers, int folder, const char *name);
void triggers_free(Triggers *triggers);
