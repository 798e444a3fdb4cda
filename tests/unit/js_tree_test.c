#include "arena_testing.h"

#include "js/parse.h"
#include "js/references.h"

static const JsSyntax typescript = JS_SYNTAX_MODULE | JS_SYNTAX_TYPESCRIPT;

static const JsNode *program(const char *text, JsSyntax syntax) {
    const JsNode *root = NULL;
    const JsError *error = js_parse_program(&arena, embedded(text), syntax, &root);
    if (error != NULL) fail_msg("%s: %s", text, error->message);
    return root;
}

static const JsNode *expression(const char *text) {
    const JsNode *root = NULL;
    assert_null(js_parse_expression(&arena, embedded(text), JS_SYNTAX_TYPESCRIPT, &root));
    return root;
}

// Leaves as their text, other nodes as their children in parentheses.
static void add_shape(Buffer *shape, const JsNode *node) {
    if (js_is_leaf(node)) {
        buffer_add(shape, js_text(node));
        return;
    }
    buffer_add_char(shape, '(');
    FOR_EACH_JS_CHILD (child, node) {
        assert_true(child->span.start >= node->span.start && child->span.end <= node->span.end);
        add_shape(shape, child);
        if (child->next != NULL) buffer_add_char(shape, ' ');
    }
    buffer_add_char(shape, ')');
}

static const char *shape_of(const JsNode *node) {
    Buffer shape = buffer_new(&arena, 64);
    add_shape(&shape, node);
    return terminated(buffer_str(&shape));
}

static void groups_by_precedence(void **state) {
    (void)state;
    static const char *const pairs[][2] = {
        {"a + b * c - d", "((a (b c)) d)"},
        {"a ** b ** c", "(a (b c))"},
        {"a || b && c | d", "(a (b (c d)))"},
        {"a = b ? c : d = e", "(a (b c (d e)))"},
        {"new a.b(c).d", "(((a b) c) d)"},
        {"a < b > c", "((a b) c)"},
        {"a<b>(c)", "(a ((b)) c)"},
        {"a >> b >= c", "((a b) c)"},
        {"a ? (b) : c => d", "(a b ((c) d))"},
        {"a ? (b) : c => d : e", "(a ((b) (c) d) e)"},
        {"a / b / c", "((a b) c)"},
        {"`a${b}c`", "(a b c)"},
        {"a as B | C & D[]", "(a ((B) ((C) ((D)))))"},
        {"\\u0061.\\u{62}", "(a b)"},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        assert_string_equal(shape_of(expression(pairs[i][0])), pairs[i][1]);
}

static void gives_children_their_roles(void **state) {
    (void)state;
    const JsNode *import = program("import A, { type b as c } from 'd'", typescript)->first;
    assert_string_equal(shape_of(import), "((A) (b c) 'd')");
    const JsNode *named = import->first->next;
    assert_true(named->kind == JS_IMPORT_NAMED && (named->flags & JS_TYPE_ONLY));
    assert_true(js_is_named(js_child(named, JS_ROLE_NAME), STR("c")));

    const JsNode *variables =
        program("const { a, b: [c] = d, ...e }: F = g<H>()", typescript)->first;
    assert_int_equal(variables->op, JS_TOKEN_CONST);
    JsNodes names = {0};
    js_bound_names(&arena, variables->first, &names);
    assert_true(names.count == 3 && js_is_named(names.items[2], STR("e")));
    assert_non_null(js_child(js_child(variables->first, JS_ROLE_VALUE), JS_ROLE_TYPE_ARGUMENTS));

    const JsNode *alias = program("type A = { [B in C as D]?: E }", typescript)->first;
    const JsNode *mapped = js_child(alias, JS_ROLE_TYPE);
    assert_true(mapped->kind == JS_TYPE_MAPPED && (mapped->flags & JS_OPTIONAL));
    assert_string_equal(shape_of(js_child(mapped, JS_ROLE_KEY)), "(D)");
}

static void checks_patterns_unless_in_a_script(void **state) {
    (void)state;
    const JsNode *root = NULL;
    assert_non_null(js_parse_program(&arena, embedded("/?/"), JS_SYNTAX_FUNCTION_BODY, &root));
    assert_null(js_parse_program(&arena, embedded("/?/"), JS_SYNTAX_MODULE, &root));
}

static void lets_generated_code_nest_deeper(void **state) {
    (void)state;
    const JsNode *root = NULL;
    const Str deep = embedded(repeated("a({ b: () => [", "c", "] })", 4 * MAX_NESTING));
    assert_non_null(js_parse_program(&arena, deep, 0, &root));
    assert_null(js_parse_program(&arena, deep, JS_SYNTAX_GENERATED, &root));
    const Str endless = embedded(repeated("class { a() { b = ", "c", " } }", 100000));
    assert_non_null(js_parse_expression(&arena, endless, JS_SYNTAX_GENERATED, &root));
}

static void reads_values(void **state) {
    (void)state;
    static const char *const strings[][2] = {
        {"'a\\n\\'\\x41\\101\\q'", "a\n'AAq"},
        {"'\\u00e9\\u{1F600}\\ud83d\\ude00'", "é😀😀"},
        {"'\\ud83d!'", "\uFFFD!"},
        {"'a\\\r\nb'", "ab"},
    };
    for (size_t i = 0; i < COUNT_OF(strings); i++)
        assert_string_equal(terminated(js_string_value(&arena, expression(strings[i][0]))),
                            strings[i][1]);
    assert_true(STR_IS(js_string_value(&arena, expression("`a\r\nb`")->first), "a\nb"));
}

static const char *listed(JsReferences references) {
    Buffer list = buffer_new(&arena, 64);
    for (uint32_t i = 0; i < references.count; i++)
        buffer_add(&list, js_text(references.items[i].identifier));
    return terminated(buffer_str(&list));
}

static void finds_free_names(void **state) {
    (void)state;
    // A program, what is free in it, and what Vue 2 takes as free.
    static const char *const cases[][3] = {
        {"a.b(c => c + d, { e: f })", "adf", "adf"},
        {"(function a() { a; b; { var b } })", "", "ab"},
        {"for (const a of b) a", "b", "ba"},
        {"try {} catch (a) { a }", "", "a"},
        {"[a, ...b] = c", "abc", "ac"},
        {"for (const { a } of b) a", "b", "b"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const JsNode *root = program(cases[i][0], 0);
        assert_string_equal(listed(js_free_references(&arena, root)), cases[i][1]);
        assert_string_equal(listed(js_vue2_references(&arena, root)), cases[i][2]);
    }
}

static void knows_names(void **state) {
    (void)state;
    assert_true(js_is_identifier_name(STR("class")) && js_is_identifier_name(STR("$é_1")));
    assert_false(js_is_identifier_name(STR("")) || js_is_identifier_name(STR("1a")) ||
                 js_is_identifier_name(STR("a—b")));
    assert_false(js_is_identifier(STR("class"), false) || js_is_identifier(STR("let"), true));
    assert_true(js_is_identifier(STR("let"), false) && js_is_identifier(STR("type"), true));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(groups_by_precedence),
        cmocka_unit_test(gives_children_their_roles),
        cmocka_unit_test(reads_values),
        cmocka_unit_test(finds_free_names),
        cmocka_unit_test(knows_names),
        cmocka_unit_test(lets_generated_code_nest_deeper),
        cmocka_unit_test(checks_patterns_unless_in_a_script),
    };
    return cmocka_run_group_tests(tests, NULL, free_arena);
}
