#include "api_support.h"

#include <stdio.h>

// For the client, for the server, and with a source map and warnings.
static void assert_compiles_like(void **state, vtc_options options, const char *text,
                                 const char *written_out) {
    for (int variant = 0; variant < 3; variant++) {
        options.ssr = variant == 1;
        options.source_map = options.dev = variant == 2;
        const char *plain =
            compile(state, written_out, &(vtc_options){.ssr = options.ssr, .dev = options.dev})
                ->code;
        char *expected = strdup(plain != NULL ? plain : "no code");
        const char *code = compile(state, text, &options)->code;
        assert_string_equal(code != NULL ? code : "errors", expected);
        free(expected);
    }
}

#define WITH(...) ((vtc_options){.transforms = {&(vtc_transform){__VA_ARGS__}, 1}})

static void bind_as(vtc_element *element, const vtc_prop *directive, void *data) {
    (void)data;
    vtc_element_bind(element, vtc_prop_name(directive), vtc_prop_value(directive));
    vtc_element_remove_prop(element, directive);
}

static void set_as(vtc_element *element, const vtc_prop *directive, void *data) {
    (void)data;
    vtc_element_set_attribute(element, vtc_prop_name(directive), vtc_prop_value(directive));
    vtc_element_remove_prop(element, directive);
}

static void drop_prop(vtc_element *element, const vtc_prop *directive, void *data) {
    (void)data;
    vtc_element_remove_prop(element, directive);
}

static void drop_element(vtc_element *element, const vtc_prop *directive, void *data) {
    (void)directive, (void)data;
    vtc_element_remove(element);
}

static void adds_bindings(void **state) {
    const vtc_options options = WITH("as", bind_as, NULL);
    assert_compiles_like(state, options, "<p v-as:title=\"a &lt; b\" v-as:class=\"c\"/>",
                         "<p :title=\"a < b\" :class=\"c\"/>");
    assert_compiles_like(state, options, "<p v-for=\"a in b\" :key=\"old\" v-as:key=\"a.id\"/>",
                         "<p v-for=\"a in b\" :key=\"a.id\"/>");
    assert_compiles_like(state, WITH("bind", bind_as, NULL), "<p :a=\"b\"/>", "<p :a=\"b\"/>");
}

static void adds_attributes(void **state) {
    const vtc_options options = WITH("as", set_as, NULL);
    assert_compiles_like(state, options, "<p class=\"old\" v-as:class=\"a  -b\" v-as:ref=\"r\"/>",
                         "<p class=\"a  -b\" ref=\"r\"/>");
    assert_compiles_like(state, options, "<p v-as:style=\"a ? b : c\"/>",
                         "<p style=\"a ? b : c\"/>");
    assert_compiles_like(state, options, "<tr v-as:is=\"'' ? vue : a\"/>",
                         "<tr is=\"'' ? vue : a\"/>");
}

static void an_element_changes_kind_with_its_props(void **state) {
    assert_compiles_like(state, WITH("if", drop_prop, NULL), "<template v-if=\"a\">b</template>",
                         "<template>b</template>");
    assert_compiles_like(state, (vtc_options){.strip_attributes = STRINGS("is")},
                         "<tr is=\"vue:row\"/>", "<tr/>");
}

static void removes_elements(void **state) {
    const vtc_options options = WITH("debug", drop_element, NULL);
    assert_compiles_like(state, options, "<p><a/> <b v-debug><i v-else/></b> <u/></p>",
                         "<p><a/> <u/></p>");
    assert_compiles_like(state, options, "<b v-debug/><b v-debug/>", "");
    assert_contains(compile(state, "<p>a<b v-debug/>c</p>", &options)->code, "\"a\" + \"c\"");
    assert_compiles_like(state, options, "<pre> <b v-debug/></pre>", "<pre> </pre>");
    assert_compiles_like(state, options, "<p>a <b v-debug/></p>", "<p>a </p>");
    assert_compiles_like(state, options, "<p>\n<b v-debug/> <u/> <b v-debug/>\n</p>",
                         "<p><u/></p>");
}

