// Parses the scripts of a .vue file, and runs the steps that find their bindings.
#include "sfc/sfc.h"

#include "base/text.h"
#include "js/parse.h"
#include "sfc/script.h"

static Str language(const Sfc *sfc) {
    const Block *script = sfc->setup != NULL ? sfc->setup : sfc->script;
    return script != NULL ? block_value(script, STR("lang")) : STR("");
}

bool sfc_is_typescript(const Sfc *sfc) {
    const Str lang = language(sfc);
    return STR_IS(lang, "ts") || STR_IS(lang, "tsx");
}

// Vue takes no bindings from a script in any other language.
static bool is_known_language(const Sfc *sfc, bool is_vue2) {
    const Str lang = language(sfc);
    return lang.length == 0 || sfc_is_typescript(sfc) || STR_IS(lang, "jsx") ||
           (STR_IS(lang, "js") && !is_vue2);
}

static bool require_one_language(Unit *unit, const Sfc *sfc) {
    if (sfc->script == NULL || sfc->setup == NULL ||
        str_equal(block_value(sfc->script, STR("lang")), language(sfc)))
        return true;
    Diagnostic *error = report(unit, CODE_SCRIPT_LANG, sfc->setup->name_span,
                               "the two scripts differ in their `lang`");
    with_note(unit, error, sfc->script->name_span, "the other script");
    with_help(unit, error, "give both the same `lang`");
    return false;
}

static COLD void report_syntax(Unit *unit, const Script *script, JsSyntax syntax,
                               const JsError *error) {
    const Span span = {script->offset + error->span.start, script->offset + error->span.end};
    if (error->kind == JS_ERROR_NESTING) unit_refuse_nesting(unit, span, "brackets");
    if (error->kind == JS_ERROR_CHAIN) unit_refuse_chain(unit, span, "operators");
    const char *help = error->help != NULL
                           ? error->help
                           : "fix the script: the template is compiled against what it declares";
    const JsNode *program = NULL;
    if ((syntax & JS_SYNTAX_TYPESCRIPT) == 0 &&
        js_parse_program(&unit->arena, script->text, JS_SYNTAX_MODULE | JS_SYNTAX_TYPESCRIPT,
                         &program) == NULL)
        help = "this is TypeScript, so give the script `lang=\"ts\"`";
    with_help(unit, report(unit, CODE_SCRIPT_SYNTAX, span, "%s", error->message), "%s", help);
}

static bool parse_script(Unit *unit, const Block *block, JsSyntax syntax, Script *script) {
    if (block == NULL) return true;
    script->text = source_slice(unit->source, block->content);
    script->offset = block->content.start;
    const JsError *error = js_parse_program(&unit->arena, script->text, syntax, &script->program);
    if (error != NULL) report_syntax(unit, script, syntax, error);
    return error == NULL;
}

// Vue turns a `const` that holds a reactive object into a `let` where v-model assigns to it.
static void demote_model_targets(Scripts *scripts, const Element *parent) {
    FOR_EACH (const Node, child, parent->children) {
        if (child->kind != NODE_ELEMENT) continue;
        const Element *element = (const Element *)child;
        FOR_EACH (const Prop, prop, element_directive(element, PROP_MODEL)) {
            if (prop->kind != PROP_MODEL || prop->expression == NULL) continue;
            const Str name = text_trim(prop->expression->text);
            if (table_find(&scripts->reactive_constants, name) != NULL)
                scripts_bind(scripts, name, BINDING_SETUP_LET);
        }
        demote_model_targets(scripts, element);
    }
}

void sfc_read_scripts(Unit *unit, const Sfc *sfc, Component *component) {
    const bool is_vue2 = unit->options->target == VTC_TARGET_VUE2;
    if (sfc->setup == NULL && (sfc->script == NULL || is_vue2)) return;
    if (is_vue2 && unit->options->mode == VTC_MODE_FUNCTION) return; // `with` finds the names
    if (!require_one_language(unit, sfc) || !is_known_language(sfc, is_vue2)) return;
    JsSyntax syntax = JS_SYNTAX_MODULE;
    if (sfc_is_typescript(sfc)) syntax |= JS_SYNTAX_TYPESCRIPT;
    if (!STR_IS(language(sfc), "ts")) syntax |= JS_SYNTAX_JSX;
    Scripts scripts = {
        .unit = unit, .arena = &unit->arena, .component = component, .is_vue2 = is_vue2};
    const bool plain_parses = parse_script(unit, sfc->script, syntax, &scripts.plain);
    if (!parse_script(unit, sfc->setup, syntax, &scripts.setup) || !plain_parses) return;

    component->has_bindings = true;
    if (sfc->setup == NULL) {
        bind_options(&scripts);
        return;
    }
    read_imports(&scripts);
    bind_macros(&scripts);
    bind_options(&scripts);
    bind_imports(&scripts);
    bind_declarations(&scripts);
    bind_typed_props(&scripts);
    if (sfc->root != NULL && scripts.reactive_constants.count != 0)
        demote_model_targets(&scripts, sfc->root);
}
