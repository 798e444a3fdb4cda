#include "harness.h"

#include "js/parse.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

void fuzz_require(bool holds, const char *promise) {
    if (holds) return;
    (void)fprintf(stderr, "broken promise: %s\n", promise);
    abort();
}

bool fuzz_is_utf8(const char *text, size_t length) {
    for (size_t at = 0; at < length;) {
        utf8proc_int32_t character = 0;
        const utf8proc_ssize_t width = utf8proc_iterate(
            (const utf8proc_uint8_t *)text + at, (utf8proc_ssize_t)(length - at), &character);
        if (width < 0) return false;
        at += (size_t)width;
    }
    return true;
}

static void check_text(const char *text) {
    fuzz_require(!text || fuzz_is_utf8(text, strlen(text)), "a message is UTF-8");
}

static void check_range(vtc_range range, size_t source_length) {
    fuzz_require(range.start.offset <= range.end.offset && range.end.offset <= source_length,
                 "a range lies in its source");
    fuzz_require(range.start.line >= 1 && range.start.column >= 1, "positions count from 1");
}

static void check_diagnostics(const vtc_result *result) {
    bool has_error = false;
    for (size_t i = 0; i < result->diagnostic_count; i++) {
        const vtc_diagnostic *diagnostic = &result->diagnostics[i];
        has_error |= diagnostic->severity == VTC_SEVERITY_ERROR;
        fuzz_require(diagnostic->code[0] && diagnostic->message[0], "a diagnostic says something");
        check_text(diagnostic->message);
        check_text(diagnostic->help);
        check_text(diagnostic->note);
        check_range(diagnostic->range, diagnostic->source_length);
        if (diagnostic->note) check_range(diagnostic->note_range, diagnostic->source_length);
    }
    fuzz_require(has_error == (result->status != VTC_OK), "a failure and an error go together");
}

// Output may nest deeper than input is allowed to, so only a syntax error counts.
static void check_syntax(const vtc_result *result, vtc_mode mode) {
    static const JsSyntax syntax[] = {
        [VTC_MODE_MODULE] = JS_SYNTAX_MODULE,
        [VTC_MODE_FUNCTION] = JS_SYNTAX_FUNCTION_BODY,
        [VTC_MODE_SCRIPT] = 0,
    };
    static Arena arena;
    if (setjmp(arena.escape)) abort();
    enum { PADDING = 16 };
    char *code = arena_alloc_zeroed(&arena, result->code_length + PADDING);
    memcpy(code, result->code, result->code_length);
    const JsNode *program = NULL;
    const JsError *error = js_parse_program(&arena, str_between(code, code + result->code_length),
                                            syntax[mode], &program);
    const bool is_valid = !error || error->kind != JS_ERROR_SYNTAX;
    if (!is_valid) (void)fprintf(stderr, "%s%s\n", code, error->message);
    fuzz_require(is_valid, "the output is JavaScript");
    arena_reset(&arena);
}

vtc_status fuzz_run(Operation *operation, const char *name, const uint8_t *data, size_t size,
                    const vtc_options *options) {
    // One compiler serves every input, as it serves every file of a folder.
    static vtc_compiler *compiler;
    if (!compiler) compiler = vtc_compiler_new(NULL);

    const vtc_input input = {.name = name, .text = (const char *)data, .length = size};
    const vtc_result *result = operation(compiler, &input, options);
    if (result->status == VTC_BAD_OPTIONS) return result->status;
    check_diagnostics(result);
    fuzz_require((result->status == VTC_OK) == (result->code != NULL),
                 "success and code go together");
    if (!result->code || operation == vtc_check) return result->status;

    fuzz_require(result->code[result->code_length - 1] == '\n', "code ends in a newline");
    fuzz_require(fuzz_is_utf8(result->code, result->code_length), "code is UTF-8");
    fuzz_require(fuzz_is_utf8(result->map, result->map_length), "a map is UTF-8");
    if (operation == vtc_compile) check_syntax(result, options->mode);
    return result->status;
}
