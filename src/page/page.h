// Takes templates out of an HTML page. What a browser or a server would have made of the markup
// differently is reported here, also when nobody asked for warnings.
#pragma once

#include "base/unit.h"

typedef struct {
    Str id;
    Span id_span;
    Span span;       // the template
    bool has_errors; // compiling it would only repeat them
} PageTemplate;

typedef VECTOR(PageTemplate) PageTemplates;

// The elements of unit->source whose ids match the `select` option. None is an error.
PageTemplates page_select(Unit *unit, bool takes_several);

// Warns where a bare template is really a whole page.
void page_suggest_select(Unit *unit);
