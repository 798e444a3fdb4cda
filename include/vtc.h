/* libvtc compiles Vue templates to JavaScript render functions.
 *
 *     vtc_compiler *compiler = vtc_compiler_new(NULL);
 *     const vtc_input input = {.name = "App.html", .text = html, .length = strlen(html)};
 *     const vtc_result *result = vtc_compile(compiler, &input, NULL);
 *     if (result->status == VTC_OK) fputs(result->code, stdout);
 *     vtc_compiler_free(compiler);
 *
 * The library never prints, exits or aborts, and has no global state: use one compiler per
 * thread. All text is UTF-8. A zeroed struct always means "the defaults". */
#ifndef VTC_H
#define VTC_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define VTC_API __attribute__((visibility("default")))

/* ---- Options ---- */

typedef enum { VTC_TARGET_VUE3, VTC_TARGET_VUE2 } vtc_target;

typedef enum {
    VTC_MODE_MODULE,   /* an ES module */
    VTC_MODE_FUNCTION, /* a body for `new Function` */
    VTC_MODE_SCRIPT,   /* a classic script that needs only the global Vue runtime */
} vtc_mode;

typedef enum {
    VTC_WHITESPACE_DEFAULT,
    VTC_WHITESPACE_CONDENSE,
    VTC_WHITESPACE_PRESERVE,
} vtc_whitespace;

typedef struct {
    const char *const *items;
    size_t count;
} vtc_strings;

typedef struct vtc_options {
    vtc_target target;
    vtc_mode mode;
    vtc_whitespace whitespace;
    bool ssr;                /* emit ssrRender (Vue 3) */
    bool dev;                /* match Vue's development build, and look for warnings */
    bool comments;           /* keep template comments */
    bool prefix_identifiers; /* function mode without `with` */
    bool no_hoist_static;
    bool no_cache_handlers;
    bool no_asset_urls; /* keep src="./a.png" in a .vue file as text */
    bool source_map;
    const char *delimiter_open; /* both or neither; default {{ and }} */
    const char *delimiter_close;
    const char *scope_id;        /* default: a hash of vtc_input.scope_path */
    const char *runtime_module;  /* default "vue" */
    const char *global_name;     /* the object that script mode fills; default "VueTemplates" */
    vtc_strings custom_elements; /* globs of tags that are not components */
    vtc_strings select;          /* globs of the ids to take out of an HTML page */
    vtc_strings allow;           /* codes of warnings to leave out */
} vtc_options;

/* ---- Input ---- */

/* A file that a <template src> names. It must stay valid until the compile call returns. */
typedef struct {
    const char *name; /* for diagnostics */
    const char *text;
    size_t length;
} vtc_file;

/* Reads `path`, which is relative to the file `from`. Returns 0 or an errno value. */
typedef int vtc_read_file(void *data, const char *from, const char *path, vtc_file *file);

typedef struct {
    const char *name; /* a name that ends in .vue makes it a single-file component */
    const char *text;
    size_t length;
    const char *scope_path;    /* the path that the scope id hashes; default `name` */
    const char *template_name; /* the key in script mode; default `name` without its extension */
    const char *map_source;    /* the path in the source map; default `name` */
    vtc_read_file *read_file;  /* without it, <template src> is an error */
    void *read_file_data;
} vtc_input;

/* ---- Results ---- */

typedef enum { VTC_SEVERITY_ERROR, VTC_SEVERITY_WARNING } vtc_severity;

/* Lines and columns count from 1. Columns are UTF-16 units, as editors count them. */
typedef struct {
    uint32_t offset; /* bytes into vtc_diagnostic.source */
    uint32_t line;
    uint32_t column;
} vtc_position;

typedef struct {
    vtc_position start;
    vtc_position end; /* just past the last character */
} vtc_range;

typedef struct {
    vtc_severity severity;
    const char *code; /* stable, such as "missing-end-tag" */
    const char *message;
    const char *help; /* how to fix it, or NULL */
    const char *file;
    const char *source; /* the text of `file`, without a byte-order mark */
    size_t source_length;
    vtc_range range;
    const char *note; /* what is at note_range, or NULL */
    vtc_range note_range;
} vtc_diagnostic;

typedef enum {
    VTC_OK,
    VTC_ERRORS,      /* the diagnostics say what is wrong; there is no code */
    VTC_NO_TEMPLATE, /* a .vue file without a template; one diagnostic says so */
    VTC_BAD_OPTIONS, /* see vtc_options_problem */
    VTC_OUT_OF_MEMORY,
} vtc_status;

/* A template that script mode defined, and where its name comes from. */
typedef struct {
    const char *name;
    vtc_range range;
} vtc_template;

/* A result belongs to its compiler and lasts until that compiler's next call. */
typedef struct {
    vtc_status status;
    const char *code; /* ends in a newline and a NUL; NULL unless the status is VTC_OK */
    size_t code_length;
    const char *map; /* source map v3 as JSON, or NULL */
    size_t map_length;
    const vtc_diagnostic *diagnostics; /* in source order */
    size_t diagnostic_count;
    const vtc_template *templates;
    size_t template_count;
} vtc_result;

/* ---- Compiling ---- */

typedef struct vtc_compiler vtc_compiler;

/* `base` may be NULL. What it points to must outlive the compiler. NULL when memory runs out. */
VTC_API vtc_compiler *vtc_compiler_new(const vtc_options *base);
VTC_API void vtc_compiler_free(vtc_compiler *compiler);

/* `options` replaces the base options for this call; NULL keeps them. Never returns NULL. */
VTC_API const vtc_result *vtc_compile(vtc_compiler *compiler, const vtc_input *input,
                                      const vtc_options *options);

/* Finds errors and warnings, and makes no code. */
VTC_API const vtc_result *vtc_check(vtc_compiler *compiler, const vtc_input *input,
                                    const vtc_options *options);

/* The parsed tree as JSON, in vtc_result.code. */
VTC_API const vtc_result *vtc_ast(vtc_compiler *compiler, const vtc_input *input,
                                  const vtc_options *options);

VTC_API const char *vtc_version(void);

#ifdef __cplusplus
}
#endif

#endif
