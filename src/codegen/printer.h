// Writes the codegen tree as text, laid out as Vue lays it out.
//
// The output is mostly punctuation, so its position travels in a register: each print_ function
// takes it as `to` and returns the new one, with PRINT_ROOM bytes free behind it. PUT writes a
// literal into that room without a check.
#pragma once

#include "ast/render.h"
#include "base/unit.h"
#include "codegen/source_map.h"

typedef struct {
    Buffer out; // its cursor is current only outside the print_ functions
    Unit *unit;
    const Component *component;
    SourceMap *map; // or NULL
    uint32_t depth; // of indentation
    HelperMask used;
    bool is_dev;
    bool in_ssr;
    bool in_hoist; // where calls are marked pure
    // Sets apart what could mingle with the code around it: a sequence, a closing comment.
    bool is_careful;
} Printer;

// More than any function here PUTs between two print_ calls.
enum { PRINT_ROOM = 256 };

COLD char *print_more_room(Printer *printer, char *to, size_t extra);

// Makes room for `extra` bytes besides.
ALWAYS_INLINE char *print_room(Printer *printer, char *to, size_t extra) {
    return LIKELY((size_t)(printer->out.limit - to) >= extra + PRINT_ROOM)
               ? to
               : print_more_room(printer, to, extra);
}

// A length of 3 is copied as 4, and so on, to take one move.
ALWAYS_INLINE char *put_padded(char *to, const char *padded, size_t length) {
    memcpy(to, padded, length <= 2 ? length : length <= 4 ? 4 : (length + 7) & ~(size_t)7);
    return to + length;
}

#define PUT(to, literal) put_padded(to, literal "\0\0\0\0\0\0\0", sizeof(literal) - 1)

ALWAYS_INLINE char *print_text(Printer *printer, char *to, Str text) {
    return str_put(print_room(printer, to, text.length), text);
}

// For writing through the functions of `out`: returns it, and print_resume follows.
static inline Buffer *print_buffer(Printer *printer, char *to) {
    printer->out.cursor = to;
    return &printer->out;
}

static inline char *print_resume(Printer *printer) {
    return print_room(printer, printer->out.cursor, 0);
}

ALWAYS_INLINE char *print_string(Printer *printer, char *to, Str text) {
    to = print_room(printer, to, text.length);
    *to = '"';
    if (UNLIKELY(str_copy_until(to + 1, text, needs_json_escape) != text.length)) {
        buffer_add_json(print_buffer(printer, to), text);
        return print_resume(printer);
    }
    to[text.length + 1] = '"';
    return to + text.length + 2;
}

ALWAYS_INLINE char *print_newline(Printer *printer, char *to) {
    const size_t length = 1 + 2 * (size_t)printer->depth;
    to = print_room(printer, to, length);
    static const char line[] = "\n                                                               ";
    memcpy(to, line, sizeof line - 1);
    if (UNLIKELY(length >= sizeof line)) memset(to + 1, ' ', length - 1);
    return to + length;
}

// Padded to one size, so that copying one takes no branch.
typedef struct {
    char text[31]; // with a leading underscore
    uint8_t length;
} HelperName;

extern const HelperName HELPER_NAMES[HELPER_COUNT + 1];

// Like PUT.
ALWAYS_INLINE char *put_helper(Printer *printer, char *to, Helper helper) {
    printer->used |= helper_bit(helper);
    memcpy(to, &HELPER_NAMES[helper], sizeof(HelperName));
    return to + HELPER_NAMES[helper].length;
}

// Maps what is printed next to a source offset.
static inline void add_mapping(Printer *printer, const char *to, uint32_t source, Str name) {
    const Mapping mapping = {(uint32_t)(to - printer->out.data), source, name};
    VECTOR_PUSH(printer->out.arena, printer->map->mappings, mapping);
}

char *print_gen(Printer *printer, char *to, const Gen *gen);
char *print_with_extras(Printer *printer, char *to, const GenExpression *expression);
char *print_in_braces(Printer *printer, char *to, bool returns, const Gen *body);

// The statements and template literals of server code.
char *print_if(Printer *printer, char *to, const Gen *statement);
char *print_block(Printer *printer, char *to, const GenList *block);
char *print_template(Printer *printer, char *to, const GenList *parts);

// Appends the imports, the hoisted values and the render function to `out`.
void print_module(Printer *printer, const Render *render);
