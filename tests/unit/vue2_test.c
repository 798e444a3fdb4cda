// What the comparison with Vue cannot judge: where vtc differs on purpose, and where errors point.
#include "vue2/vue2.h"

#include <cmocka.h>

static int set_up(void **state) {
    *state = test_calloc(1, sizeof(Unit));
    return 0;
}

static int tear_down(void **state) {
    arena_free(&((Unit *)*state)->arena);
    test_free(*state);
    return 0;
}

// A source that starts with <template> is split as a .vue file. Gives "" after errors.
static const char *compile_with(Unit *unit, const vtc_options *options, const char *source) {
    unit_begin(unit, options);
    if (setjmp(unit->arena.escape) != ESCAPE_NONE) return "";
    unit_open(unit, "Test", source, strlen(source));
    Vue2Template template = {.span = {0, unit->source->text.length}};
    if (STR_STARTS(unit->source->text, "<template>"))
        template = (Vue2Template){vue2_split_blocks(unit)->content, true};
    Buffer code = buffer_new(&unit->arena, 16);
    vue2_generate(unit, template, &(Component){0}, &code);
    buffer_add_char(&code, '\0');
    return code.data;
}

static const char *compile(Unit *unit, const char *source) {
    static const vtc_options options = {.target = VTC_TARGET_VUE2, .dev = true};
    return compile_with(unit, &options, source);
}

static void expect_code(Unit *unit, const char *source, const char *part) {
    const char *code = compile(unit, source);
    if (strstr(code, part) == NULL) fail_msg("%s gives\n%s\nwithout %s", source, code, part);
}

// There is one diagnostic, and it marks this text of the source.
static void expect_only(Unit *unit, const char *source, const char *name, const char *marked) {
    compile(unit, source);
    if (unit->diagnostics.count != 1)
        fail_msg("%s gives %u diagnostics", source, unit->diagnostics.count);
    const Diagnostic *diagnostic = unit->diagnostics.items[0];
    assert_string_equal(code_info(diagnostic->code)->name, name);
    assert_string_equal(arena_copy(&unit->arena, source_slice(unit->source, diagnostic->span)).data,
                        marked);
    assert_non_null(diagnostic->help);
}

static char *repeated(const char *head, const char *item, size_t count, const char *tail) {
    char *text = test_malloc(strlen(head) + strlen(item) * count + strlen(tail) + 1);
    char *end = stpcpy(text, head);
    for (size_t i = 0; i < count; i++) end = stpcpy(end, item);
    stpcpy(end, tail);
    return text;
}

static void each_mode_has_its_frame(void **state) {
    const char *source = "<p>{{ a }}<b><i/></b></p>";
    vtc_options options = {.target = VTC_TARGET_VUE2, .mode = VTC_MODE_FUNCTION};
    assert_string_equal(
        compile_with(*state, &options, source),
        "return { render: function () {with(this){return _c('p',[_v(_s(a)),_m(0)])}}, "
        "staticRenderFns: [function () {with(this){return _c('b',[_c('i')])}}] }");
    options.mode = VTC_MODE_SCRIPT;
    assert_string_equal(compile_with(*state, &options, source),
                        "var render = function render(){var _vm=this,_c=_vm._self._c;"
                        "return _c('p',[_vm._v(_vm._s(_vm.a)),_vm._m(0)])\n}\n"
                        "var staticRenderFns = [function (){var _vm=this,_c=_vm._self._c;return "
                        "_c('b',[_c('i')])\n}]\n"
                        "return { render: render, staticRenderFns: staticRenderFns }");
}

static void sound_templates_compile_where_vue_breaks(void **state) {
    expect_code(*state, "<p @click=\"a() // why\"/>", "{_vm.a() // why\n}");
    expect_code(*state, "<p @a.ctrl.shift.alt.meta.exact=\"b++\"/>",
                "metaKey)return null;_vm.b++}");
    expect_code(*state, "<p a\\=\"b\"/>", "{\"a\\\\\":\"b\"}");
    expect_code(*state, "<p @toString=\"a\"/>", "{\"toString\":_vm.a}");
    expect_code(*state, "<p @[e].once=\"a\" v-on:[e].once=\"b\"/>",
                "[_vm._p(_vm.e,\"~\"),[function");
    expect_code(*state, "<p @a=\"({ b = 1 } = c)\"/>", "({ b: _vm.b = 1 } = _vm.c)");
    expect_code(*state, "<p @a=\"async function () {}\"/>", "{\"a\":async function () {}}");
    expect_code(*state, "<p v-if=\"a\"/><p v-else :b=\"c satisfies D\"/>", "{\"b\":_vm.c}");
    expect_code(*state, "<p> __render__ </p>", "\" __render__ \"");
    expect_code(*state, "<c><template #a=\"p: P\">{{ p! }}</template></c>",
                "function(p){return [_vm._v(_vm._s(p))]}");
}

// Vue 2 knows no scope but a function's and a block's, and its output shows it.
static void names_are_prefixed_by_vues_scopes(void **state) {
    expect_code(*state, "<p @a=\"b; for (let i of c) i\"/>", "for (let i of _vm.c) _vm.i}");
    expect_code(*state, "<p @a=\"b; let i; i\"/>", "let i; i}");
    expect_code(*state, "<p :a=\"package.name\"/>", "_vm.package.name");
}

static void javascript_that_is_no_typescript_compiles(void **state) {
    expect_code(*state, "<p :a=\"b ? c ? (d) : e => e : f\"/>",
                "_vm.b ? _vm.c ? (_vm.d) : e => e : _vm.f");
}

