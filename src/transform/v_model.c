#include "base/buffer.h"
#include "base/text.h"
#include "js/parse.h"
#include "parse/parse.h"
#include "transform/attributes.h"
#include "transform/directives.h"
#include "transform/expression.h"
#include "transform/props.h"

static COLD bool refuse_target(Transform *transform, const Expression *target, const char *reason,
                               const char *help) {
    Unit *unit = transform->unit;
    with_help(unit,
              report(unit, CODE_MODEL_NOT_ASSIGNABLE, target->span,
                     "`v-model` cannot assign to `%s`: %s", excerpt(unit, text_trim(target->text)),
                     reason),
              "%s", help);
    return false;
}

static bool check_target(Transform *transform, const Attribute *model) {
    const Expression *target = model->prop->expression;
    if (target == NULL) {
        report_missing_value(transform, model, "name");
        return false;
    }
    // After a syntax error there is nothing more to say.
    if (target->js.root == NULL && target->js.traits == 0 && transform->unit->error_count != 0)
        return false;
    const JsTraits traits = target->js.traits;
    const BindingKind binding = component_binding(transform->component, text_trim(target->text));
    if (binding == BINDING_PROPS || binding == BINDING_PROPS_ALIASED)
        return refuse_target(transform, target, "it is a prop",
                             "use `defineModel`, or bind the value and emit an `update:` event");
    if (binding == BINDING_SETUP_CONST || binding == BINDING_LITERAL_CONST)
        return refuse_target(transform, target, "it is a constant", "declare it with `ref()`");
    if ((traits & JS_IS_MEMBER) == 0 || (traits & JS_IS_ASSIGNABLE) == 0)
        return refuse_target(transform, target, "it is not a variable or a property",
                             "name a variable or a property, as in `form.name`, without `?.`");
    if (mentions_local(model->value) && js_is_identifier_name(text_trim(target->text)))
        return refuse_target(transform, target, "it is a `v-for` or `v-slot` variable",
                             "assign to a property instead, as in `list[index]` or `item.value`");
    return true;
}

static Gen *modifiers_object(Arena *arena, const Modifier *modifiers) {
    Buffer out = buffer_new(arena, 32);
    BUFFER_ADD(&out, "{ ");
    FOR_EACH (const Modifier, modifier, modifiers) {
        if (js_is_identifier_name(modifier->name))
            buffer_add(&out, modifier->name);
        else
            buffer_add_json(&out, modifier->name);
        buffer_add(&out, modifier->next != NULL ? STR(": true, ") : STR(": true }"));
    }
    return gen_text(arena, GEN_RAW, CACHEABLE, buffer_str(&out));
}

static void add_update_event(Transform *transform, const Attribute *model,
                             DirectiveResult *result) {
    Arena *arena = transform->arena;
    Gen *assignment = GEN_PHRASE(arena, "$event => ((", model->value, ") = $event)");
    if (transform->caches_handlers && !transform->in_once && !mentions_local(model->value))
        assignment = cache(transform, CACHE_VALUE, assignment);
    Property *event = add_result(arena, result, STR("onUpdate:modelValue"), NULL, assignment);
    if (model->argument != NULL)
        event->key = GEN_PHRASE(arena, "\"onUpdate:\" + ", model->argument, "");
    else if (has_argument(model))
        event->name =
            arena_concat(arena, STR("onUpdate:"), text_camelize(arena, model->prop->name));
}

void transform_component_model(Transform *transform, Visit *visit, Attribute *directive,
                               DirectiveResult *result) {
    if (!check_target(transform, directive)) return;
    Arena *arena = transform->arena;
    const Prop *prop = directive->prop;
    const bool is_named = prop->name.data != NULL;
    add_result(arena, result, is_named ? prop->name : STR("modelValue"), directive->argument,
               directive->value)
        ->meaning = prop_key(prop->name);
    add_update_event(transform, directive, result);
    if (prop->modifiers == NULL || visit->element->kind != ELEMENT_COMPONENT) return;
    add_result(
        arena, result, arena_concat(arena, is_named ? prop->name : STR("model"), STR("Modifiers")),
        directive->argument != NULL ? GEN_PHRASE(arena, "", directive->argument, " + \"Modifiers\"")
                                    : NULL,
        modifiers_object(arena, prop->modifiers));
}

