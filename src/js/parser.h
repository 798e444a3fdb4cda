// The state and the small steps that all parts of the parser share.
//
// The parser descends recursively and holds one token. An error leaves by longjmp. Where the
// grammar is ambiguous (arrow functions, type arguments) it tries one reading with js_attempt().
#pragma once

#include "base/table.h"
#include "js/parse.h"

// What the surrounding code allows.
typedef enum {
    IN_STRICT = 1 << 0,
    // A snippet that is read as sloppy code but printed into a module. Strict rules spare its free
    // names, which get a prefix.
    IN_STRICT_OUTPUT = 1 << 1,
    IN_AMBIENT = 1 << 2,
    IN_ASYNC = 1 << 3,
    IN_GENERATOR = 1 << 4,
    IN_PARAMETERS = 1 << 5,
    IN_STATIC_BLOCK = 1 << 6,
    IN_INITIALIZER = 1 << 7, // of a field or a static block, which have no `arguments`
    IN_LOOP = 1 << 8,
    IN_SWITCH = 1 << 9,
    IN_TYPE_CONDITION = 1 << 10, // after the `extends` of a conditional type
    MAY_RETURN = 1 << 11,
    MAY_NEW_TARGET = 1 << 12,
    MAY_SUPER_MEMBER = 1 << 13,
    MAY_SUPER_CALL = 1 << 14,

    IN_ANY_STRICT = IN_STRICT | IN_STRICT_OUTPUT,
    INHERITED_BY_FUNCTIONS = IN_ANY_STRICT | IN_AMBIENT,
} JsContext;

typedef enum __attribute__((packed)) {
    TOKEN_AFTER_NEWLINE = 1 << 0,
    TOKEN_ESCAPED = 1 << 1,
    TOKEN_LEGACY_OCTAL = 1 << 2, // `017`, or "\17"
} JsTokenFlags;

// The current token, and all that it takes to return to it.
typedef struct {
    uint32_t start;
    uint32_t end;
    uint32_t previous_end;
    int16_t open_brackets;
    JsToken kind;
    JsTokenFlags flags;
} JsCursor;

typedef struct JsScope JsScope;
typedef struct JsClassScope JsClassScope;
typedef struct JsLabel JsLabel;

typedef struct {
    JsCursor token;
    const char *text; // a copy of the source with NULs after it, so scans need no bounds checks
    Str source;
    Arena *arena;
    JsSyntax syntax;
    JsContext context;
    int32_t depth;
    bool is_snippet;
    const char *final_comment; // a `//` that runs to the end of the text

    JsScope *scope;
    JsClassScope *class_scope;
    const JsLabel *labels;
    Table exported_names;
    JsNodes exported_locals;
    JsNodes pattern_only; // properties such as `a = 1`, each after the object that holds it

    VECTOR(JsMark) erasures;
    uint32_t leading_position; // where the latest expression statement or arrow body starts

    jmp_buf *escape;       // of the whole parse
    jmp_buf *attempt;      // of the innermost attempt, or NULL
    uint8_t *dead_ends;    // a bit for each position where an attempt is known to fail
    uint64_t reread_bytes; // by failed attempts
    const JsError *error;
} JsParser;

enum { MAX_DEPTH = MAX_CHAIN + 2 * MAX_NESTING };

typedef JsNode *JsRule(JsParser *p);

// run.c

void js_begin(JsParser *p, Arena *arena, Str text, JsSyntax syntax);

// Reads the whole text by `rule`. Returns NULL and sets p->error where that fails.
JsNode *js_run(JsParser *p, JsRule *rule);

// Returns NULL, with nothing consumed, where `rule` fails or returns NULL.
JsNode *js_attempt(JsParser *p, JsRule *rule);
// Whether `rule` would succeed here. Nothing is consumed.
bool js_look_ahead(JsParser *p, JsRule *rule);
void js_mark_dead_end(JsParser *p, uint32_t position, bool is_dead);

// errors.c

