#include "vue2/printer.h"

#include "js/parse.h"
#include "vue2/names.h"
#include "vue2/syntax.h"

static bool is_setup_binding(BindingKind kind) {
    return kind == BINDING_LITERAL_CONST ||
           (kind >= BINDING_SETUP_LET && kind <= BINDING_SETUP_REF);
}

// The marker to put before a name, or 0.
ALWAYS_INLINE char marker_for(const V2Printer *printer, Str name) {
    for (const V2Scope *scope = printer->scope; scope != NULL; scope = scope->outer) {
        const TableEntry *local = table_find(&scope->names, name);
        if (local != NULL && local->number != 0) return 0;
    }
    if (v2_is_global(name) || (printer->in_handler && STR_IS(name, "$event"))) return 0;
    if (printer->has_setup && is_setup_binding(component_binding(printer->component, name)))
        return V2_SETUP[0];
    return V2_VM[0];
}

void v2_print_name(V2Printer *printer, Str name) {
    const char marker = (char)(printer->prefixes ? marker_for(printer, name) : 0);
    if (marker != 0) buffer_add_char(&printer->draft, marker);
    buffer_add(&printer->draft, name);
}

void v2_declare(V2Printer *printer, V2Locals locals) {
    for (uint32_t i = 0; i < locals.count; i++) {
        table_add(printer->arena, &printer->scope->names, locals.names[i])->number++;
        printer->hides_helpers |= v2_is_like_helper(locals.names[i]);
    }
}

void v2_release(V2Printer *printer, V2Locals locals) {
    for (uint32_t i = 0; i < locals.count; i++)
        table_find(&printer->scope->names, locals.names[i])->number--;
}

// `text` starts `shift` bytes into what was parsed.
ALWAYS_INLINE void print_marked(V2Printer *printer, Str text, JsSnippet *js, uint32_t shift) {
    if (printer->prefixes && js->root != NULL && (shift != 0 || v2_may_differ_in_references(text)))
        v2_mark_references(printer->arena, js);
    Buffer *draft = &printer->draft;
    uint32_t done = 0;
    const uint32_t count = printer->prefixes || (js->traits & JS_HAS_TYPES) ? js->mark_count : 0;
    for (uint32_t i = 0; i < count; i++) {
        const JsMark *mark = &js->marks[i];
        const uint32_t start = mark->start - shift;
        if (mark->kind == JS_MARK_OTHER || mark->start < shift ||
            start + mark->length > text.length)
            continue;
        const Str marked = str_slice(text, start, start + mark->length);
        const bool is_type = mark->kind == JS_MARK_TYPE;
        const Str name = (js->traits & JS_HAS_ESCAPED_NAMES) && !is_type
                             ? js_decode_name(printer->arena, marked)
                             : marked;
        const char marker = (char)(!is_type && printer->prefixes ? marker_for(printer, name) : 0);
        if (!is_type && marker == 0) continue;
        buffer_add(draft, str_between(text.data + done, marked.data));
        done = start;
        if (UNLIKELY(mark->kind != JS_MARK_NAME)) {
            buffer_add(draft, is_type ? STR(V2_OMIT) : STR(V2_ADD));
            buffer_add(draft, marked);
            buffer_add(draft, is_type ? STR(V2_OMIT_END) : STR(": " V2_ADD_END));
        }
        if (!is_type) {
            buffer_add_char(draft, marker);
            continue;
        }
        done += mark->length;
        const char filler[] = {V2_ADD[0], mark->replacement, V2_ADD_END[0]};
        if (mark->replacement != 0) buffer_add(draft, (Str){filler, sizeof filler});
    }
    buffer_add(draft, str_after(text, done));
}

// Enough of each place for the parser to judge what is pasted there.
static const struct {
    Str before;
    Str after;
} SURROUNDINGS[] = {
    [V2_IN_PARENTHESES] = {STR_INIT("function(){return("), STR_INIT(")}")},
    [V2_AS_VALUE] = {STR_INIT("function(){return{a:"), STR_INIT("}}")},
    [V2_AS_ITEM] = {STR_INIT("function(){return["), STR_INIT("]}")},
    [V2_AS_ARGUMENT] = {STR_INIT("function(){return a("), STR_INIT(",0)}")},
    [V2_AS_LAST_ARGUMENT] = {STR_INIT("function(){return a("), STR_INIT(")}")},
    [V2_AS_RESULT] = {STR_INIT("function($event){return "), STR_INIT("}")},
    [V2_AS_BODY] = {STR_INIT("function($event){"), STR_INIT("}")},
    [V2_AS_PARAMETERS] = {STR_INIT("function("), STR_INIT("){}")},
};

static Str surrounded(Arena *arena, Str text, V2Place place, bool breaks_line) {
    return V2_JOIN(arena, SURROUNDINGS[place].before, text, breaks_line ? STR("\n") : STR(""),
                   SURROUNDINGS[place].after);
}