static COLD Control refuse_control(Transform *transform, Span span, const char *message,
                                   const char *help) {
    Unit *unit = transform->unit;
    with_help(unit, report(unit, CODE_MODEL_UNSUPPORTED, span, "%s", message), "%s", help);
    return CONTROL_UNSUPPORTED;
}

Control control_of(Transform *transform, const Visit *visit, const Attribute *model) {
    const Element *element = visit->element;
    if (element->info->id != TAG_INPUT && !element->is_custom) {
        if (element->info->id == TAG_TEXTAREA) return CONTROL_TEXTAREA;
        if (element->info->id == TAG_SELECT) return CONTROL_SELECT;
        return refuse_control(
            transform, model->prop->span, "this element has no value for `v-model` to bind",
            "use it on an `<input>`, a `<textarea>`, a `<select>` or a component");
    }
    const Attribute *type = find_named(visit->attributes, STR("type"), NEEDS_VALUE);
    if (type == NULL)
        return has_open_binding(visit->attributes) ? CONTROL_OPEN_BINDING : CONTROL_TEXT;
    if (type->kind == PROP_BIND) return CONTROL_BOUND_TYPE;
    if (STR_IS(type->prop->value, "radio")) return CONTROL_RADIO;
    if (STR_IS(type->prop->value, "checkbox")) return CONTROL_CHECKBOX;
    if (!STR_IS(type->prop->value, "file")) return CONTROL_TEXT;
    return refuse_control(transform, model->prop->span,
                          "a script cannot set the value of a file input",
                          "listen to `@change` and read `$event.target.files`");
}

void report_model_with_value(Transform *transform, const Attribute *model, const Attribute *value) {
    Unit *unit = transform->unit;
    Diagnostic *error = report(unit, CODE_MODEL_WITH_VALUE, value->prop->span,
                               "`v-model` already sets this element's value");
    with_note(unit, error, prop_name_span(model->prop), "set here");
    with_help(unit, error, "remove `%s`, and give the model its first value instead",
              written_name(transform, value));
}

void transform_model(Transform *transform, Visit *visit, Attribute *directive,
                     DirectiveResult *result) {
    static const Helper runtimes[] = {
        [CONTROL_TEXT] = HELPER_MODEL_TEXT,
        [CONTROL_TEXTAREA] = HELPER_MODEL_TEXT,
        [CONTROL_SELECT] = HELPER_MODEL_SELECT,
        [CONTROL_RADIO] = HELPER_MODEL_RADIO,
        [CONTROL_CHECKBOX] = HELPER_MODEL_CHECKBOX,
        [CONTROL_BOUND_TYPE] = HELPER_MODEL_DYNAMIC,
        [CONTROL_OPEN_BINDING] = HELPER_MODEL_DYNAMIC,
    };
    if (visit->element->kind == ELEMENT_COMPONENT) {
        transform_component_model(transform, visit, directive, result);
        return;
    }
    if (!check_target(transform, directive)) return;
    if (has_argument(directive)) {
        refuse_control(transform, prop_name_span(directive->prop),
                       "only on a component can `v-model` have an argument",
                       "write plain `v-model`");
        return;
    }
    const Control control = control_of(transform, visit, directive);
    if (control == CONTROL_UNSUPPORTED) return;
    // Vue looks only at the first binding.
    const Attribute *binding = find_directive(visit->attributes, KIND(PROP_BIND));
    if (runtimes[control] == HELPER_MODEL_TEXT && binding != NULL && binding->key == KEY_VALUE)
        report_model_with_value(transform, directive, binding);
    add_update_event(transform, directive, result);
    directive->runtime = use_helper(transform, runtimes[control]);
}
