#include "vue2/draft.h"

#include "base/scan.h"
#include "base/text.h"

ALWAYS_INLINE ByteTest is_marker(Bytes bytes) {
    return bytes >= (uint8_t)V2_ADD_END[0];
}

void v2_write_out(Buffer *out, Str draft) {
    const char *end = str_end(draft);
    for (const char *at = draft.data;; at++) {
        const char *marker = scan_text(at, end, is_marker);
        buffer_add(out, str_between(at, marker));
        if (marker == end) return;
        at = marker;
        if (*marker == V2_VM[0])
            BUFFER_ADD(out, "_vm.");
        else if (*marker == V2_SETUP[0])
            BUFFER_ADD(out, "_setup.");
        else if (*marker == V2_OMIT[0])
            at = memchr(at, V2_OMIT_END[0], (size_t)(end - at));
    }
}

static uint32_t mix(uint32_t hash, uint32_t unit) {
    return (hash * 33) ^ unit;
}

// Over the UTF-16 units, from the last to the first.
uint32_t v2_hash(Str draft) {
    uint32_t hash = 5381;
    for (const char *at = str_end(draft); at > draft.data;) {
        const uint8_t byte = (uint8_t) * --at;
        if (LIKELY(byte < 0x80)) {
            hash = mix(hash, byte);
        } else if (*at == V2_ADD_END[0]) {
            while (*at != V2_ADD[0]) at--;
        } else if (byte >= 0xC0 && byte < (uint8_t)V2_ADD_END[0]) {
            const char *lead = at;
            uint32_t units[2];
            uint32_t count = text_utf16_units(text_next(&lead, str_end(draft)), units);
            while (count != 0) hash = mix(hash, units[--count]);
        }
    }
    return hash;
}
