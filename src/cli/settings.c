#include "settings.h"

#include "help.h"
#include "io.h"
#include "paths.h"
#include "platform.h"
#include "status.h"
#include "usage.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { OPERAND = 1, FIRST_LONG_OPTION = 256, MAX_JOBS = 256 };

typedef struct {
    Settings *settings;
    bool given[OPTION_COUNT];
    bool has_command;
} Parser;

static _Noreturn void print_and_exit(const Text *text) {
    const int error = write_all(STDOUT_FILENO, text->data, text->length);
    if (error != 0) complain("cannot write to standard output: %s", strerror(error));
    _exit(error == 0 ? STATUS_OK : STATUS_TROUBLE);
}

static unsigned parse_choice(const Option *option, const char *value) {
    const char *choice = option->value;
    for (unsigned index = 0; *choice != '\0'; index++) {
        const size_t length = strcspn(choice, "|");
        if (strlen(value) == length && memcmp(choice, value, length) == 0) return index;
        choice += length + (choice[length] == '|');
    }
    usage_error("--%s takes one of %s, not `%s`", option->name, option->value, value);
}

static unsigned parse_jobs(const char *value) {
    char *end = NULL;
    const long jobs = strtol(value, &end, 10);
    if (*end != '\0' || jobs < 1) usage_error("--jobs takes a number from 1 up, not `%s`", value);
    return jobs < MAX_JOBS ? (unsigned)jobs : MAX_JOBS;
}

static void parse_delimiters(Settings *settings, const char *value) {
    text_truncate(&settings->delimiters, 0);
    text_add(&settings->delimiters, value);
    char *rest = NULL;
    settings->compiler.delimiter_open = strtok_r(settings->delimiters.data, " ", &rest);
    settings->compiler.delimiter_close = strtok_r(NULL, " ", &rest);
    if (settings->compiler.delimiter_close == NULL || strtok_r(NULL, " ", &rest) != NULL)
        usage_error("--delimiters takes two marks and a space, such as '[[ ]]', not `%s`", value);
}

static const char *warning_code(const char *name) {
    Guess guess = {.typed = name};
    const vtc_code *code = NULL;
    for (size_t i = 0; (code = vtc_code_at(i)) != NULL; i++) {
        const bool is_warning = code->severity == VTC_SEVERITY_WARNING;
        if (is_warning) guess_consider(&guess, code->name);
        if (strcmp(code->name, name) != 0) continue;
        if (!is_warning) usage_error("`%s` is an error; --allow silences only warnings", name);
        return name;
    }
    usage_unknown("warning", "", &guess);
}

static vtc_strings extend(StringList *list, const char *value) {
    APPEND(list->items, list->count, value);
    return (vtc_strings){list->items, list->count};
}

static void take_value(Parser *parser, OptionId id, const char *value) {
    const Option *option = &options[id];
    if (*value == '\0') usage_error("--%s needs a value that is not empty", option->name);
    const unsigned choice = option->kind >= VALUE_CHOICE ? parse_choice(option, value) : 0;
    Settings *s = parser->settings;
    vtc_options *compiler = &s->compiler;
    switch (id) {
    case OPTION_OUTPUT: s->output = value; break;
    case OPTION_OUT_DIR: s->out_dir = value; break;
    case OPTION_SOURCE_MAP: s->map = MAP_FILE + choice; break;
    case OPTION_JOBS: s->jobs = parse_jobs(value); break;
    case OPTION_TARGET: compiler->target = choice; break;
    case OPTION_SELECT: compiler->select = extend(&s->selections, value); break;
    case OPTION_STDIN_FILENAME: s->stdin_name = path_without_leading_dots(value); break;
    case OPTION_WHITESPACE: compiler->whitespace = VTC_WHITESPACE_CONDENSE + choice; break;
    case OPTION_DELIMITERS: parse_delimiters(s, value); break;
    case OPTION_CUSTOM_ELEMENT: compiler->custom_elements = extend(&s->custom_tags, value); break;
    case OPTION_SCOPE_ID: compiler->scope_id = value; break;
    case OPTION_MODE: compiler->mode = choice; break;
    case OPTION_RUNTIME_MODULE: compiler->runtime_module = value; break;
    case OPTION_GLOBAL_NAME: compiler->global_name = value; break;
    case OPTION_STRIP_ATTR: compiler->strip_attributes = extend(&s->stripped, value); break;
    case OPTION_FORMAT: s->format = choice; break;
    case OPTION_COLOR: s->color = choice; break;
    case OPTION_ALLOW: compiler->allow = extend(&s->allowed, warning_code(value)); break;
    default: break;
    }
}

