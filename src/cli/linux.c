#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier)

#include "platform.h"

#include "bytes.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <sched.h>
#include <stdalign.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <unistd.h>

unsigned platform_core_count(void) {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? (unsigned)CPU_COUNT(&cores) : 1;
}

void platform_move_to_other_core(pthread_t thread) {
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) != 0) return;
    cpu_set_t others = cores;
    CPU_CLR((size_t)sched_getcpu(), &others);
    if (pthread_setaffinity_np(thread, sizeof others, &others) == 0)
        pthread_setaffinity_np(thread, sizeof cores, &cores);
}

EntryKind platform_entry_kind(const struct dirent *entry) {
    if (entry->d_type == DT_REG) return ENTRY_FILE;
    return entry->d_type == DT_DIR ? ENTRY_FOLDER : ENTRY_UNKNOWN;
}

int platform_open_unnamed(const char *folder) {
    return open(folder, O_TMPFILE | O_WRONLY, 0666);
}

int platform_give_name(int file, const char *path) {
    if (linkat(file, "", AT_FDCWD, path, AT_EMPTY_PATH) == 0) return 0;
    if (errno != ENOENT) return errno;
    // Before Linux 6.10, only a privileged process may link a descriptor directly.
    char link[48];
    snprintf(link, sizeof link, "/proc/thread-self/fd/%d", file);
    return linkat(AT_FDCWD, link, AT_FDCWD, path, AT_SYMLINK_FOLLOW) == 0 ? 0 : errno;
}

int platform_descriptor_named(const char *path) {
    static const char *const folders[] = {"/dev/fd/", "/proc/self/fd/"};
    if (path[0] != '/') return -1;
    if (strcmp(path, "/dev/stdout") == 0) return STDOUT_FILENO;
    if (strcmp(path, "/dev/stderr") == 0) return STDERR_FILENO;
    for (size_t i = 0; i < LENGTH_OF(folders); i++) {
        const size_t length = strlen(folders[i]);
        if (strncmp(path, folders[i], length) != 0 || !isdigit((unsigned char)path[length]))
            continue;
        char *end = NULL;
        const long number = strtol(path + length, &end, 10);
        if (*end == '\0' && number <= INT_MAX) return (int)number;
    }
    return -1;
}

int platform_watcher_open(void) {
    return inotify_init();
}

int platform_watch_folder(int watcher, const char *path) {
    // Not IN_MODIFY: a file is read once its writer has closed it.
    return inotify_add_watch(watcher, path,
                             IN_CLOSE_WRITE | IN_ATTRIB | IN_CREATE | IN_DELETE | IN_MOVE |
                                 IN_DELETE_SELF | IN_MOVE_SELF | IN_ONLYDIR);
}

bool platform_await_changes(int watcher, int timeout_ms, ChangeHandler *handle, void *data) {
    struct pollfd request = {.fd = watcher, .events = POLLIN};
    if (poll(&request, 1, timeout_ms) <= 0) return false;
    alignas(struct inotify_event) char events[16384];
    const ssize_t length = read(watcher, events, sizeof events);
    for (ssize_t at = 0; at < length;) {
        const struct inotify_event *event = (const void *)(events + at);
        const ChangeKind kind = event->mask & IN_ISDIR ? CHANGE_FOLDER : CHANGE_FILE;
        if (event->len == 0)
            handle(data, CHANGE_ANY, event->wd, "");
        else
            handle(data, kind, event->wd, event->name);
        at += (ssize_t)(sizeof *event + event->len);
    }
    return true;
}
