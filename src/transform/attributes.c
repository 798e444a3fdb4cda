#include "transform/attributes.h"

#include "base/text.h"
#include "parse/expression.h"
#include "parse/parse.h"
#include "transform/expression.h"

const char *written_name(Transform *transform, const Attribute *attribute) {
    Unit *unit = transform->unit;
    return excerpt(unit, source_slice(unit->source, prop_name_span(attribute->prop)));
}

void report_missing_value(Transform *transform, const Attribute *directive, const char *example) {
    Unit *unit = transform->unit;
    const char *name = written_name(transform, directive);
    with_help(unit,
              report(unit, CODE_MISSING_VALUE, directive->prop->span, "`%s` needs a value", name),
              "give it one, as in `%s=\"%s\"`", name, example);
}

static Attribute *new_attribute(Transform *transform, const Prop *prop) {
    Attribute *attribute = ARENA_ARRAY(transform->arena, Attribute, 1);
    *attribute = (Attribute){.prop = prop, .kind = prop->kind, .key = prop->key};
    return attribute;
}

void collect_attributes(Transform *transform, Visit *visit) {
    Attribute **link = &visit->attributes;
    FOR_EACH (const Prop, prop, visit->element->props) {
        Attribute *attribute = *link = new_attribute(transform, prop);
        link = &attribute->next;
        if (UNLIKELY(prop->dynamic_argument != NULL) && prop->kind == PROP_BIND &&
            !has_value(attribute)) {
            report_missing_value(transform, attribute, "value");
            attribute->value = gen_string(transform->arena, STR(""));
        }
    }
    visit->kinds = visit->element->prop_kinds;
}

// `:some-name` alone binds `someName`.
static Gen *same_name_value(Transform *transform, const Attribute *binding, Role role) {
    const Prop *prop = binding->prop;
    const Str name = text_camelize(transform->arena, prop->name);
    const char first = name.data[0];
    if (is_ascii_digit(first) ||
        !(is_word_char(first) || first == '$' || first == '-' || (uint8_t)first >= 0x80)) {
        report_missing_value(transform, binding, "value");
        return gen_string(transform->arena, STR(""));
    }
    const Str written = source_slice(transform->unit->source, prop_name_span(prop));
    const uint32_t start = prop->span.start + (STR_STARTS(written, "v-") ? 7 : 1);
    const Span span = {start < prop->name_end ? start : prop->span.start, prop->name_end};
    const Expression *expression = parse_expression(
        transform->unit, arena_copy(transform->arena, name), span, JS_GOAL_EXPRESSION);
    return prefix_expression(transform, expression, role);
}

// Vue prints a blank value as it is, which some places can take and others cannot.
static COLD Gen *blank_value(Transform *transform, const Attribute *directive) {
    if (directive->kind != PROP_SLOT)
        doubt(transform, directive->prop->span, "this value is empty",
              "write an expression between the quotes");
    return gen_raw(transform->arena, directive->prop->value);
}

static Gen *make_value(Transform *transform, const Attribute *attribute, Role role) {
    const Prop *prop = attribute->prop;
    if (attribute->kind == PROP_ATTRIBUTE)
        return gen_string(transform->arena, has_value(attribute) ? prop->value : STR(""));
    if (prop->expression != NULL)
        return prefix_expression(transform, prop->expression,
                                 attribute->kind == PROP_SLOT ? ROLE_PARAMETERS : role);
    if (has_value(attribute)) return blank_value(transform, attribute);
    if (attribute->kind == PROP_BIND && prop->name.length != 0)
        return same_name_value(transform, attribute, role);
    return NULL;
}

Gen *attribute_value(Transform *transform, Attribute *attribute) {
    if (attribute->value == NULL) attribute->value = make_value(transform, attribute, ROLE_VALUE);
    return attribute->value;
}

Gen *attribute_argument(Transform *transform, const Attribute *directive) {
    if (directive->argument != NULL || directive->prop->name.data == NULL)
        return directive->argument;
    return gen_string(transform->arena, directive->prop->name);
}

static void prefix_argument(Transform *transform, Attribute *directive) {
    const Expression *source = directive->prop->dynamic_argument;
    if (text_trim(source->text).length == 0) {
        doubt(transform, directive->prop->span, "this argument is empty",
              "write an expression between the brackets");
        directive->argument = gen_raw(transform->arena, source->text);
        return;
    }
    directive->argument = prefix_expression(transform, source, ROLE_VALUE);
    // A lone name that v-bind goes on to wrap escapes Vue's notice.
    if (directive->kind != PROP_BIND || directive->argument->form == FORM_PHRASE)
        note_locals(transform, directive->argument);
}

