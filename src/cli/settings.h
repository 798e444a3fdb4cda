// What the command line asks for.
#pragma once

#include "bytes.h"
#include "option_table.h"
#include "vtc.h"

typedef enum { FORMAT_PRETTY, FORMAT_SHORT, FORMAT_JSON, FORMAT_GITHUB, FORMAT_SARIF } Format;
typedef enum { COLOR_AUTO, COLOR_ALWAYS, COLOR_NEVER } ColorChoice;
typedef enum { MAP_NONE, MAP_FILE, MAP_INLINE } MapStyle;

typedef struct {
    const char **items;
    size_t count;
} StringList;

typedef struct {
    CommandId command;
    vtc_options compiler;
    StringList inputs;
    const char *output;  // NULL under --out-dir or --check; else a path, if only /dev/stdout
    const char *out_dir; // or NULL
    const char *stdin_name;
    MapStyle map;
    Format format;
    ColorChoice color;
    unsigned jobs;      // 0 for the available cores
    bool joins_results; // into one script
    bool writes_stream; // `output` is no regular file; known only where there is a map
    bool watch;
    bool deny_warnings;

    // What `compiler` points into.
    StringList custom_tags, selections, stripped, allowed;
    Text delimiters;
} Settings;

// Exits after --help, --version or a usage error.
void settings_parse(Settings *settings, int argc, char **argv);

static inline bool is_stdin(const char *argument) {
    return argument[0] == '-' && argument[1] == '\0';
}
