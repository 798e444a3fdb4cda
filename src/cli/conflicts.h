// Outputs that must not be written: one that two inputs share, and one that is itself an input.
// Safe to use from several threads.
#pragma once

#include "walk.h"

#include <pthread.h>
#include <sys/stat.h>

typedef struct Claim Claim;
typedef struct Identity Identity;

typedef struct {
    const Settings *settings;
    Claim *claims;
    bool may_name_an_input; // false where only a symbolic link could lead an output to one
    pthread_mutex_t lock;   // for the two below
    Identity *inputs;
    bool knows_inputs;
} Conflicts;

void conflicts_init(Conflicts *conflicts, const Settings *settings);
void conflicts_free(Conflicts *conflicts);

// The path of another input with the same place in --out-dir, or NULL.
const char *conflicts_rival(const Conflicts *conflicts, const Input *input);

// For a file that is read without being named or found, as through <template src>.
void conflicts_add_input(Conflicts *conflicts, const struct stat *file);

// After files may have been replaced. No other thread may be at work.
void conflicts_forget_inputs(Conflicts *conflicts);

bool conflicts_is_input(Conflicts *conflicts, const struct stat *output, bool is_behind_link);
