#include "usage.h"

#include "io.h"
#include "status.h"

#include <string.h>
#include <unistd.h>

enum { LONGEST_WORD = 63 };

void usage_error(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vcomplain(format, arguments);
    va_end(arguments);
    static const char hint[] = "Run `vtc --help` for the commands and options.\n";
    write_all(STDERR_FILENO, hint, sizeof hint - 1);
    _exit(STATUS_TROUBLE);
}

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

static size_t edit_distance(const char *typed, const char *known) {
    const size_t length = smaller(strlen(known), LONGEST_WORD);
    size_t row[LONGEST_WORD + 1];
    for (size_t i = 0; i <= length; i++) row[i] = i;
    for (; *typed != '\0'; typed++) {
        size_t diagonal = row[0]++;
        for (size_t i = 1; i <= length; i++) {
            const size_t replaced = diagonal + (*typed != known[i - 1]);
            diagonal = row[i];
            row[i] = smaller(replaced, smaller(row[i], row[i - 1]) + 1);
        }
    }
    return row[length];
}

void guess_consider(Guess *guess, const char *known) {
    const size_t distance = edit_distance(guess->typed, known);
    if (distance > (strlen(known) + 1) / 3) return;
    if (guess->best == NULL || distance < guess->distance)
        *guess = (Guess){guess->typed, known, distance};
}

void usage_unknown(const char *what, const char *prefix, const Guess *guess) {
    if (guess->best == NULL) usage_error("unknown %s `%s%s`", what, prefix, guess->typed);
    usage_error("unknown %s `%s%s`; did you mean `%s%s`?", what, prefix, guess->typed, prefix,
                guess->best);
}
