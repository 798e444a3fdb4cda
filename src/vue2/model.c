#include "vue2/model.h"

#include "base/text.h"

// The last `[…]` that is not within another, by counting brackets outside quotes.
static Span last_subscript(Str text) {
    Span found = {0, 0};
    uint32_t depth = 0;
    for (uint32_t at = 1; at < text.length; at++) {
        const char c = text.data[at];
        if (c == '"' || c == '\'') {
            do at++;
            while (at < text.length && text.data[at] != c);
        } else if (c == '[' && depth++ == 0) {
            found.start = at;
        } else if (c == ']' && depth != 0 && --depth == 0) {
            found.end = at;
        }
    }
    return found;
}

Str v2_assignment(Arena *arena, Str target, Str value) {
    const Str text = text_trim(target);
    if (str_ends_with(text, STR("]")) && str_has_char(text, '[')) {
        const Span key = last_subscript(text);
        return V2_JOIN(arena, STR("$set("), str_slice(text, 0, key.start), STR(", "),
                       key.end > key.start ? str_slice(text, key.start + 1, key.end) : STR(""),
                       STR(", "), value, STR(")"));
    }
    uint32_t key = text.length;
    while (key > 0 && text.data[key - 1] != '.') key--;
    if (key == 0) return V2_JOIN(arena, target, STR("="), value);
    return V2_JOIN(arena, STR("$set("), str_slice(text, 0, key - 1), STR(", \""),
                   str_after(text, key), STR("\", "), value, STR(")"));
}

static Str as_number(Arena *arena, const V2Directive *model, Str value) {
    if (!v2_has_modifier(model->modifiers, STR("number"))) return value;
    return V2_JOIN(arena, STR("_n("), value, STR(")"));
}

static V2Code model_code(const V2Directive *model, Str text) {
    V2Value *target = &model->attribute->value;
    target->is_assigned = true;
    const V2Code whole = v2_whole(target);
    return v2_derived(&whole, text);
}

bool v2_has_component_model(const V2Element *element) {
    const TagId tag = element->info.id;
    return element->more->component != NULL ||
           (tag != TAG_INPUT && tag != TAG_TEXTAREA && tag != TAG_SELECT);
}

V2Code v2_model_callback(Arena *arena, const V2Directive *model) {
    const Str value = v2_has_modifier(model->modifiers, STR("trim"))
                          ? STR("(typeof $$v === 'string'? $$v.trim(): $$v)")
                          : STR("$$v");
    const Str body =
        v2_assignment(arena, model->attribute->value.text, as_number(arena, model, value));
    return model_code(model, V2_JOIN(arena, STR("function ($$v) {"), body, STR("}")));
}

static Str code_or(Arena *arena, V2Element *element, V2Name name, Str otherwise) {
    const V2Code *code = v2_take_code(arena, element, name, V2_BOUND_OR_STATIC);
    return code != NULL ? v2_code_text(arena, code) : otherwise;
}

V2Field v2_field(Unit *unit, V2Element *element) {
    Arena *arena = &unit->arena;
    const V2Attribute *type = v2_find(element, V2_NAME_TYPE);
    V2Field field = {
        .unit = unit,
        .element = element,
        .type = type != NULL ? type->value.text : STR(""),
        .value = code_or(arena, element, V2_NAME_VALUE, STR("null")),
        .true_value = code_or(arena, element, V2_NAME_TRUE_VALUE, STR("true")),
        .false_value = code_or(arena, element, V2_NAME_FALSE_VALUE, STR("false")),
    };
    if (v2_find_bound(element, V2_NAME_TYPE) != NULL) return field;
    field.conflict = v2_find_filled(element, v2_long_binding(V2_NAME_VALUE));
    if (field.conflict == NULL) field.conflict = v2_find_bound(element, V2_NAME_VALUE);
    return field;
}

static void bind(V2Field *field, const V2Directive *model, Str property, Str code) {
    Arena *arena = &field->unit->arena;
    v2_add_prop(arena, &v2_edit(arena, field->element)->dom_props, property,
                model_code(model, code));
}

static void listen(V2Field *field, const V2Directive *model, Str event, Str code, V2Order order) {
    Arena *arena = &field->unit->arena;
    // Each v-model on a field repeats its value, long before any of it is printed.
    field->cost += code.length;
    if (field->cost > MAX_OUTPUT_BYTES) longjmp(arena->escape, ESCAPE_TOO_LARGE);
    v2_add_handler(arena, &v2_edit(arena, field->element)->events, event,
                   model_code(model, text_trim(code)), order);
}

