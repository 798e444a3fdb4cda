// The first three bytes choose the operation, the kind of file and the options.
#include "harness.h"

enum { OPTION_BYTES = 3 };

// Takes one of `count` choices out of the number that the option bytes make.
static uint32_t choose(uint32_t *choices, uint32_t count) {
    const uint32_t choice = *choices % count;
    *choices /= count;
    return choice;
}

static bool flip(uint32_t *choices) {
    return choose(choices, 2) != 0;
}

static vtc_strings perhaps(uint32_t *choices, const char *const *glob) {
    return (vtc_strings){glob, choose(choices, 2)};
}

static vtc_options choose_options(uint32_t *choices) {
    static const char *const custom_element = "x-*";
    static const char *const stripped = "data-*";
    vtc_options options = {.target = choose(choices, 3) == 0 ? VTC_TARGET_VUE2 : VTC_TARGET_VUE3};
    options.mode = (vtc_mode)choose(choices, 3);
    options.whitespace = (vtc_whitespace)choose(choices, 3);
    options.dev = flip(choices);
    options.comments = flip(choices);
    options.no_hoist_static = flip(choices);
    if (choose(choices, 4) == 0) {
        options.delimiter_open = "[[";
        options.delimiter_close = "]]";
    }
    options.strip_attributes = perhaps(choices, &stripped);
    if (options.target == VTC_TARGET_VUE2) return options;

    options.ssr = flip(choices) && options.mode != VTC_MODE_SCRIPT;
    options.source_map = flip(choices);
    options.prefix_identifiers = flip(choices);
    options.no_cache_handlers = flip(choices);
    options.custom_elements = perhaps(choices, &custom_element);
    options.scope_id = flip(choices) && options.mode == VTC_MODE_MODULE ? "data-v-1" : NULL;
    return options;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const every_id = "*";
    if (size < OPTION_BYTES) return 0;
    uint32_t choices = data[0] | (uint32_t)data[1] << 8 | (uint32_t)data[2] << 16;
    data += OPTION_BYTES;
    size -= OPTION_BYTES;

    enum { TEMPLATE, COMPONENT, PAGE, TREE, KINDS };
    const uint32_t kind = choose(&choices, KINDS);
    const char *name =
        kind == COMPONENT || (kind == TREE && flip(&choices)) ? "App.vue" : "App.html";
    vtc_options options = choose_options(&choices);
    if (kind == PAGE) options.select = (vtc_strings){&every_id, 1};

    // A check takes all the templates of a page; only script mode compiles more than one.
    const bool may_hold_too_many = kind == PAGE && options.mode != VTC_MODE_SCRIPT;
    if (kind == TREE) {
        fuzz_run(vtc_ast, name, data, size, &options);
    } else if (fuzz_run(vtc_check, name, data, size, &options) == VTC_OK && !may_hold_too_many) {
        fuzz_require(fuzz_run(vtc_compile, name, data, size, &options) == VTC_OK,
                     "what passes the check compiles");
    } else {
        fuzz_run(vtc_compile, name, data, size, &options);
    }
    return 0;
}