static void javascript_is_not_taken_for_type_arguments(void **state) {
    expect_code(*state, "<p :a=\"f(b < c, d > (e))\"/>", "_vm.f(_vm.b < _vm.c, _vm.d > (_vm.e))");
    expect_code(*state, "<p>{{ b < c > `d` }}</p>", "_vm._s(_vm.b < _vm.c > `d`)");
    expect_code(*state, "<p @a=\"b; c < d > (e)\"/>", "{_vm.b; _vm.c < _vm.d > (_vm.e)}");
    expect_code(*state, "<c #a=\"{ b = c < d > (e) }\">{{ b }}</c>",
                "function({ b = _vm.c < _vm.d > (_vm.e) }){return [_vm._v(_vm._s(b))]}");
    expect_code(*state, "<p :a=\"f<B, C>(d) < e > (g)\"/>", "_vm.f(_vm.d) < _vm.e > (_vm.g)");
    expect_only(*state, "<p @a=\"{} < {} > -b\"/>", "invalid-expression", "<");
}

static void code_that_cannot_be_valid_is_an_error(void **state) {
    expect_only(*state, "<input v-model=\"\">", "missing-value", "v-model=\"\"");
    expect_only(*state, "<input v-model=\"a?.b\">", "model-not-assignable", "a?.b");
    expect_only(*state, "<p v-bind/>", "missing-value", "v-bind");
    expect_only(*state, "<p>{{{ a }}}</p>", "invalid-expression", "{ a");
    expect_only(*state, "<c :a.sync=\"b + 1\"/>", "model-not-assignable", "b + 1");
    expect_only(*state, "<p :a=\"b, 1\"/>", "invalid-expression", "b, 1");
    expect_only(*state, "<p><b v-for=\"package in all\"/></p>", "invalid-expression", "package");
}

static void errors_point_into_the_original_file(void **state) {
    expect_only(*state, "<p>&lt;é {{ a &amp;&amp; b c }}</p>", "invalid-expression", "c");
    expect_only(*state, "<p :a=\"b &lt; c d | e\"/>", "invalid-expression", "d");
    expect_only(*state, "<p :a=\"b | c(d e)\"/>", "invalid-expression", "e");
    expect_only(*state, "<template>\r\n  <p :a=\"[\r\n    b,\r\n    c d]\"/>\r\n</template>",
                "invalid-expression", "d");
    expect_only(*state, "<p :[a+*b].prop=\"c\"/>", "invalid-expression", "*");
    expect_only(*state, "<p :a=\"b as C\"/>", "invalid-expression", " as C");
}

static void one_mistake_gives_one_message(void **state) {
    expect_only(*state, "<div><p><b><!-- a</b></p></div>", "missing-end-tag", "<b");
    expect_only(*state, "<input :type=\"t\" v-model=\"a b\">", "invalid-expression", "b");
    expect_only(*state, "<input type=\"radio\" :value=\"a b\" v-model=\"c\">", "invalid-expression",
                "b");
    expect_only(*state, "<a/><b/><i/>", "multiple-roots", "<b");
}

static void a_comment_allows_a_warning(void **state) {
    expect_only(*state, "<p><b>{{ a | 0 }}</b></p>", "pipe-as-filter", "| 0");
    compile(*state, "<p><!-- vtc-allow pipe-as-filter --><b>{{ a | 0 }}</b></p>");
    assert_int_equal(((Unit *)*state)->diagnostics.count, 0);
}

static void stripped_attributes_leave_no_trace(void **state) {
    const char *const globs[] = {"data-test*"};
    const vtc_options options = {.target = VTC_TARGET_VUE2, .strip_attributes = {globs, 1}};
    assert_non_null(strstr(compile_with(*state, &options,
                                        "<p data-test=\"a\" :data-test-id.prop=\"b\" "
                                        "@data-test=\"c\"><b v-bind:data-test=\"d\"/></p>"),
                           "_c('p',{on:{\"data-test\":_vm.c}},[_c('b')])"));
}

static void limits_refuse_only_what_is_past_them(void **state) {
    const char *branch = "<b v-else-if=\"a\"/>";
    char *const sources[] = {
        repeated("<p><b v-if=\"a\"/>", branch, MAX_CHAIN, "</p>"),
        repeated("<p><b v-if=\"a\"/>", branch, MAX_CHAIN + 1, "</p>"),
        repeated("", "<b>", MAX_NESTING + 1, ""),
        repeated("<template><p>", "<br>", (size_t)2 * MAX_NESTING, "</p></template>")};
    const vtc_options options = {.target = VTC_TARGET_VUE2};
    const Unit *unit = *state;
    assert_string_not_equal(compile_with(*state, &options, sources[0]), "");
    compile_with(*state, &options, sources[1]);
    assert_int_equal(unit->diagnostics.items[0]->code, CODE_LIMIT_CHAIN);
    expect_only(*state, sources[2], "limit-nesting", "<b");
    expect_code(*state, sources[3], "_c('br')])");
    for (size_t i = 0; i < COUNT_OF(sources); i++) test_free(sources[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mode_has_its_frame),
        cmocka_unit_test(sound_templates_compile_where_vue_breaks),
        cmocka_unit_test(names_are_prefixed_by_vues_scopes),
        cmocka_unit_test(javascript_that_is_no_typescript_compiles),
        cmocka_unit_test(javascript_is_not_taken_for_type_arguments),
        cmocka_unit_test(code_that_cannot_be_valid_is_an_error),
        cmocka_unit_test(errors_point_into_the_original_file),
        cmocka_unit_test(one_mistake_gives_one_message),
        cmocka_unit_test(a_comment_allows_a_warning),
        cmocka_unit_test(stripped_attributes_leave_no_trace),
        cmocka_unit_test(limits_refuse_only_what_is_past_them),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
