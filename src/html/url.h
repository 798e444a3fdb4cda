// URLs that name a file for the bundler to import.
#pragma once

#include "base/arena.h"

typedef struct {
    Str path; // with the query; may be empty
    Str hash; // with its `#`; may be empty
} AssetUrl;

// Drops a leading `~` or `~/`, and escapes the parts as Node's legacy URL parser does.
AssetUrl url_split(Arena *arena, Str url);

// As decodeURIComponent; text that it would refuse stays as it is.
Str url_decode(Arena *arena, Str text);
