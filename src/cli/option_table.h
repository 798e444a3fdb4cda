// The one description of the command line. Parsing, --help, the man page and the shell completions
// are all made from it.
#pragma once

typedef enum { COMMAND_COMPILE, COMMAND_CHECK, COMMAND_AST, COMMAND_COUNT } CommandId;

typedef struct {
    const char *name;
    const char *operands;
    const char *summary;
    const char *description;
} Command;

typedef enum {
    OPTION_OUTPUT,
    OPTION_OUT_DIR,
    OPTION_CHECK,
    OPTION_SOURCE_MAP,
    OPTION_WATCH,
    OPTION_JOBS,
    OPTION_TARGET,
    OPTION_SELECT,
    OPTION_STDIN_FILENAME,
    OPTION_WHITESPACE,
    OPTION_DELIMITERS,
    OPTION_CUSTOM_ELEMENT,
    OPTION_COMMENTS,
    OPTION_DEV,
    OPTION_SCOPE_ID,
    OPTION_MODE,
    OPTION_SSR,
    OPTION_PREFIX_IDENTIFIERS,
    OPTION_NO_HOIST_STATIC,
    OPTION_NO_CACHE_HANDLERS,
    OPTION_NO_ASSET_URLS,
    OPTION_RUNTIME_MODULE,
    OPTION_GLOBAL_NAME,
    OPTION_STRIP_ATTR,
    OPTION_FORMAT,
    OPTION_COLOR,
    OPTION_DENY_WARNINGS,
    OPTION_ALLOW,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT,
} OptionId;

typedef enum {
    VALUE_NONE,
    VALUE_TEXT,
    VALUE_FILE,
    VALUE_FOLDER,
    VALUE_WARNING_CODE,
    VALUE_CHOICE,
    VALUE_OPTIONAL_CHOICE,
} ValueKind;

typedef enum {
    FOR_COMPILE = 1 << COMMAND_COMPILE,
    FOR_CHECK = 1 << COMMAND_CHECK,
    FOR_AST = 1 << COMMAND_AST,
    REPEATABLE = 1 << COMMAND_COUNT,
} OptionFlag;

typedef struct {
    const char *name;
    char letter; // or 0
    ValueKind kind;
    unsigned flags;
    const char *value; // a placeholder, or the choices as "a|b" in the order of their enum
    const char *help;
    const char *heading; // of the group that starts here, or NULL
} Option;

extern const Command commands[COMMAND_COUNT];
extern const Option options[OPTION_COUNT];
extern const char exit_status_help[];
