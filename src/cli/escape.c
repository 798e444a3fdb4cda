#include "escape.h"

#include <ctype.h>
#include <stdint.h>
#include <string.h>
#include <utf8proc.h>

enum {
    NOT_UTF8 = -1,
    TAB_COLUMNS = 4,
    EMOJI_PRESENTATION = 0xFE0F,
    LONGEST_GLYPH = 16, // code points; a flood of combining marks is cut into several glyphs
};

static int32_t next_character(const char **at, const char *end) {
    int32_t character = NOT_UTF8;
    const utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)*at, end - *at, &character);
    *at += size > 0 ? size : 1;
    return size > 0 ? character : NOT_UTF8;
}

static bool starts_with(const char *at, const char *end, const char *prefix) {
    return (size_t)(end - at) >= strlen(prefix) && memcmp(at, prefix, strlen(prefix)) == 0;
}

static bool is_direction_mark(int32_t c) {
    return c == 0x061C || c == 0x200E || c == 0x200F || (c >= 0x202A && c <= 0x202E) ||
           (c >= 0x2066 && c <= 0x2069);
}

// Whether a terminal or CI runner would act on the character that is followed by [rest, end).
static bool is_active(int32_t c, const char *rest, const char *end) {
    if (c == '#') return starts_with(rest, end, "#[") || starts_with(rest, end, "#vso[");
    return c < ' ' || (c >= 0x7F && c < 0xA0) || c == 0x2028 || c == 0x2029 || is_direction_mark(c);
}

// Moves past the marks, joiners and modifiers that belong to `first`, and measures the whole.
static size_t finish_cluster(int32_t first, const char **at, const char *end) {
    size_t width = (size_t)utf8proc_charwidth(first);
    int32_t previous = first;
    int32_t state = 0;
    for (int count = 1; *at < end && count < LONGEST_GLYPH; count++) {
        const char *after = *at;
        const int32_t next = next_character(&after, end);
        if (is_active(next, after, end) || utf8proc_grapheme_break_stateful(previous, next, &state))
            break;
        const utf8proc_property_t *property = utf8proc_get_property(next);
        if (next == EMOJI_PRESENTATION ||
            property->boundclass == UTF8PROC_BOUNDCLASS_REGIONAL_INDICATOR)
            width = 2;
        previous = next;
        *at = after;
    }
    return width;
}

size_t escape_glyph(Text *out, const char **at, const char *end) {
    const char *start = *at;
    const size_t before = out->length;
    const int32_t character = next_character(at, end);
    if (character == '\t') {
        text_add_repeated(out, ' ', TAB_COLUMNS);
    } else if (character == NOT_UTF8) {
        text_printf(out, "\\x%02X", (unsigned)(uint8_t)*start);
    } else if (is_active(character, *at, end)) {
        text_printf(out, "\\u{%x}", (unsigned)character);
    } else {
        const bool is_lone_ascii = character < 0x80 && (*at == end || (uint8_t)(*at)[0] < 0x80);
        const size_t width = is_lone_ascii ? 1 : finish_cluster(character, at, end);
        text_add_bytes(out, start, (size_t)(*at - start));
        return width;
    }
    return out->length - before;
}

void escape_plain(Text *out, const char *string) {
    for (const char *end = strchr(string, '\0'); string < end;) escape_glyph(out, &string, end);
}

void escape_json(Text *out, const char *string) {
    text_add_char(out, '"');
    for (const char *end = strchr(string, '\0'); string < end;) {
        const char *start = string;
        const int32_t character = next_character(&string, end);
        if (character == '"' || character == '\\') text_add_char(out, '\\');
        if (is_active(character, string, end))
            text_printf(out, "\\u%04x", character == NOT_UTF8 ? 0xFFFDU : (unsigned)character);
        else
            text_add_bytes(out, start, (size_t)(string - start));
    }
    text_add_char(out, '"');
}

static void add_url_byte(Text *out, char byte, bool is_reserved) {
    if (is_reserved)
        text_printf(out, "%%%02X", (unsigned)(uint8_t)byte);
    else
        text_add_char(out, byte);
}

void escape_percent(Text *out, const char *string, const char *reserved) {
    for (; *string != '\0'; string++) add_url_byte(out, *string, strchr(reserved, *string) != NULL);
}

void escape_url_path(Text *out, const char *path) {
    for (; *path != '\0'; path++)
        add_url_byte(out, *path, !isalnum((uint8_t)*path) && strchr("-._~/", *path) == NULL);
}

void escape_base64(Text *out, const char *bytes, size_t length) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const size_t encoded_length = (length + 2) / 3 * 4;
    text_reserve(out, encoded_length);
    char *to = out->data + out->length;
    for (size_t at = 0; at < length; at += 3) {
        const size_t count = length - at < 3 ? length - at : 3;
        uint32_t group = 0;
        for (size_t i = 0; i < count; i++)
            group |= (uint32_t)(uint8_t)bytes[at + i] << (16 - 8 * i);
        for (size_t i = 0; i < 4; i++)
            *to++ = (char)(i <= count ? digits[group >> (18 - 6 * i) & 63] : '=');
    }
    text_truncate(out, out->length + encoded_length);
}
