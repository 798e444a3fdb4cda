#include "base/buffer.h"

#include "base/scan.h"

#include <utf8proc.h>

void buffer_grow(Buffer *buffer, size_t extra) {
    const size_t length = buffer_length(buffer);
    const size_t old = (size_t)(buffer->limit - buffer->data);
    if (length + extra > MAX_OUTPUT_BYTES) longjmp(buffer->arena->escape, ESCAPE_TOO_LARGE);
    size_t capacity = 2 * old > length + extra ? 2 * old : length + extra;
    if (capacity > MAX_OUTPUT_BYTES) capacity = MAX_OUTPUT_BYTES;
    buffer->data = arena_grow(buffer->arena, buffer->data, old + OVERREAD, capacity + OVERREAD);
    buffer->cursor = buffer->data + length;
    buffer->limit = buffer->data + capacity;
}

char *put_number(char *to, uint32_t number) {
    uint32_t length = 4;
    if (UNLIKELY(number >= 10000))
        to = put_number(to, number / 10000);
    else
        length = 1U + (number >= 10) + (number >= 100) + (number >= 1000);
    // Two halves are divided at once, to give four digits, the first in the lowest byte.
    const uint32_t low = number % 10000;
    const uint32_t pairs = low / 100 | low % 100 << 16;
    const uint32_t tens = (pairs * 103 >> 10) & 0x000F000F;
    const uint32_t digits = ((tens | (pairs - 10 * tens) << 8) | 0x30303030) >> 8 * (4 - length);
    for (int i = 0; i < 4; i++) to[i] = (char)(digits >> 8 * i);
    return to + length;
}

void buffer_add_number(Buffer *buffer, uint32_t number) {
    buffer_reserve(buffer, sizeof "4294967295");
    buffer->cursor = put_number(buffer->cursor, number);
}

void buffer_add_code_point(Buffer *buffer, uint32_t code_point) {
    buffer_reserve(buffer, 4);
    buffer->cursor += utf8proc_encode_char((int32_t)code_point, (uint8_t *)buffer->cursor);
}

ALWAYS_INLINE void add_json_escape(Buffer *buffer, char c) {
    static const char short_forms[] = {
        ['\b'] = 'b', ['\t'] = 't', ['\n'] = 'n',  ['\f'] = 'f',
        ['\r'] = 'r', ['"'] = '"',  ['\\'] = '\\', ['\''] = '\'',
    };
    const char escape[] = {'\\', short_forms[(uint8_t)c]};
    if (LIKELY(escape[1] != '\0')) {
        buffer_add(buffer, (Str){escape, sizeof escape});
        return;
    }
    BUFFER_ADD(buffer, "\\u00");
    buffer_add_char(buffer, (char)('0' + (c >> 4)));
    buffer_add_char(buffer, "0123456789abcdef"[c & 15]);
}

void buffer_add_json_content(Buffer *buffer, Str text) {
    if (text.length == 0) return;
    for (;;) {
        buffer_reserve(buffer, text.length);
        const uint32_t plain = str_copy_until(buffer->cursor, text, needs_json_escape);
        buffer->cursor += plain;
        if (plain == text.length) return;
        add_json_escape(buffer, text.data[plain]);
        text = str_after(text, plain + 1);
    }
}

void buffer_add_json(Buffer *buffer, Str text) {
    buffer_add_char(buffer, '"');
    buffer_add_json_content(buffer, text);
    buffer_add_char(buffer, '"');
}

void buffer_add_string_content(Buffer *buffer, Str text, char quote) {
    for (uint32_t i = 0; i < text.length; i++) {
        const char c = text.data[i];
        if (c == quote || c == '\\' || c == '\n' || c == '\r')
            add_json_escape(buffer, c);
        else
            buffer_add_char(buffer, c);
    }
}