typedef struct {
    JsSnippet js;
    const JsError *error;
    bool ends_in_comment;
} Parsed;

static JsGoal in_own_language(const V2Printer *printer, JsGoal goal) {
    return printer->component->is_typescript ? goal : goal | JS_GOAL_COMPARISONS;
}

// TypeScript refuses a little that is JavaScript: in `a ? b ? (c) : d => e : f`, `d` looks like a
// type.
static const JsError *parse_in_either_language(const V2Printer *printer, Str text, bool strict,
                                               JsSnippet *js) {
    Arena *arena = printer->arena;
    const JsError *error =
        v2_parse_snippet(arena, text, in_own_language(printer, JS_GOAL_EXPRESSION), strict, js);
    if (error == NULL || v2_parse_snippet(arena, text, JS_GOAL_JAVASCRIPT, strict, js) == NULL)
        return NULL;
    return error;
}

static Parsed parse_in_place(const V2Printer *printer, Str text, V2Place place, bool strict) {
    Parsed parsed = {0};
    parsed.error = parse_in_either_language(printer, surrounded(printer->arena, text, place, false),
                                            strict, &parsed.js);
    if (parsed.error == NULL || str_find(text, STR("//")) == NULL) return parsed;
    parsed.ends_in_comment = true;
    parsed.error = parse_in_either_language(printer, surrounded(printer->arena, text, place, true),
                                            strict, &parsed.js);
    return parsed;
}

static const JsError *parse_alone(V2Printer *printer, Str text, JsGoal goal, JsSnippet *js) {
    static const JsError blank = {.message = "expected an expression"};
    if (UNLIKELY(text.length == 0)) return &blank;
    return v2_parse_snippet(printer->arena, text, in_own_language(printer, goal), printer->prefixes,
                            js);
}

static JsError misfit(Str text) {
    return (JsError){JS_ERROR_SYNTAX,
                     {0, text.length},
                     "only one expression fits here",
                     "remove the comma, or put brackets around the list"};
}

// Of the error in the code alone and the one in its place, the one that got further says more.
static JsError clearest_error(V2Printer *printer, Str text, V2Place place,
                              const JsError *in_place) {
    const bool is_handler = place == V2_AS_BODY || place == V2_AS_RESULT;
    const JsGoal goal = place == V2_AS_PARAMETERS ? JS_GOAL_PARAMETERS
                        : is_handler              ? JS_GOAL_HANDLER
                                                  : JS_GOAL_EXPRESSION;
    JsSnippet js;
    const JsError *alone = parse_alone(printer, text, goal, &js);
    if (alone == NULL && place == V2_AS_VALUE && (js.traits & JS_IS_SEQUENCE)) return misfit(text);
    const JsError inner = v2_shift_error(in_place, SURROUNDINGS[place].before.length, text.length);
    const bool got_further = is_handler && alone != NULL && inner.span.start > alone->span.start &&
                             inner.span.start < text.length;
    return alone == NULL || got_further ? inner : *alone;
}

static void refuse(V2Printer *printer, const V2Code *code, const JsError *error) {
    // Code made from several attributes fails with any of them, which has its own error.
    const bool may_be_echo = printer->unit->error_count != printer->errors_before_element;
    v2_report_syntax(printer->unit, code, error, may_be_echo);
}

// `package` is no variable in strict code, but `_vm.package` is a fine property.
static bool became_strict(V2Printer *printer, uint32_t start, V2Place place) {
    Buffer printed = buffer_new(printer->arena, 64);
    v2_write_out(&printed, str_after(buffer_str(&printer->draft), start));
    return parse_in_place(printer, buffer_str(&printed), place, true).error == NULL;
}

// For statements, and for whatever makes sense only together with the code around it. Returns the
// function that was put around it, or NULL after an error.
static const JsNode *print_in_place(V2Printer *printer, const V2Code *code, V2Place place) {
    const Str text = code->text;
    const Parsed strict = parse_in_place(printer, text, place, printer->prefixes);
    const bool retries = strict.error != NULL && printer->prefixes;
    Parsed parsed = retries ? parse_in_place(printer, text, place, false) : strict;
    const uint32_t start = buffer_length(&printer->draft);
    if (parsed.error == NULL) {
        print_marked(printer, text, &parsed.js, SURROUNDINGS[place].before.length);
        if (parsed.ends_in_comment) PRINT(printer, V2_ADD "\n" V2_ADD_END);
    }
    if (strict.error != NULL && (parsed.error != NULL || !became_strict(printer, start, place))) {
        const JsError error = clearest_error(printer, text, place, strict.error);
        refuse(printer, code, &error);
        return NULL;
    }
    const bool is_whole_function = place >= V2_AS_RESULT && parsed.js.root->kind == JS_FUNCTION;
    if (!is_whole_function && text.length != 0) {
        JsSnippet unused;
        v2_doubt(printer, code, parse_alone(printer, text, JS_GOAL_EXPRESSION, &unused));
    }
    return parsed.js.root;
}

