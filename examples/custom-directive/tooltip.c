// Compiles a template with a directive that costs nothing at run time: v-tooltip="text" becomes
// :title="text", and v-tooltip.label sets :aria-label too.
//
//     ./tooltip '<button v-tooltip.label="hint">?</button>'
#include <stdio.h>
#include <string.h>
#include <vtc.h>

static void expand_tooltip(vtc_element *element, const vtc_prop *directive, void *data) {
    (void)data;
    const vtc_text text = vtc_prop_value(directive);
    if (text.data == NULL) {
        vtc_element_report(element, directive, VTC_SEVERITY_ERROR, "v-tooltip has no text",
                           "write v-tooltip=\"expression\"");
        return;
    }
    vtc_element_bind(element, vtc_text_of("title"), text);
    if (vtc_prop_has_modifier(directive, "label"))
        vtc_element_bind(element, vtc_text_of("aria-label"), text);
    vtc_element_remove_prop(element, directive);
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: tooltip TEMPLATE\n", stderr);
        return 2;
    }
    const vtc_transform tooltip = {.directive = "tooltip", .run = expand_tooltip};
    vtc_compiler *compiler = vtc_compiler_new(&(vtc_options){.transforms = {&tooltip, 1}});
    if (compiler == NULL) return 2;

    const vtc_input input = {.name = "template", .text = argv[1], .length = strlen(argv[1])};
    const vtc_result *result = vtc_compile(compiler, &input, NULL);
    for (size_t i = 0; i < result->diagnostic_count; i++) {
        const vtc_diagnostic *found = &result->diagnostics[i];
        fprintf(stderr, "%s:%u:%u: %s\n", found->file, found->range.start.line,
                found->range.start.column, found->message);
    }
    const bool is_compiled = result->status == VTC_OK;
    if (is_compiled) fputs(result->code, stdout);
    vtc_compiler_free(compiler);
    return is_compiled ? 0 : 1;
}
