// The five ways to print diagnostics. A report is an opening, its diagnostics and a closing.
#pragma once

#include "settings.h"

void format_opening(Text *out, Format format);

// Where the format has a separator, this starts with it: the caller drops that of the first.
void format_diagnostic(Text *out, const Settings *settings, const vtc_diagnostic *diagnostic);
size_t format_separator_length(Format format);

void format_closing(Text *out, Format format, bool is_empty);

static inline bool format_is_for_people(Format format) {
    return format == FORMAT_PRETTY || format == FORMAT_SHORT;
}
