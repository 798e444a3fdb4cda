// The pipeline: from one input to its code.
#pragma once

#include "base/unit.h"

typedef enum { TASK_COMPILE, TASK_CHECK, TASK_AST } Task;

typedef struct {
    Unit *unit;
    Task task;
    const vtc_input *input;
    // What the pipeline leaves behind, besides the unit's diagnostics.
    Source *source; // the input's; the unit's own may move on to a <template src>
    Str code;
    Str map;
    VECTOR(vtc_template) templates;
} Job;

// May leave through the unit's arena.escape.
void run_pipeline(Job *job);

static inline vtc_range source_range(Arena *arena, Source *source, Span span) {
    const vtc_position start = source_position(arena, source, span.start);
    return (vtc_range){start, source_position(arena, source, span.end)};
}
