// Writes text so that a browser reads it as text, in content and in quoted attributes.
#pragma once

#include "base/buffer.h"

// Replaces " & ' < and >, as Vue's escapeHtml does.
void html_escape(Buffer *out, Str text);
