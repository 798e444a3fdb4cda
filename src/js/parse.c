#include "js/parse.h"

#include "js/grammar.h"

static const JsError *parse(Arena *arena, Str text, JsSyntax syntax, JsRule *rule,
                            const JsNode **root) {
    JsParser parser;
    js_begin(&parser, arena, text, syntax);
    *root = js_run(&parser, rule);
    return parser.error;
}

const JsError *js_parse_program(Arena *arena, Str text, JsSyntax syntax, const JsNode **program) {
    return parse(arena, text, syntax, js_program, program);
}

const JsError *js_parse_expression(Arena *arena, Str text, JsSyntax syntax,
                                   const JsNode **expression) {
    return parse(arena, text, syntax, js_any_expression, expression);
}
