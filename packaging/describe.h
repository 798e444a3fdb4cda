// Writers of the man page and the shell completions, all from the command's option table.
#pragma once

#include "cli/option_table.h"

#include <stdio.h>

void write_man_page(FILE *out);
void write_bash_completion(FILE *out);
void write_zsh_completion(FILE *out);
void write_fish_completion(FILE *out);
