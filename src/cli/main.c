// The vtc command. It knows the compiler only through vtc.h.
//
//     settings -> walk -> batch of jobs (read, compile, emit) -> report
#include "batch.h"
#include "io.h"
#include "report.h"
#include "signals.h"
#include "watch.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    Walk walk;
    Report report;
} Pass;

static bool next_input(void *data, Input *input) {
    return walk_next(&((Pass *)data)->walk, input);
}

static void report_outcome(void *data, Input *input, Outcome *outcome) {
    Report *report = &((Pass *)data)->report;
    report_add(report, input->path, outcome);
    progress_count_file(&report->progress, report->settings);
    outcome_free(outcome);
    free(input->path);
}

static Status run_once(Worker *worker) {
    Pass pass = {.walk = {.settings = worker->settings}};
    report_begin(&pass.report, worker->settings);
    batch_run(worker, &(Feed){next_input, report_outcome, &pass});
    return report_end(&pass.report, &worker->writer);
}

static bool terminal_takes_color(const Settings *settings) {
    const char *no_color = getenv("NO_COLOR");
    const char *kind = getenv("TERM");
    return (no_color == NULL || *no_color == '\0') && (kind == NULL || strcmp(kind, "dumb") != 0) &&
           isatty(report_stream(settings));
}

int main(int argc, char **argv) {
    static Settings settings; // lives, with all that it holds, as long as the process
    occupy_standard_streams();
    signals_ignore_write_failures();
    settings_parse(&settings, argc, argv);
    if (settings.color == COLOR_AUTO)
        settings.color = terminal_takes_color(&settings) ? COLOR_ALWAYS : COLOR_NEVER;
    signals_catch_interrupts(settings.watch);

    Conflicts conflicts;
    conflicts_init(&conflicts, &settings);
    Worker worker;
    worker_init(&worker, &conflicts);
    if (settings.watch) watch(&worker);
    const Status status = run_once(&worker);
    worker_free(&worker);
    conflicts_free(&conflicts);
    return (int)status;
}
