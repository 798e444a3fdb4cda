// Fails each allocation in turn. The linker's --wrap sends the library's calls here.
#include "api_support.h"

#include "base/common.h"

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);
void *__wrap_malloc(size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_realloc(void *memory, size_t size);

// Volatile, because a compiler assumes that malloc touches none of the program's variables.
static volatile long until_failure = -1;

static bool fails(void) {
    return until_failure >= 0 && until_failure-- == 0;
}

void *__wrap_malloc(size_t size) {
    return fails() ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size) {
    return fails() ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *memory, size_t size) {
    return fails() ? NULL : __real_realloc(memory, size);
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

// Under AddressSanitizer every small allocation is a call, so a short input reaches them all.
#if CHECKS_ADDRESSES
enum { ROWS = 2 };
#else
enum { ROWS = 600 };
#endif

static char text[ROWS * 128 + 1024];

static const char *repeated(const char *head, const char *row, const char *tail) {
    char *at = stpcpy(text, head);
    for (int i = 0; i < ROWS; i++) at = stpcpy(at, row);
    stpcpy(at, tail);
    return text;
}

static void assert_same(const vtc_result *result, const vtc_result *expected) {
    assert_int_equal(result->status, expected->status);
    assert_int_equal(result->diagnostic_count, expected->diagnostic_count);
    if (expected->code != NULL) assert_string_equal(result->code, expected->code);
    if (expected->map != NULL) assert_string_equal(result->map, expected->map);
}

static void fail_each(void **state, vtc_input input, vtc_options options, vtc_status status) {
    const vtc_result *expected = vtc_compile(*state, &input, &options);
    assert_int_equal(expected->status, status);
    int refusals = 0;
    bool has_failed = true;
    for (long nth = 0; has_failed; nth++) {
        until_failure = nth;
        vtc_compiler *compiler = vtc_compiler_new(&options);
        if (compiler == NULL) continue;
        vtc_compiler_set_cache(compiler, 1 << 24);
        const vtc_result *result = vtc_compile(compiler, &input, NULL);
        has_failed = until_failure < 0;
        until_failure = -1;
        if (result->status == VTC_OUT_OF_MEMORY) {
            assert_null(result->code);
            refusals++;
        } else {
            assert_same(result, expected);
        }
        assert_same(vtc_compile(compiler, &input, NULL), expected);
        vtc_compiler_free(compiler);
    }
    assert_true(refusals >= 2);
}

static void a_component(void **state) {
    const vtc_input input = input_of(
        "A.vue",
        repeated(
            "<script setup lang=\"ts\">interface P { a: 1 }\ndefineProps<Partial<P>>()</script>"
            "<style scoped>p { color: v-bind(a) }</style><template>",
            "<Row v-for=\"b in a\" #default=\"{ c }\"><img src=\"./a.png\" :alt=\"c + b\"></Row>",
            "</template>"));
    fail_each(state, input, (vtc_options){.source_map = true}, VTC_OK);
    fail_each(state, input, (vtc_options){.ssr = true, .dev = true}, VTC_OK);
}

static void a_page(void **state) {
    const vtc_input input =
        input_of("a.html", repeated("<div id=\"app\">", "<p :a=\"'<!--'\">{{ b }}</p>", "</div>"));
    vtc_options options = {.mode = VTC_MODE_SCRIPT, .select = STRINGS("app")};
    fail_each(state, input, options, VTC_OK);
    options.target = VTC_TARGET_VUE2;
    fail_each(state, input, options, VTC_OK);
}

static void errors(void **state) {
    fail_each(state,
              input_of("a.html", repeated("", "\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n<p :a=\"+\"/>", "")),
              (vtc_options){0}, VTC_ERRORS);
}

static void count_unfinished(vtc_element *element, const vtc_prop *directive, void *count) {
    (void)directive;
    ++*(int *)count;
    vtc_element_bind(element, vtc_text_of("title"), vtc_text_of("a + b"));
    --*(int *)count;
}

static void a_transform_always_returns(void **state) {
    int unfinished = 0;
    const vtc_transform transform = {NULL, count_unfinished, &unfinished};
    fail_each(state, input_of("a.html", repeated("", "<p/>", "")),
              (vtc_options){.transforms = {&transform, 1}}, VTC_OK);
    assert_int_equal(unfinished, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        API_TEST(a_component),
        API_TEST(a_page),
        API_TEST(errors),
        API_TEST(a_transform_always_returns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
