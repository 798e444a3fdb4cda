// The checks on selected markup.
#pragma once

#include "base/unit.h"
#include "page/scanner.h"

// Follows the element from its start tag, and reports where a browser would build another tree
// than the one that is written. Returns false if the page ends before its end tag. `end` becomes
// the last end tag of its name that was passed.
// `scanner` stands just past the start tag.
bool page_walk_element(Unit *unit, const PageScanner *scanner, const PageTag *start, Span *end);

// The first thing that a server would have replaced before the browser saw it; else an empty span.
// One is enough: `{% if %}` and `{% endif %}` are the same mistake.
Span page_find_server_tag(const Unit *unit, Span span);
void page_refuse_server_tag(Unit *unit, Span tag);

// Pages choose other delimiters for Vue because the server owns `{{ }}`.
void page_check_server_braces(Unit *unit, Span span);
