#include "help.h"

#include <string.h>

enum { HELP_COLUMN = 30, LINE_COLUMNS = 80 };

static size_t current_column(const Text *out) {
    return strlen(strrchr(out->data, '\n') + 1);
}

// Fills lines from the current column on; the later ones start at `indent`.
static void add_wrapped(Text *out, const char *words, size_t indent) {
    while (*words != '\0') {
        const size_t length = strcspn(words, " ");
        if (current_column(out) + 1 + length > LINE_COLUMNS) text_add_char(out, '\n');
        const size_t column = current_column(out);
        text_add_repeated(out, ' ', column <= indent ? indent - column : 1);
        text_add_bytes(out, words, length);
        words += length + strspn(words + length, " ");
    }
}

static void add_option(Text *out, const Option *option) {
    if (option->letter != 0)
        text_printf(out, "  -%c, --%s", option->letter, option->name);
    else
        text_printf(out, "      --%s", option->name);
    if (option->kind == VALUE_OPTIONAL_CHOICE)
        text_printf(out, "[=%s]", option->value);
    else if (option->kind != VALUE_NONE)
        text_printf(out, " %s", option->value);
    if (current_column(out) + 2 > HELP_COLUMN) text_add_char(out, '\n');
    add_wrapped(out, option->help, HELP_COLUMN);
    if (option->flags & REPEATABLE) add_wrapped(out, "(repeatable)", HELP_COLUMN);
    text_add_char(out, '\n');
}

static void add_options(Text *out, CommandId command) {
    const char *heading = NULL;
    for (const Option *option = options; option < options + OPTION_COUNT; option++) {
        if (option->heading != NULL) heading = option->heading;
        if (!(option->flags & 1U << command)) continue;
        if (heading != NULL) text_printf(out, "\n%s:\n", heading);
        heading = NULL;
        add_option(out, option);
    }
    text_add(out, "\nExit status:");
    add_wrapped(out, exit_status_help, 0);
    text_add_char(out, '\n');
}

void help_overview(Text *out) {
    text_add(out, "vtc compiles Vue templates to the render functions that Vue's compiler makes.\n"
                  "\nUsage:\n");
    for (const Command *command = commands; command < commands + COMMAND_COUNT; command++)
        text_printf(out, "  vtc %-7s [OPTION]... %-8s  %s\n", command->name, command->operands,
                    command->summary);
    text_add(out, "\nExamples:\n"
                  "  vtc compile App.html -o render.js\n"
                  "  vtc compile src --out-dir out --watch\n"
                  "  vtc compile index.html --select app --mode script -o templates.js\n"
                  "  vtc check src --deny-warnings\n");
    add_options(out, COMMAND_COMPILE);
}

void help_command(Text *out, CommandId command) {
    text_printf(out, "Usage: vtc %s [OPTION]... %s\n\n", commands[command].name,
                commands[command].operands);
    add_wrapped(out, commands[command].description, 0);
    text_add_char(out, '\n');
    add_options(out, command);
}
