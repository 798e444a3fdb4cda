// What surrounds the body of a render function in each mode.
#include "codegen/printer.h"

// The helpers of `set` that are in `wanted`, as the names of an import or of a destructuring.
static void print_helper_list(Printer *printer, const HelperSet *set, HelperMask wanted,
                              bool as_import) {
    buffer_add(&printer->out, as_import ? STR("import { ") : STR("const { "));
    bool is_first = true;
    for (uint32_t i = 0; i < set->length; i++) {
        if ((wanted & helper_bit(set->order[i])) == 0) continue;
        if (!is_first) PRINT(printer, ", ");
        is_first = false;
        print_helper_name(printer, set->order[i]);
        if (as_import)
            PRINT(printer, " as _");
        else
            PRINT(printer, ": _");
        print_helper_name(printer, set->order[i]);
    }
    buffer_add(&printer->out, as_import ? STR(" } from ") : STR(" } = "));
}

static void print_dependency(Printer *printer, const HelperSet *set, HelperMask wanted, Str name) {
    if ((set->members & wanted) == 0) return;
    const bool is_module = printer->unit->options->mode == VTC_MODE_MODULE;
    print_helper_list(printer, set, wanted, is_module);
    if (is_module) {
        buffer_add_json(&printer->out, name);
    } else if (printer->in_ssr) {
        PRINT(printer, "require(");
        buffer_add_json(&printer->out, name);
        PRINT(printer, ")");
    } else {
        PRINT(printer, "Vue");
    }
    PRINT(printer, "\n");
}

static void print_dependencies(Printer *printer, const HelperSet *helpers) {
    const char *runtime = printer->unit->options->runtime_module;
    const HelperMask client = helper_bit(HELPER_SSR_INTERPOLATE) - 1;
    print_dependency(printer, helpers, client, runtime != NULL ? str_from(runtime) : STR("vue"));
    print_dependency(printer, helpers, ~client, STR("vue/server-renderer"));
}

// Hoisted values stand outside the `with` block that declares the helpers.
static void print_with_preamble(Printer *printer, const Render *render) {
    static const Helper creators[] = {HELPER_CREATE_VNODE, HELPER_CREATE_ELEMENT_VNODE,
                                      HELPER_CREATE_COMMENT, HELPER_CREATE_TEXT,
                                      HELPER_CREATE_STATIC};
    if (render->helpers.length == 0) return;
    PRINT(printer, "const _Vue = Vue\n");
    if (render->hoists.count == 0) return;
    HelperSet outside = {0};
    for (size_t i = 0; i < COUNT_OF(creators); i++) helpers_add(&outside, creators[i], 1);
    print_helper_list(printer, &outside, render->helpers.members, false);
    PRINT(printer, "_Vue\n");
}

static void print_asset_imports(Printer *printer, const Table *imports) {
    FOR_EACH (const TableEntry, import, imports->first) {
        PRINT(printer, "import _imports_");
        buffer_add_number(&printer->out, (uint32_t)import->number);
        PRINT(printer, " from '");
        buffer_add_string_content(&printer->out, import->key, '\'');
        PRINT(printer, "'\n");
    }
    if (imports->count != 0) PRINT(printer, "\n");
}

static void print_hoists(Printer *printer, const Render *render) {
    if (render->hoists.count != 0) PRINT(printer, "\n");
    printer->in_hoist = true;
    for (uint32_t i = 0; i < render->hoists.count; i++) {
        PRINT(printer, "const _hoisted_");
        buffer_add_number(&printer->out, i + 1);
        PRINT(printer, " = ");
        print_gen(printer, render->hoists.items[i]);
        PRINT(printer, "\n");
    }
    printer->in_hoist = false;
}

static void print_assets(Printer *printer, const Assets *assets, Helper resolver) {
    for (uint32_t i = 0; i < assets->count; i++) {
        const Asset *asset = &assets->items[i];
        if (i != 0) print_newline(printer);
        PRINT(printer, "const ");
        buffer_add(&printer->out, asset->variable);
        PRINT(printer, " = ");
        print_helper(printer, resolver);
        PRINT(printer, "(");
        buffer_add_json(&printer->out, asset->name);
        if (asset->may_be_self) PRINT(printer, ", true");
        PRINT(printer, ")");
    }
}

static void print_variables(Printer *printer, const Render *render) {
    const bool has_components = render->components.count != 0;
    const bool has_assets = has_components || render->directives.count != 0;
    print_assets(printer, &render->components, HELPER_RESOLVE_COMPONENT);
    if (has_components && render->directives.count != 0) print_newline(printer);
    print_assets(printer, &render->directives, HELPER_RESOLVE_DIRECTIVE);
    if (has_assets && render->temporaries != 0) print_newline(printer);
    for (uint32_t i = 0; i < render->temporaries; i++) {
        buffer_add(&printer->out, i == 0 ? STR("let _temp") : STR(", _temp"));
        buffer_add_number(&printer->out, i);
    }
    if (!has_assets && render->temporaries == 0) return;
    PRINT(printer, "\n");
    print_newline(printer);
}

static void print_function(Printer *printer, const Render *render) {
    if (render->is_server)
        PRINT(printer, "function ssrRender(_ctx, _push, _parent, _attrs");
    else
        PRINT(printer, "function render(_ctx, _cache");
    if (printer->component->has_bindings) PRINT(printer, ", $props, $setup, $data, $options");
    PRINT(printer, ") {\n  ");
    printer->depth = render->has_prefixes ? 1 : 2;
    if (!render->has_prefixes) {
        PRINT(printer, "with (_ctx) {\n    ");
        if (render->helpers.length != 0) {
            print_helper_list(printer, &render->helpers, render->helpers.members, false);
            PRINT(printer, "_Vue\n\n    ");
        }
    }
    print_variables(printer, render);
    if (!render->is_server) PRINT(printer, "return ");
    if (render->body != NULL)
        print_gen(printer, render->body);
    else
        PRINT(printer, "null");
    if (!render->has_prefixes) PRINT(printer, "\n  }");
    PRINT(printer, "\n}");
}

void print_module(Printer *printer, const Render *render) {
    printer->depth = 0;
    if (render->has_prefixes)
        print_dependencies(printer, &render->helpers);
    else
        print_with_preamble(printer, render);
    print_asset_imports(printer, &render->imports);
    print_hoists(printer, render);
    if (printer->unit->options->mode == VTC_MODE_MODULE)
        PRINT(printer, "\nexport ");
    else
        PRINT(printer, "\nreturn ");
    print_function(printer, render);
}
