// The syntax tree of JavaScript and TypeScript. Every node has the same shape: its children form a
// list in source order, and each child carries the role it plays in its parent.
//
//     FOR_EACH_JS_CHILD(child, node) ...             every child
//     FOR_EACH_JS_ITEM(argument, call) ...           the children whose role is JS_ROLE_ITEM
//     js_child(declarator, JS_ROLE_VALUE)            one child, or NULL
//
// Parentheses make no node. A tree is less than 20,000 levels high, so walkers with small frames
// may recurse.
#pragma once

#include "base/arena.h"
#include "js/token.h"

// Each comment lists the roles of the children; `?` may be absent and `*` repeats. SIGNATURE stands
// for `TYPE_PARAMETERS? ITEM* TYPE?`, where the items are JS_PARAMETER and TYPE is the return type.
typedef enum __attribute__((packed)) {
    // Leaves, which have js_text().
    JS_IDENTIFIER, // a reference or a binding
    JS_WORD,       // a name that is no variable: a key, a label, `b` in `a.b`
    JS_PRIVATE_NAME,
    JS_STRING,
    JS_NUMBER,
    JS_BIGINT,
    JS_REGEXP,
    JS_TRUE,
    JS_FALSE,
    JS_NULL,
    JS_THIS,
    JS_SUPER,
    JS_TEMPLATE_TEXT, // without its delimiters
    JS_HOLE,          // in an array or an array pattern
    JS_TYPE_KEYWORD,  // `string`, `any`, `null`, `undefined`, `void`, `this` and so on

    // Expressions.
    JS_TEMPLATE,        // ITEM*: texts and expressions in turn, a text first and last
    JS_TAGGED_TEMPLATE, // TARGET TYPE_ARGUMENTS? VALUE
    JS_ARRAY,           // ITEM*
    JS_OBJECT,          // ITEM*: JS_PROPERTY, JS_METHOD, JS_SPREAD
    JS_PROPERTY,        // KEY VALUE; a shorthand has both, in one place
    JS_METHOD,          // DECORATOR* KEY SIGNATURE BODY?; in an object, its operator is `{`
    JS_SPREAD,          // VALUE
    JS_FUNCTION,        // NAME? SIGNATURE BODY
    JS_ARROW,           // SIGNATURE BODY, which is a JS_BLOCK or an expression
    JS_CLASS,           // DECORATOR* NAME? TYPE_PARAMETERS? EXTENDS? TYPE_ARGUMENTS? TYPE* ITEM*
    JS_MEMBER,          // TARGET KEY
    JS_CALL,            // TARGET TYPE_ARGUMENTS? ITEM*
    JS_NEW,             // TARGET TYPE_ARGUMENTS? ITEM*
    JS_IMPORT_CALL,     // ITEM*
    JS_META_PROPERTY,   // TARGET KEY, both words: `new.target`, `import.meta`
    JS_UNARY,           // VALUE; has an operator
    JS_UPDATE,          // TARGET; has an operator
    JS_AWAIT,           // VALUE
    JS_YIELD,           // VALUE?
    JS_BINARY,          // LEFT RIGHT; has an operator, which may be `&&`, `||` or `??`
    JS_ASSIGNMENT,      // TARGET VALUE; has an operator
    JS_CONDITIONAL,     // TEST THEN ELSE
    JS_SEQUENCE,        // ITEM*
    JS_JSX,             // ITEM*: the elements and expressions inside it
    JS_AS,              // VALUE TYPE; `as const` has a reference to `const`
    JS_SATISFIES,       // VALUE TYPE
    JS_TYPE_ASSERTION,  // TYPE VALUE
    JS_NON_NULL,        // VALUE
    JS_INSTANTIATION,   // VALUE TYPE_ARGUMENTS

    // Patterns, besides JS_IDENTIFIER and, in an assignment, JS_MEMBER.
    JS_ARRAY_PATTERN,  // ITEM*
    JS_OBJECT_PATTERN, // ITEM*: JS_PROPERTY, JS_REST
    JS_DEFAULT,        // TARGET VALUE
    JS_REST,           // TARGET
    JS_PARAMETER,      // DECORATOR* TARGET TYPE? VALUE?; the target may be JS_REST or JS_THIS

    // Statements.
    JS_PROGRAM,              // ITEM*; also the root of a snippet of statements
    JS_BLOCK,                // ITEM*
    JS_EMPTY,                // `;` or `debugger`
    JS_EXPRESSION_STATEMENT, // VALUE
    JS_VARIABLES,            // ITEM*; the operator is the keyword
    JS_DECLARATOR,           // TARGET TYPE? VALUE?
    JS_FUNCTION_DECLARATION, // as JS_FUNCTION; an overload or a `declare` has no BODY
    JS_CLASS_DECLARATION,    // as JS_CLASS
    JS_FIELD,                // DECORATOR* KEY TYPE? VALUE?; of a class or a type
    JS_STATIC_BLOCK,         // ITEM*
    JS_IF,                   // TEST THEN ELSE?
    JS_FOR,                  // LEFT? TEST? RIGHT? BODY
    JS_FOR_IN,               // LEFT RIGHT BODY
    JS_FOR_OF,               // LEFT RIGHT BODY; JS_ASYNC for `for await`
    JS_WHILE,                // TEST BODY
    JS_DO_WHILE,             // BODY TEST
    JS_RETURN,               // VALUE?
    JS_THROW,                // VALUE
    JS_BREAK,                // NAME?
    JS_CONTINUE,             // NAME?
    JS_LABELED,              // NAME BODY
    JS_WITH,                 // VALUE BODY
    JS_SWITCH,               // VALUE ITEM*
    JS_CASE,                 // TEST? ITEM*
    JS_TRY,                  // BODY THEN? ELSE?: the block, a JS_CATCH, the `finally` block
    JS_CATCH,                // TARGET? TYPE? BODY

    // Modules. SOURCE is a JS_STRING; import attributes are left out.
    JS_IMPORT,           // ITEM* SOURCE
    JS_IMPORT_DEFAULT,   // NAME
    JS_IMPORT_NAMESPACE, // NAME
    JS_IMPORT_NAMED,     // KEY NAME: `KEY as NAME`, both always there; KEY may be a string
    JS_IMPORT_EQUALS,    // NAME VALUE or NAME SOURCE: `import a = b.c`, `import a = require('b')`
    JS_EXPORT,           // VALUE, a declaration; or ITEM* SOURCE?
    JS_EXPORT_NAMED,     // NAME KEY: `NAME as KEY`, both always there; either may be a string
    JS_EXPORT_ALL,       // KEY? SOURCE
    JS_EXPORT_DEFAULT,   // VALUE
    JS_EXPORT_ASSIGN,    // VALUE or NAME: `export = a`, `export as namespace a`

    // TypeScript's declarations.
    JS_ENUM,        // NAME ITEM*; JS_CONST for `const enum`
    JS_ENUM_MEMBER, // KEY VALUE?
    JS_NAMESPACE,   // NAME BODY?; NAME may be a string, BODY a JS_BLOCK or, in `a.b`, a namespace
    JS_INTERFACE,   // NAME TYPE_PARAMETERS? EXTENDS* ITEM*, members as in JS_TYPE_OBJECT
    JS_TYPE_ALIAS,  // NAME TYPE_PARAMETERS? TYPE

    // Types, besides JS_TYPE_KEYWORD. Their names are words or qualified names.
    JS_TYPE_PARAMETERS,     // ITEM*
    JS_TYPE_PARAMETER,      // NAME EXTENDS? VALUE?
    JS_TYPE_ARGUMENTS,      // ITEM*
    JS_QUALIFIED_NAME,      // LEFT RIGHT
    JS_TYPE_REFERENCE,      // NAME TYPE_ARGUMENTS?
    JS_TYPE_LITERAL,        // VALUE: a string, number, bigint, boolean, or a JS_UNARY minus
    JS_TYPE_TEMPLATE,       // ITEM*: texts and types in turn
    JS_TYPE_OBJECT,         // ITEM*: JS_FIELD, JS_METHOD and the three signatures
    JS_CALL_SIGNATURE,      // SIGNATURE
    JS_CONSTRUCT_SIGNATURE, // SIGNATURE
    JS_INDEX_SIGNATURE,     // ITEM TYPE?
    JS_TYPE_MAPPED,         // NAME EXTENDS KEY? TYPE?: `{ [NAME in EXTENDS as KEY]: TYPE }`
    JS_TYPE_UNION,          // ITEM*
    JS_TYPE_INTERSECTION,   // ITEM*
    JS_TYPE_ARRAY,          // TYPE
    JS_TYPE_TUPLE,          // ITEM*
    JS_TYPE_TUPLE_MEMBER,   // NAME? TYPE; only for one that is named, JS_OPTIONAL or JS_VARIADIC
    JS_TYPE_INDEXED,        // TARGET KEY
    JS_TYPE_FUNCTION,       // SIGNATURE
    JS_TYPE_CONSTRUCTOR,    // SIGNATURE
    JS_TYPE_CONDITIONAL,    // LEFT EXTENDS THEN ELSE
    JS_TYPE_OPERATOR,       // TYPE; the operator is `keyof`, `readonly` or `unique`
    JS_TYPE_INFER,          // NAME EXTENDS?
    JS_TYPE_QUERY,          // NAME TYPE_ARGUMENTS?: `typeof NAME`; NAME may be a JS_TYPE_IMPORT
    JS_TYPE_IMPORT,         // SOURCE NAME? TYPE_ARGUMENTS?
    JS_TYPE_PREDICATE,      // NAME TYPE?
} JsKind;

