// The parts of `v-name:argument.modifier="value"`, and of its shorthands.
#include "js/parse.h"
#include "parse/expression.h"
#include "parse/parser.h"

static PropKind kind_by_name(Str name) {
    static const Word built_in[WORD_SLOTS] = {
        WORD('b', 'd', "bind", PROP_BIND), WORD('o', 'n', "on", PROP_ON),
        WORD('i', 'f', "if", PROP_IF),     WORD('e', 'f', "else-if", PROP_ELSE_IF),
        WORD('e', 'e', "else", PROP_ELSE), WORD('f', 'r', "for", PROP_FOR),
        WORD('s', 't', "slot", PROP_SLOT), WORD('m', 'l', "model", PROP_MODEL),
        WORD('s', 'w', "show", PROP_SHOW), WORD('h', 'l', "html", PROP_HTML),
        WORD('t', 't', "text", PROP_TEXT), WORD('o', 'e', "once", PROP_ONCE),
        WORD('m', 'o', "memo", PROP_MEMO), WORD('c', 'k', "cloak", PROP_CLOAK),
        WORD('i', 's', "is", PROP_IS),
    };
    const uint32_t kind = find_word(built_in, name);
    return kind != 0 ? (PropKind)kind : PROP_CUSTOM;
}

// A name cannot hold a space, so `:[a + b]` is cut short. The prop is stretched to its `]`, so that
// the rest does not pass for attributes.
COLD static void recover_open_bracket(Parser *parser, Prop *prop, const char *bracket) {
    const char *end = parser->base + prop->name_end;
    if (end == parser->end) return;
    const char *closer = end;
    while (closer < parser->end && strchr("]>\n\"", *closer) == NULL) closer++;
    const bool is_cut = peek(parser, closer) == ']';
    Unit *unit = parser->unit;
    Diagnostic *error = report(unit, CODE_INVALID_ATTRIBUTE_NAME,
                               span_of(parser, bracket, is_cut ? closer + 1 : end), "%s",
                               is_cut ? "a dynamic argument cannot hold a space, `=` or `/`"
                                      : "this `[` is never closed");
    with_help(unit, error, "%s",
              is_cut ? "leave it out, or move the expression into a computed property"
                     : "end the argument with `]`");
    if (is_cut) prop->name_end = offset_of(parser, closer + 1);
}

// The first dot outside brackets, or `end`. NULL after an error.
ALWAYS_INLINE const char *find_argument_end(Parser *parser, Prop *prop, const char *at,
                                            const char *end) {
    while ((at = find_either(at, end, '.', '[')) < end && *at == '[') {
        const char *closer = find_char(at, end, ']');
        if (closer == end) {
            recover_open_bracket(parser, prop, at);
            return NULL;
        }
        at = closer;
    }
    return at;
}

// Of a slot, the dots and what follows belong to the argument, as `suffix`.
static void set_dynamic_argument(Parser *parser, Prop *prop, Str argument, Str suffix) {
    const char *end = str_end(argument);
    // Vue drops the last character, even where it is no `]`.
    while (is_utf8_continuation(*--end)) continue;
    Expression *expression = prop->dynamic_argument = ARENA_NEW(parser->arena, Expression);
    expression->text = str_between(argument.data + 1, end);
    expression->span = span_of(parser, argument.data + 1, end);
    if (suffix.length == 0) return;
    const Str padded = arena_format(parser->arena, "%.*s%.*s%*s", STR_ARGS(expression->text),
                                    STR_ARGS(suffix), SCAN_WIDTH, "");
    expression->text = str_slice(padded, 0, padded.length - SCAN_WIDTH);
    expression->span.end = offset_of(parser, str_end(suffix));
}

static Modifier **add_modifier(Parser *parser, Modifier **link, Str name, Span span) {
    Modifier *modifier = *link = ARENA_ARRAY(parser->arena, Modifier, 1);
    *modifier = (Modifier){NULL, name, span};
    return &modifier->next;
}

// `at` is at the first dot, or at `end`.
static void parse_modifiers(Parser *parser, Modifier **link, const char *at, const char *end) {
    while (at < end) {
        const char *name = at + 1;
        at = find_char(name, end, '.');
        link = add_modifier(parser, link, str_between(name, at), span_of(parser, name, at));
    }
}

COLD static void report_nameless(Parser *parser, const Prop *prop) {
    with_help(parser->unit,
              report(parser->unit, CODE_INVALID_ATTRIBUTE_NAME, prop_name_span(prop),
                     "this directive has no name after its `v-`"),
              "add the name, as in `v-if` or `v-bind:title`");
}

