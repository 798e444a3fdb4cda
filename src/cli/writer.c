#include "writer.h"

#include "io.h"
#include "paths.h"
#include "platform.h"
#include "signals.h"
#include "staging.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

enum { MAX_LINKS = 40 };

typedef enum { WAY_CREATE, WAY_REPLACE, WAY_KEEP, WAY_DESCRIPTOR, WAY_DEVICE } Way;

typedef struct {
    const Output *output;
    Way way;
    const char *target; // the path with its links followed
    int descriptor;
    struct stat older;
    Staged staged;
} Plan;

static int follow_link(Plan *plan, Text *storage) {
    char link[PATH_MAX];
    const ssize_t length = readlink(plan->target, link, sizeof link);
    if (length < 0) return errno;
    if (plan->target != storage->data) {
        text_truncate(storage, 0);
        text_add(storage, plan->target);
    }
    text_truncate(storage, link[0] == '/' ? 0 : path_folder_length(storage->data));
    text_add_bytes(storage, link, (size_t)length);
    plan->target = storage->data;
    return 0;
}

static int find_target(Plan *plan, Text *storage) {
    for (int links = 0; links < MAX_LINKS; links++) {
        // Opening /dev/stdout anew would lose the shell's `>>`, and fails for a socket.
        plan->descriptor = platform_descriptor_named(plan->target);
        if (plan->descriptor >= 0) {
            plan->way = WAY_DESCRIPTOR;
            return 0;
        }
        if (lstat(plan->target, &plan->older) != 0) return errno == ENOENT ? 0 : errno;
        if (!S_ISLNK(plan->older.st_mode)) {
            plan->way = S_ISREG(plan->older.st_mode) ? WAY_REPLACE : WAY_DEVICE;
            return 0;
        }
        const int error = follow_link(plan, storage);
        if (error != 0) return error;
    }
    return ELOOP;
}

static bool is_unchanged(const Plan *plan) {
    const Output *output = plan->output;
    const int file =
        (size_t)plan->older.st_size == output->length ? open(plan->target, O_RDONLY) : -1;
    if (file < 0) return false;
    size_t same = 0;
    while (same < output->length) {
        char bytes[32 << 10];
        const ssize_t count = read(file, bytes, sizeof bytes);
        if (count <= 0 || (size_t)count > output->length - same ||
            memcmp(bytes, output->bytes + same, (size_t)count) != 0)
            break;
        same += (size_t)count;
    }
    close(file);
    return same == output->length;
}

static int make_plan(Writer *writer, Plan *plan, Text *storage) {
    const int error = find_target(plan, storage);
    if (error != 0 || plan->way != WAY_REPLACE) return error;
    if (conflicts_is_input(writer->conflicts, &plan->older, plan->target != plan->output->path))
        return ERROR_IS_INPUT;
    // Make decides by time, so a plain -o is always written.
    const Settings *settings = writer->conflicts->settings;
    if ((settings->out_dir != NULL || settings->watch) && is_unchanged(plan))
        plan->way = WAY_KEEP;
    else if (!(plan->older.st_mode & S_IWUSR) && access(plan->target, W_OK) != 0)
        return errno;
    return 0;
}

// Makes the folder that holds the last part of `path`, which is changed meanwhile.
static int make_folders(char *path) {
    char *slash = strrchr(path, '/');
    if (slash == NULL || slash == path) return ENOENT;
    *slash = '\0';
    int error = mkdir(path, 0777) == 0 ? 0 : errno;
    if (error == ENOENT && (error = make_folders(path)) == 0 && mkdir(path, 0777) != 0)
        error = errno;
    *slash = '/';
    return error == EEXIST ? 0 : error;
}

static int stage(const Writer *writer, Plan *plan) {
    int error = staged_write(&plan->staged);
    if (error != ENOENT || writer->conflicts->settings->out_dir == NULL) return error;
    memcpy(plan->staged.temporary, plan->target, strlen(plan->target) + 1);
    error = make_folders(plan->staged.temporary);
    return error != 0 ? error : staged_write(&plan->staged);
}

static int replace_files(Writer *writer, Plan *plans, size_t count, bool may_replace,
                         const char **failed_path) {
    Plan *files[MAX_OUTPUTS];
    size_t file_count = 0;
    for (Plan *plan = plans; plan < plans + count; plan++) {
        if (plan->way != WAY_CREATE && plan->way != WAY_REPLACE) continue;
        Text *temporary = &writer->temporaries[file_count];
        text_reserve(temporary, strlen(plan->target) + TEMPORARY_NAME_BYTES);
        plan->staged = (Staged){.path = plan->target,
                                .older = plan->way == WAY_REPLACE ? &plan->older : NULL,
                                .bytes = plan->output->bytes,
                                .length = plan->output->length,
                                .temporary = temporary->data,
                                .file = -1};
        files[file_count++] = plan;
    }
    int error = 0;
    signals_hold();
    for (size_t i = 0; i < file_count && error == 0; i++) {
        *failed_path = files[i]->output->path;
        error = stage(writer, files[i]);
    }
    for (size_t i = 0; i < file_count && error == 0; i++) {
        *failed_path = files[i]->output->path;
        error = staged_publish(&files[i]->staged, may_replace);
    }
    for (size_t i = 0; i < file_count; i++) staged_close(&files[i]->staged);
    signals_release();
    return error;
}

static int write_stream(const Plan *plan) {
    const Output *output = plan->output;
    if (plan->way == WAY_DESCRIPTOR)
        return write_all(plan->descriptor, output->bytes, output->length);
    const int file = open(plan->target, O_WRONLY | O_NOCTTY);
    if (file < 0) return errno;
    const int error = write_all(file, output->bytes, output->length);
    close(file);
    return error;
}

int writer_write(Writer *writer, const Output *outputs, size_t count, const char **failed_path) {
    Plan plans[MAX_OUTPUTS] = {0};
    for (size_t i = 0; i < count; i++)
        plans[i] = (Plan){.output = &outputs[i], .way = WAY_CREATE, .target = outputs[i].path};
    // After one new file the next is likely new too, and a wrong guess replaces nothing.
    if (writer->last_was_new && count == 1 &&
        replace_files(writer, plans, count, false, failed_path) == 0)
        return 0;
    int error = 0;
    for (size_t i = 0; i < count && error == 0; i++) {
        *failed_path = outputs[i].path;
        error = make_plan(writer, &plans[i], &writer->targets[i]);
    }
    if (error == 0) error = replace_files(writer, plans, count, true, failed_path);
    writer->last_was_new = plans[0].staged.was_linked;
    for (size_t i = 0; i < count && error == 0; i++) {
        *failed_path = outputs[i].path;
        if (plans[i].way >= WAY_DESCRIPTOR) error = write_stream(&plans[i]);
    }
    return error;
}

void writer_free(Writer *writer) {
    for (size_t i = 0; i < MAX_OUTPUTS; i++) {
        text_free(&writer->targets[i]);
        text_free(&writer->temporaries[i]);
    }
}
