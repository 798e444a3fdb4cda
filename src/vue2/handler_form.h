// Vue 2 tells the kinds of handler apart by their looks, without parsing them.
#pragma once

#include "base/arena.h"

typedef enum {
    V2_HANDLER_METHOD,   // `a.b[0]`
    V2_HANDLER_FUNCTION, // starts like a function or an arrow function
    V2_HANDLER_CALL,     // `a.b(c)` with no other parentheses; its result is returned
    V2_HANDLER_STATEMENTS,
} V2HandlerForm;

// At least 16 readable bytes follow the text.
V2HandlerForm v2_handler_form(Str text);

// `delete(…)`, `typeof(…)` or `void(…)` outside strings, even as a method's name: Vue 2 rejects
// these in a handler. Returns the word, or no text.
Str v2_find_operator_call(Arena *arena, Str text);