static void take_flags(Settings *settings, const bool given[OPTION_COUNT]) {
    settings->watch = given[OPTION_WATCH];
    settings->deny_warnings = given[OPTION_DENY_WARNINGS];
    vtc_options *compiler = &settings->compiler;
    compiler->comments = given[OPTION_COMMENTS];
    compiler->dev = given[OPTION_DEV];
    compiler->ssr = given[OPTION_SSR];
    compiler->source_map = given[OPTION_SOURCE_MAP];
    compiler->prefix_identifiers = given[OPTION_PREFIX_IDENTIFIERS];
    compiler->no_hoist_static = given[OPTION_NO_HOIST_STATIC];
    compiler->no_cache_handlers = given[OPTION_NO_CACHE_HANDLERS];
    compiler->no_asset_urls = given[OPTION_NO_ASSET_URLS];
}

static void take_operand(Parser *parser, const char *operand) {
    Settings *settings = parser->settings;
    const bool is_first = !parser->has_command && settings->inputs.count == 0;
    for (CommandId id = 0; is_first && id < COMMAND_COUNT; id++) {
        if (strcmp(operand, commands[id].name) != 0) continue;
        settings->command = id;
        parser->has_command = true;
        return;
    }
    extend(&settings->inputs, operand);
}

static OptionId option_with_key(int key) {
    if (key >= FIRST_LONG_OPTION) return (OptionId)(key - FIRST_LONG_OPTION);
    OptionId id = 0;
    while (options[id].letter != key) id++;
    return id;
}

static _Noreturn void refuse_option(char *argument) {
    if (optopt >= FIRST_LONG_OPTION)
        usage_error("--%s takes no value", options[option_with_key(optopt)].name);
    if (optopt != 0) usage_error("unknown option `-%c`", optopt);
    argument[strcspn(argument, "=")] = '\0';
    Guess guess = {.typed = argument + 2};
    for (OptionId id = 0; id < OPTION_COUNT; id++) guess_consider(&guess, options[id].name);
    usage_unknown("option", "--", &guess);
}

static void read_arguments(Parser *parser, int argc, char **argv) {
    struct option long_options[OPTION_COUNT + 1] = {0};
    char letters[2 * OPTION_COUNT] = "-:"; // operands come in order, and the messages are ours
    char *letter = letters + 2;
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        const Option *option = &options[id];
        int value = option->kind == VALUE_NONE ? no_argument : required_argument;
        if (option->kind == VALUE_OPTIONAL_CHOICE) value = optional_argument;
        long_options[id] = (struct option){option->name, value, NULL, FIRST_LONG_OPTION + (int)id};
        if (option->letter != 0) *letter++ = option->letter;
        if (option->letter != 0 && value == required_argument) *letter++ = ':';
    }
    for (int key = 0; (key = getopt_long(argc, argv, letters, long_options, NULL)) != -1;) {
        if (key == '?') refuse_option(argv[optind - 1]);
        if (key == ':') {
            const Option *option = &options[option_with_key(optopt)];
            usage_error("--%s needs a value: %s", option->name, option->value);
        }
        if (key != OPERAND) parser->given[option_with_key(key)] = true;
        if (optarg != NULL && key == OPERAND) take_operand(parser, optarg);
        if (optarg != NULL && key != OPERAND) take_value(parser, option_with_key(key), optarg);
    }
    while (optind < argc) take_operand(parser, argv[optind++]);
}

static void answer_questions(const Parser *parser) {
    Text answer = {0};
    if (parser->given[OPTION_HELP] && parser->has_command)
        help_command(&answer, parser->settings->command);
    else if (parser->given[OPTION_HELP])
        help_overview(&answer);
    else if (parser->given[OPTION_VERSION])
        text_printf(&answer, "vtc %s\n", vtc_version());
    if (answer.length != 0) print_and_exit(&answer);
}

