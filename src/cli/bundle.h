// Script mode's one output: the scripts of all inputs, one after the other.
#pragma once

#include "job.h"

typedef struct Name Name;

// Zeroed, it is empty.
typedef struct {
    Text code;
    Text sections; // of an index map
    Text first_map;
    size_t map_count;
    size_t line_count;
    Name *names;
} Bundle;

// A template name that the bundle already has is an error, which goes into `findings`.
void bundle_add(Bundle *bundle, const Settings *settings, const char *path, const Outcome *outcome,
                Findings *findings);

void bundle_emit(Bundle *bundle, Writer *writer, Findings *findings);
void bundle_free(Bundle *bundle);