COLD _Noreturn void js_fail(JsParser *p, Span span, const char *message, const char *help);
// The text of the span replaces the first "%s" in the message.
COLD _Noreturn void js_fail_quoting(JsParser *p, Span span, const char *message, const char *help);
COLD _Noreturn void js_fail_expecting(JsParser *p, const char *what);
COLD _Noreturn void js_fail_expecting_token(JsParser *p, JsToken kind);
COLD _Noreturn void js_fail_limit(JsParser *p, JsErrorKind kind);

// lexer.c

void js_next(JsParser *p);
// The same where a word is a property, so that it need not be looked up.
void js_next_after_dot(JsParser *p);
JsCursor js_peek(JsParser *p);
// `>` is always read alone, as types need it. This joins it with what follows.
void js_extend_greater(JsParser *p);
uint32_t js_skip_trivia(JsParser *p, uint32_t position);

// erase.c

void js_add_erasure(JsParser *p, Span span, char replacement);
// Ends a statement that has no `;` with one, if erasing its end could join it to the next.
void js_keep_statements_apart(JsParser *p);
// Refuses, in a snippet, TypeScript that is more than types.
void js_require_erasable(JsParser *p, Span span, const char *what);
// Adds the erasures to a snippet's marks of names.
void js_merge_erasures(JsParser *p, JsSnippet *snippet);

static inline bool is_typescript(const JsParser *p) {
    return (p->syntax & JS_SYNTAX_TYPESCRIPT) != 0;
}

static inline bool in_context(const JsParser *p, JsContext any) {
    return (p->context & any) != 0;
}

static inline bool is_word(JsToken kind) {
    return kind >= JS_TOKEN_ESCAPED_KEYWORD;
}

// Whether the word names a variable in at least some code.
static inline bool is_name(JsToken kind) {
    return kind >= JS_TOKEN_AWAIT;
}

static inline bool starts_line(JsCursor token) {
    return (token.flags & TOKEN_AFTER_NEWLINE) != 0;
}

static inline Span token_span(const JsParser *p) {
    return (Span){p->token.start, p->token.end};
}

static inline Str token_text(const JsParser *p) {
    return str_slice(p->source, p->token.start, p->token.end);
}

static inline Span span_since(const JsParser *p, uint32_t start) {
    return (Span){start, p->token.previous_end};
}

static inline bool at(const JsParser *p, JsToken kind) {
    return p->token.kind == kind;
}

static inline bool at_on_same_line(const JsParser *p, JsToken kind) {
    return at(p, kind) && !starts_line(p->token);
}

// For the words that are too rare to have a kind of their own.
static inline bool at_word(const JsParser *p, Str word) {
    return str_equal(token_text(p), word);
}

ALWAYS_INLINE bool eat(JsParser *p, JsToken kind) {
    if (!at(p, kind)) return false;
    js_next(p);
    return true;
}

ALWAYS_INLINE void expect(JsParser *p, JsToken kind) {
    if (UNLIKELY(!at(p, kind))) js_fail_expecting_token(p, kind);
    js_next(p);
}

// Steps over the comma after an item, unless the list ends here.
ALWAYS_INLINE void expect_comma_or(JsParser *p, JsToken close) {
    if (!eat(p, JS_TOKEN_COMMA) && UNLIKELY(!at(p, close))) js_fail_expecting_token(p, close);
}

static inline bool at_statement_end(const JsParser *p) {
    return at(p, JS_TOKEN_SEMICOLON) || starts_line(p->token) || at(p, JS_TOKEN_CLOSE_BRACE) ||
           at(p, JS_TOKEN_END);
}

static inline void end_statement(JsParser *p) {
    if (eat(p, JS_TOKEN_SEMICOLON)) return;
    if (UNLIKELY(!at_statement_end(p))) js_fail_expecting_token(p, JS_TOKEN_SEMICOLON);
    if (UNLIKELY(p->erasures.count != 0)) js_keep_statements_apart(p);
}

