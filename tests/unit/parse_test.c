#include "template_testing.h"

#include "parse/expression.h"

#include <stdio.h>

static const vtc_options defaults;

static void print_children(Buffer *out, const Element *parent) {
    FOR_EACH (const Node, node, parent->children) {
        if (node->kind == NODE_ELEMENT) {
            buffer_add(out, ((const Element *)node)->tag);
            buffer_add_char(out, '(');
            print_children(out, (const Element *)node);
            buffer_add_char(out, ')');
        } else if (node->kind == NODE_INTERPOLATION) {
            const Str code = ((const Interpolation *)node)->expression->text;
            buffer_add(out, arena_format(&unit.arena, "{%.*s}", STR_ARGS(code)));
        } else {
            const Str content = ((const TextNode *)node)->content;
            buffer_add(out, arena_format(&unit.arena, node->kind == NODE_TEXT ? "'%.*s'" : "!%.*s!",
                                         STR_ARGS(content)));
        }
    }
}

static const char *shape(const Element *root) {
    assert_string_equal(diagnostics(), "");
    Buffer out = buffer_new(&unit.arena, 64);
    print_children(&out, root);
    return terminated(&out);
}

static void builds_the_tree(void **state) {
    (void)state;
    static Pair pairs[] = {
        {" <a/>\n<b/> <i/> ", "a()b()' 'i()"},
        {"<p> a \r\n\t b&#32; c&nbsp;</p>", "p(' a b c\u00A0')"},
        {"a <!-- x --> b<!doctype html>c</br>d", "'a bcd'"},
        {"{{a<b}}\n{{ c &amp;&amp; d }}", "{a<b}' '{c && d}"},
        {"<pre>\r\n a\r\n  b</pre>", "pre(' a\n  b')"},
        {"<textarea>\n<b>&lt;{{ a }}</TEXTAREA>", "textarea('<b><'{a})"},
        {"<style>a<b &lt; {{ c }}</style>", "style('a<b &lt; {{ c }}')"},
        {"<svg><title><b/></title><![CDATA[<&lt;]]></svg>", "svg(title(b())'<&lt;')"},
        {"<svg><desc><i><b/></i></desc><g/><title><b/></title></svg>",
         "svg(desc(i(b()))g()title(b()))"},
        {"<p v-pre>{{ a }}</p>{{ b }}", "p('{{ a }}'){b}"},
        {"<div a=\"1\" </div><br>x", "div()br()'x'"},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        assert_string_equal(shape(parse_with(&defaults, pairs[i][0])), pairs[i][1]);
}

static void follows_the_options(void **state) {
    (void)state;
    const vtc_options options = {.comments = true,
                                 .whitespace = VTC_WHITESPACE_PRESERVE,
                                 .delimiter_open = "«",
                                 .delimiter_close = "»"};
    assert_string_equal(shape(parse_with(&options, "<a/>\n<!--c-->©  {{ a }}« b »")),
                        "a()' '!c!'©  {{ a }}'{b}");
}

static void gives_one_error_for_one_mistake(void **state) {
    (void)state;
    static Pair pairs[] = {
        {"<div><b><i>x</b></i></div>", "missing-end-tag(<i)"},
        {"<div><span>x</spna></div>", "unmatched-end-tag(</spna>)"},
        {"<div><textarea>x</div>", "missing-end-tag(<textarea)"},
        {"<div><a b=\"c\" <i>x</i></a></div>", "unmatched-end-tag(</i>)"},
        {"<div<p>x</p></div>", "unmatched-end-tag(</p>)"},
        {"<p><a :b=\"c d=\"e\">x</a></p>", "invalid-attribute-name(\"c d=\"e\")"},
        {"<p><a b=\"c>x</a><i d=\"e\"></i></p>", "invalid-attribute-name(\"c>x</a><i d=\"e\")"},
        {"<p><a :[b + c]=\"d\"/></p>", "invalid-attribute-name([b + c])"},
        {"<p><a b=\"c></a></p>", "unclosed-tag(<a b=\"c></a></p>)"},
        {"<p><!-- a</p>", "unclosed-comment(<!-- a</p>)"},
        {"<p>{{ a }</p><p>{{ b }}</p>", "unclosed-interpolation({{)"},
        {"<p>{{<b/></p>", "unclosed-interpolation({{)"},
        {"<p>{{ a + '}}' }}</p>", "invalid-expression(}})"},
        {"<p :a=\"b &amp;&amp; c d\"/>", "invalid-expression(d)"},
        {"<p v-for=\"(a, a) in b\"/>", "malformed-for((a, a) in b)"},
        {"<p v-for=\"(...a, b) in c\"/>", "malformed-for((...a, b) in c)"},
        {"<p v-for=\"(, _) in c\"/>", "malformed-for((, _) in c)"},
        {"<p v-on=\"{ a() { b; } }\"/>", "invalid-expression({ a() { b; } })"},
        {"<p a a></p></b>", "duplicate-attribute(a) unmatched-end-tag(</b>)"},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        parse_with(&defaults, pairs[i][0]);
        assert_string_equal(diagnostics(), pairs[i][1]);
    }
}

static void points_at_the_likely_cause(void **state) {
    (void)state;
    parse_with(&defaults, "<div>\n  <div>\n    <div>\n  </div>\n</div>");
    assert_int_equal(unit.diagnostics.items[0]->note_span.start, 18);
    parse_with(&defaults, "<p>\n<a b=\"c\"\n<i></i></a></p>");
    assert_int_equal(unit.diagnostics.items[0]->note_span.start, 4);
}

static void finds_a_repeat_among_many_attributes(void **state) {
    (void)state;
    char template[1024] = "<p";
    for (int i = 0; i < 100; i++) snprintf(strchr(template, '\0'), 8, " a%d", i);
    snprintf(strchr(template, '\0'), 8, " a57/>");
    parse_with(&defaults, template);
    assert_string_equal(diagnostics(), "duplicate-attribute(a57)");
}

static void limits_the_nesting(void **state) {
    (void)state;
    char template[(MAX_NESTING + 1) * 7 + 1] = "";
    for (int depth = MAX_NESTING; depth <= MAX_NESTING + 1; depth++) {
        char *at = template;
        for (int i = 0; i < 2 * depth; i++) at = stpcpy(at, i < depth ? "<b>" : "</b>");
        parse_with(&defaults, template);
        assert_string_equal(diagnostics(), depth == MAX_NESTING ? "" : "limit-nesting(<b)");
    }
}

// Cut anywhere, a page must parse as the same text does alone.
static void reads_nothing_past_its_span(void **state) {
    (void)state;
    const char page[] =
        "<p a  = 'b' v-c :[d].e=f/><br/> &amp;{{ g }} <!--h--><title>i</title>\n</p>";
    for (uint32_t length = 0; length < sizeof page; length++) {
        char alone[sizeof page];
        char expected[256];
        snprintf(alone, sizeof alone, "%.*s", (int)length, page);
        for (int pass = 0; pass < 2; pass++) {
            parse_with(&defaults, pass == 0 ? alone : page);
            unit.diagnostics.count = unit.error_count = 0;
            const Element *root = parse_template(&unit, (Span){0, length});
            const char *found = unit.error_count != 0 ? diagnostics() : shape(root);
            if (pass == 0) snprintf(expected, sizeof expected, "%s", found);
            assert_string_equal(found, expected);
        }
    }
}

static void maps_offsets_through_entities(void **state) {
    (void)state;
    const Element *root = parse_with(&defaults, "<p :a=\"'&eacute;&copy=' &lt; b\"/>");
    const Expression *code = ((const Element *)root->children)->props->expression;
    SourceCursor cursor = source_cursor(unit.source, code->text, code->span);
    assert_int_equal(source_cursor_seek(&cursor, code->text.length - 1), 29);
    assert_int_equal(source_cursor_seek(&cursor, 3), 16);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(builds_the_tree),
        cmocka_unit_test(follows_the_options),
        cmocka_unit_test(gives_one_error_for_one_mistake),
        cmocka_unit_test(points_at_the_likely_cause),
        cmocka_unit_test(finds_a_repeat_among_many_attributes),
        cmocka_unit_test(limits_the_nesting),
        cmocka_unit_test(reads_nothing_past_its_span),
        cmocka_unit_test(maps_offsets_through_entities),
    };
    return cmocka_run_group_tests(tests, NULL, free_unit);
}
