// Writes the codegen tree as text, laid out as Vue lays it out.
#pragma once

#include "ast/render.h"
#include "base/unit.h"
#include "codegen/source_map.h"

typedef struct {
    Buffer out;
    Unit *unit;
    const Component *component;
    SourceMap *map; // or NULL
    uint32_t depth; // of indentation
    HelperMask used;
    bool is_dev;
    bool in_ssr;
    bool in_hoist; // where calls are marked pure
    // Sets apart what could mingle with the code around it: a sequence, a closing comment.
    bool is_careful;
} Printer;

#define PRINT(printer, literal) BUFFER_ADD(&(printer)->out, literal)

void print_gen(Printer *printer, const Gen *gen);
void print_expression(Printer *printer, const GenExpression *expression);
void print_newline(Printer *printer);

// With its leading underscore, or without.
void print_helper(Printer *printer, Helper helper);
void print_helper_name(Printer *printer, Helper helper);

// Maps what is printed next to a source offset.
static inline void print_mapping(Printer *printer, uint32_t source, Str name) {
    const Mapping mapping = {buffer_length(&printer->out), source, name};
    VECTOR_PUSH(printer->out.arena, printer->map->mappings, mapping);
}

// The imports, the hoisted values and the render function.
void print_module(Printer *printer, const Render *render);
