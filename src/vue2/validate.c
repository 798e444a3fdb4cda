#include "vue2/validate.h"

#include "base/text.h"
#include "js/parse.h"
#include "vue2/handler_form.h"
#include "vue2/syntax.h"

typedef enum { AS_RESULT, AS_ARGUMENT, AS_VARIABLE, AS_PARAMETERS } Trial;

static const struct {
    Str before;
    Str after;
} TRIALS[] = {
    [AS_RESULT] = {STR_INIT("return "), STR_INIT("")},
    [AS_ARGUMENT] = {STR_INIT("_s("), STR_INIT(")")},
    [AS_VARIABLE] = {STR_INIT("var "), STR_INIT("=_")},
    [AS_PARAMETERS] = {STR_INIT("function _("), STR_INIT("\n){}")},
};

static const JsError *try_code(Arena *arena, Str text, Trial trial) {
    const JsNode *unused = NULL;
    return js_parse_program(arena, V2_JOIN(arena, TRIALS[trial].before, text, TRIALS[trial].after),
                            JS_SYNTAX_FUNCTION_BODY, &unused);
}

// The code is fine by itself, so the trial's own error would not tell why Vue 2 rejects it.
static void explain(Unit *unit, const V2Code *code, Trial trial, const JsSnippet *js,
                    JsError *error) {
    if (js->traits & JS_HAS_TYPES) {
        const JsMark *type = js->marks;
        while (type->kind != JS_MARK_TYPE) type++;
        error->span = (Span){type->start, type->start + type->length};
        error->message = "Vue 2 takes no TypeScript in a template";
        error->help = "remove the type, or move the expression into the script";
    } else if (trial == AS_VARIABLE) {
        error->message = arena_format(&unit->arena, "`%s` is neither a name nor a pattern",
                                      excerpt(unit, code->text))
                             .data;
        error->help = "write an alias as `item`, `{ id }` or `[first]`, without a default";
    } else if (text_trim_start(code->text).length != code->text.length) {
        error->message = "after a line break, Vue 2 reads this value as statements";
        error->help = "start it on the line of the attribute's name";
    }
}

static bool passes(Unit *unit, const V2Code *code, Trial trial, JsGoal goal) {
    const JsError *failure = try_code(&unit->arena, code->text, trial);
    if (failure == NULL) return true;
    JsError error = v2_shift_error(failure, TRIALS[trial].before.length, code->text.length);
    JsSnippet js = {0};
    const bool is_blank = text_trim(code->text).length == 0;
    const JsError *alone =
        is_blank ? NULL : v2_parse_snippet(&unit->arena, code->text, goal, false, &js);
    if (alone != NULL && goal != JS_GOAL_HANDLER) {
        error = *alone;
    } else if (alone == NULL) {
        explain(unit, code, trial, &js, &error);
    }
    if (goal == JS_GOAL_HANDLER && !(js.traits & JS_HAS_TYPES) &&
        try_code(&unit->arena, V2_JOIN(&unit->arena, STR(";"), code->text), AS_RESULT) == NULL) {
        error.message = "in Vue 2 a handler must start with an expression, not a statement";
        error.help = "move the code into a method, or write `condition && action()`";
    }
    v2_report_syntax(unit, code, &error, false);
    return false;
}

static void validate_loop(Unit *unit, const V2Loop *loop) {
    if (!passes(unit, &loop->source, AS_RESULT, JS_GOAL_EXPRESSION)) return;
    for (size_t i = 0; i < COUNT_OF(loop->aliases) && loop->aliases[i].data != NULL; i++) {
        const V2Code alias = v2_code(V2_CODE_PART, loop->source.origin, loop->aliases[i]);
        if (!passes(unit, &alias, AS_VARIABLE, JS_GOAL_PARAMETERS)) return;
    }
}

// Only in this spelling does Vue 2 try a slot's parameters as an expression.
static void validate_named_slot(Unit *unit, const V2Attribute *directive) {
    if (try_code(&unit->arena, directive->value.text, AS_RESULT) == NULL) return;
    with_help(unit,
              report(unit, CODE_INVALID_EXPRESSION, directive->value.span,
                     "here Vue 2 takes only parameters that also read as an expression"),
              "write the shorthand `#%s`",
              excerpt(unit, str_after(directive->name, sizeof "v-slot:" - 1)));
}

static void forbid_operator_call(Unit *unit, const V2Attribute *listener) {
    const Str word = v2_find_operator_call(&unit->arena, listener->value.text);
    if (LIKELY(word.data == NULL)) return;
    with_help(unit,
              report(unit, CODE_OPERATOR_AS_METHOD, listener->value.span,
                     "Vue 2 takes no `%.*s(…)` in a handler, even as a method's name",
                     STR_ARGS(word)),
              "give the method another name, or leave out the operator's parentheses");
}

static void validate_attribute(Unit *unit, const V2Element *element, V2Attribute *attribute) {
    const Str name = attribute->name;
    V2Value *value = &attribute->value;
    if (value->text.length == 0 || !v2_is_directive_name(name)) return;
    const bool is_listener = v2_argument_after(name, '@', STR("v-on:")).data != NULL;
    if (is_listener) forbid_operator_call(unit, attribute);
    // A line break after `return` would change what follows.
    const bool starts_plainly = (int8_t)value->text.data[0] > ' ' && value->text.data[0] != '/';
    if (value->verdict == V2_REPORTED ||
        (value->verdict == V2_SOUND && starts_plainly && attribute->known != V2_NAME_V_SLOT))
        return;
    const V2Code code = v2_whole(value);
    if (attribute->known == V2_NAME_V_FOR) {
        if (element->more->loop != NULL) validate_loop(unit, element->more->loop);
    } else if (name.data[0] == '#' || STR_IS(name, "v-slot")) {
        passes(unit, &code, AS_PARAMETERS, JS_GOAL_PARAMETERS);
    } else if (attribute->known == V2_NAME_V_SLOT) {
        validate_named_slot(unit, attribute);
    } else {
        passes(unit, &code, AS_RESULT, is_listener ? JS_GOAL_HANDLER : JS_GOAL_EXPRESSION);
    }
}

static void validate_text(Unit *unit, const V2Text *text) {
    if (text->value.verdict != V2_UNCHECKED) return;
    FOR_EACH (const V2Part, part, text->parts)
        if (part->code.kind != V2_CODE_STRING)
            passes(unit, &part->code, AS_ARGUMENT, JS_GOAL_EXPRESSION);
}

void v2_validate(Unit *unit, V2Element *root) {
    for (uint32_t i = 0; i < root->attribute_count; i++)
        validate_attribute(unit, root, &root->attributes[i]);
    for (uint32_t i = 0; i < root->child_count; i++) {
        V2Node *child = root->children[i];
        if (child->kind == V2_ELEMENT) v2_validate(unit, v2_as_element(child));
        if (child->kind == V2_INTERPOLATED_TEXT) validate_text(unit, (const V2Text *)child);
    }
}
