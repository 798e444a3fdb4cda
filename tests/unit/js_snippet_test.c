#include "arena_testing.h"

#include "js/parse.h"

static JsSnippet parsed(const char *text, JsGoal goal, bool strict) {
    JsSnippet snippet;
    const JsError *error = js_parse_snippet(&arena, embedded(text), goal, strict, &snippet);
    if (error != NULL) fail_msg("%s: %s", text, error->message);
    return snippet;
}

// The text without its types, and with `_.` before each free name that is no global.
static const char *printed(const char *text, JsGoal goal) {
    const JsSnippet snippet = parsed(text, goal, true);
    Buffer output = buffer_new(&arena, 64);
    uint32_t end = 0;
    for (uint32_t i = 0; i < snippet.mark_count; i++) {
        const JsMark mark = snippet.marks[i];
        buffer_add(&output, str_between(text + end, text + mark.start));
        end = mark.start + mark.length;
        const Str marked = str_between(text + mark.start, text + end);
        if (mark.kind == JS_MARK_TYPE) {
            if (mark.replacement != 0) buffer_add_char(&output, mark.replacement);
            continue;
        }
        if (mark.kind == JS_MARK_SHORTHAND && !mark.is_global)
            buffer_add(&output, arena_concat(&arena, marked, STR(": ")));
        if (mark.kind != JS_MARK_OTHER && !mark.is_global) BUFFER_ADD(&output, "_.");
        buffer_add(&output, marked);
    }
    buffer_add(&output, str_from(text + end));
    return terminated(buffer_str(&output));
}

// The text that the error points at, or "accepted".
static const char *refused(const char *text, JsGoal goal, bool strict) {
    JsSnippet snippet;
    const JsError *error = js_parse_snippet(&arena, embedded(text), goal, strict, &snippet);
    if (error == NULL) return "accepted";
    assert_non_null(error->help);
    return terminated(str_between(text + error->span.start, text + error->span.end));
}

typedef const char *const Pair[2];

static void assert_printed(const Pair *pairs, size_t count, JsGoal goal) {
    for (size_t i = 0; i < count; i++) assert_string_equal(printed(pairs[i][0], goal), pairs[i][1]);
}

static void marks_free_names(void **state) {
    (void)state;
    static Pair pairs[] = {
        {"a", "_.a"},
        {"class", "_.class"},
        {"this.a", "this.a"},
        {"!a.b.c", "!_.a.b.c"},
        {"a.b.c.d.e.f.g.h.i.j", "_.a.b.c.d.e.f.g.h.i.j"},
        {"aNameOfMoreThanSixteenBytes.b", "_.aNameOfMoreThanSixteenBytes.b"},
        {"名前 + é", "_.名前 + _.é"},
        {"Math.max(a, require)", "Math.max(_.a, require)"},
        {"{ a, b: c, [d]: 1, Map }", "{ a: _.a, b: _.c, [_.d]: 1, Map }"},
        {"`a${b}` + /c/.source", "`a${_.b}` + /c/.source"},
        {"(a, { b = c }) => a + b + d", "(a, { b = _.c }) => a + b + _.d"},
        {"[a => a, a]", "[a => a, _.a]"},
        {"({ a = 1, b } = c)", "({ a: _.a = 1, b: _.b } = _.c)"},
        {"package + await", "_.package + _.await"},
    };
    assert_printed(pairs, COUNT_OF(pairs), JS_GOAL_EXPRESSION);
}

static void follows_vue_unless_its_output_would_be_invalid(void **state) {
    (void)state;
    static Pair pairs[] = {
        {"const a = 1; b(a)", "const a = 1; _.b(_.a)"},
        {"{ const a = 1; b(a) }", "{ const a = 1; _.b(a) }"},
        {"for (const a of b) a; a", "for (const a of _.b) a; _.a"},
        {"const { a = 1 } = b; c(a)", "const { a = 1 } = _.b; _.c(a)"},
        {"function (a) { b(a); c() }", "function (a) { _.b(a); _.c() }"},
        {"() => a;", "() => _.a"},
    };
    assert_printed(pairs, COUNT_OF(pairs), JS_GOAL_HANDLER);
}

