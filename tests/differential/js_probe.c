// Lets js.test.mjs ask the JavaScript parser about many texts in one run.
// Each request is a line "KIND OPTION LENGTH" and then the text; each answer is a line of JSON.
// KIND 0 is a program, whose OPTION is a JsSyntax. Any other is 1 + a JsGoal, and OPTION is
// `strict`.
#include "base/buffer.h"
#include "js/parse.h"

#include <stdio.h>
#include <stdlib.h>

enum { PADDING = 16 };

static void print_string(Arena *arena, Str text) {
    Buffer json = buffer_new(arena, text.length);
    buffer_add_json(&json, text);
    fwrite(json.data, 1, buffer_length(&json), stdout);
}

static void print_snippet(Arena *arena, Str text, const JsSnippet *snippet) {
    printf("\"traits\":%u,\"declared\":[", snippet->traits);
    for (uint32_t i = 0; i < snippet->declared_count; i++) {
        if (i != 0) putchar(',');
        print_string(arena, snippet->declared[i]);
    }
    printf("],\"parts\":[");
    uint32_t end = 0;
    for (uint32_t i = 0; i < snippet->mark_count; i++) {
        const JsMark mark = snippet->marks[i];
        print_string(arena, str_slice(text, end, mark.start));
        end = mark.start + mark.length;
        printf(",{\"kind\":%d,\"isGlobal\":%d,\"replacement\":%d,\"text\":", mark.kind,
               mark.is_global, mark.replacement);
        print_string(arena, str_slice(text, mark.start, end));
        printf("},");
    }
    print_string(arena, str_after(text, end));
    putchar(']');
}

static void answer(Arena *arena, unsigned long kind, unsigned long option, Str text) {
    const JsNode *program = NULL;
    JsSnippet snippet;
    const JsError *error =
        kind == 0 ? js_parse_program(arena, text, (JsSyntax)option, &program)
                  : js_parse_snippet(arena, text, (JsGoal)(kind - 1), option != 0, &snippet);
    putchar('{');
    if (error != NULL) {
        printf("\"at\":%u,\"error\":", error->span.start);
        print_string(arena, str_from(error->message));
    } else if (kind != 0) {
        print_snippet(arena, text, &snippet);
    }
    puts("}");
}

int main(void) {
    static Arena arena;
    if (setjmp(arena.escape) != 0) return EXIT_FAILURE;
    for (char line[64]; fgets(line, sizeof line, stdin) != NULL; arena_reset(&arena)) {
        char *at = line;
        const unsigned long kind = strtoul(at, &at, 10);
        const unsigned long option = strtoul(at, &at, 10);
        const uint32_t length = (uint32_t)strtoul(at, &at, 10);
        // What follows the text must not matter.
        char *text = memset(arena_alloc(&arena, length + PADDING), 'a', length + PADDING);
        if (fread(text, 1, length, stdin) != length) return EXIT_FAILURE;
        answer(&arena, kind, option, (Str){text, length});
    }
    arena_free(&arena);
    return EXIT_SUCCESS;
}