// Whether a statement that starts so would be no expression.
static bool may_start_declaration(Str text) {
    return text.data[0] == '{' || text.data[0] == '/' || STR_STARTS(text, "function") ||
           STR_STARTS(text, "class") || STR_STARTS(text, "async") || STR_STARTS(text, "let");
}

ALWAYS_INLINE bool parse_and_print(V2Printer *printer, const V2Code *code, V2Place place) {
    const Str text = code->text;
    const bool may_be_statements = (place == V2_AS_BODY || place == V2_AS_RESULT) &&
                                   (may_start_declaration(text) || str_has_char(text, ';'));
    JsSnippet js;
    if (UNLIKELY(may_be_statements || parse_alone(printer, text, JS_GOAL_EXPRESSION, &js) != NULL ||
                 (place == V2_AS_VALUE && (js.traits & JS_IS_SEQUENCE)))) {
        print_in_place(printer, code, place);
        return false;
    }
    print_marked(printer, text, &js, 0);
    if (UNLIKELY(js.traits & JS_HAS_TYPES)) return false;
    if (code->kind == V2_CODE_WHOLE && code->origin->verdict == V2_UNCHECKED)
        code->origin->verdict = V2_SOUND;
    return true;
}

// It rises whenever printing keeps something that it has allocated.
ALWAYS_INLINE size_t things_kept(const V2Printer *printer) {
    return (size_t)(printer->draft.limit - printer->draft.data) + printer->doubts.count +
           printer->unit->diagnostics.count;
}

bool v2_print_code(V2Printer *printer, const V2Code *code, V2Place place) {
    if (code->kind == V2_CODE_STRING) {
        buffer_add_json(&printer->draft, code->text);
        return true;
    }
    if (place == V2_AS_BODY && code->text.length == 0) return true;
    Arena *arena = printer->arena;
    char *cursor = arena->cursor;
    const char *chunk_end = arena->limit;
    const size_t kept = things_kept(printer);
    const bool is_sound = parse_and_print(printer, code, place);
    // A syntax tree is many times its text, and is not needed again.
    if (arena->limit == chunk_end && things_kept(printer) == kept) arena->cursor = cursor;
    return is_sound;
}

static V2Locals parameters_of(Arena *arena, const JsNode *function) {
    JsNodes bound = {0};
    if (function != NULL && function->kind == JS_FUNCTION) {
        FOR_EACH_JS_ITEM (parameter, function) js_bound_names(arena, parameter, &bound);
    }
    Str *names = ARENA_ARRAY(arena, Str, bound.count);
    for (uint32_t i = 0; i < bound.count; i++) names[i] = js_text(bound.items[i]);
    return (V2Locals){names, bound.count};
}

V2Locals v2_print_parameters(V2Printer *printer, const V2Code *code) {
    V2Locals locals = {0};
    JsSnippet js;
    if (parse_alone(printer, code->text, JS_GOAL_PARAMETERS, &js) == NULL) {
        print_marked(printer, code->text, &js, 0);
        locals = (V2Locals){js.declared, js.declared_count};
    } else {
        locals = parameters_of(printer->arena, print_in_place(printer, code, V2_AS_PARAMETERS));
    }
    if (!printer->prefixes) return (V2Locals){0};
    v2_declare(printer, locals);
    return locals;
}

void v2_doubt(V2Printer *printer, const V2Code *code, const JsError *error) {
    VECTOR_PUSH(printer->arena, printer->doubts, ((V2Doubt){*code, error}));
}

void v2_settle_doubts(V2Printer *printer, Str render, Str statics) {
    if (LIKELY(printer->doubts.count == 0) || printer->unit->error_count != 0) return;
    Arena *arena = printer->arena;
    Buffer all = buffer_new(arena, render.length);
    v2_write_out(&all, V2_JOIN(arena, STR("["), render, STR(","), statics, STR("]")));
    const JsNode *unused = NULL;
    const JsError *error = js_parse_expression(
        arena, v2_seal(&all), JS_SYNTAX_GENERATED | (printer->prefixes ? JS_SYNTAX_MODULE : 0),
        &unused);
    if (error == NULL) return;
    const V2Doubt *doubt = printer->doubts.items;
    while (doubt->error == NULL && doubt != &printer->doubts.items[printer->doubts.count - 1])
        doubt++;
    JsError blamed = doubt->error != NULL ? *doubt->error : misfit(doubt->code.text);
    blamed.kind = error->kind;
    v2_report_syntax(printer->unit, &doubt->code, &blamed, false);
}