static void add_checkbox(V2Field *field, const V2Directive *model) {
    Arena *arena = &field->unit->arena;
    const Str target = model->attribute->value.text;
    const Str single =
        STR_IS(field->true_value, "true")
            ? V2_JOIN(arena, STR("("), target, STR(")"))
            : V2_JOIN(arena, STR("_q("), target, STR(","), field->true_value, STR(")"));
    bind(field, model, STR("checked"),
         V2_JOIN(arena, STR("Array.isArray("), target, STR(")?_i("), target, STR(","), field->value,
                 STR(")>-1:"), single));
    const Str add = v2_assignment(arena, target, STR("$$a.concat([$$v])"));
    const Str remove =
        v2_assignment(arena, target, STR("$$a.slice(0,$$i).concat($$a.slice($$i+1))"));
    const Str code =
        V2_JOIN(arena, STR("var $$a="), target, STR(",$$el=$event.target,$$c=$$el.checked?("),
                field->true_value, STR("):("), field->false_value,
                STR(");if(Array.isArray($$a)){var $$v="), as_number(arena, model, field->value),
                STR(",$$i=_i($$a,$$v);if($$el.checked){$$i<0&&("), add, STR(")}else{$$i>-1&&("),
                remove, STR(")}}else{"), v2_assignment(arena, target, STR("$$c")), STR("}"));
    listen(field, model, STR("change"), code, V2_RUN_FIRST);
}

static void add_radio(V2Field *field, const V2Directive *model) {
    Arena *arena = &field->unit->arena;
    const Str target = model->attribute->value.text;
    const Str value = as_number(arena, model, field->value);
    bind(field, model, STR("checked"),
         V2_JOIN(arena, STR("_q("), target, STR(","), value, STR(")")));
    listen(field, model, STR("change"), v2_assignment(arena, target, value), V2_RUN_FIRST);
}

static void add_select(V2Field *field, const V2Directive *model) {
    Arena *arena = &field->unit->arena;
    const Str code =
        V2_JOIN(arena,
                STR("var $$selectedVal = Array.prototype.filter.call($event.target.options,"
                    "function(o){return o.selected}).map(function(o){"
                    "var val = \"_value\" in o ? o._value : o.value;return "),
                as_number(arena, model, STR("val")), STR("}); "),
                v2_assignment(arena, model->attribute->value.text,
                              STR("$event.target.multiple ? $$selectedVal : $$selectedVal[0]")));
    listen(field, model, STR("change"), code, V2_RUN_FIRST);
}

static void add_text_field(V2Field *field, const V2Directive *model) {
    Unit *unit = field->unit;
    Arena *arena = &unit->arena;
    if (field->conflict != NULL)
        with_help(unit,
                  report(unit, CODE_MODEL_WITH_VALUE, field->conflict->span,
                         "`v-model` already binds this field's value"),
                  "remove `%.*s`", STR_ARGS(field->conflict->name));
    const Str target = model->attribute->value.text;
    const bool trims = v2_has_modifier(model->modifiers, STR("trim"));
    const Str value = trims ? STR("$event.target.value.trim()") : STR("$event.target.value");
    const Str store = v2_assignment(arena, target, as_number(arena, model, value));
    bind(field, model, STR("value"), V2_JOIN(arena, STR("("), target, STR(")")));
    if (v2_has_modifier(model->modifiers, STR("lazy")))
        listen(field, model, STR("change"), store, V2_RUN_FIRST);
    else if (STR_IS(field->type, "range")) // the runtime picks the event that the browser has
        listen(field, model, STR("__r"), store, V2_RUN_FIRST);
    else
        listen(field, model, STR("input"),
               V2_JOIN(arena, STR("if($event.target.composing)return;"), store), V2_RUN_FIRST);
    if (trims || v2_has_modifier(model->modifiers, STR("number")))
        listen(field, model, STR("blur"), V2_JOIN(arena, STR("$forceUpdate()")), V2_RUN_LAST);
}

void v2_add_field_model(V2Field *field, const V2Directive *model) {
    const TagId tag = field->element->info.id;
    if (tag == TAG_SELECT)
        add_select(field, model);
    else if (tag == TAG_INPUT && STR_IS(field->type, "checkbox"))
        add_checkbox(field, model);
    else if (tag == TAG_INPUT && STR_IS(field->type, "radio"))
        add_radio(field, model);
    else
        add_text_field(field, model);
}
