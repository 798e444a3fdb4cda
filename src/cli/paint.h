// Terminal colours.
#pragma once

#include "settings.h"

typedef enum { INK_PLAIN, INK_STRONG, INK_ERROR, INK_WARNING, INK_GUTTER, INK_HELP } Ink;

static inline void paint(Text *out, const Settings *settings, Ink ink) {
    static const char *const sequences[] = {"\033[0m",    "\033[0;1m",  "\033[1;31m",
                                            "\033[1;33m", "\033[1;34m", "\033[1;36m"};
    if (settings->color == COLOR_ALWAYS) text_add(out, sequences[ink]);
}

static inline Ink severity_ink(vtc_severity severity) {
    return severity == VTC_SEVERITY_ERROR ? INK_ERROR : INK_WARNING;
}
