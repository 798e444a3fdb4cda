// What there is to tell about one input, already in the chosen format.
#pragma once

#include "settings.h"

typedef struct {
    Text report;   // for the stream that diagnostics go to
    Text troubles; // for standard error
    size_t error_count;
    size_t warning_count;
    size_t trouble_count;
} Findings;

// Why a file as a whole could not be handled. These end the run with STATUS_TROUBLE.
typedef enum {
    TROUBLE_READ,
    TROUBLE_WRITE,
    TROUBLE_COLLISION,
    TROUBLE_OUTPUT_IS_INPUT,
    TROUBLE_NO_INPUT,
    TROUBLE_COUNT,
} Trouble;

extern const vtc_code trouble_codes[TROUBLE_COUNT];

void findings_add(Findings *findings, const Settings *settings, const vtc_diagnostic *diagnostic);

FORMATTED(5, 6)
void findings_add_trouble(Findings *findings, const Settings *settings, Trouble trouble,
                          const char *file, const char *format, ...);

// Whether the input is to get no output.
bool findings_are_fatal(const Findings *findings, const Settings *settings);

void findings_free(Findings *findings);

// The descriptor that diagnostics go to.
int report_stream(const Settings *settings);
