// The functions of the output, and what each mode puts around them.
#include "vue2/generate.h"

#include "vue2/generator.h"

static bool is_functional(const V2Printer *printer) {
    return printer->prefixes && printer->component->is_functional;
}

static void open_body(V2Printer *printer) {
    if (!printer->prefixes) {
        PRINT(printer, "with(this){return ");
        return;
    }
    PRINT(printer, V2_OMIT "with(this){" V2_OMIT_END V2_ADD);
    if (!is_functional(printer)) {
        PRINT(printer, "var _vm=this,_c=_vm._self._c");
        if (printer->has_setup) PRINT(printer, ",_setup=_vm._self._setupProxy");
        PRINT(printer, ";");
    }
    PRINT(printer, V2_ADD_END "return ");
}

static void close_body(V2Printer *printer) {
    buffer_add(&printer->draft, printer->prefixes ? STR(V2_OMIT "}" V2_OMIT_END) : STR("}"));
}

static void print_function(V2Generator *generator, Str head, V2Print *print, V2Element *element,
                           V2Wrappers due) {
    V2Printer *printer = &generator->printer;
    const bool is_top = !generator->render.is_inline;
    buffer_add(&printer->draft, head);
    buffer_add(&printer->draft, is_top && is_functional(printer) ? STR("(_c,_vm)") : STR("()"));
    buffer_add(&printer->draft, is_top && !printer->prefixes ? STR(" {") : STR("{"));
    open_body(printer);
    V2Scope *around = printer->scope;
    V2Scope scope = {.outer = generator->render.outer};
    printer->scope = &scope;
    print(generator, element, due);
    printer->scope = around;
    close_body(printer);
    buffer_add(&printer->draft, is_top && printer->prefixes ? STR("\n}") : STR("}"));
}

static void print_root(V2Generator *generator, V2Element *root, V2Wrappers due) {
    if (root == NULL)
        PRINT(&generator->printer, "_c(\"div\")");
    else if (root->info.id == TAG_SCRIPT)
        PRINT(&generator->printer, "null");
    else
        v2_print_element(generator, root, due);
}

static void print_render(V2Generator *generator, Str head, V2Element *root) {
    print_function(generator, head, print_root, root, root != NULL ? v2_wrappers(root) : 0);
}

void v2_print_static(V2Generator *generator, V2Element *element, V2Wrappers due) {
    V2Printer *printer = &generator->printer;
    V2Render *render = &generator->render;
    const uint32_t start = buffer_length(&printer->draft);
    const bool was_in_pre = render->in_static_pre;
    render->in_static_pre |= element->is_pre;
    print_function(generator, render->is_inline ? STR("function") : STR("function "),
                   v2_print_element, element, due);
    render->in_static_pre = was_in_pre;

    // It is numbered only now, after those within it.
    if (render->static_count != 0)
        buffer_add(&render->statics, render->is_inline || printer->prefixes ? STR(",") : STR(", "));
    buffer_add(&render->statics, str_after(buffer_str(&printer->draft), start));
    printer->draft.cursor = printer->draft.data + start;
    PRINT_CALL(printer, "_m");
    buffer_add_number(&printer->draft, render->static_count++);
    buffer_add(&printer->draft, element->is_in_loop ? STR(",true)") : STR(")"));
}

void v2_print_inline_template(V2Generator *generator, V2Element *root) {
    V2Printer *printer = &generator->printer;
    const V2Render around = generator->render;
    generator->render = (V2Render){
        .statics = buffer_new(printer->arena, 0), .outer = printer->scope, .is_inline = true};
    PRINT(printer, "inlineTemplate:{render:");
    print_render(generator, STR("function"), root);
    PRINT(printer, ",staticRenderFns:[");
    buffer_add(&printer->draft, buffer_str(&generator->render.statics));
    PRINT(printer, "]},");
    generator->render = around;
}

static bool has_helper_binding(const Component *component) {
    FOR_EACH (const TableEntry, binding, component->bindings.first)
        if (v2_is_like_helper(binding->key)) return true;
    return false;
}

void v2_write_code(const vtc_options *options, V2Output output, Buffer *code) {
    const bool uses_with = options->mode == VTC_MODE_FUNCTION;
    buffer_add(code, uses_with ? STR("return { render: ") : STR("var render = "));
    v2_write_out(code, output.render);
    buffer_add(code, uses_with ? STR(", staticRenderFns: [") : STR("\nvar staticRenderFns = ["));
    v2_write_out(code, output.statics);
    buffer_add(code, uses_with ? STR("] }") : STR("]\n"));
    if (uses_with) return;
    if (options->dev) BUFFER_ADD(code, "render._withStripped = true\n");
    buffer_add(code, options->mode == VTC_MODE_MODULE
                         ? STR("export { render, staticRenderFns }")
                         : STR("return { render: render, staticRenderFns: staticRenderFns }"));
}

V2Output v2_generate(Unit *unit, V2Element *root, const Component *component) {
    const bool prefixes = unit->options->mode != VTC_MODE_FUNCTION;
    const bool has_setup = prefixes && component->has_bindings && !component->is_options_api;
    const size_t size = root != NULL ? root->node.span.end - root->node.span.start : 0;
    V2Scope parameters = {0};
    V2Generator generator = {
        .printer = {.unit = unit,
                    .arena = &unit->arena,
                    .component = component,
                    .draft = buffer_new(&unit->arena, size + size / 2 + 256),
                    .scope = &parameters,
                    .prefixes = prefixes,
                    .has_setup = has_setup,
                    .hides_helpers = has_setup && has_helper_binding(component)},
        .render = {.statics = buffer_new(&unit->arena, 0)},
    };
    V2Printer *printer = &generator.printer;
    if (is_functional(printer)) {
        v2_declare(printer, (V2Locals){&STR("_vm"), 1});
        generator.render.outer = &parameters;
    }
    print_render(&generator, prefixes ? STR("function render") : STR("function "), root);

    const V2Output output = {buffer_str(&printer->draft), buffer_str(&generator.render.statics)};
    v2_settle_doubts(printer, output.render, output.statics);
    return output;
}
