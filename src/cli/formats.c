#include "formats.h"

#include "escape.h"
#include "findings.h"
#include "frame.h"
#include "paint.h"

#include <string.h>

static const char *severity_name(vtc_severity severity) {
    return severity == VTC_SEVERITY_ERROR ? "error" : "warning";
}

static void add_location(Text *out, const vtc_diagnostic *diagnostic) {
    // A CI runner takes a line that starts with "::" for a command.
    if (diagnostic->file[strspn(diagnostic->file, " \t")] == ':') text_add(out, "./");
    escape_plain(out, diagnostic->file);
    text_printf(out, ":%u:%u", diagnostic->range.start.line, diagnostic->range.start.column);
}

static void add_headline(Text *out, const Settings *settings, const vtc_diagnostic *diagnostic) {
    paint(out, settings, severity_ink(diagnostic->severity));
    text_printf(out, "%s[%s]", severity_name(diagnostic->severity), diagnostic->code);
    paint(out, settings, INK_STRONG);
    text_add(out, ": ");
    escape_plain(out, diagnostic->message);
    paint(out, settings, INK_PLAIN);
    text_add_char(out, '\n');
}

static void add_margin(Text *out, const Settings *settings, size_t indent, const char *mark) {
    text_add_repeated(out, ' ', indent);
    paint(out, settings, INK_GUTTER);
    text_add(out, mark);
    paint(out, settings, INK_PLAIN);
}

static void add_pretty(Text *out, const Settings *settings, const vtc_diagnostic *diagnostic) {
    const size_t indent = frame_gutter_width(diagnostic);
    add_headline(out, settings, diagnostic);
    add_margin(out, settings, indent, "--> ");
    add_location(out, diagnostic);
    text_add_char(out, '\n');
    frame_add(out, settings, diagnostic);
    if (diagnostic->help != NULL) {
        add_margin(out, settings, indent, " = ");
        paint(out, settings, INK_HELP);
        text_add(out, "help");
        paint(out, settings, INK_PLAIN);
        text_add(out, ": ");
        escape_plain(out, diagnostic->help);
        text_add_char(out, '\n');
    }
    text_add_char(out, '\n');
}

static void add_short(Text *out, const Settings *settings, const vtc_diagnostic *diagnostic) {
    add_location(out, diagnostic);
    text_add(out, ": ");
    add_headline(out, settings, diagnostic);
}

// Prints the four numbers of a range, each after its label.
static void add_range(Text *out, vtc_range range, const char *const labels[4]) {
    const uint32_t numbers[] = {range.start.line, range.start.column, range.end.line,
                                range.end.column};
    for (size_t i = 0; i < LENGTH_OF(numbers); i++) {
        text_add(out, labels[i]);
        text_add_number(out, numbers[i]);
    }
}

static void add_json_field(Text *out, const char *label, const char *value) {
    text_add(out, label);
    if (value != NULL)
        escape_json(out, value);
    else
        text_add(out, "null");
}

static void add_json(Text *out, const vtc_diagnostic *diagnostic) {
    static const char *const labels[] = {
        ", \"line\": ", ", \"column\": ", ", \"endLine\": ", ", \"endColumn\": "};
    add_json_field(out, ",\n  {\"file\": ", diagnostic->file);
    add_range(out, diagnostic->range, labels);
    add_json_field(out, ", \"severity\": ", severity_name(diagnostic->severity));
    add_json_field(out, ", \"code\": ", diagnostic->code);
    add_json_field(out, ", \"message\": ", diagnostic->message);
    add_json_field(out, ", \"help\": ", diagnostic->help);
    if (diagnostic->note != NULL) {
        add_json_field(out, ", \"note\": {\"message\": ", diagnostic->note);
        add_range(out, diagnostic->note_range, labels);
        text_add_char(out, '}');
    }
    text_add_char(out, '}');
}

static void add_github_text(Text *out, const char *string, const char *reserved) {
    Text plain = {0};
    text_add(&plain, "");
    escape_plain(&plain, string);
    escape_percent(out, plain.data, reserved);
    text_free(&plain);
}

