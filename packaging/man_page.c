#include "describe.h"

#include "vtc.h"

static void put_roff(FILE *out, const char *text) {
    for (; *text != '\0'; text++) {
        if (*text == '-' || *text == '\\') fputc('\\', out);
        if (*text == '\'')
            fputs("\\(aq", out);
        else
            fputc(*text, out);
    }
}

static void put_paragraph(FILE *out, const char *text) {
    fputs("\\&", out); // or a leading dot would be a request
    put_roff(out, text);
    fputc('\n', out);
}

static void put_option(FILE *out, const Option *option) {
    if (option->heading != NULL) fprintf(out, ".SS %s\n", option->heading);
    fputs(".TP\n\\fB", out);
    if (option->letter != 0) fprintf(out, "\\-%c, ", option->letter);
    fputs("\\-\\-", out);
    put_roff(out, option->name);
    if (option->kind != VALUE_NONE) {
        fputs(option->kind == VALUE_OPTIONAL_CHOICE ? "\\fR[=\\fI" : " \\fI", out);
        put_roff(out, option->value);
    }
    fputs(option->kind == VALUE_OPTIONAL_CHOICE ? "\\fR]\n" : "\\fR\n", out);
    put_paragraph(out, option->help);
    if (option->flags & REPEATABLE) fputs("(repeatable)\n", out);
}

void write_man_page(FILE *out) {
    fprintf(out, ".TH VTC 1 \"\" \"vtc %s\"\n.nh\n.ad l\n", vtc_version());
    fputs(".SH NAME\nvtc \\- compile Vue templates to render functions\n.SH SYNOPSIS\n", out);
    for (const Command *command = commands; command < commands + COMMAND_COUNT; command++)
        fprintf(out, "\\fBvtc %s\\fR [\\fIOPTION\\fR]... \\fI%s\\fR\n.br\n", command->name,
                command->operands);
    fputs(".SH COMMANDS\n", out);
    for (const Command *command = commands; command < commands + COMMAND_COUNT; command++) {
        fprintf(out, ".TP\n.B %s\n", command->name);
        put_paragraph(out, command->description);
    }
    fputs(".SH OPTIONS\n", out);
    for (OptionId id = 0; id < OPTION_COUNT; id++) put_option(out, &options[id]);
    fputs(".SH EXIT STATUS\n", out);
    put_paragraph(out, exit_status_help);
    fputs(".SH WARNINGS\nThese are the codes that \\fB\\-\\-allow\\fR takes.\n", out);
    const vtc_code *code = NULL;
    for (size_t i = 0; (code = vtc_code_at(i)) != NULL; i++) {
        if (code->severity != VTC_SEVERITY_WARNING) continue;
        fputs(".TP\n.B ", out);
        put_paragraph(out, code->name);
        put_paragraph(out, code->summary);
    }
}