typedef enum __attribute__((packed)) {
    JS_ROLE_ITEM,
    JS_ROLE_NAME,
    JS_ROLE_KEY,
    JS_ROLE_TARGET,
    JS_ROLE_VALUE,
    JS_ROLE_LEFT,
    JS_ROLE_RIGHT,
    JS_ROLE_TEST,
    JS_ROLE_THEN,
    JS_ROLE_ELSE,
    JS_ROLE_BODY,
    JS_ROLE_SOURCE,
    JS_ROLE_EXTENDS,
    JS_ROLE_DECORATOR,
    JS_ROLE_TYPE,
    JS_ROLE_TYPE_PARAMETERS,
    JS_ROLE_TYPE_ARGUMENTS,
} JsRole;

typedef enum __attribute__((packed)) {
    JS_PARENTHESIZED = 1 << 0,
    JS_COMPUTED = 1 << 1,  // a member access, property, method or field with its key in `[]`
    JS_SHORTHAND = 1 << 2, // a property
    JS_OPTIONAL = 1 << 3,  // has `?`, or as a member access or call `?.`
    JS_IN_CHAIN = 1 << 4,  // a member access or call at or after a `?.`
    JS_ASYNC = 1 << 5,
    JS_GENERATOR = 1 << 6,
    JS_GETTER = 1 << 7,
    JS_SETTER = 1 << 8,
    JS_STATIC = 1 << 9,
    JS_DECLARE = 1 << 10,
    JS_TYPE_ONLY = 1 << 11, // an import, an export, or one of their items
    JS_CONST = 1 << 12,
    JS_VARIADIC = 1 << 13,
    JS_PREFIX = 1 << 14,    // `++a`, not `a++`
    JS_DELETED = JS_PREFIX, // an identifier after `delete`
    JS_ESCAPED = 1 << 15,   // a name, string or template text that holds a backslash
} JsFlags;

