#include "describe.h"

#include "vtc.h"

#include <string.h>

// The values that an option takes, or nothing where they are not a closed set.
static void put_choices(FILE *out, const Option *option) {
    if (option->kind >= VALUE_CHOICE)
        for (const char *c = option->value; *c != '\0'; c++) fputc(*c == '|' ? ' ' : *c, out);
    if (option->kind != VALUE_WARNING_CODE) return;
    const vtc_code *code = NULL;
    for (size_t i = 0; (code = vtc_code_at(i)) != NULL; i++)
        if (code->severity == VTC_SEVERITY_WARNING) fprintf(out, "%s ", code->name);
}

// For the inside of single quotes, with a backslash before each of `special`.
static void put_quoted(FILE *out, const char *text, const char *special) {
    for (; *text != '\0'; text++) {
        if (strchr(special, *text) != NULL) fputc('\\', out);
        if (*text == '\'')
            fputs("'\\''", out);
        else
            fputc(*text, out);
    }
}

static void put_bash_case(FILE *out, const Option *option) {
    fputs("        ", out);
    if (option->letter != 0) fprintf(out, "-%c | ", option->letter);
    if (option->kind != VALUE_OPTIONAL_CHOICE) fprintf(out, "--%s | ", option->name);
    fprintf(out, "--%s=) ", option->name);
    if (option->kind == VALUE_FILE || option->kind == VALUE_FOLDER) {
        fprintf(out, "action=%s ;;\n", option->kind == VALUE_FILE ? "file" : "directory");
        return;
    }
    fputs("words='", out);
    put_choices(out, option);
    fputs("' ;;\n", out);
}

void write_bash_completion(FILE *out) {
    fputs("_vtc() {\n"
          "    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]}\n"
          "    local words='' action=''\n"
          "    # Bash makes three words of --name=value.\n"
          "    [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD - 2]}=\n"
          "    [[ $word == = ]] && before+='=' word=''\n"
          "    case $before in\n",
          out);
    for (OptionId id = 0; id < OPTION_COUNT; id++)
        if (options[id].kind != VALUE_NONE) put_bash_case(out, &options[id]);
    fputs("        *) if [[ $word == -* ]]; then words='", out);
    for (OptionId id = 0; id < OPTION_COUNT; id++) fprintf(out, "--%s ", options[id].name);
    fputs("'\n           elif ((COMP_CWORD == 1)); then words='", out);
    for (CommandId id = 0; id < COMMAND_COUNT; id++) fprintf(out, "%s ", commands[id].name);
    fputs("'\n           else action=file; fi ;;\n"
          "    esac\n"
          "    mapfile -t COMPREPLY < <(compgen ${action:+-A \"$action\"} -W \"$words\" -- "
          "\"$word\")\n"
          "}\n"
          "complete -o filenames -F _vtc vtc\n",
          out);
}

static void put_zsh_option(FILE *out, const Option *option, const char *spelling) {
    fprintf(out, "    '%s%s[", option->flags & REPEATABLE ? "*" : "", spelling);
    put_quoted(out, option->help, "[]:\\");
    fputc(']', out);
    if (option->kind != VALUE_NONE) fputs(":value:", out);
    if (option->kind == VALUE_FILE) fputs("_files", out);
    if (option->kind == VALUE_FOLDER) fputs("_files -/", out);
    if (option->kind >= VALUE_WARNING_CODE) {
        fputc('(', out);
        put_choices(out, option);
        fputc(')', out);
    }
    fputs("' \\\n", out);
}

void write_zsh_completion(FILE *out) {
    fputs("#compdef vtc\n_arguments -S \\\n", out);
    for (const Option *option = options; option < options + OPTION_COUNT; option++) {
        const char *suffix = option->kind == VALUE_NONE ? "" : "=";
        char spelling[64];
        snprintf(spelling, sizeof spelling, "--%s%s", option->name,
                 option->kind == VALUE_OPTIONAL_CHOICE ? "=-" : suffix);
        put_zsh_option(out, option, spelling);
        if (option->letter != 0) put_zsh_option(out, option, (char[]){'-', option->letter, '\0'});
    }
    fputs("    '1:command:((", out);
    for (const Command *command = commands; command < commands + COMMAND_COUNT; command++)
        fprintf(out, "%s\\:\"%s\" ", command->name, command->summary);
    fputs("))' \\\n    '*:input:_files'\n", out);
}

void write_fish_completion(FILE *out) {
    for (const Command *command = commands; command < commands + COMMAND_COUNT; command++)
        fprintf(out, "complete -c vtc -n __fish_use_subcommand -f -a %s -d '%s'\n", command->name,
                command->summary);
    for (const Option *option = options; option < options + OPTION_COUNT; option++) {
        fprintf(out, "complete -c vtc -l %s", option->name);
        if (option->letter != 0) fprintf(out, " -s %c", option->letter);
        if (option->kind != VALUE_NONE && option->kind != VALUE_OPTIONAL_CHOICE) fputs(" -r", out);
        if (option->kind != VALUE_NONE && option->kind != VALUE_FILE) {
            fputs(option->kind == VALUE_FOLDER ? " -f -a '(__fish_complete_directories)"
                                               : " -f -a '",
                  out);
            put_choices(out, option);
            fputc('\'', out);
        }
        fputs(" -d '", out);
        put_quoted(out, option->help, "\\");
        fputs("'\n", out);
    }
}
