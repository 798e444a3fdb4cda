// What the tests of the public API share. Each test gets a compiler with the default options.
#pragma once

#include "vtc.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#define STRINGS(...)                                                                               \
    ((vtc_strings){(const char *const[]){__VA_ARGS__},                                             \
                   sizeof((const char *const[]){__VA_ARGS__}) / sizeof(const char *)})
#define API_TEST(name) cmocka_unit_test_setup_teardown(name, make_compiler, free_compiler)

static inline int make_compiler(void **state) {
    *state = vtc_compiler_new(NULL);
    return *state == NULL;
}

static inline int free_compiler(void **state) {
    vtc_compiler_free(*state);
    return 0;
}

static inline vtc_input input_of(const char *name, const char *text) {
    return (vtc_input){.name = name, .text = text, .length = strlen(text)};
}

static inline const vtc_result *compile(void **state, const char *text,
                                        const vtc_options *options) {
    const vtc_input input = input_of("Test.html", text);
    return vtc_compile(*state, &input, options);
}

static inline void assert_contains(const char *text, const char *part) {
    assert_non_null(text);
    if (text != NULL && strstr(text, part) == NULL) fail_msg("`%s` is not in:\n%s", part, text);
}

static inline void assert_only_diagnostic(const vtc_result *result, const char *code, uint32_t line,
                                          uint32_t column) {
    assert_int_equal(result->diagnostic_count, 1);
    assert_string_equal(result->diagnostics[0].code, code);
    assert_int_equal(result->diagnostics[0].range.start.line, line);
    assert_int_equal(result->diagnostics[0].range.start.column, column);
}
