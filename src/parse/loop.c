// The value of v-for: `(value, key, index) in source`. Vue cuts it up as text, before it parses
// any of it, and prints the aliases as the parameters of one function.
#include "parse/expression.h"
#include "parse/parser.h"

// Splits at the first `in` or `of` that has a space on each side and something after it.
static bool split_at_keyword(Str text, Str *aliases, Str *source) {
    const char *end = str_end(text);
    for (const char *at = text.data; (at = find_either(at, end, 'i', 'o')) + 3 < end; at++) {
        if (at[1] != (*at == 'i' ? 'n' : 'f')) continue;
        const Str before = str_between(text.data, at);
        const Str after = str_between(at + 2, end);
        *aliases = text_trim_end(before);
        if (aliases->length == before.length) continue;
        *source = text_trim_start(after);
        if (source->length != after.length) return source->length != 0;
    }
    return false;
}

// Cuts off what follows the last comma, unless that lies within a pattern.
static Str cut_last_alias(Str *aliases) {
    for (uint32_t i = aliases->length; i != 0; i--) {
        const char c = aliases->data[i - 1];
        if (c == '}' || c == ']') break;
        if (c != ',') continue;
        const Str last = str_after(*aliases, i);
        aliases->length = i - 1;
        return last;
    }
    return (Str){0};
}

static Expression *parse_part(Unit *unit, SourceCursor *cursor, Str part, JsGoal goal) {
    if (part.length == 0 || (part = text_trim(part)).length == 0) return NULL;
    const uint32_t start = (uint32_t)(part.data - cursor->text.data);
    const Span span = source_cursor_span(cursor, (Span){start, start + part.length});
    return parse_expression(unit, part, span, goal);
}

// A name that cannot collide with the `_`, `__`, `___` and `_cached` that Vue adds.
static bool is_plain_alias(const Expression *alias) {
    return alias->js.declared_count == 1 && alias->js.declared[0].length == alias->text.length &&
           alias->text.data[0] != '_';
}

static bool are_plainly_valid(const Expression *const aliases[3], bool has_memo) {
    if (aliases[1] == NULL && aliases[2] == NULL && !has_memo) return true;
    for (int i = 0; i < 3; i++) {
        if (aliases[i] == NULL) continue;
        if (!is_plain_alias(aliases[i])) return false;
        for (int j = 0; j < i; j++)
            if (aliases[j] != NULL && str_equal(aliases[j]->text, aliases[i]->text)) return false;
    }
    return true;
}

static bool is_slot_template(const Element *element) {
    return element->info->id == TAG_TEMPLATE && element_has(element, PROP_SLOT);
}

// Aliases that are each valid may still not be together: `(a, a)`, `(...a, b)`.
static void check_alias_list(Parser *parser, const Element *element, const Prop *prop) {
    const ForParts *parts = prop->for_parts;
    const Expression *const aliases[3] = {parts->value, parts->key, parts->index};
    const bool has_memo = element_has(element, PROP_MEMO) && !is_slot_template(element);
    if (are_plainly_valid(aliases, has_memo)) return;
    const uint32_t count = has_memo || aliases[2] != NULL ? 3 : 2;
    Buffer list = buffer_new(parser->arena, (size_t)prop->value.length + 64);
    for (uint32_t i = 0; i < count; i++) {
        if (i != 0) buffer_add_char(&list, ',');
        buffer_add(&list, aliases[i] != NULL ? aliases[i]->text : (Str){"___", i + 1});
    }
    if (has_memo) BUFFER_ADD(&list, ",_cached");
    memset(list.cursor, 0, SCAN_WIDTH);
    Expression joined = {.text = buffer_str(&list)};
    const JsError *error = try_expression(parser->unit, &joined, JS_GOAL_PARAMETERS);
    if (error == NULL) return;
    with_help(parser->unit,
              report(parser->unit, CODE_MALFORMED_FOR, prop->value_span,
                     "these aliases cannot be the parameters of one function: %s", error->message),
              "write `(value, key, index)`, each with a name of its own");
}

COLD static void report_malformed(Parser *parser, const Frame *frame, const Prop *prop) {
    const Element *element = frame->element;
    const bool has_condition = element_has(element, PROP_IF) ||
                               element_has(element, PROP_ELSE_IF) ||
                               element_has(element, PROP_ELSE);
    if (is_sfc_block(parser, frame) || parser->in_v_pre ||
        (is_slot_template(element) && (prop->value.data == NULL || has_condition)))
        return; // never read
    with_help(parser->unit,
              report(parser->unit, CODE_MALFORMED_FOR, prop->span, "%s",
                     prop->value.length == 0
                         ? "`v-for` has no value"
                         : "`v-for` needs `in` or `of` between its aliases and its source"),
              "write `v-for=\"item in items\"` or `v-for=\"(item, index) in items\"`");
}

void parse_for(Parser *parser, const Frame *frame, Prop *prop) {
    Str aliases;
    Str source;
    if (prop->value.length == 0 || !split_at_keyword(prop->value, &aliases, &source)) {
        report_malformed(parser, frame, prop);
        return;
    }
    aliases = text_trim_start(aliases);
    if (STR_STARTS(aliases, "(")) aliases = str_after(aliases, 1);
    if (str_ends_with(aliases, STR(")"))) aliases.length--;
    const Str last = cut_last_alias(&aliases);
    const Str middle = last.data != NULL ? cut_last_alias(&aliases) : last;

    Unit *unit = parser->unit;
    const uint32_t errors = unit->error_count;
    SourceCursor cursor = source_cursor(unit->source, prop->value, prop->value_span);
    ForParts *parts = prop->for_parts = ARENA_NEW(parser->arena, ForParts);
    parts->value = parse_part(unit, &cursor, aliases, JS_GOAL_PARAMETERS);
    if (middle.data != NULL) parts->key = parse_part(unit, &cursor, middle, JS_GOAL_PARAMETERS);
    *(middle.data != NULL ? &parts->index : &parts->key) =
        parse_part(unit, &cursor, last, JS_GOAL_PARAMETERS);
    parts->source = parse_part(unit, &cursor, source, JS_GOAL_EXPRESSION);
    if (unit->error_count == errors && !parser->in_v_pre)
        check_alias_list(parser, frame->element, prop);
}
