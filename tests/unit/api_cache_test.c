#include "api_support.h"

#include <stdio.h>

static void is_off_by_default(void **state) {
    compile(state, "<p/>", NULL);
    assert_false(compile(state, "<p/>", NULL)->from_cache);
}

static void gives_the_whole_result_again(void **state) {
    vtc_compiler_set_cache(*state, 1 << 20);
    const vtc_options options = {.mode = VTC_MODE_SCRIPT, .source_map = true};
    const vtc_result *result = compile(state, "<p>{{ a }}</p>", &options);
    assert_false(result->from_cache);
    char *code = strdup(result->code);
    char *map = strdup(result->map);
    compile(state, "<b>{{ overwrites + the + arena }}</b>", &options);
    result = compile(state, "<p>{{ a }}</p>", &options);
    assert_true(result->from_cache);
    assert_string_equal(result->code, code);
    assert_string_equal(result->map, map);
    assert_string_equal(result->templates[0].name, "Test");
    free(code);
    free(map);
}

static void do_nothing(vtc_element *element, const vtc_prop *directive, void *data) {
    (void)element, (void)directive, (void)data;
}

static void every_option_is_part_of_the_key(void **state) {
    vtc_compiler_set_cache(*state, 1 << 20);
    const vtc_options all[] = {
        {0},
        {.target = VTC_TARGET_VUE2},
        {.mode = VTC_MODE_SCRIPT},
        {.mode = VTC_MODE_SCRIPT, .global_name = "x"},
        {.whitespace = VTC_WHITESPACE_PRESERVE},
        {.ssr = true},
        {.dev = true},
        {.comments = true},
        {.prefix_identifiers = true},
        {.no_hoist_static = true},
        {.no_cache_handlers = true},
        {.no_asset_urls = true},
        {.source_map = true},
        {.delimiter_open = "[", .delimiter_close = "[]"},
        {.delimiter_open = "[[", .delimiter_close = "]"},
        {.scope_id = "x"},
        {.runtime_module = "x"},
        {.custom_elements = STRINGS("x")},
        {.select = STRINGS("x")},
        {.strip_attributes = STRINGS("x")},
        {.allow = STRINGS("x")},
        {.transforms = {&(vtc_transform){NULL, do_nothing, NULL}, 1}},
        {.transforms = {&(vtc_transform){"x", do_nothing, NULL}, 1}},
        {.transforms = {&(vtc_transform){"x", do_nothing, state}, 1}},
    };
    for (int round = 0; round < 2; round++)
        for (size_t i = 0; i < sizeof all / sizeof all[0]; i++)
            assert_int_equal(compile(state, "<p id=\"x\">a</p>", &all[i])->from_cache, round);
}

static void every_part_of_the_input_is_part_of_the_key(void **state) {
    vtc_compiler_set_cache(*state, 1 << 20);
    const vtc_input all[] = {
        {.text = "ab", .length = 2},
        {.text = "ab", .length = 1},
        {.name = "x"},
        {.scope_path = "x"},
        {.template_name = "x"},
        {.map_source = "x"},
        {.bindings = &(vtc_bindings){0}},
        {.bindings = &(vtc_bindings){.options_api = true}},
        {.bindings = &(vtc_bindings){&(vtc_binding){"a", VTC_BINDING_DATA, NULL}, 1, false}},
        {.bindings = &(vtc_bindings){&(vtc_binding){"a", VTC_BINDING_PROPS, NULL}, 1, false}},
    };
    for (int round = 0; round < 2; round++)
        for (size_t i = 0; i < sizeof all / sizeof all[0]; i++)
            assert_int_equal(vtc_compile(*state, &all[i], NULL)->from_cache, round);
}

static void forgets_the_least_recently_used(void **state) {
    vtc_compiler_set_cache(*state, 4096);
    compile(state, "<p>once</p>", NULL);
    compile(state, "<p>often</p>", NULL);
    for (int i = 0; i < 50; i++) {
        char text[32];
        snprintf(text, sizeof text, "<p>%d</p>", i);
        compile(state, text, NULL);
        assert_true(compile(state, "<p>often</p>", NULL)->from_cache);
    }
    assert_false(compile(state, "<p>once</p>", NULL)->from_cache);
}

static void keeps_neither_errors_nor_what_is_too_large(void **state) {
    vtc_compiler_set_cache(*state, 1 << 20);
    compile(state, "<p>", NULL);
    assert_only_diagnostic(compile(state, "<p>", NULL), "missing-end-tag", 1, 1);
    compile(state, "<p/>", NULL);
    vtc_compiler_set_cache(*state, 100);
    for (int i = 0; i < 2; i++) assert_false(compile(state, "<p/>", NULL)->from_cache);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        API_TEST(is_off_by_default),
        API_TEST(gives_the_whole_result_again),
        API_TEST(every_option_is_part_of_the_key),
        API_TEST(every_part_of_the_input_is_part_of_the_key),
        API_TEST(forgets_the_least_recently_used),
        API_TEST(keeps_neither_errors_nor_what_is_too_large),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