static void erases_types_and_keeps_the_meaning(void **state) {
    (void)state;
    static Pair pairs[] = {
        {"(a as B<C>[])!.d", "(_.a).d"},
        {"<A>(a?: A, ...b: C[]): a is D => e<A>(a)", "(a, ...b) => _.e(a)"},
        {"(a)\n: B => a", "(a) => a"},
        {"(): object => a", "() => _.a"},
        {"async <A>\n(a) => a", "async (a) => a"},
        {"function (this: A, b) {}", "function ( b) {}"},
        {"a + b as C + d", "_.a + _.b + _.d"},
        {"a + b as C * d", "(_.a + _.b) * _.d"},
        {"-a as B ** 2", "(-_.a) ** 2"},
        {"() => <A>{ b }", "() => ({ b: _.b })"},
        {"typeof<A>b", "typeof _.b"},
        {"a+<B>+c", "_.a+ +_.c"},
        {"1!.toFixed()", "1 .toFixed()"},
        {"a as B\n[c];", "_.a;\n[_.c];"},
        {"if (a) type B = C; d", "if (_.a) ; _.d"},
        {"class { private a?: B = c; declare d: E }", "class { ;a = _.c; ; }"},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        const JsGoal goal =
            STR_STARTS(str_from(pairs[i][0]), "class") ? JS_GOAL_EXPRESSION : JS_GOAL_HANDLER;
        assert_string_equal(printed(pairs[i][0], goal), pairs[i][1]);
    }
}

