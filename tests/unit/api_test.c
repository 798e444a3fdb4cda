#include "api_support.h"

#include <errno.h>
#include <pthread.h>

static void gives_code_that_ends_in_a_newline(void **state) {
    const vtc_result *result = compile(state, "<p>{{ a }}</p>", NULL);
    assert_int_equal(result->status, VTC_OK);
    assert_contains(result->code, "_toDisplayString(_ctx.a)");
    assert_int_equal(result->code_length, strlen(result->code));
    assert_string_equal(result->code + result->code_length - 2, "}\n");
    assert_null(result->map);
    assert_int_equal(result->diagnostic_count, 0);
}

static void accepts_a_zeroed_input(void **state) {
    assert_contains(vtc_compile(*state, &(vtc_input){0}, NULL)->code, "return null");
}

static void reads_only_the_given_length(void **state) {
    const vtc_input input = {.text = "{{ a }}<div", .length = 7};
    assert_int_equal(vtc_compile(*state, &input, NULL)->status, VTC_OK);
}

static void call_options_replace_the_base(void **state) {
    vtc_compiler_free(*state);
    *state = vtc_compiler_new(&(vtc_options){.mode = VTC_MODE_FUNCTION});
    assert_contains(compile(state, "<p/>", NULL)->code, "with (_ctx)");
    assert_contains(compile(state, "<p/>", &(vtc_options){.ssr = true})->code,
                    "export function ssrRender");
    assert_contains(compile(state, "<p/>", NULL)->code, "with (_ctx)");
}

static void function_mode_keeps_comparisons_and_erases_calls(void **state) {
    const char *text =
        "<p :a=\"f(b < c, d > (e))\" :g=\"h<I>(j) + k(l < m, n > (o))!\" @k=\"l; m < n > (o)\"/>";
    const char *code = compile(state, text, &(vtc_options){.mode = VTC_MODE_FUNCTION})->code;
    assert_contains(code, "a: f(b < c, d > (e)),");
    assert_contains(code, "g: h(j) + k(l < m, n > (o)),");
    assert_contains(code, "{l; m < n > (o)}");
}

// A check prints nothing, so only the count of the expressions' code can stop it.
static void check_stops_at_the_output_limit(void **state) {
    enum { KEY_BYTES = 1 << 20, USES = 257 };
    static char key[KEY_BYTES + 1];
    static char text[USES * sizeof "{{a}}"];
    memset(key, 'k', KEY_BYTES);
    for (size_t i = 0; i < USES; i++) memcpy(text + i * strlen("{{a}}"), "{{a}}", sizeof "{{a}}");
    const vtc_binding alias = {.name = "a", .kind = VTC_BINDING_PROPS_ALIASED, .prop = key};
    vtc_input input = input_of("Test.html", text);
    input.bindings = &(vtc_bindings){.items = &alias, .count = 1};
    assert_only_diagnostic(vtc_check(*state, &input, NULL), "limit-output-size", 1, 1);
}

static void sorts_errors_of_all_stages(void **state) {
    const vtc_result *result = compile(state, "<p v-else/>\n😀<b :a=\"1 +\"/>", NULL);
    assert_int_equal(result->status, VTC_ERRORS);
    assert_null(result->code);
    assert_int_equal(result->diagnostic_count, 2);
    assert_int_equal(result->diagnostics[0].range.start.line, 1);
    assert_int_equal(result->diagnostics[1].range.start.line, 2);
    const vtc_position end = result->diagnostics[1].range.end;
    assert_int_equal(end.column, end.offset - strlen("<p v-else/>\n") + 1 - 2);
    assert_string_equal(result->diagnostics[1].file, "Test.html");
    assert_int_equal(compile(state, "<p/>", NULL)->status, VTC_OK);
}

static void an_open_element_causes_no_further_errors(void **state) {
    const vtc_result *result = compile(state, "<div><p v-if=\"a\">\n<p v-else></p></div>", NULL);
    assert_only_diagnostic(result, "missing-end-tag", 1, 6);
}