static _Noreturn void refuse_command(const StringList *operands) {
    if (operands->count == 0) usage_error("give a command: compile, check or ast");
    Guess guess = {.typed = operands->items[0]};
    if (access(guess.typed, F_OK) == 0 || is_stdin(guess.typed))
        usage_error("give a command first, as in `vtc compile %s`", guess.typed);
    for (CommandId id = 0; id < COMMAND_COUNT; id++) guess_consider(&guess, commands[id].name);
    usage_unknown("command", "", &guess);
}

static void settle_command(const Parser *parser) {
    Settings *settings = parser->settings;
    if (!parser->has_command && !parser->given[OPTION_CHECK]) refuse_command(&settings->inputs);
    for (OptionId id = 0; id < OPTION_COUNT && settings->command == COMMAND_AST; id++)
        if (parser->given[id] && !(options[id].flags & FOR_AST))
            usage_error("--%s does not apply to `vtc ast`", options[id].name);
    if (parser->given[OPTION_CHECK]) settings->command = COMMAND_CHECK;
}

static void check_inputs(const Settings *settings) {
    const StringList *inputs = &settings->inputs;
    if (inputs->count == 0) usage_error("give an input: a file, a folder, or - for standard input");
    size_t stdin_count = 0;
    for (size_t i = 0; i < inputs->count; i++) stdin_count += is_stdin(inputs->items[i]);
    if (stdin_count > 1) usage_error("standard input can be read only once");
    if (stdin_count == 1 && settings->watch) usage_error("standard input cannot be watched");
    if (stdin_count == 0 && settings->stdin_name != NULL)
        usage_error("--stdin-filename needs - as an input");
    if (stdin_count == 1 && settings->stdin_name == NULL && settings->out_dir != NULL)
        usage_error("--out-dir needs --stdin-filename to name the result of standard input");
}

static void require_one_file(const Settings *settings) {
    struct stat status;
    const char *first = settings->inputs.items[0];
    if (settings->inputs.count == 1 &&
        (is_stdin(first) || stat(first, &status) != 0 || !S_ISDIR(status.st_mode)))
        return;
    if (settings->command == COMMAND_AST) usage_error("`vtc ast` takes one file");
    usage_error("a folder or several inputs need --out-dir DIR, or --mode script for one script");
}

static bool is_stream(const char *path) {
    struct stat status;
    return platform_descriptor_named(path) >= 0 ||
           (stat(path, &status) == 0 && !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode));
}

static void settle_destination(Settings *settings) {
    if (settings->output != NULL && settings->out_dir != NULL)
        usage_error("give either --output or --out-dir, not both");
    if (settings->out_dir == NULL) {
        if (settings->output == NULL || is_stdin(settings->output))
            settings->output = "/dev/stdout";
        if (!settings->joins_results) require_one_file(settings);
    }
    if (!settings->compiler.source_map) return;
    settings->writes_stream = settings->output != NULL && is_stream(settings->output);
    if (settings->writes_stream && settings->map == MAP_FILE)
        usage_error("--source-map=file needs an output file; use -o FILE or --source-map=inline");
    if (settings->map == MAP_NONE) settings->map = settings->writes_stream ? MAP_INLINE : MAP_FILE;
}

void settings_parse(Settings *settings, int argc, char **argv) {
    Parser parser = {.settings = settings};
    read_arguments(&parser, argc, argv);
    answer_questions(&parser);
    settle_command(&parser);
    take_flags(settings, parser.given);
    const char *problem = vtc_options_problem(&settings->compiler);
    if (problem != NULL) usage_error("%s", problem);
    check_inputs(settings);
    settings->joins_results = settings->compiler.mode == VTC_MODE_SCRIPT && !settings->out_dir;
    if (settings->command != COMMAND_CHECK) {
        settle_destination(settings);
        return;
    }
    // So that --check can be added to any build's command line.
    settings->output = settings->out_dir = NULL;
    settings->map = MAP_NONE;
}
