// Turns the arguments into input files, one at a time and in a fixed order: the arguments as given,
// each folder by name. It holds only the listings of the folders it is in.
#pragma once

#include "settings.h"

typedef struct {
    char *path;     // as reached from the argument; the caller frees it
    size_t name_at; // where the part below the input folder starts, or the name of a named file
    bool is_stdin;
    bool in_folder;
    int error; // an errno value where `path` is a folder that cannot be listed
} Input;

typedef struct Listing Listing;

typedef struct {
    const Settings *settings;
    void (*on_folder)(void *data, const char *path); // optional; called before the listing
    void *data;

    size_t next_argument;
    Listing *listing; // the innermost
    Text path;
    size_t name_at;
} Walk;

// False at the end, when the walk holds no more memory.
bool walk_next(Walk *walk, Input *input);

// Whether a search of a folder takes a file, or enters a folder, of this name.
bool walk_takes_file(const char *name);
bool walk_enters_folder(const char *name);

// Sets `path` to where --out-dir puts the result of `input`.
void out_dir_path(Text *path, const Settings *settings, const Input *input);
