#include "staging.h"

#include "io.h"
#include "paths.h"
#include "platform.h"

#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

// Sets `temporary` to the folder of the file, and returns where a name would go.
static char *start_temporary(const Staged *staged) {
    const size_t length = path_folder_length(staged->path);
    memcpy(staged->temporary, staged->path, length);
    staged->temporary[length] = '\0';
    return staged->temporary + length;
}

static const char *next_temporary_name(const Staged *staged) {
    static atomic_uint count;
    snprintf(start_temporary(staged), TEMPORARY_NAME_BYTES, ".vtc-%ld-%u.tmp", (long)getpid(),
             count++);
    return staged->temporary;
}

static int fill(const Staged *staged, int file) {
    const struct stat *older = staged->older;
    if (older != NULL) {
        // Only some users may keep the owner or the group, and some file systems have no modes.
        if (fchown(file, older->st_uid, older->st_gid) != 0) {
            const int result = fchown(file, (uid_t)-1, older->st_gid);
            (void)result;
        }
        fchmod(file, older->st_mode & 0777);
    }
    return write_all(file, staged->bytes, staged->length);
}

static int write_under_temporary_name(Staged *staged) {
    int file = -1;
    do file = open(next_temporary_name(staged), O_WRONLY | O_CREAT | O_EXCL, 0666);
    while (file < 0 && errno == EEXIST);
    if (file < 0) return errno;
    staged->has_temporary_name = true;
    const int error = fill(staged, file);
    // A network file system may report a full disk only now.
    return close(file) != 0 && error == 0 ? errno : error;
}

int staged_write(Staged *staged) {
    const bool is_here = start_temporary(staged) == staged->temporary;
    staged->has_temporary_name = false;
    staged->file = platform_open_unnamed(is_here ? "." : staged->temporary);
    if (staged->file >= 0) return fill(staged, staged->file);
    return errno == ENOENT ? ENOENT : write_under_temporary_name(staged);
}

static int give_temporary_name(Staged *staged) {
    int error = EEXIST;
    while (error == EEXIST) error = platform_give_name(staged->file, next_temporary_name(staged));
    staged->has_temporary_name = error == 0;
    return error == 0 ? 0 : write_under_temporary_name(staged);
}

int staged_publish(Staged *staged, bool may_replace) {
    staged->was_linked = staged->file >= 0 && staged->older == NULL &&
                         platform_give_name(staged->file, staged->path) == 0;
    if (staged->was_linked) return 0;
    if (!may_replace) return EEXIST;
    const int error = staged->has_temporary_name ? 0 : give_temporary_name(staged);
    if (error != 0) return error;
    if (rename(staged->temporary, staged->path) != 0) return errno;
    staged->has_temporary_name = false;
    return 0;
}

void staged_close(Staged *staged) {
    if (staged->file >= 0) close(staged->file);
    if (staged->has_temporary_name) unlink(staged->temporary);
}
