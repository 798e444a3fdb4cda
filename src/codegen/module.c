// What surrounds the body of a render function in each mode.
#include "codegen/printer.h"

// The helpers of `set` that are in `wanted`, as the names of an import or of a destructuring.
static char *print_helper_list(Printer *printer, char *to, const HelperSet *set, HelperMask wanted,
                               bool as_import) {
    to = as_import ? PUT(to, "import { ") : PUT(to, "const { ");
    for (uint32_t i = 0; i < set->length; i++) {
        const Helper helper = set->order[i];
        if ((wanted & helper_bit(helper)) == 0) continue;
        to = print_room(printer, to, 0);
        memcpy(to, (const char *)HELPER_NAMES + helper * sizeof(HelperName) + 1,
               sizeof(HelperName));
        to += HELPER_NAMES[helper].length - 1;
        to = put_helper(printer, as_import ? PUT(to, " as ") : PUT(to, ": "), helper);
        to = PUT(to, ", ");
    }
    if ((set->members & wanted) != 0) to -= 2;
    to = print_room(printer, to, 0);
    return as_import ? PUT(to, " } from ") : PUT(to, " } = ");
}

static char *print_dependency(Printer *printer, char *to, const HelperSet *set, HelperMask wanted,
                              Str name) {
    if ((set->members & wanted) == 0) return to;
    const bool is_module = printer->unit->options->mode == VTC_MODE_MODULE;
    to = print_helper_list(printer, to, set, wanted, is_module);
    if (is_module) {
        to = print_string(printer, to, name);
    } else if (printer->in_ssr) {
        to = print_string(printer, PUT(to, "require("), name);
        to = PUT(to, ")");
    } else {
        to = PUT(to, "Vue");
    }
    return PUT(to, "\n");
}

static char *print_dependencies(Printer *printer, char *to, const HelperSet *helpers) {
    const char *runtime = printer->unit->options->runtime_module;
    const HelperMask client = helper_bit(HELPER_SSR_INTERPOLATE) - 1;
    // A copy, because a caller's string may not be read past its end.
    to = print_dependency(printer, to, helpers, client,
                          runtime != NULL ? arena_copy(printer->out.arena, str_from(runtime))
                                          : STR("vue"));
    return print_dependency(printer, to, helpers, ~client, STR("vue/server-renderer"));
}

// Hoisted values stand outside the `with` block that declares the helpers.
static char *print_with_preamble(Printer *printer, char *to, const Render *render) {
    static const Helper creators[] = {HELPER_CREATE_VNODE, HELPER_CREATE_ELEMENT_VNODE,
                                      HELPER_CREATE_COMMENT, HELPER_CREATE_TEXT,
                                      HELPER_CREATE_STATIC};
    if (render->helpers.length == 0) return to;
    to = PUT(to, "const _Vue = Vue\n");
    if (render->hoists.count == 0) return to;
    HelperSet outside = {0};
    for (size_t i = 0; i < COUNT_OF(creators); i++) helpers_add(&outside, creators[i], 1);
    to = print_helper_list(printer, to, &outside, render->helpers.members, false);
    return PUT(to, "_Vue\n");
}

static char *print_asset_imports(Printer *printer, char *to, const Table *imports) {
    FOR_EACH (const TableEntry, import, imports->first) {
        to = put_number(PUT(to, "import _imports_"), (uint32_t)import->number);
        buffer_add_string_content(print_buffer(printer, PUT(to, " from '")), import->key, '\'');
        to = print_resume(printer);
        to = PUT(to, "'\n");
    }
    return imports->count != 0 ? PUT(to, "\n") : to;
}

static char *print_hoists(Printer *printer, char *to, const Render *render) {
    if (render->hoists.count != 0) to = PUT(to, "\n");
    printer->in_hoist = true;
    for (uint32_t i = 0; i < render->hoists.count; i++) {
        to = put_number(PUT(to, "const _hoisted_"), i + 1);
        to = print_gen(printer, PUT(to, " = "), render->hoists.items[i]);
        to = PUT(to, "\n");
    }
    printer->in_hoist = false;
    return to;
}

// Each declaration ends with its line.
static char *print_assets(Printer *printer, char *to, const Assets *assets, Helper resolver) {
    for (uint32_t i = 0; i < assets->count; i++) {
        const Asset *asset = &assets->items[i];
        to = print_text(printer, PUT(to, "const "), asset->variable);
        to = put_helper(printer, PUT(to, " = "), resolver);
        to = print_string(printer, PUT(to, "("), asset->name);
        if (asset->may_be_self) to = PUT(to, ", true");
        to = print_newline(printer, PUT(to, ")"));
    }
    return to;
}

static char *print_variables(Printer *printer, char *to, const Render *render) {
    if (render->components.count + render->directives.count + render->temporaries == 0) return to;
    to = print_assets(printer, to, &render->components, HELPER_RESOLVE_COMPONENT);
    to = print_assets(printer, to, &render->directives, HELPER_RESOLVE_DIRECTIVE);
    for (uint32_t i = 0; i < render->temporaries; i++)
        to = put_number(print_text(printer, to, i == 0 ? STR("let _temp") : STR(", _temp")), i);
    // An empty line follows, without indentation.
    to = render->temporaries != 0 ? PUT(to, "\n") : to - 2 * (size_t)printer->depth;
    return print_newline(printer, to);
}

static char *print_function(Printer *printer, char *to, const Render *render) {
    to = render->is_server ? PUT(to, "function ssrRender(_ctx, _push, _parent, _attrs")
                           : PUT(to, "function render(_ctx, _cache");
    if (printer->component->has_bindings) to = PUT(to, ", $props, $setup, $data, $options");
    to = PUT(to, ") {\n  ");
    printer->depth = render->has_prefixes ? 1 : 2;
    if (!render->has_prefixes) {
        to = PUT(to, "with (_ctx) {\n    ");
        if (render->helpers.length != 0) {
            to = print_helper_list(printer, to, &render->helpers, render->helpers.members, false);
            to = PUT(to, "_Vue\n\n    ");
        }
    }
    to = print_variables(printer, to, render);
    if (!render->is_server) to = PUT(to, "return ");
    to = render->body != NULL ? print_gen(printer, to, render->body) : PUT(to, "null");
    if (!render->has_prefixes) to = PUT(to, "\n  }");
    return PUT(to, "\n}");
}

void print_module(Printer *printer, const Render *render) {
    char *to = print_resume(printer);
    printer->depth = 0;
    to = render->has_prefixes ? print_dependencies(printer, to, &render->helpers)
                              : print_with_preamble(printer, to, render);
    to = print_hoists(printer, print_asset_imports(printer, to, &render->imports), render);
    to = printer->unit->options->mode == VTC_MODE_MODULE ? PUT(to, "\nexport ")
                                                         : PUT(to, "\nreturn ");
    printer->out.cursor = print_function(printer, to, render);
}
