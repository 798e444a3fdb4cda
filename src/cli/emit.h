// Writes one result, with its source map where one was asked for.
#pragma once

#include "findings.h"
#include "writer.h"

typedef struct {
    const char *code;
    size_t code_length;
    const char *map;
    size_t map_length;
} Product;

// A failure goes into `findings`.
void emit(Writer *writer, const char *path, const Product *product, Findings *findings);
