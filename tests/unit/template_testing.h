// Parses small templates for the tests of src/parse and src/lint.
#pragma once

#include "base/buffer.h"
#include "parse/parse.h"

#include <cmocka.h>

static Unit unit;

typedef const char *const Pair[2];

static inline Element *parse_with(const vtc_options *options, const char *template) {
    unit_begin(&unit, options);
    if (setjmp(unit.arena.escape) != ESCAPE_NONE) return NULL;
    unit_open(&unit, "Test.html", template, strlen(template));
    const Span whole = {0, unit.source->text.length};
    return parse_template(&unit, whole);
}

static inline const char *terminated(Buffer *buffer) {
    buffer_add_char(buffer, '\0');
    return buffer->data;
}

// Each diagnostic as `code(the text it marks)`. All must have a help line.
static inline const char *diagnostics(void) {
    Buffer out = buffer_new(&unit.arena, 64);
    for (uint32_t i = 0; i < unit.diagnostics.count; i++) {
        const Diagnostic *found = unit.diagnostics.items[i];
        assert_non_null(found->help);
        buffer_add(&out, arena_format(&unit.arena, "%s%s(%.*s)", i != 0 ? " " : "",
                                      code_info(found->code)->name,
                                      STR_ARGS(source_slice(unit.source, found->span))));
    }
    return terminated(&out);
}

static inline int free_unit(void **state) {
    (void)state;
    arena_free(&unit.arena);
    return 0;
}
