// Cuts a v-for value into its source and up to three aliases, by Vue 2's textual rules.
#include "vue2/parser.h"

#include "base/text.h"

// The first `in` or `of` with spaces on both sides, or NULL.
static const char *find_keyword(Str text) {
    for (uint32_t at = 1; at + 2 < text.length; at++) {
        const Str rest = str_after(text, at);
        if (!STR_STARTS(rest, "in") && !STR_STARTS(rest, "of")) continue;
        if (text_trim_end(str_slice(text, 0, at)).length != at &&
            text_trim_start(str_after(rest, 2)).length != rest.length - 2)
            return rest.data;
    }
    return NULL;
}

// Cuts off and returns what follows the last comma, unless a pattern closes after that comma.
static Str cut_last_alias(Str *aliases) {
    for (uint32_t at = aliases->length; at-- > 0;) {
        const char c = aliases->data[at];
        if (c == '}' || c == ']') break;
        if (c != ',') continue;
        const Str alias = str_after(*aliases, at + 1);
        aliases->length = at;
        return alias;
    }
    return (Str){0};
}

static void split_aliases(Str text, Str aliases[3]) {
    if (STR_STARTS(text, "(")) text = str_after(text, 1);
    if (str_ends_with(text, STR(")"))) text.length--;
    aliases[0] = text;
    const Str last = cut_last_alias(&text);
    if (last.data == NULL) return;
    const Str middle = cut_last_alias(&text);
    aliases[0] = text_trim(text);
    aliases[1] = text_trim(middle.data != NULL ? middle : last);
    if (middle.data != NULL && last.length != 0) aliases[2] = text_trim(last);
}

void v2_take_loop(V2Parser *parser, V2Element *element) {
    V2Attribute *attribute = v2_take_filled(element, V2_NAME_V_FOR);
    if (attribute == NULL) return;
    V2Value *value = &attribute->value;
    const char *keyword = find_keyword(value->text);
    if (keyword == NULL) {
        with_help(parser->unit,
                  report(parser->unit, CODE_MALFORMED_FOR, attribute->span,
                         "`v-for` has no `in` or `of` between an alias and a source"),
                  "write `item in items` or `(item, index) in items`");
        return;
    }
    V2Loop *loop = ARENA_NEW(parser->arena, V2Loop);
    loop->attribute = attribute;
    loop->source =
        v2_code(V2_CODE_PART, value, text_trim(str_between(keyword + 2, str_end(value->text))));
    split_aliases(text_trim(str_between(value->text.data, keyword)), loop->aliases);
    loop->parameters = v2_code(V2_CODE_PART, value, loop->aliases[0]);
    for (size_t i = 1; i < COUNT_OF(loop->aliases); i++) {
        const Str alias = loop->aliases[i];
        if (alias.length == 0) continue;
        loop->parameters = v2_derived(
            &loop->parameters, V2_JOIN(parser->arena, loop->parameters.text, STR(","), alias));
        loop->parameters.written.end = (uint32_t)(str_end(alias) - value->text.data);
    }
    v2_edit(parser->arena, element)->loop = loop;
}
