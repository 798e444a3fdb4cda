// Paths as text. Only the last two ask the system anything.
#pragma once

#include "bytes.h"

const char *path_name(const char *path);

// The length of the folder part, with its final slash: 0 for a bare name.
size_t path_folder_length(const char *path);

// Where the last ".ext" of the name starts, or the end of the path.
const char *path_extension(const char *path);

const char *path_without_leading_dots(const char *path);

// Appends `name` to the folder in `path`, which is empty for the working folder.
void path_join(Text *path, const char *name);

// Drops empty and "." parts, and each ".." together with the part before it.
void path_normalize(Text *path);

// Sets `out` to the way to `path` from the folder that holds `from`. Both may be relative to the
// working folder.
void path_relative(Text *out, const char *from, const char *path);

// Sets `out` to the plainest way to `folder`, which is empty or ends in a slash.
void path_from_working_folder(Text *out, const char *folder);