// Every cycle of rules passes through a descend() and its ascend().
ALWAYS_INLINE void descend(JsParser *p) {
    if (UNLIKELY(++p->depth > MAX_DEPTH)) js_fail_limit(p, JS_ERROR_CHAIN);
}

ALWAYS_INLINE JsNode *ascend(JsParser *p, JsNode *result) {
    p->depth--;
    return result;
}

// Leaves out of a snippet's output all from `start` to the end of the previous token.
static inline void erase_since(JsParser *p, uint32_t start, char replacement) {
    if (p->is_snippet) js_add_erasure(p, span_since(p, start), replacement);
}

// Steps over a token of TypeScript's, such as the `?` of a parameter.
static inline bool eat_erased(JsParser *p, JsToken kind) {
    if (!at(p, kind) || !is_typescript(p)) return false;
    const uint32_t start = p->token.previous_end;
    js_next(p);
    erase_since(p, start, 0);
    return true;
}

// A node whose children are still being read.
typedef struct {
    JsNode *node;
    JsNode **tail;
} JsBuilder;

ALWAYS_INLINE JsBuilder begin_at(JsParser *p, JsKind kind, uint32_t start) {
    JsNode *node = ARENA_ARRAY(p->arena, JsNode, 1);
    *node = (JsNode){.kind = kind, .span.start = start};
    return (JsBuilder){node, &node->first};
}

ALWAYS_INLINE JsBuilder begin(JsParser *p, JsKind kind) {
    return begin_at(p, kind, p->token.start);
}

// The same for a node that starts with a keyword or a bracket, which this steps over.
ALWAYS_INLINE JsBuilder begin_after(JsParser *p, JsKind kind) {
    const JsBuilder builder = begin(p, kind);
    js_next(p);
    return builder;
}

ALWAYS_INLINE JsNode *add(JsBuilder *parent, JsRole role, JsNode *child) {
    child->role = role;
    *parent->tail = child;
    parent->tail = &child->next;
    if (child->height >= parent->node->height) parent->node->height = (uint16_t)(child->height + 1);
    return child;
}

ALWAYS_INLINE JsNode *finish(JsParser *p, JsBuilder builder) {
    builder.node->span.end = p->token.previous_end;
    return builder.node;
}

// Starts a node around one that was already read. Loops that do so deepen the tree without
// recursion, so they have their own limit.
ALWAYS_INLINE JsBuilder wrap(JsParser *p, JsKind kind, uint32_t start, JsRole role, JsNode *inner) {
    if (UNLIKELY(inner->height > MAX_DEPTH) && !(p->syntax & JS_SYNTAX_GENERATED))
        js_fail_limit(p, JS_ERROR_CHAIN);
    JsBuilder builder = begin_at(p, kind, start);
    add(&builder, role, inner);
    return builder;
}

// Makes the current token a leaf, whose `op` is the token's kind, and steps over it.
ALWAYS_INLINE JsNode *take_leaf(JsParser *p, JsKind kind) {
    JsNode *leaf = ARENA_ARRAY(p->arena, JsNode, 1);
    *leaf = (JsNode){.kind = kind, .span = token_span(p), .text = p->source.data + p->token.start};
    leaf->op = p->token.kind;
    if (UNLIKELY(p->token.flags & TOKEN_ESCAPED)) {
        leaf->flags = JS_ESCAPED;
        if (kind <= JS_PRIVATE_NAME) leaf->text = js_decode_name(p->arena, token_text(p)).data;
    }
    js_next(p);
    return leaf;
}

ALWAYS_INLINE JsNode *take_word(JsParser *p) {
    if (UNLIKELY(!is_word(p->token.kind))) js_fail_expecting(p, "a name");
    return take_leaf(p, JS_WORD);
}

// For a name that plays two roles, as in `{ a }`.
static inline JsNode *copy_leaf(JsParser *p, const JsNode *leaf, JsKind kind) {
    JsNode *copy = ARENA_ARRAY(p->arena, JsNode, 1);
    *copy = *leaf;
    copy->kind = kind;
    copy->next = NULL;
    return copy;
}