typedef struct JsNode JsNode;

struct JsNode {
    JsKind kind;
    JsRole role;
    JsToken op; // the operator, where the kind has one
    JsFlags flags;
    uint16_t height;
    Span span; // in the parsed text, without parentheses around the node
    union {
        JsNode *first;    // see js_first()
        const char *text; // see js_text()
    };
    JsNode *next;
};

static inline bool js_is_leaf(const JsNode *node) {
    return node->kind <= JS_TYPE_KEYWORD;
}

static inline const JsNode *js_first(const JsNode *node) {
    return js_is_leaf(node) ? NULL : node->first;
}

// The first of `node` and its later siblings that has the role, or NULL.
static inline const JsNode *js_find(const JsNode *node, JsRole role) {
    while (node != NULL && node->role != role) node = node->next;
    return node;
}

static inline const JsNode *js_child(const JsNode *node, JsRole role) {
    return js_find(js_first(node), role);
}

#define FOR_EACH_JS_CHILD(child, node) FOR_EACH (const JsNode, child, js_first(node))

// NOLINTBEGIN(bugprone-macro-parentheses)
#define FOR_EACH_JS_ITEM(item, node)                                                               \
    for (const JsNode *item = js_child(node, JS_ROLE_ITEM); item != NULL;                          \
         item = js_find(item->next, JS_ROLE_ITEM))
// NOLINTEND(bugprone-macro-parentheses)

// A leaf as it is written, except that a name has its escapes decoded.
static inline Str js_text(const JsNode *leaf) {
    if (UNLIKELY(leaf->flags & JS_ESCAPED) && leaf->kind <= JS_PRIVATE_NAME)
        return str_from(leaf->text);
    return (Str){leaf->text, leaf->span.end - leaf->span.start};
}

// Whether the node, which may be NULL, is an identifier or a word with this name.
static inline bool js_is_named(const JsNode *node, Str name) {
    return node != NULL && node->kind <= JS_WORD && str_equal(js_text(node), name);
}

// What is left of an expression without `as`, `satisfies`, `!` and `<T>` around it.
static inline const JsNode *js_without_types(const JsNode *node) {
    while (node->kind >= JS_AS && node->kind <= JS_INSTANTIATION)
        node = js_child(node, JS_ROLE_VALUE);
    return node;
}

// Whether a statement or a class member is only a type, with nothing left of it at run time.
static inline bool js_is_erased_declaration(const JsNode *node) {
    return (node->flags & JS_DECLARE) || node->kind == JS_INTERFACE ||
           node->kind == JS_TYPE_ALIAS ||
           (node->kind == JS_FUNCTION_DECLARATION && js_child(node, JS_ROLE_BODY) == NULL);
}

// The value of a JS_STRING or a JS_TEMPLATE_TEXT. A lone surrogate becomes U+FFFD.
Str js_string_value(Arena *arena, const JsNode *string);

typedef VECTOR(const JsNode *) JsNodes;

// Appends the identifiers that a pattern, a JS_PARAMETER or a JS_DECLARATOR binds.
void js_bound_names(Arena *arena, const JsNode *pattern, JsNodes *names);
