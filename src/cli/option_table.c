#include "option_table.h"

#include <stddef.h>

const Command commands[COMMAND_COUNT] = {
    [COMMAND_COMPILE] = {"compile", "INPUT...", "compile templates to render functions",
                         "Compile templates to JavaScript render functions. An INPUT is a file, a "
                         "folder to search for .vue and .html files, or - for standard input. Only "
                         "the template of a .vue file is compiled, not its scripts or styles."},
    [COMMAND_CHECK] = {"check", "INPUT...", "report errors and warnings",
                       "Report the errors and likely bugs in templates on standard output. An "
                       "INPUT is a file, a folder, or - for standard input."},
    [COMMAND_AST] = {"ast", "FILE", "print the parsed tree as JSON",
                     "Print the parsed tree of one file, or of - for standard input, as JSON with "
                     "Vue's node shapes."},
};

const char exit_status_help[] = "0 for success, 1 if a template has errors, 2 for wrong usage or a "
                                "file that cannot be read or written.";

enum { FOR_CODE = FOR_COMPILE | FOR_CHECK, FOR_ALL = FOR_CODE | FOR_AST };

// clang-format off
const Option options[OPTION_COUNT] = {
    [OPTION_OUTPUT] = {"output", 'o', VALUE_FILE, FOR_COMPILE | FOR_AST, "FILE",
        "write the one result to FILE (default: standard output)", "Running"},
    [OPTION_OUT_DIR] = {"out-dir", 'd', VALUE_FOLDER, FOR_COMPILE, "DIR",
        "write one result per input: a/B.vue below an input folder becomes DIR/a/B.vue.js", NULL},
    [OPTION_CHECK] = {"check", 0, VALUE_NONE, FOR_COMPILE, NULL,
        "write nothing; report errors and warnings", NULL},
    [OPTION_SOURCE_MAP] = {"source-map", 0, VALUE_OPTIONAL_CHOICE, FOR_COMPILE, "file|inline",
        "add a source map, as OUTPUT.map or inside the output", NULL},
    [OPTION_WATCH] = {"watch", 'w', VALUE_NONE, FOR_CODE, NULL,
        "keep running, and redo what changes", NULL},
    [OPTION_JOBS] = {"jobs", 'j', VALUE_TEXT, FOR_CODE, "N",
        "use up to N threads (default: the available cores)", NULL},

    [OPTION_TARGET] = {"target", 0, VALUE_CHOICE, FOR_ALL, "vue3|vue2",
        "the version of Vue (default: vue3)", "Templates"},
    [OPTION_SELECT] = {"select", 0, VALUE_TEXT, FOR_CODE | REPEATABLE, "GLOB",
        "take the elements whose id matches out of an HTML page", NULL},
    [OPTION_STDIN_FILENAME] = {"stdin-filename", 0, VALUE_FILE, FOR_ALL, "NAME",
        "the name, and so the kind, of standard input", NULL},
    [OPTION_WHITESPACE] = {"whitespace", 0, VALUE_CHOICE, FOR_ALL, "condense|preserve",
        "how to treat white space (default: the target's own way)", NULL},
    [OPTION_DELIMITERS] = {"delimiters", 0, VALUE_TEXT, FOR_ALL, "'OPEN CLOSE'",
        "what stands for {{ and }}, such as '[[ ]]'", NULL},
    [OPTION_CUSTOM_ELEMENT] = {"custom-element", 0, VALUE_TEXT, FOR_ALL | REPEATABLE, "GLOB",
        "tags that are not components, such as 'sl-*'", NULL},
    [OPTION_COMMENTS] = {"comments", 0, VALUE_NONE, FOR_ALL, NULL,
        "keep template comments", NULL},
    [OPTION_DEV] = {"dev", 0, VALUE_NONE, FOR_ALL, NULL,
        "match Vue's development build, and look for warnings", NULL},
    [OPTION_SCOPE_ID] = {"scope-id", 0, VALUE_TEXT, FOR_ALL, "ID",
        "the id for scoped styles (default: data-v- and a hash of the file's path)", NULL},

    [OPTION_MODE] = {"mode", 0, VALUE_CHOICE, FOR_CODE, "module|function|script",
        "an ES module (default), a body for new Function, or one classic script that holds all "
        "the templates", "Generated code"},
    [OPTION_SSR] = {"ssr", 0, VALUE_NONE, FOR_CODE, NULL,
        "make ssrRender, for server rendering (Vue 3)", NULL},
    [OPTION_PREFIX_IDENTIFIERS] = {"prefix-identifiers", 0, VALUE_NONE, FOR_CODE, NULL,
        "use no with statement in function mode", NULL},
    [OPTION_NO_HOIST_STATIC] = {"no-hoist-static", 0, VALUE_NONE, FOR_CODE, NULL,
        "do not hoist or cache static content", NULL},
    [OPTION_NO_CACHE_HANDLERS] = {"no-cache-handlers", 0, VALUE_NONE, FOR_CODE, NULL,
        "do not cache event handlers", NULL},
    [OPTION_NO_ASSET_URLS] = {"no-asset-urls", 0, VALUE_NONE, FOR_CODE, NULL,
        "keep src=\"./a.png\" in a .vue file as text instead of importing it", NULL},
    [OPTION_RUNTIME_MODULE] = {"runtime-module", 0, VALUE_TEXT, FOR_CODE, "NAME",
        "where helpers are imported from (default: vue)", NULL},
    [OPTION_GLOBAL_NAME] = {"global-name", 0, VALUE_TEXT, FOR_CODE, "NAME",
        "the object that script mode fills (default: VueTemplates)", NULL},
    [OPTION_STRIP_ATTR] = {"strip-attr", 0, VALUE_TEXT, FOR_CODE | REPEATABLE, "GLOB",
        "drop matching attributes and bindings, such as 'data-test*'", NULL},

    [OPTION_FORMAT] = {"format", 0, VALUE_CHOICE, FOR_ALL, "pretty|short|json|github|sarif",
        "how diagnostics are printed (default: pretty)", "Diagnostics"},
    [OPTION_COLOR] = {"color", 0, VALUE_CHOICE, FOR_ALL, "auto|always|never",
        "when to use colour (default: auto, which honours NO_COLOR)", NULL},
    [OPTION_DENY_WARNINGS] = {"deny-warnings", 0, VALUE_NONE, FOR_CODE, NULL,
        "make warnings fail the run", NULL},
    [OPTION_ALLOW] = {"allow", 0, VALUE_WARNING_CODE, FOR_CODE | REPEATABLE, "CODE",
        "silence one kind of warning", NULL},

    [OPTION_HELP] = {"help", 'h', VALUE_NONE, FOR_ALL, NULL, "print help", "Information"},
    [OPTION_VERSION] = {"version", 'V', VALUE_NONE, FOR_ALL, NULL, "print the version", NULL},
};
// clang-format on
