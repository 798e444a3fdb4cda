#include "html/url.h"

#include "base/buffer.h"

#include <utf8proc.h>

static const char HEX_DIGITS[] = "0123456789ABCDEF";

static uint32_t padding_at_start(Str text) {
    if (text.length != 0 && (uint8_t)text.data[0] <= ' ') return 1;
    return STR_STARTS(text, "\u00A0") ? 2 : STR_STARTS(text, "\uFEFF") ? 3 : 0;
}

static Str without_padding(Str text) {
    while (padding_at_start(text) != 0) text = str_after(text, padding_at_start(text));
    for (uint32_t size = 1; size <= 3 && size <= text.length; size++) {
        if (padding_at_start(str_after(text, text.length - size)) != size) continue;
        text.length -= size;
        size = 0;
    }
    return text;
}

AssetUrl url_split(Arena *arena, Str url) {
    if (STR_STARTS(url, "~")) url = str_after(url, STR_STARTS(url, "~/") ? 2 : 1);
    url = without_padding(url);
    Buffer out = buffer_new(arena, url.length);
    bool in_folders = true;
    uint32_t hash_start = UINT32_MAX;
    for (uint32_t i = 0; i < url.length; i++) {
        const char c = url.data[i];
        if (c == '?' || c == '#') in_folders = false;
        if (c == '#' && hash_start == UINT32_MAX) hash_start = buffer_length(&out);
        if (c == '\\' && in_folders) {
            buffer_add_char(&out, '/');
        } else if (!is_word_char(c) && str_has_char(STR("\t\n\r \"'<>\\^`{|}"), c)) {
            const char escape[] = {'%', HEX_DIGITS[c >> 4], HEX_DIGITS[c & 15]};
            buffer_add(&out, (Str){escape, sizeof escape});
        } else {
            buffer_add_char(&out, c);
        }
    }
    const Str whole = buffer_str(&out);
    if (hash_start > whole.length) hash_start = whole.length;
    return (AssetUrl){str_slice(whole, 0, hash_start), str_after(whole, hash_start)};
}

Str url_decode(Arena *arena, Str text) {
    if (!str_has_char(text, '%')) return text;
    Buffer out = buffer_new(arena, text.length);
    for (uint32_t i = 0; i < text.length; i++) {
        char c = text.data[i];
        if (c == '%') {
            if (text.length - i < 3) return text;
            const int high = hex_digit_value(text.data[++i]);
            const int low = hex_digit_value(text.data[++i]);
            if (high < 0 || low < 0) return text;
            c = (char)(high * 16 + low);
        }
        buffer_add_char(&out, c);
    }
    const Str decoded = buffer_str(&out);
    const bool is_utf8 =
        utf8proc_decompose((const uint8_t *)decoded.data, decoded.length, NULL, 0, 0) >= 0;
    return is_utf8 ? decoded : text;
}
