// Gathers the outcomes of one pass over the inputs: prints their findings, writes a joined script,
// sums up and decides the exit status.
#pragma once

#include "bundle.h"
#include "progress.h"
#include "status.h"

typedef struct {
    const Settings *settings;
    Progress progress;
    Bundle bundle;
    Text pending; // not yet written
    int write_error;
    bool has_diagnostics;
    Findings total;     // only its counts
    Findings unmatched; // of the first pages in which --select found nothing
    size_t input_count;
    size_t passed_over_count;
    size_t flagged_count; // inputs with errors or warnings
} Report;

void report_begin(Report *report, const Settings *settings);
void report_add(Report *report, const char *path, const Outcome *outcome);
Status report_end(Report *report, Writer *writer);
