#include "triggers.h"

#include "io.h"
#include "paths.h"
#include "platform.h"
#include "signals.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

void watcher_open(Watcher *watcher) {
    watcher->descriptor = platform_watcher_open();
    if (watcher->descriptor >= 0) return;
    complain("cannot watch for changes: %s", strerror(errno));
    signals_abandon("");
}

int watcher_add_folder(const Watcher *watcher, const char *path) {
    const int folder = platform_watch_folder(watcher->descriptor, path);
    if (folder >= 0 || (errno != ENOSPC && errno != ENOMEM)) return folder;
    complain("cannot watch %s: the system's limit on watched folders is reached", path);
    signals_abandon("");
}

// For a file whose folder is missing too, this waits for the first missing part of the path.
static void add_trigger(Triggers *triggers, const Watcher *watcher, const char *path) {
    Text folder = {0};
    text_add(&folder, path);
    for (Trigger trigger = {.folder = -1}; trigger.folder < 0 && folder.length != 0;) {
        while (folder.length > 0 && folder.data[folder.length - 1] == '/')
            text_truncate(&folder, folder.length - 1);
        trigger.name = copy_string(path_name(folder.data));
        text_truncate(&folder, path_folder_length(folder.data));
        trigger.folder = watcher_add_folder(watcher, folder.length == 0 ? "." : folder.data);
        APPEND(triggers->items, triggers->count, trigger);
    }
    text_free(&folder);
}

static bool is_same_time(struct timespec a, struct timespec b) {
    return a.tv_sec == b.tv_sec && a.tv_nsec == b.tv_nsec;
}

// Returns whether the file is still as it was.
static bool follow(Triggers *triggers, const Watcher *watcher, const Dependency *dependency) {
    add_trigger(triggers, watcher, dependency->path);
    struct stat now = {0};
    if (lstat(dependency->path, &now) == 0 && S_ISLNK(now.st_mode)) {
        char *target = realpath(dependency->path, NULL);
        if (target != NULL) add_trigger(triggers, watcher, target);
        free(target);
        if (stat(dependency->path, &now) != 0) now = (struct stat){0};
    }
    const struct stat *then = &dependency->status;
    return is_same_file(&now, then) && now.st_size == then->st_size &&
           is_same_time(now.st_ctim, then->st_ctim);
}

bool triggers_set(Triggers *triggers, const Watcher *watcher, const Outcome *outcome) {
    triggers_free(triggers);
    bool is_current = true;
    for (size_t i = 0; i < outcome->dependency_count; i++)
        is_current &= follow(triggers, watcher, &outcome->dependencies[i]);
    return is_current;
}

bool triggers_match(const Triggers *triggers, int folder, const char *name) {
    for (size_t i = 0; i < triggers->count; i++)
        if (triggers->items[i].folder == folder && strcmp(triggers->items[i].name, name) == 0)
            return true;
    return false;
}

void triggers_free(Triggers *triggers) {
    for (size_t i = 0; i < triggers->count; i++) free(triggers->items[i].name);
    free(triggers->items);
    *triggers = (Triggers){0};
}
