// Users' text, which may be any bytes, made safe for the place it is printed in.
#pragma once

#include "bytes.h"

// Appends one user-perceived character for a terminal or log and moves `*at` past it. Returns the
// columns it takes. Controls, direction marks and bytes that are not UTF-8 are spelled out.
size_t escape_glyph(Text *out, const char **at, const char *end);

void escape_plain(Text *out, const char *string);

// With the quotes. Bytes that are not UTF-8 become U+FFFD.
void escape_json(Text *out, const char *string);

// Percent-encodes the bytes of `reserved`.
void escape_percent(Text *out, const char *string, const char *reserved);

// Percent-encodes all but letters, digits and "-._~/".
void escape_url_path(Text *out, const char *path);

void escape_base64(Text *out, const char *bytes, size_t length);
