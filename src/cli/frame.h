// The lines of source under a diagnostic, with its ranges underlined.
#pragma once

#include "settings.h"

// The digits of the highest line number that the frame shows.
size_t frame_gutter_width(const vtc_diagnostic *diagnostic);

// Adds nothing where the diagnostic has no source worth showing.
void frame_add(Text *out, const Settings *settings, const vtc_diagnostic *diagnostic);
