#include "arena_testing.h"

#include "html/attributes.h"
#include "html/entities.h"
#include "html/escape.h"
#include "html/tags.h"

static void decodes_entities(void **state) {
    (void)state;
    // As written, as text, and as an attribute.
    static const char *const rows[][3] = {
        {"&amp;&lt &bogus;&", "&< &bogus;&", "&< &bogus;&"},
        {"?a&copy=1&copyx&copy", "?a©=1©x©", "?a&copy=1&copyx©"},
        {"&notit;&notin;&notin&", "¬it;∉¬in&", "&notit;∉&notin&"},
        {"&CounterClockwiseContourIntegral;&nGt;", "∳≫\u20D2", "∳≫\u20D2"},
        {"&#65&#x1F600;&#128;&#x&#;", "A😀€&#x&#;", "A😀€&#x&#;"},
        {"&#0;&#xD800;&#4294967361;", "\uFFFD\uFFFD\uFFFD", "\uFFFD\uFFFD\uFFFD"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const Str text = str_from(rows[i][0]);
        assert_string_equal(terminated(html_decode_text(&arena, text)), rows[i][1]);
        assert_string_equal(terminated(html_decode_attribute(&arena, text)), rows[i][2]);
    }
}

static void escapes_text(void **state) {
    (void)state;
    Buffer out = buffer_new(&arena, 8);
    html_escape(&out, STR("<a b=\"c\">it's longer than one vector & é"));
    assert_string_equal(terminated(buffer_str(&out)),
                        "&lt;a b=&quot;c&quot;&gt;it&#39;s longer than one vector &amp; é");
}

static void classifies_names(void **state) {
    (void)state;
    assert_int_equal(tag_info(STR("keep-alive"))->id, TAG_KEEP_ALIVE);
    assert_int_equal(tag_info(STR("KeepAlive"))->id, TAG_KEEP_ALIVE);
    assert_int_equal(tag_info(STR("DIV"))->id, TAG_UNKNOWN);
    assert_true(tag_info(STR("col"))->flags & TAG_IS_TABLE_PART);
    assert_int_equal(tag_info(STR("keygen"))->flags & (TAG_IS_VOID | TAG_V2_VOID), TAG_V2_VOID);
    assert_int_equal(attribute_flags(STR("readonly")), ATTRIBUTE_IS_HTML | ATTRIBUTE_IS_BOOLEAN);
    assert_int_equal(attribute_flags(STR("viewbox")), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(decodes_entities),
        cmocka_unit_test(escapes_text),
        cmocka_unit_test(classifies_names),
    };
    return cmocka_run_group_tests(tests, NULL, free_arena);
}
