// Messages about a wrong command line.
#pragma once

#include "bytes.h"

// Prints the message and where to find help, then exits.
FORMATTED(1, 2) _Noreturn void usage_error(const char *format, ...);

// Finds the known word that a mistyped one was meant to be.
typedef struct {
    const char *typed;
    const char *best; // NULL while nothing is close
    size_t distance;
} Guess;

void guess_consider(Guess *guess, const char *known);

// "unknown WHAT `PREFIXtyped`", with the guess where there is one.
_Noreturn void usage_unknown(const char *what, const char *prefix, const Guess *guess);
