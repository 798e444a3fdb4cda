// All that the command needs beyond POSIX. linux.c is the one implementation.
#pragma once

#include <dirent.h>
#include <pthread.h>
#include <stdbool.h>

unsigned platform_core_count(void);

// A new thread may be queued behind its busy parent for milliseconds. It stays free to move back.
void platform_move_to_other_core(pthread_t thread);

typedef enum { ENTRY_FILE, ENTRY_FOLDER, ENTRY_UNKNOWN } EntryKind;

// What a listing tells without a stat().
EntryKind platform_entry_kind(const struct dirent *entry);

// Opens a file that has no name yet, so that even a kill leaves nothing behind. -1 with errno set
// on failure, as where the file system has no such files.
int platform_open_unnamed(const char *folder);

// Returns 0 or an errno value: EEXIST where the name is taken.
int platform_give_name(int file, const char *path);

// The descriptor that a path such as /dev/stdout stands for, or -1.
int platform_descriptor_named(const char *path);

typedef enum {
    CHANGE_FILE,   // `name` in the watched `folder` was written, made, moved or removed
    CHANGE_FOLDER, // the same for a folder
    CHANGE_ANY,    // a watched folder itself went away, or changes were missed
} ChangeKind;

typedef void ChangeHandler(void *data, ChangeKind kind, int folder, const char *name);

// These two return -1 with errno set on failure. A folder always gets the same number.
int platform_watcher_open(void);
int platform_watch_folder(int watcher, const char *path);

// Handles some changes. False where none came in `timeout_ms`, which is -1 to wait for ever.
bool platform_await_changes(int watcher, int timeout_ms, ChangeHandler *handle, void *data);
