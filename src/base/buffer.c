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

void buffer_add_number(Buffer *buffer, uint32_t number) {
    uint32_t length = 4;
    if (UNLIKELY(number >= 10000))
        buffer_add_number(buffer, number / 10000);
    else
        length = 1U + (number >= 10) + (number >= 100) + (number >= 1000);
    // All four digits are written, the leading zeros among them over each other.
    buffer_reserve(buffer, length);
    char *to = buffer->cursor;
    const uint32_t high = number / 100 % 100;
    const uint32_t low = number % 100;
    to[0] = (char)('0' + high / 10);
    to[length > 3] = (char)('0' + high % 10);
    to[length - 1 - (length > 1)] = (char)('0' + low / 10);
    to[length - 1] = (char)('0' + low % 10);
    buffer->cursor = to + length;
}

void buffer_add_code_point(Buffer *buffer, uint32_t code_point) {
    buffer_reserve(buffer, 4);
    buffer->cursor += utf8proc_encode_char((int32_t)code_point, (uint8_t *)buffer->cursor);
}

ALWAYS_INLINE ByteTest needs_json_escape(Bytes bytes) {
    return (bytes < 0x20) | (bytes == '"') | (bytes == '\\');
}

static void add_json_escape(Buffer *buffer, char c) {
    static const char short_forms[] = {
        ['\b'] = 'b', ['\t'] = 't', ['\n'] = 'n',  ['\f'] = 'f',
        ['\r'] = 'r', ['"'] = '"',  ['\\'] = '\\', ['\''] = '\'',
    };
    buffer_add_char(buffer, '\\');
    if (short_forms[(uint8_t)c] != '\0') {
        buffer_add_char(buffer, short_forms[(uint8_t)c]);
        return;
    }
    BUFFER_ADD(buffer, "u00");
    buffer_add_char(buffer, (char)('0' + (c >> 4)));
    buffer_add_char(buffer, "0123456789abcdef"[c & 15]);
}

void buffer_add_json_content(Buffer *buffer, Str text) {
    if (text.length == 0) return;
    const char *end = str_end(text);
    for (const char *at = text.data;;) {
        const char *stop = end - at > OVERREAD ? at + OVERREAD : end;
        const char *special = scan_text(at, stop, needs_json_escape);
        buffer_add(buffer, str_between(at, special));
        at = special;
        if (UNLIKELY(special != stop)) add_json_escape(buffer, *at++);
        if (at == end) return;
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
