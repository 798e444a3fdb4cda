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

typedef struct vtc_transform vtc_transform; /* see "Transforms" below */

typedef struct {
    const vtc_transform *items;
    size_t count;
} vtc_transforms;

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
    const char *scope_id;         /* default: a hash of vtc_input.scope_path */
    const char *runtime_module;   /* default "vue" */
    const char *global_name;      /* the object that script mode fills; default "VueTemplates" */
    vtc_strings custom_elements;  /* globs of tags that are not components */
    vtc_strings select;           /* globs of the ids to take out of an HTML page */
    vtc_strings strip_attributes; /* globs of the attributes and bindings to drop */
    vtc_strings allow;            /* codes of warnings to leave out */
    vtc_transforms transforms;    /* your own, run in this order (Vue 3) */
} vtc_options;

/* NULL when the options go together. Otherwise a sentence that says which one is malformed, or does
 * not apply to the target or mode. It spells them as the vtc command does: `ssr` is --ssr. */
VTC_API const char *vtc_options_problem(const vtc_options *options);

/* ---- Input ---- */

/* A longer text gets the error "limit-file-size". */
#define VTC_MAX_INPUT_BYTES (32 << 20)

/* How a component's script declares a name: the values of Vue's `bindingMetadata`. */
typedef enum {
    VTC_BINDING_DATA = 1,
    VTC_BINDING_PROPS,
    VTC_BINDING_PROPS_ALIASED,
    VTC_BINDING_SETUP_LET,
    VTC_BINDING_SETUP_CONST,
    VTC_BINDING_SETUP_REACTIVE_CONST,
    VTC_BINDING_SETUP_MAYBE_REF,
    VTC_BINDING_SETUP_REF,
    VTC_BINDING_OPTIONS,
    VTC_BINDING_LITERAL_CONST,
} vtc_binding_kind;

typedef struct {
    const char *name;
    vtc_binding_kind kind;
    const char *prop; /* for VTC_BINDING_PROPS_ALIASED, the prop that `name` stands for */
} vtc_binding;

typedef struct {
    const vtc_binding *items;
    size_t count;
    bool options_api; /* they are not from <script setup>, so no tag or directive resolves to one */
} vtc_bindings;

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
    const vtc_bindings *bindings; /* default: those of a .vue file's scripts, which are then read */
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

/* One kind of diagnostic. */
typedef struct {
    const char *name; /* as in vtc_diagnostic.code */
    const char *summary;
    vtc_severity severity;
} vtc_code;

/* Lists every kind, from index 0; NULL past the last. */
VTC_API const vtc_code *vtc_code_at(size_t index);

typedef enum {
    VTC_OK,
    VTC_ERRORS,      /* the diagnostics say what is wrong; there is no code */
    VTC_NO_TEMPLATE, /* in a .vue file, or none that `select` matches; one diagnostic says so */
    VTC_BAD_OPTIONS, /* see vtc_options_problem */
    VTC_OUT_OF_MEMORY,
} vtc_status;

/* A template that script mode defined, and where its name comes from. Each result's code is a whole
 * script; to join several, write one after the other, once you have seen that no name repeats. */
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
    bool from_cache;
} vtc_result;

/* ---- Compiling ---- */

typedef struct vtc_compiler vtc_compiler;

/* `base` may be NULL. What it points to must outlive the compiler. NULL when memory runs out. */
VTC_API vtc_compiler *vtc_compiler_new(const vtc_options *base);
VTC_API void vtc_compiler_free(vtc_compiler *compiler);

/* Makes vtc_compile remember results in at most `max_bytes` of memory, and forget the least
 * recently used first. The key is the whole input and all options; a transform counts by its
 * function and data pointers, so it must depend on nothing else. Results with diagnostics, and
 * those that followed a <template src>, are not kept. Each call empties the cache; 0, the default,
 * turns it off. */
VTC_API void vtc_compiler_set_cache(vtc_compiler *compiler, size_t max_bytes);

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

/* ---- Transforms ----
 *
 * A transform edits the parsed template before Vue's own rules see it. Elements are visited in
 * source order, parents first. This one turns v-tooltip="text" into :title="text":
 *
 *     static void tooltip(vtc_element *element, const vtc_prop *directive, void *data) {
 *         vtc_element_bind(element, vtc_text_of("title"), vtc_prop_value(directive));
 *         vtc_element_remove_prop(element, directive);
 *     }
 *     static const vtc_transform transforms[] = {{.directive = "tooltip", .run = tooltip}};
 *     const vtc_options options = {.transforms = {transforms, 1}};
 *
 * Handles and texts last until the transform returns. Every call returns to you: when memory runs
 * out in one, the compilation ends after your transform has. Do not use the same compiler in it. */

typedef struct vtc_element vtc_element;
typedef struct vtc_prop vtc_prop; /* an attribute or a directive */

struct vtc_transform {
    /* A directive's name without "v-": `run` is called for each use of it, which Vue's own rules
     * still handle unless you remove it. With NULL, `run` is called for each element, and its
     * `directive` is NULL. */
    const char *directive;
    void (*run)(vtc_element *element, const vtc_prop *directive, void *data);
    void *data;
};

/* Need not end in NUL. `data` is NULL where there is no such text. */
typedef struct {
    const char *data;
    size_t length;
} vtc_text;

VTC_API vtc_text vtc_text_of(const char *string);

VTC_API vtc_text vtc_element_tag(const vtc_element *element);
/* The first prop, then each next one; NULL at the end. A removed prop still leads on. */
VTC_API const vtc_prop *vtc_element_props(const vtc_element *element);
VTC_API const vtc_prop *vtc_prop_next(const vtc_prop *prop);

/* Without "v-", also for a shorthand: "bind" for :title. None for an attribute. */
VTC_API vtc_text vtc_prop_directive(const vtc_prop *prop);
/* An attribute's name, or a directive's argument unless it stands in [brackets]. */
VTC_API vtc_text vtc_prop_name(const vtc_prop *prop);
/* With its entities decoded. */
VTC_API vtc_text vtc_prop_value(const vtc_prop *prop);
VTC_API bool vtc_prop_has_modifier(const vtc_prop *prop, const char *modifier);

/* These add name="value" and :name="expression", or replace the one that is there. The texts are
 * copied. Errors in the expression are reported at the directive, or else the element. */
VTC_API void vtc_element_set_attribute(vtc_element *element, vtc_text name, vtc_text value);
VTC_API void vtc_element_bind(vtc_element *element, vtc_text name, vtc_text expression);
VTC_API void vtc_element_remove_prop(vtc_element *element, const vtc_prop *prop);
/* Drops the element with its children. No later transform sees them. */
VTC_API void vtc_element_remove(vtc_element *element);

/* Reports at `prop`, or with NULL at the element's tag. `help` may be NULL. The code is
 * "transform-error" or "transform-warning". */
VTC_API void vtc_element_report(vtc_element *element, const vtc_prop *prop, vtc_severity severity,
                                const char *message, const char *help);

#ifdef __cplusplus
}
#endif

#endif
