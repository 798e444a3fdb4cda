#include "paths.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash == NULL ? path : slash + 1;
}

size_t path_folder_length(const char *path) {
    return (size_t)(path_name(path) - path);
}

const char *path_extension(const char *path) {
    const char *name = path_name(path);
    const char *dot = strrchr(name, '.');
    return dot == NULL || dot == name ? strchr(name, '\0') : dot;
}

const char *path_without_leading_dots(const char *path) {
    while (path[0] == '.' && path[1] == '/') path += 1 + strspn(path + 1, "/");
    return strcmp(path, ".") == 0 ? "" : path;
}

void path_join(Text *path, const char *name) {
    if (path->length != 0 && path->data[path->length - 1] != '/') text_add_char(path, '/');
    text_add(path, name);
}

void path_normalize(Text *path) {
    if (path->length == 0) return;
    char *const first = path->data + (path->data[0] == '/');
    char *floor = first; // leading ".." parts end here
    char *to = first;
    for (const char *part = first; *part != '\0'; part += strspn(part, "/")) {
        const size_t length = strcspn(part, "/");
        const bool is_parent = length == 2 && part[0] == '.' && part[1] == '.';
        if (is_parent && (to > floor || first != path->data)) {
            while (to > floor && *--to != '/') continue;
        } else if (length > 1 || (length == 1 && part[0] != '.')) {
            if (to > first) *to++ = '/';
            to = (char *)memmove(to, part, length) + length;
            if (is_parent) floor = to;
        }
        part += length;
    }
    text_truncate(path, (size_t)(to - path->data));
}

static Text resolve(const char *working_folder, const char *path) {
    Text resolved = {0};
    if (path[0] != '/') text_add(&resolved, working_folder);
    path_join(&resolved, path);
    path_normalize(&resolved);
    return resolved;
}

static bool may_leave_working_folder(const char *path) {
    return path[0] == '/' || strstr(path, "../") != NULL;
}

void path_relative(Text *out, const char *from, const char *path) {
    char working_folder[PATH_MAX];
    const bool is_needed = may_leave_working_folder(from) || may_leave_working_folder(path);
    if (!is_needed || getcwd(working_folder, sizeof working_folder) == NULL) *working_folder = '\0';
    Text start = resolve(working_folder, from);
    Text goal = resolve(working_folder, path);
    size_t shared = 0;
    for (size_t i = 0; i < start.length && start.data[i] == goal.data[i]; i++)
        if (start.data[i] == '/') shared = i + 1;
    text_truncate(out, 0);
    for (size_t i = shared; i < start.length; i++)
        if (start.data[i] == '/') text_add(out, "../");
    text_add(out, goal.data + shared);
    text_free(&start);
    text_free(&goal);
}

static void set_way_to_folder(Text *out, const char *folder) {
    Text file = {0};
    text_add(&file, folder);
    path_join(&file, "-");
    path_relative(out, "-", file.data);
    text_truncate(out, out->length - 1);
    text_free(&file);
}

void path_from_working_folder(Text *out, const char *folder) {
    set_way_to_folder(out, folder);
    // A shell's $PWD may lead here through a symbolic link.
    char *real =
        folder[0] == '/' && strncmp(out->data, "../", 3) == 0 ? realpath(folder, NULL) : NULL;
    if (real != NULL) set_way_to_folder(out, real);
    free(real);
}