static void add_github(Text *out, const vtc_diagnostic *diagnostic) {
    const vtc_range range = diagnostic->range;
    text_printf(out, "::%s file=", severity_name(diagnostic->severity));
    add_github_text(out, diagnostic->file, "%:,");
    text_printf(out, ",line=%u,endLine=%u", range.start.line, range.end.line);
    // GitHub takes columns only within one line.
    if (range.start.line == range.end.line)
        text_printf(out, ",col=%u,endColumn=%u", range.start.column, range.end.column);
    text_printf(out, ",title=%s::", diagnostic->code);
    add_github_text(out, diagnostic->message, "%");
    if (diagnostic->note != NULL) {
        text_printf(out, "%%0Aline %u: ", diagnostic->note_range.start.line);
        add_github_text(out, diagnostic->note, "%");
    }
    if (diagnostic->help != NULL) {
        text_add(out, "%0Ahelp: ");
        add_github_text(out, diagnostic->help, "%");
    }
    text_add_char(out, '\n');
}

static void add_sarif_location(Text *out, const char *file, vtc_range range) {
    static const char *const labels[] = {"\"}, \"region\": {\"startLine\": ", ", \"startColumn\": ",
                                         ", \"endLine\": ", ", \"endColumn\": "};
    text_add(out, "\"physicalLocation\": {\"artifactLocation\": {\"uri\": \"");
    if (file[0] == '/') text_add(out, "file://");
    escape_url_path(out, file);
    add_range(out, range, labels);
    text_add(out, "}}");
}

static void add_sarif(Text *out, const vtc_diagnostic *diagnostic) {
    Text message = {0};
    text_add(&message, diagnostic->message);
    if (diagnostic->help != NULL) text_printf(&message, "\nhelp: %s", diagnostic->help);
    add_json_field(out, ",\n  {\"ruleId\": ", diagnostic->code);
    add_json_field(out, ", \"level\": ", severity_name(diagnostic->severity));
    add_json_field(out, ", \"message\": {\"text\": ", message.data);
    text_add(out, "}, \"locations\": [{");
    add_sarif_location(out, diagnostic->file, diagnostic->range);
    if (diagnostic->note != NULL) {
        add_json_field(out,
                       "}], \"relatedLocations\": [{\"message\": {\"text\": ", diagnostic->note);
        text_add(out, "}, ");
        add_sarif_location(out, diagnostic->file, diagnostic->note_range);
    }
    text_add(out, "}]}");
    text_free(&message);
}

static void add_sarif_rule(Text *out, const vtc_code *code, bool is_first) {
    add_json_field(out, is_first ? "\n  {\"id\": " : ",\n  {\"id\": ", code->name);
    add_json_field(out, ", \"shortDescription\": {\"text\": ", code->summary);
    add_json_field(out, "}, \"defaultConfiguration\": {\"level\": ", severity_name(code->severity));
    text_add(out, "}}");
}

static void add_sarif_tool(Text *out) {
    add_json_field(out,
                   ", \"tool\": {\"driver\": {\"name\": \"vtc\", \"version\": ", vtc_version());
    text_add(out, ", \"rules\": [");
    for (size_t i = 0; i < TROUBLE_COUNT; i++) add_sarif_rule(out, &trouble_codes[i], i == 0);
    for (size_t i = 0; vtc_code_at(i) != NULL; i++) add_sarif_rule(out, vtc_code_at(i), false);
    text_add(out, "\n]}}}]}");
}

void format_opening(Text *out, Format format) {
    if (format == FORMAT_JSON) text_add(out, "[");
    if (format == FORMAT_SARIF)
        text_add(out, "{\"$schema\": \"https://json.schemastore.org/sarif-2.1.0.json\", "
                      "\"version\": \"2.1.0\", "
                      "\"runs\": [{\"columnKind\": \"utf16CodeUnits\", \"results\": [");
}

void format_diagnostic(Text *out, const Settings *settings, const vtc_diagnostic *diagnostic) {
    switch (settings->format) {
    case FORMAT_PRETTY: add_pretty(out, settings, diagnostic); break;
    case FORMAT_SHORT: add_short(out, settings, diagnostic); break;
    case FORMAT_JSON: add_json(out, diagnostic); break;
    case FORMAT_GITHUB: add_github(out, diagnostic); break;
    case FORMAT_SARIF: add_sarif(out, diagnostic); break;
    }
}

size_t format_separator_length(Format format) {
    return format == FORMAT_JSON || format == FORMAT_SARIF;
}

void format_closing(Text *out, Format format, bool is_empty) {
    if (format_separator_length(format) == 0) return;
    text_add(out, is_empty ? "]" : "\n]");
    if (format == FORMAT_SARIF) add_sarif_tool(out);
    text_add_char(out, '\n');
}
