#include "html/entities.h"

#include "base/buffer.h"

#include <utf8proc.h>

#include "html/entities.inc"

enum {
    LONGEST_NAME = 31,
    LONGEST_BARE_NAME = 6, // of those that need no semicolon
    LAST_CODE_POINT = 0x10FFFF,
    REPLACEMENT_CHARACTER = 0xFFFD,
};

static uint32_t encode(uint32_t code_point, char *to) {
    return (uint32_t)utf8proc_encode_char((int32_t)code_point, (uint8_t *)to);
}

static uint32_t character_for(uint32_t number) {
    // Browsers read the numbers 128 to 159 as Windows-1252.
    static const uint16_t windows[32] = {
        0x20AC, 0x0081, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0x008D, 0x017D, 0x008F, 0x0090, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x009D, 0x017E, 0x0178};
    if (number == 0 || !utf8proc_codepoint_valid((int32_t)number)) return REPLACEMENT_CHARACTER;
    return number >= 0x80 && number < 0xA0 ? windows[number - 0x80] : number;
}

static uint32_t numeric_entity(Str text, char *room, uint32_t *size) {
    const bool is_hex = text.length > 2 && ascii_to_lower(text.data[2]) == 'x';
    const uint32_t base = is_hex ? 16 : 10;
    const uint32_t first = is_hex ? 3 : 2;
    uint32_t number = 0;
    uint32_t at = first;
    for (; at < text.length && (uint32_t)hex_digit_value(text.data[at]) < base; at++)
        if (number <= LAST_CODE_POINT)
            number = number * base + (uint32_t)hex_digit_value(text.data[at]);
    if (at == first) return 0;
    *size = encode(character_for(number), room);
    return at + (at < text.length && text.data[at] == ';');
}

static bool is_alphanumeric(char c) {
    return is_ascii_letter(c) || is_ascii_digit(c);
}

// `name` starts after the `&`.
static uint32_t named_entity(Str name, char *room, uint32_t *size) {
    uint32_t length = 0;
    while (length < name.length && length < LONGEST_NAME && is_alphanumeric(name.data[length]))
        length++;
    const struct Entity *entity = NULL;
    if (length < name.length && name.data[length] == ';') entity = find_entity(name.data, ++length);
    if (entity == NULL && length > LONGEST_BARE_NAME) length = LONGEST_BARE_NAME;
    while (entity == NULL && length > 1 && (entity = find_entity(name.data, length)) == NULL)
        length--;
    if (entity == NULL) return 0;
    *size = encode(entity->first, room);
    if (entity->second != 0) *size += encode(entity->second, room + *size);
    return 1 + length;
}

uint32_t html_entity(Str text, char room[ENTITY_MAX_BYTES], uint32_t *size) {
    if (text.length < 3 || text.data[0] != '&') return 0;
    if (text.data[1] == '#') return numeric_entity(text, room, size);
    return is_ascii_letter(text.data[1]) ? named_entity(str_after(text, 1), room, size) : 0;
}

uint32_t html_attribute_entity(Str text, char room[ENTITY_MAX_BYTES], uint32_t *size) {
    const uint32_t length = html_entity(text, room, size);
    if (length == 0 || length == text.length || text.data[1] == '#' || text.data[length - 1] == ';')
        return length;
    return text.data[length] == '=' || is_alphanumeric(text.data[length]) ? 0 : length;
}

typedef uint32_t EntityReader(Str text, char room[ENTITY_MAX_BYTES], uint32_t *size);

static Str decode(Arena *arena, Str text, EntityReader *read) {
    const char *end = str_end(text);
    const char *copied = text.data;
    Buffer out = {0};
    for (const char *at = text.data; at < end && (at = memchr(at, '&', (size_t)(end - at)));) {
        char room[ENTITY_MAX_BYTES];
        uint32_t size = 0;
        const uint32_t length = read(str_between(at, end), room, &size);
        if (length == 0) {
            at++;
            continue;
        }
        if (out.data == NULL) out = buffer_new(arena, (size_t)text.length + DECODED_PADDING);
        buffer_add(&out, str_between(copied, at));
        for (uint32_t i = 0; i < size; i++) buffer_add_char(&out, room[i]);
        copied = at += length;
    }
    if (out.data == NULL) return text;
    buffer_add(&out, str_between(copied, end));
    buffer_reserve(&out, DECODED_PADDING);
    memset(out.cursor, 0, DECODED_PADDING);
    return buffer_str(&out);
}

Str html_decode_text(Arena *arena, Str text) {
    return decode(arena, text, html_entity);
}

Str html_decode_attribute(Arena *arena, Str text) {
    return decode(arena, text, html_attribute_entity);
}
