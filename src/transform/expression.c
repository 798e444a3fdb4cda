#include "transform/expression.h"

#include "base/text.h"

void scope_declare(Transform *transform, Str name) {
    Scope *scope = &transform->scope;
    TableEntry *entry = table_add(transform->arena, &scope->levels, name);
    if (entry->number != 0) return;
    VECTOR_PUSH(transform->arena, scope->stack, entry);
    entry->number = scope->stack.count;
}

void scope_declare_parameters(Transform *transform, const Gen *parameters) {
    if (parameters->kind != GEN_EXPRESSION || !transform->has_prefixes) return;
    const JsSnippet *js = &AS(const GenExpression, parameters)->source->js;
    for (uint32_t i = 0; i < js->declared_count; i++) scope_declare(transform, js->declared[i]);
}

void scope_restore(Transform *transform, uint32_t mark) {
    Scope *scope = &transform->scope;
    while (scope->stack.count > mark) scope->stack.items[--scope->stack.count]->number = 0;
}

static bool is_inherited_by_objects(Str name) {
    static const Str names[] = {
        STR_INIT("toString"),
        STR_INIT("valueOf"),
        STR_INIT("constructor"),
        STR_INIT("hasOwnProperty"),
        STR_INIT("toLocaleString"),
        STR_INIT("isPrototypeOf"),
        STR_INIT("propertyIsEnumerable"),
        STR_INIT("__proto__"),
        STR_INIT("__defineGetter__"),
        STR_INIT("__defineSetter__"),
        STR_INIT("__lookupGetter__"),
        STR_INIT("__lookupSetter__"),
    };
    return name.length >= sizeof "valueOf" - 1 && str_is_among(name, names, COUNT_OF(names));
}

static uint32_t level_of(const Transform *transform, Str name) {
    const Scope *scope = &transform->scope;
    if (scope->stack.count == 0) return NO_LOCAL;
    // For a slot's vnode fallback, Vue copies the scope into an ordinary object.
    if (transform->in_ssr && transform->preset->makes_vnodes && is_inherited_by_objects(name))
        return 1;
    const TableEntry *entry = table_find(&scope->levels, name);
    return entry != NULL && entry->number != 0 ? (uint32_t)entry->number : NO_LOCAL;
}

static Prefix prefix_for(BindingKind binding) {
    switch (binding) {
    case BINDING_NONE: return PREFIX_CONTEXT;
    case BINDING_DATA: return PREFIX_DATA;
    case BINDING_PROPS: return PREFIX_PROPS;
    case BINDING_PROPS_ALIASED: return PREFIX_PROP_ALIAS;
    case BINDING_OPTIONS: return PREFIX_OPTIONS;
    default: return PREFIX_SETUP;
    }
}

// A lone name has rules of its own: a binding beats a global, and `require` is no global.
static void prefix_lone_name(const Transform *transform, GenExpression *result) {
    const Str name = result->source->text;
    result->outermost_local = level_of(transform, name);
    if (result->outermost_local != NO_LOCAL) return;
    const BindingKind binding = component_binding(transform->component, name);
    if (result->source->js.marks[0].is_global && binding == BINDING_NONE &&
        !STR_IS(name, "require")) {
        result->gen.constancy = CACHEABLE;
        return;
    }
    result->prefixes[0] = (uint8_t)prefix_for(binding);
    if (binding == BINDING_SETUP_CONST || binding == BINDING_LITERAL_CONST)
        result->gen.constancy = UNCHANGING;
}

static void leave_bare(Transform *transform, const Expression *source, const JsMark *mark) {
    if (UNLIKELY(mark->needs_prefix))
        doubt(transform, source->span, "a name in this expression is valid only as a property",
              "reach it through an object, as in `$props.class`");
}

static void prefix_names(Transform *transform, GenExpression *result, Role role) {
    const Expression *source = result->source;
    const bool is_constant = (source->js.traits & JS_HAS_DYNAMIC_IDENTIFIERS) == 0;
    for (uint32_t i = 0; i < source->js.mark_count; i++) {
        const JsMark *mark = &source->js.marks[i];
        if (mark->kind == JS_MARK_TYPE) continue;
        const Str name = {source->text.data + mark->start, mark->length};
        const uint32_t level = level_of(transform, name);
        if (level < result->outermost_local) result->outermost_local = level;
        if (mark->kind == JS_MARK_OTHER) continue;
        if (mark->is_global || level != NO_LOCAL ||
            (role == ROLE_STATEMENT && STR_IS(name, "$event")))
            leave_bare(transform, source, mark);
        else
            result->prefixes[i] =
                (uint8_t)prefix_for(component_binding(transform->component, name));
    }
    result->gen.constancy = is_constant ? CACHEABLE : DYNAMIC;
    if ((source->js.traits & (JS_HAS_IDENTIFIERS | JS_IS_NAME)) == JS_HAS_IDENTIFIERS)
        result->gen.form = FORM_PHRASE;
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
// checked the `_` and `__` that stand for missing aliases.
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
    const JsSnippet *js = &expression->js;
    GenExpression *result = arena_alloc(transform->arena, sizeof *result + js->mark_count);
    *result = (GenExpression){.gen = {GEN_EXPRESSION, FORM_ATOM, DYNAMIC, HELPER_NONE},
                              .outermost_local = NO_LOCAL,
                              .source = expression};
    // The struct's own padding covers the first few.
    if (UNLIKELY(js->mark_count > sizeof *result - offsetof(GenExpression, prefixes)))
        memset(result->prefixes, PREFIX_NONE, js->mark_count);
    else
        memset(result->prefixes, PREFIX_NONE, sizeof *result - offsetof(GenExpression, prefixes));
    if ((js->traits & (JS_IS_SEQUENCE | JS_ENDS_IN_COMMENT | JS_IS_STATEMENTS)) != 0)
        take_care(transform, result, role);
    if (role == ROLE_PARAMETERS) check_parameters(transform, expression);
    const bool is_lone_name = (js->traits & JS_IS_NAME) != 0 && js->mark_count != 0;
    if (!transform->has_prefixes || role == ROLE_VERBATIM) {
        for (uint32_t i = 0; i < js->mark_count; i++)
            leave_bare(transform, expression, &js->marks[i]);
    } else if (is_lone_name && role != ROLE_PARAMETERS && role != ROLE_PART) {
        prefix_lone_name(transform, result);
    } else {
        prefix_names(transform, result, role);
    }
    return GEN(result);
}

bool is_unchanged(const Gen *gen) {
    if (gen->kind != GEN_EXPRESSION) return true;
    const GenExpression *expression = AS(const GenExpression, gen);
    return gen->form == FORM_ATOM &&
           (expression->source->js.mark_count == 0 || expression->prefixes[0] == PREFIX_NONE);
}

void check_open_parameters(Transform *transform, const Gen *parameters) {
    if (parameters->kind != GEN_EXPRESSION) return;
    const Expression *source = AS(const GenExpression, parameters)->source;
    const Str text = text_trim(source->text);
    if (str_find(text, STR("...")) != NULL || str_ends_with(text, STR(",")) ||
        str_has_char(text, '/'))
        doubt(transform, source->span, "no further parameter can follow these, but Vue passes more",
              "remove the rest parameter or the trailing comma");
}
