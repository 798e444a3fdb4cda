#include "js/snippet.h"

#include "js/grammar.h"
#include "js/marks.h"
#include "js/scope.h"

// A snippet, and how to read it.
typedef struct {
    Arena *arena;
    Str text;
    JsSyntax syntax;
    JsContext context;
} Reading;

static JsNode *run(JsParser *p, Reading reading, JsRule *rule) {
    js_begin(p, reading.arena, reading.text, reading.syntax);
    p->is_snippet = true;
    p->context = reading.context;
    p->leading_position = UINT32_MAX;
    return js_run(p, rule);
}

static void refuse_final_comment(JsParser *p) {
    if (at(p, JS_TOKEN_END) && p->final_comment != NULL)
        js_fail(p, (Span){(uint32_t)(p->final_comment - p->text), p->source.length},
                "a `//` comment cannot end an expression", "write it as `/* … */`");
}

static JsNode *whole_expression(JsParser *p) {
    JsNode *expression = js_any_expression(p);
    refuse_final_comment(p);
    return expression;
}

// Their root is an arrow function without a body.
static JsNode *whole_parameters(JsParser *p) {
    JsBuilder arrow = begin(p, JS_ARROW);
    js_parameter_list(p, &arrow, JS_TOKEN_END);
    JsScope scope;
    enter_scope(p, &scope, SCOPE_FUNCTION);
    js_declare_parameters(p, arrow.node);
    leave_scope(p);
    refuse_final_comment(p);
    return finish(p, arrow);
}

static JsTraits traits_of(const JsNode *root) {
    const JsNode *value = js_without_types(root);
    switch (value->kind) {
    case JS_IDENTIFIER:
        return js_is_named(value, STR("undefined")) ? JS_IS_ASSIGNABLE
                                                    : JS_IS_MEMBER | JS_IS_ASSIGNABLE;
    case JS_MEMBER:
        return value->flags & JS_IN_CHAIN ? JS_IS_MEMBER : JS_IS_MEMBER | JS_IS_ASSIGNABLE;
    case JS_FUNCTION:
    case JS_ARROW: return JS_IS_FUNCTION;
    case JS_PROGRAM: return JS_IS_STATEMENTS;
    default: return is_bare(root, JS_SEQUENCE) ? JS_IS_SEQUENCE : 0;
    }
}

// One expression, and the semicolons after it, which are left out.
static JsNode *lone_expression(JsParser *p) {
    JsNode *expression = js_any_expression(p);
    const uint32_t end = p->token.previous_end;
    if (traits_of(expression) != JS_IS_FUNCTION || !at(p, JS_TOKEN_SEMICOLON)) return expression;
    while (at(p, JS_TOKEN_SEMICOLON)) js_next(p);
    erase_since(p, end, 0);
    return expression;
}

static bool is_lone_function(const JsNode *program) {
    const JsNode *first = program->first;
    return first != NULL && first->kind == JS_EXPRESSION_STATEMENT &&
           traits_of(first->first) == JS_IS_FUNCTION;
}

// A handler that holds a `;`.
static JsNode *run_statements(JsParser *p, Reading reading, JsGoal goal) {
    if (goal == JS_GOAL_UNPREFIXED_HANDLER) {
        JsNode *value = run(p, reading, js_any_expression);
        if (value != NULL && (traits_of(value) & (JS_IS_MEMBER | JS_IS_FUNCTION))) return value;
        reading.context |= MAY_RETURN;
        return run(p, reading, js_program);
    }
    JsNode *program = run(p, reading, js_program);
    if (program != NULL && !is_lone_function(program)) return program;
    // `function () { a; b }` is no statement, yet plainly a handler.
    JsParser second;
    JsNode *value = run(&second, reading, lone_expression);
    if (value != NULL && traits_of(value) == JS_IS_FUNCTION) {
        *p = second;
        return value;
    }
    // The reading that got further knows better what was meant.
    if (program == NULL && value == NULL && second.error->span.start > p->error->span.start)
        p->error = second.error;
    return program;
}

static void list_parameters(Arena *arena, JsSnippet *snippet) {
    JsNodes names = {0};
    const JsNode *last = NULL;
    FOR_EACH_JS_ITEM (parameter, snippet->root) {
        js_bound_names(arena, parameter, &names);
        last = parameter;
    }
    if (last == NULL || last->span.end != snippet->root->span.end ||
        js_child(last, JS_ROLE_TARGET)->kind == JS_REST)
        snippet->traits |= JS_ENDS_PARAMETERS;
    Str *declared = ARENA_ARRAY(arena, Str, names.count);
    for (uint32_t i = 0; i < names.count; i++) declared[i] = js_text(names.items[i]);
    snippet->declared = declared;
    snippet->declared_count = names.count;
}

static const JsError *strict_name_error(Arena *arena, const JsNode *name) {
    JsError *error = ARENA_ARRAY(arena, JsError, 1);
    *error = (JsError){JS_ERROR_SYNTAX, name->span, "strict code cannot use this name here",
                       name->flags & JS_DELETED ? "`delete` takes a property, as in `delete a.b`"
                                                : "choose another name"};
    return error;
}

// Vue reads every snippet as sloppy TypeScript, whatever the component's language.
static JsSyntax syntax_for(JsGoal goal) {
    if (goal & JS_GOAL_JAVASCRIPT) return 0;
    return JS_SYNTAX_TYPESCRIPT | (goal & JS_GOAL_COMPARISONS ? JS_SYNTAX_COMPARISONS : 0);
}

static JsGoal plain_goal(JsGoal goal) {
    return goal & ~(JsGoal)(JS_GOAL_JAVASCRIPT | JS_GOAL_COMPARISONS);
}

OUT_OF_LINE const JsError *parse_fully(Arena *arena, Str text, JsGoal goal, bool strict,
                                       JsSnippet *snippet) {
    const Reading reading = {arena, text, syntax_for(goal), strict ? IN_STRICT_OUTPUT : 0};
    goal = plain_goal(goal);
    JsParser p;
    if (goal == JS_GOAL_PARAMETERS)
        snippet->root = run(&p, reading, whole_parameters);
    else if (goal != JS_GOAL_EXPRESSION && str_has_char(text, ';'))
        snippet->root = run_statements(&p, reading, goal);
    else
        snippet->root = run(&p, reading, whole_expression);
    if (snippet->root == NULL) return p.error;

    if (goal == JS_GOAL_PARAMETERS)
        list_parameters(arena, snippet);
    else
        snippet->traits = traits_of(snippet->root);
    if (p.final_comment != NULL) snippet->traits |= JS_ENDS_IN_COMMENT;
    const JsNode *invalid_name = js_mark_tree(arena, strict, snippet);
    if (invalid_name != NULL) return strict_name_error(arena, invalid_name);
    if (p.erasures.count != 0) js_merge_erasures(&p, snippet);
    return NULL;
}

const JsError *js_parse_snippet(Arena *arena, Str text, JsGoal goal, bool strict,
                                JsSnippet *snippet) {
    *snippet = (JsSnippet){0};
    if (plain_goal(goal) != JS_GOAL_PARAMETERS) {
        if (js_mark_plain(arena, text, snippet)) return NULL;
    } else if (js_is_identifier(text, strict)) {
        js_mark_lone_parameter(arena, text, snippet);
        return NULL;
    }
    return parse_fully(arena, text, goal, strict, snippet);
}
