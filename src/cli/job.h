// Everything that happens to one input: read, compile, write.
#pragma once

#include "emit.h"

// A file that was read, or could not be, and what it was like just before.
typedef struct {
    char *path;
    struct stat status; // zeroed where there was no such file
} Dependency;

typedef struct {
    char *name;
    vtc_range range;
} Definition;

typedef struct {
    Findings findings;
    bool has_rival;      // for its place in --out-dir
    bool is_passed_over; // it holds no template; `findings` says so in case no input does

    // Only where results are joined into one script.
    Text code;
    Text map;
    Definition *definitions;
    size_t definition_count;

    // Only under --watch.
    Dependency *dependencies;
    size_t dependency_count;
} Outcome;

void outcome_free(Outcome *outcome);

// What one thread keeps from job to job.
typedef struct {
    const Settings *settings;
    vtc_compiler *compiler;
    Writer writer;
    Outcome *outcome;
    Text source, included_source, included_path;
    Text output_path, template_name, map_source;
    Text root, scope_path; // the last argument's folder, and a path that starts with the way there
    size_t scope_root_length;
} Worker;

void worker_init(Worker *worker, Conflicts *conflicts);
void worker_free(Worker *worker);

// A job in two steps, so that the caller can see its size. `outcome` starts zeroed. Where the read
// fails, the job is over.
bool job_read(Worker *worker, const Input *input, Outcome *outcome);
void job_finish(Worker *worker, const Input *input);
