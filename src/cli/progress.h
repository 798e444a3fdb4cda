// A counter on standard error, for a long run on a terminal. A short or piped run shows nothing.
#pragma once

#include "settings.h"

// Zeroed, it has not started.
typedef struct {
    size_t count;
    double started_at; // in seconds; 0 until the second file, as one file needs no clock
    double next_update_at;
    bool is_on_screen;
    bool was_shown;
} Progress;

void progress_count_file(Progress *progress, const Settings *settings);

// Call before anything else is printed.
void progress_erase(Progress *progress);

// Whether there is a terminal that lines for people may go to.
bool progress_has_terminal(const Settings *settings);

double seconds_now(void);
