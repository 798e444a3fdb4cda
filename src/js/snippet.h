// The JavaScript or TypeScript of one directive or interpolation, parsed once, with what a
// template compiler asks of it worked out. Offsets count from the start of its text.
#pragma once

#include "base/arena.h"

typedef struct JsNode JsNode;

typedef enum {
    JS_GOAL_EXPRESSION,
    JS_GOAL_PARAMETERS, // of an arrow function, without the parentheses
    JS_GOAL_HANDLER,    // an expression or, where the text holds a `;`, statements
    // A handler as Vue reads it when it adds no prefixes: a function or a member access stays one
    // despite a `;` inside it, and statements may `return`.
    JS_GOAL_UNPREFIXED_HANDLER,
    // Any of those may be joined with these.
    JS_GOAL_JAVASCRIPT = 1 << 2,  // read it without TypeScript
    JS_GOAL_COMPARISONS = 1 << 3, // see JS_SYNTAX_COMPARISONS
} JsGoal;

typedef enum {
    JS_MARK_NAME,      // a reference to a name that the snippet does not declare
    JS_MARK_SHORTHAND, // the same as a shorthand property: `{ a }` needs `a: ` before a prefix
    JS_MARK_TYPE,      // TypeScript syntax, which the output leaves out
    // Any other identifier that Vue visits: `b` in `a.b`, a local, a parameter. One that is spelt
    // like a name in scope counts as a use of it when Vue decides what to cache.
    JS_MARK_OTHER,
} JsMarkKind;

typedef struct {
    uint32_t start;
    uint32_t length;
    JsMarkKind kind : 8;
    bool is_global;    // a name that Vue never prefixes in a compound expression: Math, require
    bool needs_prefix; // left bare it is not valid: `class`, or `a` in a strict `delete a`
    // What a JS_MARK_TYPE, which may be empty, leaves behind so that the code keeps its meaning:
    // a space, a parenthesis or a semicolon. Nearly always 0, for nothing.
    char replacement;
} JsMark;

typedef enum {
    JS_IS_NAME = 1 << 0,       // the whole text is one word, which may be `this` or a literal
    JS_IS_MEMBER = 1 << 1,     // a name or a member access, so as a handler it names a method
    JS_IS_FUNCTION = 1 << 2,   // a function or an arrow function
    JS_IS_ASSIGNABLE = 1 << 3, // may stand before `=`
    JS_IS_SEQUENCE = 1 << 4,   // has a comma outside all brackets
    JS_IS_STATEMENTS = 1 << 5,
    JS_ENDS_IN_COMMENT = 1 << 6, // a line comment, which would swallow what is printed next
    // Any identifier that Vue's prefixing visits: all but static keys and types.
    JS_HAS_IDENTIFIERS = 1 << 7,
    // Vue takes it as dynamic: it reads a variable, or has a name in a call or a member access.
    JS_HAS_DYNAMIC_IDENTIFIERS = 1 << 8,
    JS_HAS_TYPES = 1 << 9,
    JS_HAS_ESCAPED_NAMES = 1 << 10,
    JS_ENDS_PARAMETERS = 1 << 11, // `, a` cannot follow, as after a rest parameter or a comma
} JsTraits;

typedef struct {
    const JsNode *root;  // may be NULL if it has no function, assignment, `|` or type
    const JsMark *marks; // in order, never overlapping
    const Str *declared; // the names that JS_GOAL_PARAMETERS binds
    uint32_t mark_count;
    uint32_t declared_count;
    JsTraits traits;
} JsSnippet;

typedef enum { JS_ERROR_SYNTAX, JS_ERROR_NESTING, JS_ERROR_CHAIN } JsErrorKind;

typedef struct {
    JsErrorKind kind;
    Span span;
    const char *message;
    const char *help; // or NULL
} JsError;

// Returns NULL on success. `strict` is whether the output will run as strict code (a module). At
// least 16 readable bytes follow the text.
const JsError *js_parse_snippet(Arena *arena, Str text, JsGoal goal, bool strict,
                                JsSnippet *snippet);

// What a valid name spells, whose text may hold `\u` escapes. It ends in a NUL.
COLD Str js_decode_name(Arena *arena, Str text);

// Replaces the text of a snippet with one whose marked names are decoded. Returns its marks.
COLD const JsMark *js_decode_names(Arena *arena, const JsSnippet *snippet, Str *text);
