#include "bytes.h"

#include "signals.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void out_of_memory(void) {
    signals_abandon("vtc: out of memory\n");
}

static void *checked(void *memory) {
    if (memory == NULL) out_of_memory();
    return memory;
}

void *allocate_zeroed(size_t size) {
    return checked(calloc(1, size));
}

char *copy_string(const char *string) {
    return checked(strdup(string));
}

void *make_room(void *items, size_t count, size_t item_size) {
    const bool is_full = (count & (count - 1)) == 0;
    return is_full ? checked(realloc(items, (count == 0 ? 1 : 2 * count) * item_size)) : items;
}

void text_reserve(Text *text, size_t extra) {
    const size_t needed = text->length + extra + 1;
    if (needed <= text->capacity) return;
    const size_t doubled = text->capacity == 0 ? 112 : 2 * text->capacity;
    text->capacity = needed > doubled ? needed : doubled;
    text->data = checked(realloc(text->data, text->capacity));
}

void text_add_bytes(Text *text, const char *bytes, size_t length) {
    text_reserve(text, length);
    if (length != 0) memcpy(text->data + text->length, bytes, length);
    text_truncate(text, text->length + length);
}

void text_add(Text *text, const char *string) {
    text_add_bytes(text, string, strlen(string));
}

void text_add_char(Text *text, char byte) {
    text_add_bytes(text, &byte, 1);
}

void text_add_repeated(Text *text, char byte, size_t count) {
    text_reserve(text, count);
    memset(text->data + text->length, byte, count);
    text_truncate(text, text->length + count);
}

void text_add_number(Text *text, size_t number) {
    if (number >= 10) text_add_number(text, number / 10);
    text_add_char(text, (char)('0' + number % 10));
}

void text_add_count(Text *text, size_t count, const char *noun) {
    text_printf(text, "%zu %s%s", count, noun, count == 1 ? "" : "s");
}

void text_vprintf(Text *text, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    const size_t length = (size_t)vsnprintf(NULL, 0, format, again);
    va_end(again);
    text_reserve(text, length);
    vsnprintf(text->data + text->length, length + 1, format, arguments);
    text->length += length;
}

void text_printf(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(text, format, arguments);
    va_end(arguments);
}

void text_truncate(Text *text, size_t length) {
    text->length = length;
    if (text->data != NULL) text->data[length] = '\0';
}

void text_free(Text *text) {
    free(text->data);
    *text = (Text){0};
}
