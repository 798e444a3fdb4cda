// Ending early without leaving a temporary file behind, whichever thread has one.
#pragma once

#include <stdbool.h>

// A closed pipe and a file size limit become errors of write(), which can be reported.
void signals_ignore_write_failures(void);

// An interrupt then ends the process once no thread holds it back: by that signal and with a
// message, or with status 0 where it `is_expected`.
void signals_catch_interrupts(bool is_expected);

// Around the life of a named temporary file. Nothing in between may allocate.
void signals_hold(void);
void signals_release(void);

// Prints `message` and ends with STATUS_TROUBLE once no thread holds it back.
_Noreturn void signals_abandon(const char *message);
