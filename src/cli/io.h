// Reading whole files and writing whole buffers. Functions that can fail return 0 or an errno
// value.
#pragma once

#include "bytes.h"

#include <sys/stat.h>

// Replaces `contents`. Stops past the library's size limit, for the library to report.
int read_descriptor(int file, Text *contents);
int read_path(const char *path, Text *contents);

int write_all(int file, const char *bytes, size_t length);

// Fills any closed standard stream with one that fails just as well, so that no file takes its
// place.
void occupy_standard_streams(void);

// The line "vtc: MESSAGE", safe for a terminal: added to `out`, or printed on standard error.
void add_complaint(Text *out, const char *message);
FORMATTED(1, 0) void vcomplain(const char *format, va_list arguments);
FORMATTED(1, 2) void complain(const char *format, ...);

static inline bool is_same_file(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}
