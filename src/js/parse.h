// Parses whole programs, and answers small questions about names.
#pragma once

#include "js/snippet.h"
#include "js/tree.h"

typedef enum {
    JS_SYNTAX_TYPESCRIPT = 1 << 0, // with decorators, also on parameters
    JS_SYNTAX_JSX = 1 << 1,
    JS_SYNTAX_MODULE = 1 << 2, // strict code, with `import`, `export` and `await` at the top
    JS_SYNTAX_STRICT = 1 << 3,
    JS_SYNTAX_FUNCTION_BODY = 1 << 4, // `return` may stand at the top
    // Our own output, which nests several brackets for each element. The limits are wider, and
    // the tree may be too high to walk.
    JS_SYNTAX_GENERATED = 1 << 5,
    // A `<` that is set off by a space starts no type, so `f(a < b, c > (d))` compares twice.
    JS_SYNTAX_COMPARISONS = 1 << 6,
} JsSyntax;

// These return NULL on success. At least 16 readable bytes follow the text, and the tree borrows
// it. Spans count from its start.
const JsError *js_parse_program(Arena *arena, Str text, JsSyntax syntax, const JsNode **program);
const JsError *js_parse_expression(Arena *arena, Str text, JsSyntax syntax,
                                   const JsNode **expression);

// Whether the text, which has no escapes, may follow a `.`; reserved words may.
bool js_is_identifier_name(Str text);

// Whether it may also name a variable.
bool js_is_identifier(Str text, bool strict);
