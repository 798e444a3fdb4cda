#include "bundle.h"

#include "hash.h"

struct Name {
    char *name;
    char *path;
    uint32_t line;
    UT_hash_handle hh;
};

static void report_duplicate(const Settings *settings, const char *path,
                             const Definition *definition, const Name *first, Findings *findings) {
    Text message = {0};
    text_printf(&message, "a template named `%s` is also in %s, on line %u", first->name,
                first->path, first->line);
    const vtc_diagnostic diagnostic = {
        .code = "duplicate-template",
        .message = message.data,
        .help = "rename one of them, or compile them into separate scripts",
        .file = path,
        .range = definition->range,
    };
    findings_add(findings, settings, &diagnostic);
    text_free(&message);
}

static void add_section(Bundle *bundle, const Outcome *outcome) {
    if (bundle->map_count == 0)
        text_add_bytes(&bundle->first_map, outcome->map.data, outcome->map.length);
    text_printf(&bundle->sections, "%s{\"offset\":{\"line\":%zu,\"column\":0},\"map\":%s}",
                bundle->map_count++ == 0 ? "" : ",", bundle->line_count, outcome->map.data);
    for (size_t i = 0; i < outcome->code.length; i++)
        bundle->line_count += outcome->code.data[i] == '\n';
}

void bundle_add(Bundle *bundle, const Settings *settings, const char *path, const Outcome *outcome,
                Findings *findings) {
    for (size_t i = 0; i < outcome->definition_count; i++) {
        const Definition *definition = &outcome->definitions[i];
        Name *name = NULL;
        HASH_FIND_STR(bundle->names, definition->name, name);
        if (name != NULL) {
            report_duplicate(settings, path, definition, name, findings);
            continue;
        }
        name = allocate_zeroed(sizeof *name);
        name->name = copy_string(definition->name);
        name->path = copy_string(path);
        name->line = definition->range.start.line;
        HASH_ADD_KEYPTR(hh, bundle->names, name->name, strlen(name->name), name);
    }
    text_add_bytes(&bundle->code, outcome->code.data, outcome->code.length);
    if (outcome->map.length != 0) add_section(bundle, outcome);
}

void bundle_emit(Bundle *bundle, Writer *writer, Findings *findings) {
    // Some tools cannot read an index map, so a lone map stays as it is.
    Text index = {0};
    text_add(&index, "{\"version\":3,\"sections\":[");
    text_add_bytes(&index, bundle->sections.data, bundle->sections.length);
    text_add(&index, "]}");
    const Text *map = bundle->map_count == 1 ? &bundle->first_map : &index;
    const Product product = {bundle->code.data, bundle->code.length, map->data, map->length};
    emit(writer, writer->conflicts->settings->output, &product, findings);
    text_free(&index);
}

static void free_name(Name *name) {
    free(name->name);
    free(name->path);
    free(name);
}

void bundle_free(Bundle *bundle) {
    text_free(&bundle->code);
    text_free(&bundle->sections);
    text_free(&bundle->first_map);
    HASH_RELEASE_ALL(bundle->names, free_name);
}
