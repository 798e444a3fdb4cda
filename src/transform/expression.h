// Writes the code of an expression: its source text, with prefixes put in and types left out.
#pragma once

#include "transform/transform.h"

typedef enum {
    ROLE_VALUE,
    ROLE_PARAMETERS,
    ROLE_STATEMENT, // an inline handler, where `$event` is declared
    ROLE_PART,      // of a larger expression, where even a lone name follows the general rule
    ROLE_VERBATIM,  // no prefixes
} Role;

// The locals it mentions are not yet noted.
Gen *prefix_expression(Transform *transform, const Expression *expression, Role role);

// Lets the enclosing components know which locals the expression mentions. Returns it.
static inline Gen *note_locals(Transform *transform, Gen *gen) {
    if (gen != NULL && gen->kind == GEN_EXPRESSION &&
        AS(GenExpression, gen)->outermost_local < transform->outermost_local)
        transform->outermost_local = AS(GenExpression, gen)->outermost_local;
    return gen;
}

// Whether it mentions a name that v-for or v-slot has declared, even as a property.
static inline bool mentions_local(const Gen *gen) {
    return gen->kind == GEN_EXPRESSION && AS(const GenExpression, gen)->outermost_local != NO_LOCAL;
}

// Whether it is printed just as it was written, and Vue keeps it in one piece.
bool is_unchanged(const Gen *gen);
