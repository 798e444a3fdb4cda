#include "transform/expression.h"

#include "base/buffer.h"
#include "transform/scope.h"

// Padded to one size, so that copying one takes no branch.
typedef struct {
    char text[15];
    uint8_t length;
} Prefix;

enum { NO_PREFIX = BINDING_KIND_COUNT };

#define PREFIX(literal)                                                                            \
    { literal, sizeof(literal) - 1 }
static const Prefix PREFIXES[NO_PREFIX + 1] = {
    [BINDING_NONE] = PREFIX("_ctx."),
    [BINDING_DATA] = PREFIX("$data."),
    [BINDING_PROPS] = PREFIX("$props."),
    [BINDING_PROPS_ALIASED] = PREFIX("$props['"),
    [BINDING_SETUP_LET] = PREFIX("$setup."),
    [BINDING_SETUP_CONST] = PREFIX("$setup."),
    [BINDING_SETUP_REACTIVE_CONST] = PREFIX("$setup."),
    [BINDING_SETUP_MAYBE_REF] = PREFIX("$setup."),
    [BINDING_SETUP_REF] = PREFIX("$setup."),
    [BINDING_OPTIONS] = PREFIX("$options."),
    [BINDING_LITERAL_CONST] = PREFIX("$setup."),
};

static bool is_lone_name(const GenExpression *expression, Role role) {
    return role != ROLE_PART && (expression->source->js.traits & JS_IS_NAME) != 0;
}

// A lone name has rules of its own: a local or a binding beats a global, and `require` is none.
static bool stays_global(const Transform *transform, GenExpression *result, Str name, Role role) {
    if (!is_lone_name(result, role) ||
        (result->outermost_local == NO_LOCAL && !STR_IS(name, "require") &&
         component_binding(transform->component, name) == BINDING_NONE))
        return true;
    result->gen.constancy = DYNAMIC;
    return false;
}

OUT_OF_LINE bool is_event_parameter(Str name, Role role) {
    return role == ROLE_STATEMENT && STR_IS(name, "$event");
}

// Returns the BindingKind that gives the name its prefix, or NO_PREFIX.
ALWAYS_INLINE uint32_t resolve_name(const Transform *transform, GenExpression *result,
                                    const JsMark *mark, Str name, Role role) {
    const uint32_t level = scope_level(transform, name);
    result->outermost_local = level < result->outermost_local ? level : result->outermost_local;
    if (UNLIKELY(mark->is_global) && stays_global(transform, result, name, role)) return NO_PREFIX;
    if (UNLIKELY(name.data[0] == '$') && is_event_parameter(name, role)) return NO_PREFIX;
    const bool is_bare = (mark->kind == JS_MARK_OTHER) | (level != NO_LOCAL);
    if (transform->component->bindings.count == 0 || is_bare) return is_bare * NO_PREFIX;
    const BindingKind binding = component_binding(transform->component, name);
    if ((binding == BINDING_SETUP_CONST || binding == BINDING_LITERAL_CONST) &&
        is_lone_name(result, role))
        result->gen.constancy = UNCHANGING;
    return binding;
}

static COLD void doubt_bare_name(Transform *transform, const Expression *source) {
    doubt(transform, source->span, "a name in this expression is valid only as a property",
          "reach it through an object, as in `$props.class`");
}

// Follows the prefix of a prop that the script knows under another name.
static COLD char *put_prop_key(const Transform *transform, Buffer *code, char *to, Str name,
                               size_t room) {
    const TableEntry *alias = table_find(&transform->component->prop_aliases, name);
    code->cursor = to;
    buffer_add_string_content(code, alias != NULL ? *(const Str *)alias->pointer : name, '\'');
    BUFFER_ADD(code, "']");
    buffer_reserve(code, room);
    return code->cursor;
}

