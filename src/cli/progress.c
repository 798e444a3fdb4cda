#include "progress.h"

#include "findings.h"
#include "formats.h"
#include "io.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static const double first_update_seconds = 0.5;
static const double update_seconds = 0.1;
static const char erase_line[] = "\r\033[K";

double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

bool progress_has_terminal(const Settings *settings) {
    const char *kind = getenv("TERM");
    return (format_is_for_people(settings->format) || report_stream(settings) != STDERR_FILENO) &&
           isatty(STDERR_FILENO) && (kind == NULL || strcmp(kind, "dumb") != 0);
}

void progress_count_file(Progress *progress, const Settings *settings) {
    if (++progress->count == 1 || isinf(progress->next_update_at)) return;
    const double now = seconds_now();
    if (progress->count == 2) {
        progress->started_at = now;
        progress->next_update_at =
            progress_has_terminal(settings) ? now + first_update_seconds : (double)INFINITY;
    }
    if (now < progress->next_update_at) return;
    progress->next_update_at = now + update_seconds;
    progress->is_on_screen = progress->was_shown = true;
    Text line = {0};
    text_printf(&line, "%s%s: %zu files", erase_line,
                settings->command == COMMAND_CHECK ? "checking" : "compiling", progress->count);
    write_all(STDERR_FILENO, line.data, line.length);
    text_free(&line);
}

void progress_erase(Progress *progress) {
    if (progress->is_on_screen) write_all(STDERR_FILENO, erase_line, strlen(erase_line));
    progress->is_on_screen = false;
}
