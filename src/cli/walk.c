#include "walk.h"

#include "paths.h"
#include "platform.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

struct Listing {
    Listing *outer;
    size_t path_length;
    Text storage; // each name follows a byte that holds its EntryKind
    const char **names;
    size_t count;
    size_t next;
};

bool walk_takes_file(const char *name) {
    const char *extension = path_extension(name);
    return name[0] != '.' &&
           (strcasecmp(extension, ".vue") == 0 || strcasecmp(extension, ".html") == 0);
}

bool walk_enters_folder(const char *name) {
    return name[0] != '.' && strcmp(name, "node_modules") != 0;
}

// ENTRY_UNKNOWN for what is left out: links to folders, pipes and devices. A broken link counts as
// a file, so that reading it reports the fault.
static EntryKind inspect_entry(DIR *folder, const char *name) {
    struct stat status;
    if (fstatat(dirfd(folder), name, &status, AT_SYMLINK_NOFOLLOW) != 0) return ENTRY_FILE;
    if (S_ISDIR(status.st_mode)) return ENTRY_FOLDER;
    if (S_ISLNK(status.st_mode) && fstatat(dirfd(folder), name, &status, 0) != 0) return ENTRY_FILE;
    return S_ISREG(status.st_mode) ? ENTRY_FILE : ENTRY_UNKNOWN;
}

static int read_entries(DIR *folder, Text *storage) {
    for (;;) {
        errno = 0;
        const struct dirent *entry = readdir(folder);
        if (entry == NULL) return errno;
        const char *name = entry->d_name;
        if (!walk_enters_folder(name)) continue;
        EntryKind kind = platform_entry_kind(entry);
        if (kind == ENTRY_UNKNOWN) kind = inspect_entry(folder, name);
        if (kind == ENTRY_UNKNOWN || (kind == ENTRY_FILE && !walk_takes_file(name))) continue;
        text_add_char(storage, (char)kind);
        text_add_bytes(storage, name, strlen(name) + 1);
    }
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static int enter_folder(Walk *walk) {
    const char *path = walk->path.length == 0 ? "." : walk->path.data;
    if (walk->on_folder != NULL) walk->on_folder(walk->data, path);
    DIR *folder = opendir(path);
    if (folder == NULL) return errno;
    path_join(&walk->path, "");
    Listing *listing = allocate_zeroed(sizeof *listing);
    *listing = (Listing){.outer = walk->listing, .path_length = walk->path.length};
    walk->listing = listing;
    const int error = read_entries(folder, &listing->storage);
    closedir(folder);
    for (size_t at = 0; at < listing->storage.length;) {
        const char *name = listing->storage.data + at + 1;
        APPEND(listing->names, listing->count, name);
        at += strlen(name) + 2;
    }
    if (listing->count > 1) qsort(listing->names, listing->count, sizeof(char *), compare_names);
    return error;
}

static void leave_folder(Walk *walk) {
    Listing *listing = walk->listing;
    walk->listing = listing->outer;
    text_free(&listing->storage);
    free(listing->names);
    free(listing);
}

// These two return whether they came to an input, which is then at `walk->path`.
static bool visit_entry(Walk *walk, Input *input) {
    Listing *listing = walk->listing;
    if (listing->next == listing->count) {
        leave_folder(walk);
        return false;
    }
    const char *name = listing->names[listing->next++];
    text_truncate(&walk->path, listing->path_length);
    text_add(&walk->path, name);
    *input = (Input){.name_at = walk->name_at, .in_folder = true};
    if (name[-1] == ENTRY_FILE) return true;
    input->error = enter_folder(walk);
    return input->error != 0;
}

static bool visit_argument(Walk *walk, Input *input) {
    const char *argument = walk->settings->inputs.items[walk->next_argument++];
    const char *stdin_name = walk->settings->stdin_name;
    *input = (Input){.is_stdin = is_stdin(argument)};
    text_truncate(&walk->path, 0);
    if (input->is_stdin)
        text_add(&walk->path, stdin_name != NULL ? stdin_name : "<stdin>");
    else
        text_add(&walk->path, path_without_leading_dots(argument));
    input->name_at = path_folder_length(walk->path.data);
    struct stat status;
    if (input->is_stdin || stat(argument, &status) != 0 || !S_ISDIR(status.st_mode)) return true;
    input->error = enter_folder(walk);
    walk->name_at = walk->path.length;
    return input->error != 0;
}

bool walk_next(Walk *walk, Input *input) {
    while (walk->listing != NULL || walk->next_argument < walk->settings->inputs.count) {
        if (walk->listing != NULL ? visit_entry(walk, input) : visit_argument(walk, input)) {
            input->path = copy_string(walk->path.data);
            return true;
        }
    }
    text_free(&walk->path);
    return false;
}

void out_dir_path(Text *path, const Settings *settings, const Input *input) {
    text_truncate(path, 0);
    text_add(path, path_without_leading_dots(settings->out_dir));
    path_join(path, input->path + input->name_at);
    text_add(path, ".js");
}