static void tells_what_a_snippet_is(void **state) {
    (void)state;
    const JsTraits shapes = JS_IS_NAME | JS_IS_MEMBER | JS_IS_FUNCTION | JS_IS_ASSIGNABLE |
                            JS_IS_SEQUENCE | JS_IS_STATEMENTS | JS_ENDS_IN_COMMENT;
    static const struct {
        const char *text;
        JsGoal goal;
        JsTraits traits;
    } cases[] = {
        {"a", JS_GOAL_HANDLER, JS_IS_NAME | JS_IS_MEMBER | JS_IS_ASSIGNABLE},
        {"true", JS_GOAL_HANDLER, JS_IS_NAME},
        {"(a[b] as C)", JS_GOAL_HANDLER, JS_IS_MEMBER | JS_IS_ASSIGNABLE},
        {"a?.b.c", JS_GOAL_HANDLER, JS_IS_MEMBER},
        {"a, b", JS_GOAL_EXPRESSION, JS_IS_SEQUENCE},
        {"(a, b)", JS_GOAL_EXPRESSION, 0},
        {"() => { a; b }", JS_GOAL_HANDLER, JS_IS_FUNCTION},
        {"() => a; b", JS_GOAL_HANDLER, JS_IS_STATEMENTS},
        {"a; b // c", JS_GOAL_HANDLER, JS_IS_STATEMENTS | JS_ENDS_IN_COMMENT},
        {"a[';']", JS_GOAL_HANDLER, JS_IS_STATEMENTS},
        {"a[';']", JS_GOAL_UNPREFIXED_HANDLER, JS_IS_MEMBER | JS_IS_ASSIGNABLE},
        {"return a;", JS_GOAL_UNPREFIXED_HANDLER, JS_IS_STATEMENTS},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(parsed(cases[i].text, cases[i].goal, true).traits & shapes,
                         cases[i].traits);
    assert_true(parsed("Math.PI", JS_GOAL_EXPRESSION, true).traits & JS_HAS_DYNAMIC_IDENTIFIERS);
    assert_false(parsed("Math?.PI", JS_GOAL_EXPRESSION, true).traits & JS_HAS_DYNAMIC_IDENTIFIERS);
    assert_false(parsed("{ a: 1 }", JS_GOAL_EXPRESSION, true).traits & JS_HAS_IDENTIFIERS);
    assert_true(parsed("delete a", JS_GOAL_EXPRESSION, true).marks[0].needs_prefix);
    assert_false(parsed("delete a", JS_GOAL_EXPRESSION, false).marks[0].needs_prefix);
}

static void lists_parameters(void **state) {
    (void)state;
    const JsSnippet snippet = parsed("{ a, b: [c] = d }, ...e", JS_GOAL_PARAMETERS, true);
    assert_int_equal(snippet.declared_count, 3);
    assert_true(STR_IS(snippet.declared[1], "c"));
    assert_string_equal(refused("a, { a }", JS_GOAL_PARAMETERS, false), "a");
    assert_string_equal(refused("a) => (b", JS_GOAL_PARAMETERS, false), ")");
    assert_string_equal(refused("class", JS_GOAL_PARAMETERS, false), "class");
}

static void knows_whether_a_parameter_can_follow(void **state) {
    (void)state;
    static const char *const open[] = {"{ a, ...b }", "[...a]", "a = b / 2", "a: T /* , */", "a?"};
    static const char *const ended[] = {"...a", "a, ...b: T[]", "a,", "{ a }, /* */", "/* */"};
    for (size_t i = 0; i < COUNT_OF(open); i++)
        assert_false(parsed(open[i], JS_GOAL_PARAMETERS, true).traits & JS_ENDS_PARAMETERS);
    for (size_t i = 0; i < COUNT_OF(ended); i++)
        assert_true(parsed(ended[i], JS_GOAL_PARAMETERS, true).traits & JS_ENDS_PARAMETERS);
}

static void points_at_the_fault(void **state) {
    (void)state;
    static Pair pairs[] = {
        {"a) + (b", ")"},
        {"a b", "b"},
        {"a // b", "// b"},
        {"a—b", "—"},
        {"10px", "10px"},
        {"'a", "'a"},
        {"a?.b = 1", "a?.b"},
        {"a + b = c", "a + b"},
        {"{ a = 1 }", "a = 1"},
        {"{ is-open: a }", "is-"},
        {"(a, 1) => a", "1"},
        {"a ?? b || c", "a ?? b"},
        {"await a", "await"},
        {"import.meta.env", "import.meta"},
        {"new.target", "new.target"},
        {"super.a", "super"},
        {"this.#a", "#a"},
        {"/(a/", "(a"},
        {"/[z-a]/", "[z-a]"},
        {"/a/gg", "gg"},
        {"return a;", "return"},
        {"let a; let a", "a"},
        {"let $event;", "$event"},
        {"enum A {};", "enum"},
        {"a; break", "break"},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        assert_string_equal(refused(pairs[i][0], JS_GOAL_HANDLER, false), pairs[i][1]);
}

static void applies_strict_rules_only_to_modules(void **state) {
    (void)state;
    static Pair pairs[] = {
        {"017", "017"},          {"'\\1'", "'\\1'"},      {"package => 1", "package"},
        {"await => 1", "await"}, {"a => delete a", "a"},  {"arguments = 1", "arguments"},
        {"a() = 1", "a()"},      {"with (a) b;", "with"}, {"function (a, a) {}", "a"},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        assert_string_equal(refused(pairs[i][0], JS_GOAL_HANDLER, true), pairs[i][1]);
        assert_string_equal(refused(pairs[i][0], JS_GOAL_HANDLER, false), "accepted");
    }
}

static void has_limits(void **state) {
    (void)state;
    static const struct {
        const char *open, *close;
        JsErrorKind kind;
    } shapes[] = {
        {"(", ")", JS_ERROR_NESTING},
        {"[", "]", JS_ERROR_NESTING},
        {"`${", "}`", JS_ERROR_NESTING},
        {"(a = ", ")", JS_ERROR_NESTING},
        {"<T>(a = ", ")", JS_ERROR_NESTING},
        {"a + ", "", JS_ERROR_CHAIN},
        {"a < ", "", JS_ERROR_CHAIN},
        {"a ** ", "", JS_ERROR_CHAIN},
        {"a = ", "", JS_ERROR_CHAIN},
        {"a => ", "", JS_ERROR_CHAIN},
        {"a ? b : ", "", JS_ERROR_CHAIN},
        {"!", "", JS_ERROR_CHAIN},
        {"new ", "", JS_ERROR_CHAIN},
        {"", ".b", JS_ERROR_CHAIN},
        {"", "()", JS_ERROR_CHAIN},
        {"", " as T", JS_ERROR_CHAIN},
        {"class extends ", " {}", JS_ERROR_CHAIN},
    };
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        const int limit = shapes[i].kind == JS_ERROR_NESTING ? MAX_NESTING : MAX_CHAIN;
        parsed(repeated(shapes[i].open, "x", shapes[i].close, limit), JS_GOAL_EXPRESSION, true);
        JsSnippet snippet;
        const JsError *error = js_parse_snippet(
            &arena, embedded(repeated(shapes[i].open, "x", shapes[i].close, limit * 2)),
            JS_GOAL_EXPRESSION, true, &snippet);
        assert_true(error != NULL && error->kind == shapes[i].kind);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(marks_free_names),
        cmocka_unit_test(follows_vue_unless_its_output_would_be_invalid),
        cmocka_unit_test(erases_types_and_keeps_the_meaning),
        cmocka_unit_test(tells_what_a_snippet_is),
        cmocka_unit_test(lists_parameters),
        cmocka_unit_test(knows_whether_a_parameter_can_follow),
        cmocka_unit_test(points_at_the_fault),
        cmocka_unit_test(applies_strict_rules_only_to_modules),
        cmocka_unit_test(has_limits),
    };
    return cmocka_run_group_tests(tests, NULL, free_arena);
}
