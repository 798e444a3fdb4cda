// The checks on selected markup.
#pragma once

#include "base/unit.h"
#include "page/scanner.h"

// Follows the element from its start tag, and reports where a browser would build another tree
// than the one that is written. Returns false if the page ends before its end tag.
bool page_walk_element(Unit *unit, const PageTag *start, PageTag *end);

// Reports what a server would have replaced before the browser saw it.
void page_check_server_tags(Unit *unit, Span span);
