// Heap memory for the command. When it runs out, the command ends with a message.
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

#define LENGTH_OF(array) (sizeof(array) / sizeof((array)[0]))
#define FORMATTED(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

_Noreturn void out_of_memory(void);
void *allocate_zeroed(size_t size);
char *copy_string(const char *string);

// Returns `items`, moved where needed to have room at index `count`. It must grow one at a time.
void *make_room(void *items, size_t count, size_t item_size);
#define APPEND(items, count, item)                                                                 \
    ((items) = make_room((items), (count), sizeof(item)), (items)[(count)++] = (item))

// A growing string. Zeroed, it is empty; once added to, it ends in a NUL.
typedef struct {
    char *data;
    size_t length;
    size_t capacity;
} Text;

// Makes room for `extra` more bytes and the NUL.
void text_reserve(Text *text, size_t extra);
void text_add_bytes(Text *text, const char *bytes, size_t length);
void text_add(Text *text, const char *string);
void text_add_char(Text *text, char byte);
void text_add_repeated(Text *text, char byte, size_t count);
void text_add_number(Text *text, size_t number);
// "1 file", "2 files".
void text_add_count(Text *text, size_t count, const char *noun);
FORMATTED(2, 0) void text_vprintf(Text *text, const char *format, va_list arguments);
FORMATTED(2, 3) void text_printf(Text *text, const char *format, ...);
void text_truncate(Text *text, size_t length);
void text_free(Text *text);
