// Compiles the templates named on the command line in the ways that users do, so that an
// instrumented library can record which paths are common. See CMakeLists.txt here.
#include "vtc.h"

#include <err.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    vtc_options options;
    bool only_checks;
    int rounds; // its weight in the profile
} Use;

// The most common first: their order is also that of the code.
static const Use USES[] = {
    {.rounds = 200},
    {.options.ssr = true, .rounds = 20},
    {.options.source_map = true, .rounds = 30},
    {.options.dev = true, .rounds = 5},
    {.only_checks = true, .rounds = 30},
    {.options.target = VTC_TARGET_VUE2, .rounds = 100},
    {.options = {.target = VTC_TARGET_VUE2, .mode = VTC_MODE_FUNCTION}, .rounds = 100},
};

static void train(const Use *use, const char *path) {
    const vtc_target target = strncmp(path, "vue2/", 5) == 0 ? VTC_TARGET_VUE2 : VTC_TARGET_VUE3;
    if (use->options.target != target) return;
    static char text[1 << 16];
    FILE *file = fopen(path, "rb");
    if (file == NULL) err(1, "%s", path);
    const vtc_input input = {
        .name = path, .text = text, .length = fread(text, 1, sizeof text, file)};
    if (ferror(file) || fclose(file) != 0) err(1, "%s", path);
    vtc_compiler *compiler = vtc_compiler_new(NULL);
    if (compiler == NULL) errx(1, "out of memory");
    for (int round = 0; round < use->rounds; round++) {
        const vtc_result *result =
            (use->only_checks ? vtc_check : vtc_compile)(compiler, &input, &use->options);
        if (result->status != VTC_OK) errx(1, "%s does not compile", path);
    }
    vtc_compiler_free(compiler);
}

int main(int argc, char **argv) {
    for (const Use *use = USES; use < USES + sizeof USES / sizeof *USES; use++)
        for (int i = 1; i < argc; i++) train(use, argv[i]);
    return 0;
}
