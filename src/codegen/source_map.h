// Collects pairs of output and source offsets, and writes them as a version 3 source map.
#pragma once

#include "base/buffer.h"
#include "base/source.h"

typedef struct {
    uint32_t output;
    uint32_t source;
    Str name; // or none
} Mapping;

// A zeroed map is empty. Mappings are added in the order of the output.
typedef struct {
    VECTOR(Mapping) mappings;
} SourceMap;

// A map's sources are resolved as URLs, so this escapes what would not stay part of a path there.
Str source_map_url(Arena *arena, Str path);

// `code` is the whole output that the mappings count in, held in a Buffer; `path` is what the map
// calls the source.
void source_map_write(const SourceMap *map, Str code, Source *source, Str path, Buffer *json);
