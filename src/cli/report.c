#include "report.h"

#include "formats.h"
#include "io.h"
#include "paint.h"

#include <string.h>
#include <unistd.h>

enum { FLUSH_BYTES = 32 << 10, MAX_UNMATCHED_SHOWN = 10 };

static void flush(Report *report) {
    if (report->pending.length == 0) return;
    progress_erase(&report->progress);
    if (report->write_error == 0)
        report->write_error = write_all(report_stream(report->settings), report->pending.data,
                                        report->pending.length);
    text_truncate(&report->pending, 0);
}

static void add_findings(Report *report, const Findings *findings) {
    const Format format = report->settings->format;
    if (findings->report.length != 0) {
        const size_t skipped = report->has_diagnostics ? 0 : format_separator_length(format);
        text_add_bytes(&report->pending, findings->report.data + skipped,
                       findings->report.length - skipped);
        report->has_diagnostics = true;
    }
    if (report->pending.length >= FLUSH_BYTES || format_is_for_people(format)) flush(report);
    if (findings->troubles.length != 0) {
        progress_erase(&report->progress);
        write_all(STDERR_FILENO, findings->troubles.data, findings->troubles.length);
    }
    report->total.error_count += findings->error_count;
    report->total.warning_count += findings->warning_count;
    report->total.trouble_count += findings->trouble_count;
}

void report_begin(Report *report, const Settings *settings) {
    *report = (Report){.settings = settings};
    format_opening(&report->pending, settings->format);
}

void report_add(Report *report, const char *path, const Outcome *outcome) {
    const Findings *findings = &outcome->findings;
    report->input_count++;
    if (outcome->is_passed_over) {
        if (report->passed_over_count++ >= MAX_UNMATCHED_SHOWN || findings->error_count == 0)
            return;
        text_add_bytes(&report->unmatched.report, findings->report.data, findings->report.length);
        report->unmatched.error_count += findings->error_count;
        return;
    }
    const size_t before = report->total.error_count + report->total.warning_count;
    add_findings(report, findings);
    if (report->settings->joins_results) {
        Findings duplicates = {0};
        bundle_add(&report->bundle, report->settings, path, outcome, &duplicates);
        add_findings(report, &duplicates);
        findings_free(&duplicates);
    }
    report->flagged_count += report->total.error_count + report->total.warning_count > before;
}

// "2 errors and 1 warning in 2 files"
static void add_summary(Report *report) {
    const Settings *settings = report->settings;
    const Findings *total = &report->total;
    Text *out = &report->pending;
    paint(out, settings, total->error_count != 0 ? INK_ERROR : INK_WARNING);
    if (total->error_count != 0) text_add_count(out, total->error_count, "error");
    if (total->error_count != 0 && total->warning_count != 0) text_add(out, " and ");
    if (total->warning_count != 0) text_add_count(out, total->warning_count, "warning");
    paint(out, settings, INK_PLAIN);
    text_add(out, " in ");
    if (report->input_count > report->flagged_count)
        text_printf(out, "%zu of ", report->flagged_count);
    text_add_count(out, report->input_count, "file");
    if (settings->deny_warnings && total->warning_count != 0)
        text_add(out, "; warnings fail the run (--deny-warnings)");
    text_add_char(out, '\n');
}

static void print_time_taken(Report *report) {
    const Settings *settings = report->settings;
    Text line = {0};
    text_add(&line, settings->command == COMMAND_CHECK ? "checked " : "compiled ");
    text_add_count(&line, report->input_count - report->passed_over_count, "file");
    text_printf(&line, " in %.1f s\n", seconds_now() - report->progress.started_at);
    write_all(STDERR_FILENO, line.data, line.length);
    text_free(&line);
}

// What shows only once every input is known.
static void add_last_findings(Report *report, Writer *writer) {
    const Settings *settings = report->settings;
    if (report->passed_over_count == report->input_count) {
        add_findings(report, &report->unmatched);
        report->flagged_count = report->unmatched.error_count;
    }
    Findings last = {0};
    const char *first = settings->inputs.items[0];
    if (report->input_count == 0 && !settings->watch)
        findings_add_trouble(&last, settings, TROUBLE_NO_INPUT, first,
                             "found no .vue or .html file in %s%s", first,
                             settings->inputs.count > 1 ? " or the other folders" : "");
    else if (settings->joins_results && settings->output != NULL &&
             !findings_are_fatal(&report->total, settings))
        bundle_emit(&report->bundle, writer, &last);
    add_findings(report, &last);
    findings_free(&last);
}

Status report_end(Report *report, Writer *writer) {
    const Settings *settings = report->settings;
    progress_erase(&report->progress);
    add_last_findings(report, writer);
    format_closing(&report->pending, settings->format, !report->has_diagnostics);
    const bool has_summary = settings->format == FORMAT_PRETTY && report->has_diagnostics;
    if (has_summary) add_summary(report);
    flush(report);
    if (report->progress.was_shown && !has_summary) print_time_taken(report);
    if (report->write_error != 0)
        complain("cannot write the report: %s", strerror(report->write_error));
    text_free(&report->pending);
    findings_free(&report->unmatched);
    bundle_free(&report->bundle);
    if (report->write_error != 0 || report->total.trouble_count != 0) return STATUS_TROUBLE;
    return findings_are_fatal(&report->total, settings) ? STATUS_TEMPLATE_ERRORS : STATUS_OK;
}