bool parse_directive_name(Parser *parser, Prop *prop, Str name) {
    const char *end = str_end(name);
    const char *argument = name.data + 1;
    static const uint8_t shorthands['v' + 1] = {
        [':'] = PROP_BIND, ['.'] = PROP_BIND, ['@'] = PROP_ON, ['#'] = PROP_SLOT};
    PropKind kind = (PropKind)shorthands[(uint8_t)name.data[0]];
    Str directive = {0};
    bool has_argument = true;
    if (name.data[0] == 'v') {
        if (name.length < 2) return false; // the template ends here
        directive = str_between(name.data + 2, find_either(name.data + 2, end, ':', '.'));
        kind = kind_by_name(directive);
        has_argument = str_end(directive) < end && *str_end(directive) == ':';
        argument = str_end(directive) + has_argument;
    }
    const char *dot = has_argument ? find_argument_end(parser, prop, argument, end) : argument;
    const bool is_nameless = directive.data != NULL && directive.length == 0;
    if (UNLIKELY(parser->in_v_pre || is_nameless || dot == NULL)) {
        if (is_nameless && !parser->in_v_pre) report_nameless(parser, prop);
        prop->name = name;
        return false;
    }

    prop->kind = kind;
    const char *modifiers = kind == PROP_SLOT ? end : dot;
    if (argument < dot && *argument == '[')
        set_dynamic_argument(parser, prop, str_between(argument, dot), str_between(dot, modifiers));
    else if (argument < dot)
        prop->name = str_between(argument, modifiers);
    prop->key = (PropKey)(find_word(prop_keys, str_between(argument, dot)) * (kind == PROP_BIND));
    Modifier **link = &prop->modifiers;
    if (UNLIKELY(name.data[0] == '.'))
        link = add_modifier(parser, link, STR("prop"), span_of(parser, name.data, argument));
    parse_modifiers(parser, link, modifiers, end);
    if (kind != PROP_CUSTOM && kind != PROP_IS) return false;
    prop->directive_name = ARENA_ARRAY(parser->arena, Str, 1);
    *prop->directive_name = directive;
    return STR_IS(directive, "pre");
}

static JsGoal goal_of(const Parser *parser, const Prop *prop) {
    const JsGoal handler = parser->vue_parses_code ? JS_GOAL_HANDLER : JS_GOAL_UNPREFIXED_HANDLER;
    static const uint8_t goals[PROP_KIND_COUNT] = {[PROP_SLOT] = JS_GOAL_PARAMETERS};
    return (JsGoal)(goals[prop->kind] + handler * (prop->kind == PROP_ON));
}

static bool is_listener_object(const Prop *prop) {
    return ((prop->kind == PROP_ON) & (prop->name.data == NULL)) && prop->dynamic_argument == NULL;
}

ALWAYS_INLINE const JsError *try_value(Parser *parser, Prop *prop, JsGoal goal) {
    if (prop->value.length == 0 || is_blank_code(prop->value)) return NULL;
    Expression *value = prop->expression = ARENA_ARRAY(parser->arena, Expression, 1);
    value->text = prop->value;
    value->span = prop->value_span;
    return try_expression(parser->unit, value, goal);
}

bool try_directive_code(Parser *parser, Prop *prop) {
    if (prop->kind == PROP_ATTRIBUTE || prop->kind == PROP_FOR || prop->dynamic_argument != NULL ||
        is_listener_object(prop))
        return false;
    if (LIKELY(try_value(parser, prop, goal_of(parser, prop)) == NULL)) return true;
    prop->expression = NULL;
    return false;
}

// Whether the directive's value has no part in the output.
static bool ignores_value(PropKind kind) {
    return kind == PROP_ELSE || kind == PROP_ONCE || kind == PROP_CLOAK;
}

// Vue reads any v-on with a `;` as statements, even an object of listeners.
COLD static void check_listener_object(Parser *parser, const Expression *value) {
    const JsNode *program = NULL;
    if (!parser->vue_parses_code || !str_has_char(value->text, ';') ||
        js_parse_program(parser->arena, value->text, JS_SYNTAX_TYPESCRIPT, &program) == NULL)
        return;
    with_help(parser->unit,
              report(parser->unit, CODE_INVALID_EXPRESSION, value->span,
                     "a `v-on` that holds a `;` is read as statements, which this is not"),
              "move the object into the script, or give each event a `v-on` of its own");
}

void parse_directive_code(Parser *parser, const Frame *frame, Prop *prop) {
    Unit *unit = parser->unit;
    const Expression *argument = prop->dynamic_argument;
    if (UNLIKELY(argument != NULL) && !is_blank_code(argument->text))
        prop->dynamic_argument =
            parse_expression(unit, argument->text, argument->span, JS_GOAL_EXPRESSION);
    if (prop->kind == PROP_FOR) {
        parse_for(parser, frame, prop);
        return;
    }
    const bool is_object = is_listener_object(prop);
    const JsError *error =
        try_value(parser, prop, is_object ? JS_GOAL_EXPRESSION : goal_of(parser, prop));
    if (error != NULL && (parser->vue_parses_code || !ignores_value(prop->kind)))
        report_expression_error(unit, prop->expression, error);
    else if (is_object && prop->expression != NULL)
        check_listener_object(parser, prop->expression);
}
