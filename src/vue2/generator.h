// What the files that print an element share.
#pragma once

#include "vue2/printer.h"
#include "vue2/tree.h"

// A render function's own state. An inline template starts a new one.
typedef struct {
    Buffer statics;       // a draft of the static functions, with commas between them
    const V2Scope *outer; // the locals that all of its functions see
    uint32_t static_count;
    uint32_t once_count;
    bool is_inline;
    bool in_static_pre; // where a <template> is an element like any other
} V2Render;

typedef struct {
    V2Printer printer;
    V2Render render;
} V2Generator;

// What is printed around an element, from the outside in. A set of them says which are still due.
typedef enum {
    V2_WRAP_STATIC = 1 << 0,
    V2_WRAP_ONCE = 1 << 1,
    V2_WRAP_FOR = 1 << 2,
    V2_WRAP_IF = 1 << 3,
} V2Wrappers;

typedef void V2Print(V2Generator *generator, V2Element *element, V2Wrappers due);

// print_element.c
V2Wrappers v2_wrappers(const V2Element *element);
V2Print v2_print_element;
// These print the wrapper, and what it wraps with `print`.
void v2_print_loop(V2Generator *generator, V2Element *element, V2Wrappers due, V2Print *print);
void v2_print_chain(V2Generator *generator, V2Element *element, V2Wrappers due, V2Print *print);
// As an array, or as `none`.
void v2_print_children(V2Generator *generator, const V2Element *element, Str none);

// print_data.c
void v2_print_data(V2Generator *generator, V2Element *element);
// One object of the static names of the first list and the dynamic ones of the second.
void v2_print_props(V2Printer *printer, const V2Prop *first, const V2Prop *dynamic);

// print_events.c
void v2_print_events(V2Printer *printer, Str member, Table *events);

// print_slots.c
void v2_print_outlet(V2Generator *generator, V2Element *outlet);
void v2_print_scoped_slots(V2Generator *generator, const V2Element *owner);

// generate.c
// Prints the element into a static function, and a call to that here.
void v2_print_static(V2Generator *generator, V2Element *element, V2Wrappers due);
void v2_print_inline_template(V2Generator *generator, V2Element *root);
