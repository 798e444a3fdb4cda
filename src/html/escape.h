// Writes text so that a browser reads it as text, in content and in quoted attributes.
#pragma once

#include "base/buffer.h"

// Replaces " & ' < and >, as Vue's escapeHtml does.
void html_escape(Buffer *out, Str text);

// Writes ` name="value"`, or ` name` where there is no value.
void html_add_attribute(Buffer *out, Str name, Str value);
