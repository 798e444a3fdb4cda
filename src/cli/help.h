#pragma once

#include "bytes.h"
#include "option_table.h"

// The text of `vtc --help`.
void help_overview(Text *out);

// The text of `vtc COMMAND --help`.
void help_command(Text *out, CommandId command);