// Vue takes any directive whose argument is `key` for the key of a memoised loop, already done.
static bool is_taken_for_memo_key(const Visit *visit, const Prop *prop) {
    return visit->memo_key != NULL &&
           STR_IS(prop->dynamic_argument != NULL ? prop->dynamic_argument->text : prop->name,
                  "key");
}

void prefix_directive(Transform *transform, const Visit *visit, Attribute *directive) {
    const Prop *prop = directive->prop;
    if (UNLIKELY(prop->dynamic_argument != NULL) && directive->argument == NULL)
        prefix_argument(transform, directive);
    if (directive->kind == PROP_ON && has_argument(directive)) return;
    if (directive->value == NULL)
        directive->value = make_value(
            transform, directive, is_taken_for_memo_key(visit, prop) ? ROLE_VERBATIM : ROLE_VALUE);
    note_locals(transform, directive->value);
}

void prefix_directives(Transform *transform, Visit *visit) {
    FOR_EACH (Attribute, attribute, visit->attributes) {
        if (attribute->kind == PROP_ATTRIBUTE || attribute->kind == PROP_FOR) continue;
        prefix_directive(transform, visit, attribute);
        // A slot template's handler is never printed, but as a lone name it counts as a use.
        const Expression *handler = attribute->kind == PROP_ON ? attribute->prop->expression : NULL;
        if (handler != NULL && (handler->js.traits & JS_IS_NAME) != 0)
            note_locals(transform, prefix_expression(transform, handler, ROLE_VALUE));
    }
}

Attribute *find_directive(Attribute *attributes, uint32_t kinds) {
    while (attributes != NULL && (KIND(attributes->kind) & kinds) == 0)
        attributes = attributes->next;
    return attributes;
}

Attribute *find_valued_directive(Attribute *attributes, uint32_t kinds) {
    Attribute *found = find_directive(attributes, kinds);
    while (found != NULL && !has_value(found)) found = find_directive(found->next, kinds);
    return found;
}

Attribute *take_directive(Visit *visit, uint32_t kinds) {
    Attribute **link = &visit->attributes;
    while ((KIND((*link)->kind) & kinds) == 0) link = &(*link)->next;
    Attribute *taken = *link;
    *link = taken->next;
    taken->next = NULL;
    if (find_directive(*link, KIND(taken->kind)) == NULL) visit->kinds &= ~KIND(taken->kind);
    return taken;
}

Attribute *find_named(Attribute *attributes, Str name, Bareness bareness) {
    FOR_EACH (Attribute, attribute, attributes) {
        const bool is_eligible =
            attribute->kind == PROP_BIND || (attribute->kind == PROP_ATTRIBUTE &&
                                             (bareness == MAY_BE_BARE || has_value(attribute)));
        if (is_eligible && str_equal(attribute->prop->name, name)) return attribute;
    }
    return NULL;
}

void append_attribute(Visit *visit, Attribute *attribute) {
    Attribute **link = &visit->attributes;
    while (*link != NULL) link = &(*link)->next;
    *link = attribute;
    visit->kinds |= KIND(attribute->kind);
}

void add_attribute(Transform *transform, Visit *visit, PropKind kind, Str name, Gen *value) {
    Prop *prop = ARENA_NEW(transform->arena, Prop);
    prop->kind = kind;
    prop->name = name;
    prop->span = element_name_span(visit->element);
    prop->name_end = prop->span.end;
    Attribute *attribute = new_attribute(transform, prop);
    attribute->value = value;
    append_attribute(visit, attribute);
}

void rename_attribute(Transform *transform, Attribute *attribute, Str name) {
    if (name.data == attribute->prop->name.data) return;
    Prop *renamed = ARENA_ARRAY(transform->arena, Prop, 1);
    *renamed = *attribute->prop;
    renamed->name = name;
    attribute->prop = renamed;
    attribute->key = renamed->key = prop_key(name);
}

void bind_attribute(Visit *visit, Attribute *attribute, Gen *value) {
    attribute->kind = PROP_BIND;
    attribute->value = value;
    visit->kinds |= KIND(PROP_BIND);
}

bool has_open_binding(const Attribute *attributes) {
    FOR_EACH (const Attribute, attribute, attributes)
        if (attribute->kind == PROP_BIND && attribute->prop->name.data == NULL) return true;
    return false;
}

bool has_modifier(const Attribute *directive, Str name) {
    FOR_EACH (const Modifier, modifier, directive->prop->modifiers)
        if (str_equal(modifier->name, name)) return true;
    return false;
}
