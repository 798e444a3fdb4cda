// Which options go together.
#include "js/parse.h"
#include "vtc.h"

static const char *malformed(const vtc_options *options) {
    if ((unsigned)options->target > VTC_TARGET_VUE2) return "--target must be vue3 or vue2";
    if ((unsigned)options->mode > VTC_MODE_SCRIPT)
        return "--mode must be module, function or script";
    if ((unsigned)options->whitespace > VTC_WHITESPACE_PRESERVE)
        return "--whitespace must be condense or preserve";
    const char *open = options->delimiter_open;
    const char *close = options->delimiter_close;
    if ((open != NULL || close != NULL) && (open == NULL || close == NULL || !*open || !*close))
        return "--delimiters needs an opening and a closing delimiter, such as '[[ ]]'";
    if (options->scope_id != NULL) {
        // It becomes the name of an attribute.
        const char *at = options->scope_id;
        while (is_word_char(*at) || *at == '-') at++;
        if (*at != '\0' || at == options->scope_id)
            return "--scope-id must be made of letters, digits, - and _, such as data-v-1a2b3c4d";
    }
    if (options->runtime_module != NULL && *options->runtime_module == '\0')
        return "--runtime-module must name a module";
    if (options->global_name != NULL && (!js_is_identifier(str_from(options->global_name), true) ||
                                         strcmp(options->global_name, "Vue") == 0))
        return "--global-name must be a JavaScript variable name other than Vue";
    for (size_t i = 0; i < options->transforms.count; i++)
        if (options->transforms.items[i].run == NULL) return "a transform has no `run` function";
    return NULL;
}

static const char *not_for_vue2(const vtc_options *options) {
#define VUE3_ONLY(option) option " does not apply to --target vue2"
    if (options->ssr) return VUE3_ONLY("--ssr");
    if (options->source_map) return VUE3_ONLY("--source-map");
    if (options->prefix_identifiers) return VUE3_ONLY("--prefix-identifiers");
    if (options->no_cache_handlers) return VUE3_ONLY("--no-cache-handlers");
    if (options->scope_id != NULL) return VUE3_ONLY("--scope-id");
    if (options->runtime_module != NULL) return VUE3_ONLY("--runtime-module");
    if (options->custom_elements.count != 0) return VUE3_ONLY("--custom-element");
    if (options->transforms.count != 0) return VUE3_ONLY("a transform");
    return NULL;
#undef VUE3_ONLY
}

static const char *not_for_mode(const vtc_options *options) {
    if (options->mode == VTC_MODE_SCRIPT) {
        if (options->ssr) return "--ssr does not apply to --mode script, which is for browsers";
        if (options->runtime_module != NULL)
            return "--runtime-module does not apply to --mode script, which uses the global Vue";
        return NULL;
    }
    if (options->global_name != NULL) return "--global-name applies only to --mode script";
    if (options->mode == VTC_MODE_FUNCTION && options->scope_id != NULL && !options->ssr)
        return "--scope-id does not apply to --mode function";
    return NULL;
}

const char *vtc_options_problem(const vtc_options *options) {
    if (options == NULL) return NULL;
    const char *problem = malformed(options);
    if (problem == NULL && options->target == VTC_TARGET_VUE2) problem = not_for_vue2(options);
    return problem != NULL ? problem : not_for_mode(options);
}
