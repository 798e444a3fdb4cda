// The first byte chooses a syntax and a goal; the rest is parsed as a program and as a snippet.
#include "harness.h"

#include "js/parse.h"

#include <stdlib.h>

static void check_error(const JsError *error, Str text) {
    fuzz_require(!error || (error->span.start <= error->span.end && error->span.end <= text.length),
                 "an error lies in its text");
}

static void check_marks(const JsSnippet *snippet, Str text) {
    uint32_t end = 0;
    for (uint32_t i = 0; i < snippet->mark_count; i++) {
        fuzz_require(snippet->marks[i].start >= end, "marks are in order and do not overlap");
        end = snippet->marks[i].start + snippet->marks[i].length;
    }
    fuzz_require(end <= text.length, "marks lie in their text");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Arena arena;
    if (size == 0) return 0;
    if (setjmp(arena.escape)) abort();

    // A snippet is a slice of its template, so what follows it is more text.
    const Str padded =
        arena_concat(&arena, str_between((const char *)data + 1, (const char *)data + size),
                     STR("ab\"/*`}} ))]] ab"));
    const Str text = str_between(padded.data, padded.data + size - 1);
    if (fuzz_is_utf8(text.data, text.length)) {
        const JsSyntax syntax = (JsSyntax)(data[0] % 32);
        const JsNode *program = NULL;
        check_error(js_parse_program(&arena, text, syntax, &program), text);

        const JsGoal goal = (JsGoal)(data[0] / 16);
        JsSnippet snippet;
        const JsError *error =
            js_parse_snippet(&arena, text, goal, (syntax & JS_SYNTAX_STRICT) != 0, &snippet);
        check_error(error, text);
        if (!error) check_marks(&snippet, text);
    }
    arena_reset(&arena);
    return 0;
}
