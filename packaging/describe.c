// Usage: describe vtc.1 vtc.bash _vtc vtc.fish
#include "describe.h"

#include <stdlib.h>

int main(int argc, char **argv) {
    static void (*const writers[])(FILE *) = {write_man_page, write_bash_completion,
                                              write_zsh_completion, write_fish_completion};
    if (argc != 1 + sizeof writers / sizeof writers[0]) return EXIT_FAILURE;
    for (int i = 1; i < argc; i++) {
        FILE *out = fopen(argv[i], "w");
        if (out != NULL) writers[i - 1](out);
        if (out == NULL || fclose(out) != 0) {
            perror(argv[i]);
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}