static void strips_attributes_and_bindings_only(void **state) {
    assert_compiles_like(state, (vtc_options){.strip_attributes = STRINGS("data-test*", "qa")},
                         "<p data-test :data-test-id=\"a\" v-bind:qa.prop=\"b\" @qa=\"c\" "
                         ":[qa]=\"d\" id=\"e\"><b qa/></p>",
                         "<p @qa=\"c\" :[qa]=\"d\" id=\"e\"><b/></p>");
}

enum { LOG_SIZE = 256 };

static void log_text(char *log, const char *before, vtc_text text) {
    const size_t used = strlen(log);
    snprintf(log + used, LOG_SIZE - used, "%s%.*s", before,
             text.data != NULL ? (int)text.length : 1, text.data != NULL ? text.data : "-");
}

static void log_element(vtc_element *element, const vtc_prop *directive, void *log) {
    assert_null(directive);
    log_text(log, "<", vtc_element_tag(element));
    for (const vtc_prop *prop = vtc_element_props(element); prop != NULL;
         prop = vtc_prop_next(prop)) {
        log_text(log, vtc_prop_has_modifier(prop, "stop") ? " !" : " ", vtc_prop_directive(prop));
        log_text(log, ":", vtc_prop_name(prop));
        log_text(log, "=", vtc_prop_value(prop));
    }
}

static void reads_elements_in_order(void **state) {
    char log[LOG_SIZE] = "";
    const vtc_transform transforms[] = {{"show", drop_prop, NULL}, {NULL, log_element, log}};
    compile(state,
            "<A b=\"&amp;\" c v-show=\"s\" @d.stop=\"e\"><i v-my-own:[f]/></A><u v-if=\"g\"/>",
            &(vtc_options){.transforms = {transforms, 2}});
    assert_string_equal(log, "<A -:b=& -:c=- !on:d=e<i my-own:-=-<u if:-=g");
}

static void complain(vtc_element *element, const vtc_prop *directive, void *severity) {
    vtc_element_report(element, directive, *(vtc_severity *)severity, "100%s wrong", "mend it");
}

static void reports(void **state) {
    vtc_severity severity = VTC_SEVERITY_ERROR;
    vtc_options options = WITH("x", complain, &severity);
    const vtc_result *result = compile(state, "\n<p v-x/>", &options);
    assert_int_equal(result->status, VTC_ERRORS);
    assert_only_diagnostic(result, "transform-error", 2, 4);
    assert_string_equal(result->diagnostics[0].message, "100%s wrong");
    severity = VTC_SEVERITY_WARNING;
    options.dev = true;
    result = compile(state, "\n<p v-x/>", &options);
    assert_int_equal(result->status, VTC_OK);
    assert_only_diagnostic(result, "transform-warning", 2, 4);
}

static void bind_text(vtc_element *element, const vtc_prop *directive, void *text) {
    (void)directive;
    vtc_element_bind(element, vtc_text_of("a"), vtc_text_of(*(const char **)text));
}

static void bad_expressions_are_errors_at_the_element(void **state) {
    const char *texts[] = {"a + very + long + expression + that + ends + badly +", " ", NULL,
                           "'\xFF'"};
    for (size_t i = 0; i < sizeof texts / sizeof texts[0]; i++) {
        const vtc_result *result =
            compile(state, "<p/>", &WITH(NULL, bind_text, (void *)&texts[i]));
        assert_int_equal(result->status, VTC_ERRORS);
        assert_in_range(result->diagnostics[0].range.end.offset, 0, 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        API_TEST(adds_bindings),
        API_TEST(adds_attributes),
        API_TEST(an_element_changes_kind_with_its_props),
        API_TEST(removes_elements),
        API_TEST(strips_attributes_and_bindings_only),
        API_TEST(reads_elements_in_order),
        API_TEST(reports),
        API_TEST(bad_expressions_are_errors_at_the_element),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
