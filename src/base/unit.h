// One compilation: its memory, options, source and diagnostics. Errors are data: a stage reports
// one and goes on.
#pragma once

#include "base/codes.h"
#include "base/source.h"

typedef struct {
    Code code;
    Source *source;
    Span span;
    const char *message;
    const char *help;
    const char *note;
    Span note_span;
} Diagnostic;

typedef struct {
    Arena arena;
    const vtc_options *options;
    Source *source; // where spans point
    bool is_sfc;    // the input is a .vue file
    bool wants_warnings;
    uint32_t error_count;
    VECTOR(Diagnostic *) diagnostics;
} Unit;

// Forgets the previous compilation. The caller then sets arena.escape.
void unit_begin(Unit *unit, const vtc_options *options);

// Makes a file the current source. Escapes with an error if it is too large or not UTF-8.
void unit_open(Unit *unit, const char *name, const char *text, size_t length);

// Returns NULL for what is left out: a repeat, or a warning that is allowed, unwanted or past the
// cap. The error after the last that fits ends the compilation.
COLD Diagnostic *report(Unit *unit, Code code, Span span, const char *format, ...)
    PRINTF_LIKE(4, 5);

// Both accept NULL, and return the diagnostic.
COLD Diagnostic *with_help(Unit *unit, Diagnostic *diagnostic, const char *format, ...)
    PRINTF_LIKE(3, 4);
COLD Diagnostic *with_note(Unit *unit, Diagnostic *diagnostic, Span span, const char *format, ...)
    PRINTF_LIKE(4, 5);

// Users' text for a message: on one line, and cut short where it is long.
COLD const char *excerpt(Unit *unit, Str text);

// Ends the compilation after an error that leaves nothing to recover, such as a limit.
_Noreturn void unit_give_up(Unit *unit);

// Reports that `what` (such as "elements") is nested past MAX_NESTING, and gives up.
_Noreturn void unit_refuse_nesting(Unit *unit, Span span, const char *what);

// Reports that there are more than MAX_CHAIN of `what` in a row, and gives up.
_Noreturn void unit_refuse_chain(Unit *unit, Span span, const char *what);
