// The rules that one part of the grammar needs from another.
#pragma once

#include "js/parser.h"

// What ends an expression early.
typedef enum {
    STOP_NEVER = 0,
    STOP_AT_IN = 1 << 0,    // in the head of a `for`
    STOP_AT_COLON = 1 << 1, // between `?` and `:`, where `(a) : b => c` is no arrow function
} JsStop;

// operators.c
JsNode *js_expression(JsParser *p, JsStop stop);
JsNode *js_assignment(JsParser *p, JsStop stop);
bool js_starts_expression(JsToken kind);

// operands.c
JsNode *js_operand(JsParser *p); // with its calls and member accesses
JsNode *js_literal(JsParser *p); // a string, number or bigint
JsNode *js_string(JsParser *p);
JsNode *js_any_expression(JsParser *p);
JsNode *js_template(JsParser *p, JsKind kind, JsRule *substitution, bool is_tagged);

// objects.c
JsNode *js_array(JsParser *p);
JsNode *js_object(JsParser *p);
JsNode *js_spread_or_assignment(JsParser *p);
JsNode *js_hole(JsParser *p);
bool js_starts_key(JsToken kind);
bool js_key_is(JsParser *p, const JsNode *member, Str name);
JsNode *js_key(JsParser *p, JsBuilder *member);
JsFlags js_method_prefix(JsParser *p); // `async`, `*`, `get`, `set`

// patterns.c
void js_check_reference(JsParser *p, const JsNode *name);
void js_check_binding(JsParser *p, const JsNode *name);
JsNode *js_binding_name(JsParser *p);
JsNode *js_binding(JsParser *p);
JsNode *js_with_default(JsParser *p, JsNode *target);
JsNode *js_rest(JsParser *p, JsRule *target);
void js_check_rest_is_last(JsParser *p, const JsNode *rest, JsToken next);
void js_check_simple_target(JsParser *p, const JsNode *target, bool allows_call);
void js_convert_to_target(JsParser *p, JsNode *expression);

// functions.c
void js_parameter_list(JsParser *p, JsBuilder *function, JsToken close);
void js_signature(JsParser *p, JsBuilder *function, JsToken before_return_type);
void js_declare_parameters(JsParser *p, const JsNode *function);
JsNode *js_function_body(JsParser *p, const JsNode *function);
JsNode *js_function(JsParser *p, JsKind kind, bool needs_name);
// All from the type parameters on. Returns whether there is a body.
bool js_method(JsParser *p, JsBuilder *method, JsContext allowed, bool needs_body);
void js_check_accessor(JsParser *p, const JsNode *method);
bool js_at_async_function(JsParser *p);

// arrows.c
JsNode *js_try_arrow(JsParser *p, JsStop stop); // at `(`, `<` or `async`; NULL if there is none
JsNode *js_arrow_after(JsParser *p, uint32_t start, JsNode *left, JsStop stop);

// classes.c
JsNode *js_class(JsParser *p, JsKind kind, bool needs_name);
JsNode *js_class_after_decorators(JsParser *p, JsBuilder builder, bool needs_name);
void js_decorators(JsParser *p, JsBuilder *decorated);

// statements.c
JsNode *js_statement(JsParser *p);
JsNode *js_substatement(JsParser *p);
JsNode *js_function_or_substatement(JsParser *p);
void js_statements(JsParser *p, JsBuilder *parent, JsToken close);
const JsNode *js_directives(JsParser *p, JsBuilder *parent); // returns a "use strict", or NULL
JsNode *js_parenthesized_test(JsParser *p);

// loops.c
JsNode *js_loop(JsParser *p);
JsNode *js_jump(JsParser *p);
JsNode *js_labeled(JsParser *p, JsNode *name);

// declarations.c
bool js_at_variables(JsParser *p, bool in_for);
JsNode *js_variables(JsParser *p, JsStop stop);
void js_check_initializers(JsParser *p, const JsNode *variables);
JsNode *js_try_declaration(JsParser *p); // NULL if there is none

// modules.c
JsNode *js_program(JsParser *p);
bool js_at_module_item(JsParser *p);
void js_module_items(JsParser *p, JsBuilder *parent, JsToken close);

// type_declarations.c
JsNode *js_try_type_declaration(JsParser *p); // NULL if there is none

// types.c
JsNode *js_type(JsParser *p);
JsNode *js_asserted_type(JsParser *p); // a type, or `const`
JsNode *js_return_type(JsParser *p);
JsNode *js_type_name(JsParser *p);
JsNode *js_type_reference(JsParser *p);
JsNode *js_entity_name(JsParser *p);

// generics.c
JsNode *js_type_parameters(JsParser *p);
JsNode *js_type_arguments(JsParser *p);
JsNode *js_try_type_arguments(JsParser *p); // in an expression; NULL where `<` is an operator

// type_members.c
void js_type_members(JsParser *p, JsBuilder *parent);
JsNode *js_object_type(JsParser *p);
JsNode *js_tuple_type(JsParser *p);
bool js_at_index_signature(JsParser *p);
void js_index_signature(JsParser *p, JsBuilder *member);

// jsx.c
JsNode *js_jsx(JsParser *p);

static inline bool at_type_arguments(const JsParser *p) {
    return (at(p, JS_TOKEN_LESS) || at(p, JS_TOKEN_SHIFT_LEFT)) && is_typescript(p);
}

ALWAYS_INLINE void add_annotation(JsParser *p, JsBuilder *annotated) {
    if (!at(p, JS_TOKEN_COLON) || !is_typescript(p)) return;
    const uint32_t start = p->token.previous_end;
    js_next(p);
    add(annotated, JS_ROLE_TYPE, js_type(p));
    erase_since(p, start, 0);
}

ALWAYS_INLINE void add_type_parameters(JsParser *p, JsBuilder *generic) {
    if (at(p, JS_TOKEN_LESS) && is_typescript(p))
        add(generic, JS_ROLE_TYPE_PARAMETERS, js_type_parameters(p));
}

static inline bool is_bare(const JsNode *node, JsKind kind) {
    return node->kind == kind && !(node->flags & JS_PARENTHESIZED);
}
