#include "vue3/vue3.h"

#include "codegen/printer.h"
#include "js/parse.h"
#include "ssr/ssr.h"
#include "transform/client.h"

static bool parses(Unit *unit, Buffer *out, uint32_t start) {
    buffer_reserve(out, SOURCE_PADDING);
    memset(out->cursor, 0, SOURCE_PADDING);
    const JsSyntax syntax =
        unit->options->mode == VTC_MODE_MODULE ? JS_SYNTAX_MODULE : JS_SYNTAX_FUNCTION_BODY;
    const JsNode *program = NULL;
    return js_parse_program(&unit->arena, str_after(buffer_str(out), start),
                            syntax | JS_SYNTAX_GENERATED, &program) == NULL;
}

static void print_again(Printer *printer, const Render *render, uint32_t start) {
    printer->out.cursor = printer->out.data + start;
    if (printer->map != NULL) printer->map->mappings.count = 0;
    print_module(printer, render);
}

// Vue's code stands wherever it works. Where it would not, it is mended or refused.
static void print_sound_module(Unit *unit, Render *render, const Component *component, Buffer *code,
                               SourceMap *map) {
    Printer printer = {.out = *code,
                       .unit = unit,
                       .component = component,
                       .map = map,
                       .is_dev = unit->options->dev,
                       .in_ssr = render->is_server};
    const uint32_t start = buffer_length(code);
    print_module(&printer, render);
    // Vue's bookkeeping can lose a helper that the code still calls.
    if ((printer.used & ~render->helpers.members) != 0) {
        for (Helper helper = HELPER_NONE; helper < HELPER_COUNT; helper++)
            if ((printer.used & helper_bit(helper)) != 0) helpers_add(&render->helpers, helper, 1);
        print_again(&printer, render, start);
    }
    const Doubt *doubt = &render->doubt;
    if (doubt->message != NULL && !parses(unit, &printer.out, start)) {
        printer.is_careful = true;
        print_again(&printer, render, start);
        if (!parses(unit, &printer.out, start))
            with_help(unit, report(unit, CODE_INVALID_OUTPUT, doubt->span, "%s", doubt->message),
                      "%s", doubt->help);
    }
    *code = printer.out;
}

void vue3_generate(Unit *unit, const Element *root, const Component *component, Buffer *code,
                   SourceMap *map) {
    Render render;
    (unit->options->ssr ? transform_for_server : transform_for_client)(unit, root, component,
                                                                       &render);
    if (unit->error_count == 0) print_sound_module(unit, &render, component, code, map);
}

// Only a template in doubt has to be printed to be judged.
static void settle_doubt(Unit *unit, Render *render, const Component *component) {
    if (unit->error_count != 0 || render->doubt.message == NULL) return;
    Buffer scratch = buffer_new(&unit->arena, 1024);
    print_sound_module(unit, render, component, &scratch, NULL);
}

void vue3_check(Unit *unit, const Element *root, const Component *component) {
    Render render;
    transform_for_client(unit, root, component, &render);
    settle_doubt(unit, &render, component);
    if (!unit->options->ssr) return;
    transform_for_server(unit, root, component, &render);
    settle_doubt(unit, &render, component);
}
