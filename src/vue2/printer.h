// Prints a draft: fixed code, calls to Vue's helpers, and the template's own JavaScript, which is
// parsed here and has its names prefixed on the way.
#pragma once

#include "ast/component.h"
#include "js/snippet.h"
#include "vue2/code.h"
#include "vue2/draft.h"

// Code that is no expression by itself, such as `a, b` for a value, and that Vue pastes in anyway.
typedef struct {
    V2Code code;
    const JsError *error; // what is wrong with it alone, or NULL
} V2Doubt;

// The locals of one render function, and of those that an inline template stands in.
typedef struct V2Scope {
    Table names; // name -> how many of the enclosing functions declare it
    const struct V2Scope *outer;
} V2Scope;

typedef struct {
    Unit *unit;
    Arena *arena;
    const Component *component;
    Buffer draft;
    V2Scope *scope;
    bool prefixes;      // the code is strict and does without `with`
    bool has_setup;     // some names are reached through `_setup`
    bool hides_helpers; // a local or a binding has the name of one
    bool in_handler;    // where `$event` is a local
    uint32_t errors_before_element;
    VECTOR(V2Doubt) doubts;
} V2Printer;

// What surrounds a piece of code in the output.
typedef enum {
    V2_IN_PARENTHESES,
    V2_AS_VALUE,    // of a property
    V2_AS_ITEM,     // of an array
    V2_AS_ARGUMENT, // with more to follow
    V2_AS_LAST_ARGUMENT,
    V2_AS_RESULT, // after a handler's `return`
    V2_AS_BODY,   // of a handler
    V2_AS_PARAMETERS,
} V2Place;

#define PRINT(printer, literal) BUFFER_ADD(&(printer)->draft, literal)

// Prints `_x(`.
#define PRINT_CALL(printer, helper) v2_print_call(printer, STR(helper "("))

void v2_print_name(V2Printer *printer, Str name);

ALWAYS_INLINE void v2_print_call(V2Printer *printer, Str opening) {
    if (UNLIKELY(printer->hides_helpers)) {
        v2_print_name(printer, str_slice(opening, 0, opening.length - 1));
        PRINT(printer, "(");
        return;
    }
    buffer_reserve(&printer->draft, 1 + (size_t)opening.length);
    char *to = printer->draft.cursor;
    *to = V2_VM[0];
    to += printer->prefixes;
    memcpy(to, opening.data, opening.length);
    printer->draft.cursor = to + opening.length;
}

// Puts the closer in the place of the last member's comma.
static inline void v2_close_list(V2Printer *printer, char closer) {
    printer->draft.cursor -= printer->draft.cursor[-1] == ',';
    buffer_add_char(&printer->draft, closer);
}

// Returns whether it is an expression of plain JavaScript just as it stands.
bool v2_print_code(V2Printer *printer, const V2Code *code, V2Place place);

// The names stay local until they are released.
typedef struct {
    const Str *names;
    uint32_t count;
} V2Locals;

V2Locals v2_print_parameters(V2Printer *printer, const V2Code *code);
void v2_declare(V2Printer *printer, V2Locals locals);
void v2_release(V2Printer *printer, V2Locals locals);

void v2_doubt(V2Printer *printer, const V2Code *code, const JsError *error);

// Parses the finished code if any of it is in doubt, and blames the doubtful part for an error.
void v2_settle_doubts(V2Printer *printer, Str render, Str statics);