// Copies the source text between the marks. A name goes with the text that follows it, so only what
// comes before it is put in.
static void write_code(Transform *transform, GenExpression *result, Role role) {
    const Expression *source = result->source;
    Str text = source->text;
    const JsMark *marks = source->js.marks;
    if (UNLIKELY(source->js.traits & JS_HAS_ESCAPED_NAMES) && role != ROLE_VERBATIM) {
        Str decoded = text;
        marks = js_decode_names(transform->arena, &source->js, &decoded);
        text = decoded;
        doubt_bare_name(transform, source); // one may spell a keyword
    }
    const uint32_t count = source->js.mark_count;
    MarkPlace *places = NULL;
    if (transform->unit->options->source_map)
        result->places = places = ARENA_ARRAY(transform->arena, MarkPlace, count);
    // Enough for each name to be a shorthand and get a prefix.
    const size_t room = 2 * (size_t)text.length + sizeof(Prefix) * count;
    Buffer code = buffer_new(transform->arena, room);
    char *to = code.cursor;
    const char *done = text.data;
    for (uint32_t i = 0; i < count; i++) {
        const JsMark *mark = &marks[i];
        const Str name = {text.data + mark->start, mark->length};
        to = str_put(to, str_between(done, name.data));
        done = name.data;
        if (UNLIKELY(mark->kind == JS_MARK_TYPE)) {
            if (mark->replacement != '\0') *to++ = mark->replacement;
            done += name.length;
            continue;
        }
        const uint32_t binding =
            role != ROLE_VERBATIM ? resolve_name(transform, result, mark, name, role) : NO_PREFIX;
        const bool has_prefix = binding != NO_PREFIX;
        result->has_prefix |= has_prefix;
        if (UNLIKELY(mark->needs_prefix) && !has_prefix) doubt_bare_name(transform, source);
        if (UNLIKELY(mark->kind == JS_MARK_SHORTHAND) && has_prefix)
            to = str_put(str_put(to, name), STR(": "));
        if (places != NULL) places[i] = (MarkPlace){(uint32_t)(to - code.data), has_prefix};
        memcpy(to, &PREFIXES[binding], sizeof(Prefix));
        to += PREFIXES[binding].length;
        if (UNLIKELY(binding == BINDING_PROPS_ALIASED)) {
            to = put_prop_key(transform, &code, to, name, room);
            done += name.length;
        }
    }
    code.cursor = str_put(to, str_between(done, str_end(text)));
    result->code = buffer_finish(&code);
    // The code can far outgrow its source: a prop's key may be long, and a server repeats slots.
    transform->code_bytes += result->code.length;
    if (UNLIKELY(transform->code_bytes > MAX_OUTPUT_BYTES))
        longjmp(transform->arena->escape, ESCAPE_TOO_LARGE);
}

static COLD void take_care(Transform *transform, GenExpression *result, Role role) {
    const JsTraits traits = result->source->js.traits;
    if ((traits & JS_ENDS_IN_COMMENT) != 0) result->care |= CARE_NEWLINE;
    if (role != ROLE_PARAMETERS && role != ROLE_STATEMENT && (traits & JS_IS_SEQUENCE) != 0)
        result->care |= CARE_PARENTHESES;
    Doubt *first = &transform->render->doubt;
    if (role != ROLE_STATEMENT && (traits & JS_IS_STATEMENTS) != 0)
        doubt(transform, result->source->span, "expected one expression, but found statements",
              "move the statements into a function");
    else if (result->care != 0 && first->message == NULL)
        *first =
            (Doubt){"this expression runs into the code around it",
                    "put it in parentheses, or move it into a method", result->source->span, true};
}

// The names that generated code declares beside a loop's or a slot's parameters. The parser has
// checked the `_`, `__` and `___` that stand for missing aliases.
static bool is_declared_beside_parameters(Str name) {
    static const Str names[] = {STR_INIT("_cached"), STR_INIT("_memo"),   STR_INIT("_item"),
                                STR_INIT("_push"),   STR_INIT("_parent"), STR_INIT("_scopeId")};
    return name.data[0] == '_' && str_is_among(name, names, COUNT_OF(names));
}

static void check_parameters(Transform *transform, const Expression *parameters) {
    for (uint32_t i = 0; i < parameters->js.declared_count; i++)
        if (is_declared_beside_parameters(parameters->js.declared[i]))
            doubt(transform, parameters->span,
                  "a name here collides with one that the render function declares",
                  "choose a name that does not start with `_`");
}

Gen *prefix_expression(Transform *transform, const Expression *expression, Role role) {
    const JsTraits traits = expression->js.traits;
    GenExpression *result = ARENA_ARRAY(transform->arena, GenExpression, 1);
    *result = (GenExpression){.gen = {GEN_EXPRESSION, FORM_ATOM, DYNAMIC, HELPER_NONE},
                              .source = expression,
                              .outermost_local = NO_LOCAL};
    if ((traits & (JS_IS_SEQUENCE | JS_ENDS_IN_COMMENT | JS_IS_STATEMENTS)) != 0)
        take_care(transform, result, role);
    if (role == ROLE_PARAMETERS) check_parameters(transform, expression);
    if (!transform->has_prefixes) role = ROLE_VERBATIM;
    Gen *gen = GEN(result);
    if (role != ROLE_VERBATIM) {
        gen->constancy = (traits & JS_HAS_DYNAMIC_IDENTIFIERS) == 0 ? CACHEABLE : DYNAMIC;
        gen->form = (traits & (JS_HAS_IDENTIFIERS | JS_IS_NAME)) == JS_HAS_IDENTIFIERS ? FORM_PHRASE
                                                                                       : FORM_ATOM;
    }
    write_code(transform, result, role);
    return gen;
}

bool is_unchanged(const Gen *gen) {
    return gen->kind != GEN_EXPRESSION ||
           (gen->form == FORM_ATOM && !AS(const GenExpression, gen)->has_prefix);
}