static void warns_on_check_and_under_dev(void **state) {
    const vtc_input input = input_of("Test.html", "<p title=\"{{ a }}\"></p>");
    assert_int_equal(vtc_compile(*state, &input, NULL)->diagnostic_count, 0);
    assert_int_equal(vtc_compile(*state, &input, &(vtc_options){.dev = true})->diagnostic_count, 1);
    const vtc_result *result = vtc_check(*state, &input, NULL);
    assert_int_equal(result->status, VTC_OK);
    assert_int_equal(result->code_length, 0);
    assert_int_equal(result->diagnostics[0].severity, VTC_SEVERITY_WARNING);
    const vtc_options allowing = {.allow = STRINGS(result->diagnostics[0].code)};
    assert_int_equal(vtc_check(*state, &input, &allowing)->diagnostic_count, 0);
}

static void refuses_options_that_do_not_go_together(void **state) {
    const struct {
        vtc_options options;
        const char *named;
    } cases[] = {
        {{.target = VTC_TARGET_VUE2, .ssr = true}, "--ssr"},
        {{.target = VTC_TARGET_VUE2, .source_map = true}, "--source-map"},
        {{.target = VTC_TARGET_VUE2, .custom_elements = STRINGS("x-*")}, "--custom-element"},
        {{.mode = VTC_MODE_SCRIPT, .ssr = true}, "--ssr"},
        {{.mode = VTC_MODE_SCRIPT, .global_name = "a;b"}, "--global-name"},
        {{.global_name = "Views"}, "--global-name"},
        {{.mode = VTC_MODE_FUNCTION, .scope_id = "data-v-1"}, "--scope-id"},
        {{.scope_id = "a`b"}, "--scope-id"},
        {{.delimiter_open = "[["}, "--delimiters"},
        {{.transforms = {&(vtc_transform){0}, 1}}, "transform"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        assert_contains(vtc_options_problem(&cases[i].options), cases[i].named);
        assert_int_equal(compile(state, "<p/>", &cases[i].options)->status, VTC_BAD_OPTIONS);
    }
    assert_null(vtc_options_problem(&(vtc_options){.target = VTC_TARGET_VUE2, .dev = true}));
    vtc_compiler_free(*state);
    *state = vtc_compiler_new(&cases[0].options);
    assert_int_equal(compile(state, "<p/>", NULL)->status, VTC_BAD_OPTIONS);
}

static void lists_each_code_once(void **state) {
    (void)state;
    size_t count = 0;
    for (; vtc_code_at(count) != NULL; count++)
        for (size_t earlier = 0; earlier < count; earlier++)
            assert_string_not_equal(vtc_code_at(earlier)->name, vtc_code_at(count)->name);
    assert_true(count > 20);
}

static void takes_the_callers_bindings(void **state) {
    const vtc_binding items[] = {{"count", VTC_BINDING_SETUP_REF, NULL},
                                 {"Card", VTC_BINDING_SETUP_CONST, NULL},
                                 {"heading", VTC_BINDING_PROPS_ALIASED, "title"}};
    vtc_input input = input_of(
        "A.vue",
        "<script setup>) broken</script><template><Card :a=\"count\" :b=\"heading\"/></template>");
    input.bindings = &(vtc_bindings){items, 3, false};
    const char *code = vtc_compile(*state, &input, NULL)->code;
    assert_contains(code, "$setup.count");
    assert_contains(code, "$props['title']");
    assert_contains(code, "$setup[\"Card\"]");
    input.bindings = &(vtc_bindings){items, 3, true};
    assert_contains(vtc_compile(*state, &input, NULL)->code, "_resolveComponent(\"Card\")");
}

static int read_view(void *data, const char *from, const char *path, vtc_file *file) {
    assert_string_equal(from, "src/A.vue");
    if (strcmp(path, "./view.html") != 0) return ENOENT;
    *file = (vtc_file){"src/view.html", data, strlen(data)};
    return 0;
}

static void follows_template_src(void **state) {
    char view[] = "\n<p>{{ a }}</p>";
    vtc_input input =
        input_of("src/A.vue", "<template src=\"./view.html\"/><script setup>let a</script>");
    assert_only_diagnostic(vtc_compile(*state, &input, NULL), "template-src", 1, 11);

    input.read_file = read_view;
    input.read_file_data = view;
    vtc_compiler_set_cache(*state, 1 << 20);
    const vtc_options options = {.source_map = true};
    const vtc_result *result = vtc_compile(*state, &input, &options);
    assert_contains(result->code, "$setup.a");
    assert_contains(result->map, "\"src/view.html\"");

    *strchr(view, 'a') = ')';
    result = vtc_compile(*state, &input, &options);
    assert_int_equal(result->status, VTC_ERRORS);
    assert_string_equal(result->diagnostics[0].file, "src/view.html");
    assert_int_equal(result->diagnostics[0].range.start.line, 2);
}

static void tells_a_missing_template_from_a_hidden_one(void **state) {
    vtc_input input = input_of("A.VUE", "<script>export default {}</script>");
    assert_int_equal(vtc_compile(*state, &input, NULL)->status, VTC_NO_TEMPLATE);
    input = input_of("A.vue", "<script>export default {}\n<template><p/></template>");
    assert_int_equal(vtc_compile(*state, &input, NULL)->status, VTC_ERRORS);
}

static void names_the_templates_of_a_script(void **state) {
    const vtc_options options = {.mode = VTC_MODE_SCRIPT, .select = STRINGS("t-*")};
    const vtc_result *result =
        compile(state, "<p id=t-a>a</p>\n<p id=other></p><p id='t-b'>b</p>", &options);
    assert_int_equal(result->template_count, 2);
    assert_string_equal(result->templates[1].name, "t-b");
    assert_int_equal(result->templates[1].range.start.column, 24);
    const vtc_input input = input_of("v1.2/Card.html", "<p/>");
    result = vtc_compile(*state, &input, &(vtc_options){.mode = VTC_MODE_SCRIPT});
    assert_string_equal(result->templates[0].name, "v1.2/Card");
}

static const char shared_file[] =
    "<script setup lang=\"ts\">defineProps<{ rows: string[] }>()</script><template>"
    "<li v-for=\"row in rows\" @click=\"go(row)\">&amp;{{ row }}</li></template><style "
    "scoped>a{}</style>";

// Returns its argument, the right code, if every round gives that.
static void *compile_repeatedly(void *expected) {
    vtc_compiler *compiler = vtc_compiler_new(NULL);
    const vtc_input input = input_of("A.vue", shared_file);
    bool agrees = compiler != NULL;
    for (int round = 0; round < 500 && agrees; round++) {
        const char *code = vtc_compile(compiler, &input, NULL)->code;
        agrees = code != NULL && strcmp(code, expected) == 0;
    }
    vtc_compiler_free(compiler);
    return agrees ? expected : NULL;
}

static void threads_with_their_own_compilers_agree(void **state) {
    const vtc_input input = input_of("A.vue", shared_file);
    const char *code = vtc_compile(*state, &input, NULL)->code;
    assert_contains(code, "$props.rows");
    char *expected = strdup(code);
    pthread_t threads[4];
    for (size_t i = 0; i < 4; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, compile_repeatedly, expected), 0);
    for (size_t i = 0; i < 4; i++) {
        void *returned = NULL;
        assert_int_equal(pthread_join(threads[i], &returned), 0);
        assert_ptr_equal(returned, expected);
    }
    free(expected);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        API_TEST(gives_code_that_ends_in_a_newline),
        API_TEST(accepts_a_zeroed_input),
        API_TEST(reads_only_the_given_length),
        API_TEST(call_options_replace_the_base),
        API_TEST(function_mode_keeps_comparisons_and_erases_calls),
        API_TEST(check_stops_at_the_output_limit),
        API_TEST(sorts_errors_of_all_stages),
        API_TEST(an_open_element_causes_no_further_errors),
        API_TEST(warns_on_check_and_under_dev),
        API_TEST(refuses_options_that_do_not_go_together),
        API_TEST(lists_each_code_once),
        API_TEST(takes_the_callers_bindings),
        API_TEST(follows_template_src),
        API_TEST(tells_a_missing_template_from_a_hidden_one),
        API_TEST(names_the_templates_of_a_script),
        API_TEST(threads_with_their_own_compilers_agree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
