// Times libvtc on files held in memory, and prints the seconds of its fastest pass over them.
#include "vtc.h"

#include <err.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>

typedef struct {
    vtc_options options;
    bool check;
    long passes;
} Settings;

static Settings read_settings(int argc, char **argv) {
    static const struct option known[] = {
        {"ssr", no_argument, NULL, 's'},
        {"source-map", no_argument, NULL, 'm'},
        {"vue2", no_argument, NULL, '2'},
        {"function", no_argument, NULL, 'f'},
        {"check", no_argument, NULL, 'c'},
        {"passes", required_argument, NULL, 'p'},
        {0},
    };
    Settings settings = {.passes = 20};
    for (int key = 0; (key = getopt_long(argc, argv, "", known, NULL)) != -1;) {
        switch (key) {
        case 's': settings.options.ssr = true; break;
        case 'm': settings.options.source_map = true; break;
        case '2': settings.options.target = VTC_TARGET_VUE2; break;
        case 'f': settings.options.mode = VTC_MODE_FUNCTION; break;
        case 'c': settings.check = true; break;
        case 'p': settings.passes = strtol(optarg, NULL, 10); break;
        default: settings.passes = 0; break;
        }
    }
    if (settings.passes < 1 || optind == argc)
        errx(2, "usage: [--ssr] [--source-map] [--vue2] [--function] [--check] [--passes N] "
                "FILE...");
    return settings;
}

static vtc_input read_input(const char *path) {
    FILE *file = fopen(path, "rb");
    struct stat status;
    if (!file || fstat(fileno(file), &status) != 0) err(2, "%s", path);
    const size_t length = (size_t)status.st_size;
    char *text = malloc(length + 1);
    if (!text || fread(text, 1, length, file) != length || fclose(file) != 0) err(2, "%s", path);
    return (vtc_input){.name = path, .text = text, .length = length};
}

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static double time_pass(vtc_compiler *compiler, const vtc_input *inputs, size_t count, bool check) {
    const double start = now();
    for (const vtc_input *input = inputs; input < inputs + count; input++) {
        const vtc_result *result = (check ? vtc_check : vtc_compile)(compiler, input, NULL);
        // A refusal is quick, so it must never count as work done.
        if (result->status != VTC_OK) errx(1, "%s does not compile", input->name);
    }
    return now() - start;
}

int main(int argc, char **argv) {
    const Settings settings = read_settings(argc, argv);
    const size_t count = (size_t)(argc - optind);
    vtc_input *inputs = calloc(count, sizeof *inputs);
    vtc_compiler *compiler = vtc_compiler_new(&settings.options);
    if (!inputs || !compiler) errx(2, "out of memory");
    for (size_t i = 0; i < count; i++) inputs[i] = read_input(argv[(size_t)optind + i]);

    double fastest = 0;
    for (long pass = 0; pass < settings.passes; pass++) {
        const double seconds = time_pass(compiler, inputs, count, settings.check);
        if (pass == 0 || seconds < fastest) fastest = seconds;
    }
    printf("%.9f\n", fastest);
    vtc_compiler_free(compiler);
    free(inputs);
    return 0;
}
