#include "findings.h"

#include "formats.h"
#include "io.h"

#include <unistd.h>

const vtc_code trouble_codes[TROUBLE_COUNT] = {
    [TROUBLE_READ] = {"cannot-read", "A file or folder cannot be read", VTC_SEVERITY_ERROR},
    [TROUBLE_WRITE] = {"cannot-write", "An output cannot be written", VTC_SEVERITY_ERROR},
    [TROUBLE_COLLISION] = {"output-collision", "Two inputs have one output path",
                           VTC_SEVERITY_ERROR},
    [TROUBLE_OUTPUT_IS_INPUT] = {"output-is-input", "An output would overwrite an input",
                                 VTC_SEVERITY_ERROR},
    [TROUBLE_NO_INPUT] = {"no-input", "The folders hold no .vue or .html file", VTC_SEVERITY_ERROR},
};

int report_stream(const Settings *settings) {
    return settings->command == COMMAND_CHECK ? STDOUT_FILENO : STDERR_FILENO;
}

void findings_add(Findings *findings, const Settings *settings, const vtc_diagnostic *diagnostic) {
    format_diagnostic(&findings->report, settings, diagnostic);
    findings->error_count += diagnostic->severity == VTC_SEVERITY_ERROR;
    findings->warning_count += diagnostic->severity == VTC_SEVERITY_WARNING;
}

void findings_add_trouble(Findings *findings, const Settings *settings, Trouble trouble,
                          const char *file, const char *format, ...) {
    Text message = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&message, format, arguments);
    va_end(arguments);
    findings->trouble_count++;
    const bool is_for_people = format_is_for_people(settings->format);
    if (!is_for_people) {
        const vtc_position start = {.line = 1, .column = 1};
        const vtc_diagnostic diagnostic = {.code = trouble_codes[trouble].name,
                                           .message = message.data,
                                           .file = file,
                                           .range = {start, start}};
        format_diagnostic(&findings->report, settings, &diagnostic);
    }
    if (is_for_people || report_stream(settings) != STDERR_FILENO)
        add_complaint(&findings->troubles, message.data);
    text_free(&message);
}

bool findings_are_fatal(const Findings *findings, const Settings *settings) {
    return findings->error_count != 0 || findings->trouble_count != 0 ||
           (settings->deny_warnings && findings->warning_count != 0);
}

void findings_free(Findings *findings) {
    text_free(&findings->report);
    text_free(&findings->troubles);
}
