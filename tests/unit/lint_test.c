// The edges of the rules. Each rule's plain case is an example in docs/diagnostics/lint.md.
#include "template_testing.h"

#include "lint/lint.h"

// `binding` is a name that the script declares, or NULL.
static const char *warnings(const char *template, const char *binding) {
    static const vtc_options options = {.dev = true};
    const Element *root = parse_with(&options, template);
    Component component = {0};
    if (binding != NULL)
        table_add(&unit.arena, &component.bindings, str_from(binding))->number =
            BINDING_SETUP_CONST;
    lint_template(&unit, root, &component);
    return diagnostics();
}

static void marks_the_mistake(void **state) {
    (void)state;
    static Pair pairs[] = {
        {"<p v-for=\"{ a } in b\" v-if=\"c &amp;&amp; a\"/>", "if-reads-alias(a)"},
        {"<p v-if=\"a\"/><p v-else-if=\"b\"/><p v-else-if=\"a\"/>", "repeated-condition(a)"},
        {"<p v-elseIf=\"a\" v-fro=\"b\"/>",
         "misspelt-directive(v-elseIf) misspelt-directive(v-fro)"},
        {"<p v-for=\"a in b\"><i v-for=\"c in a\" v-memo=\"[c]\"/></p>", "cache-in-loop(v-memo)"},
        {"<p @keyup.13=\"a\" @keyup.pageUp=\"a\"/>", "vue2-modifier(13) useless-modifier(pageUp)"},
        {"<p @click.enter=\"a\"/>", "useless-modifier(enter)"},
        {"<p :a=\"location.href\">{{ { window } }}</p>",
         "browser-global(location) browser-global(window)"},
        {"<table><template v-if=\"a\"><tr/></template></table>", "invalid-nesting(<tr)"},
        {"<p a=\"b\" <img c=\"d\"></p>", "stray-punctuation(<img)"},
        {"<p :a=\"b | c(1)\"/>", "vue2-filter(c)"},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        assert_string_equal(warnings(pairs[i][0], NULL), pairs[i][1]);
}

static void passes_working_code(void **state) {
    (void)state;
    static const char *const templates[] = {
        "<p v-for=\"a in b\"><i v-for=\"a in a.c\" v-if=\"a.c\"/></p>",
        "<p v-if=\"a\"/><p v-if=\"a\"/><p v-if=\"(a = b)\"/>",
        "<p v-for=\"a in b\" v-memo=\"[a]\">{{ a }}</p><i v-once>{{ c }}</i>",
        "<C><template v-for=\"a in b\" #[a]><i v-once>{{ a }}</i></template></C>",
        "<p @click=\"a(); { const b = 1; c(b) }\"/>",
        "<p v-test v-focus.any @keyup.1.page-up=\"a\" @click.right.exact=\"a\"/>",
        "<C v-model.any=\"a\" v-slot=\"{ window }\">{{ window.id }} {{ location.name }}</C>",
        "<p class=\"a\" :class=\"b\" value=\"c\" :value.prop=\"d\" slot=\"e\"/>",
        "<p :a=\"b | MASK\" :c=\"d | 0\" :e=\"(f | g)\"/>",
        "<component v-bind=\"a\"/><template id=\"b\"><p/></template>",
        "<p v-pre a=\"{{ b }}\"/><svg><a><a/></a></svg><table><Row/></table>",
    };
    for (size_t i = 0; i < COUNT_OF(templates); i++)
        assert_string_equal(warnings(templates[i], NULL), "");
}

static void respects_the_script(void **state) {
    (void)state;
    static Pair pairs[] = {{"<p :a=\"window.b\"/>", "window"},
                           {"<H1/>", "H1"},
                           {"<p v-modal/>", "vModal"},
                           {"<p :a=\"b | c\"/>", "c"},
                           {"<p v-for=\"a in b\" v-if=\"a\"/>", "a"}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        assert_string_not_equal(warnings(pairs[i][0], NULL), "");
        assert_string_equal(warnings(pairs[i][0], pairs[i][1]), "");
    }
}

static void allows_one_code_on_one_element(void **state) {
    (void)state;
    static Pair pairs[] = {
        {"<!-- vtc-allow upper-case-tag -->\r\n<!-- why --> <H1><H2/></H1><H3/>",
         "upper-case-tag(<H2) upper-case-tag(<H3)"},
        {"<!--vtc-allow vue2-filter, browser-global--><p><b/>{{ window | a }}</p>", ""},
        {"<!-- vtc-allow upper-case --><H1/>", "upper-case-tag(<H1)"},
        {"<!-- upper-case-tag --><H1/>", "upper-case-tag(<H1)"},
        {"<p v-for=\"a in b\"><!-- vtc-allow cache-in-loop --><i v-once><b :a/></i></p>", ""},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        assert_string_equal(warnings(pairs[i][0], NULL), pairs[i][1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(marks_the_mistake),
        cmocka_unit_test(passes_working_code),
        cmocka_unit_test(respects_the_script),
        cmocka_unit_test(allows_one_code_on_one_element),
    };
    return cmocka_run_group_tests(tests, NULL, free_unit);
}
