// Where a .vue file's template is, whether vtc can read it, and what is known about it.
#include "sfc/sfc.h"

#include "codegen/source_map.h"

static void refuse_language(Unit *unit, const BlockAttribute *attribute, Str language) {
    with_help(unit,
              report(unit, CODE_TEMPLATE_LANG, attribute->span,
                     "this template is written in `%s`, and vtc reads only HTML",
                     excerpt(unit, language)),
              "turn it into HTML with that language's own tool first");
}

bool sfc_require_template(Unit *unit, const Sfc *sfc) {
    if (sfc->template == NULL) {
        // After an error, such as a <script> left open, the template may only be hidden.
        if (unit->error_count != 0) return false;
        with_help(unit,
                  report(unit, CODE_NO_TEMPLATE, (Span){0, 0}, "this file has no `<template>`"),
                  "put the markup in a `<template>` block, or name a bare template `.html`");
        return false;
    }
    const BlockAttribute *lang = block_attribute(sfc->template, STR("lang"));
    const BlockAttribute *src = block_attribute(sfc->template, STR("src"));
    if (lang != NULL && lang->value.length != 0 && !STR_IS(lang->value, "html")) {
        refuse_language(unit, lang, lang->value);
        return false;
    }
    if (lang == NULL && src != NULL && str_ends_with(src->value, STR(".pug"))) {
        refuse_language(unit, src, STR("pug"));
        return false;
    }
    return true;
}

void sfc_describe(Unit *unit, const Sfc *sfc, const vtc_input *input, Component *component) {
    const vtc_options *options = unit->options;
    component->is_typescript = sfc_is_typescript(sfc);
    component->imports_assets = options->mode == VTC_MODE_MODULE && !options->no_asset_urls;
    if (input->bindings == NULL) sfc_read_scripts(unit, sfc, component);
    if (options->target == VTC_TARGET_VUE2)
        component->is_functional = block_attribute(sfc->template, STR("functional")) != NULL;
    else
        sfc_read_styles(unit, sfc,
                        input->scope_path != NULL ? input->scope_path : unit->source->name,
                        component);
}

static Str sibling_url(Arena *arena, Str url, Str path) {
    const Str relative = source_map_url(arena, STR_STARTS(path, "./") ? str_after(path, 2) : path);
    if (STR_STARTS(path, "/")) return relative;
    while (url.length != 0 && url.data[url.length - 1] != '/') url.length--;
    return arena_concat(arena, url, relative);
}

bool sfc_open_template_src(Unit *unit, const Sfc *sfc, const vtc_input *input, Component *component,
                           Str *map_path) {
    const BlockAttribute *src = block_attribute(sfc->template, STR("src"));
    char reason[128] = "the program that calls vtc reads no other files";
    const char *help = "set `read_file` in the vtc_input";
    if (input->read_file != NULL) {
        const char *path = arena_copy(&unit->arena, src->value).data;
        vtc_file file = {.name = path};
        const int error = input->read_file(input->read_file_data, unit->source->name, path, &file);
        if (error == 0) {
            unit_open(unit, arena_copy(&unit->arena, str_from(file.name)).data, file.text,
                      file.length);
            *map_path = sibling_url(&unit->arena, *map_path, src->value);
            // The styles lie in the file that is left behind.
            FOR_EACH (const TableEntry, variable, component->css_variables.first)
                if (variable->pointer != NULL)
                    ((Expression *)variable->pointer)->span = (Span){0, 0};
            return true;
        }
        (void)strerror_r(error, reason, sizeof reason);
        help = "give a path from this file's folder; a bundler's aliases do not apply";
    }
    with_help(unit,
              report(unit, CODE_TEMPLATE_SRC, src->span, "cannot read the template `%s`: %s",
                     excerpt(unit, src->value), reason),
              "%s", help);
    return false;
}
