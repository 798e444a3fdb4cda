// v-html and v-text, which set an element's content, and v-show, which hides it.
#include "transform/attributes.h"
#include "transform/directives.h"
#include "transform/props.h"

static bool check_content(Transform *transform, const Visit *visit, const Attribute *directive) {
    if (directive->value == NULL) {
        report_missing_value(transform, directive, "content");
        return false;
    }
    if (visit->element->children == NULL) return true;
    Unit *unit = transform->unit;
    const char *name = written_name(transform, directive);
    Diagnostic *error = report(unit, CODE_REPLACED_CHILDREN, directive->prop->span,
                               "`%s` replaces the children of this element", name);
    with_note(unit, error, visit->element->children->span, "this would never be shown");
    with_help(unit, error, "remove the children, or move `%s` to an element of its own", name);
    return false;
}

void transform_html(Transform *transform, Visit *visit, Attribute *directive,
                    DirectiveResult *result) {
    if (check_content(transform, visit, directive))
        add_result(transform->arena, result, STR("innerHTML"), NULL, directive->value);
}

void transform_text(Transform *transform, Visit *visit, Attribute *directive,
                    DirectiveResult *result) {
    if (!check_content(transform, visit, directive)) return;
    Gen *text = directive->value;
    if (text->constancy == DYNAMIC) text = CALL(transform, HELPER_TO_DISPLAY_STRING, text);
    add_result(transform->arena, result, STR("textContent"), NULL, text);
}

void transform_show(Transform *transform, Visit *visit, Attribute *directive,
                    DirectiveResult *result) {
    (void)visit;
    (void)result;
    if (directive->value == NULL) report_missing_value(transform, directive, "condition");
    directive->runtime = use_helper(transform, HELPER_SHOW);
}
