#include "vue2/code.h"

#include "base/scan.h"
#include "html/entities.h"

Str v2_seal(Buffer *buffer) {
    buffer_reserve(buffer, SCAN_WIDTH);
    memset(buffer->cursor, 0, SCAN_WIDTH);
    return buffer_str(buffer);
}

Str v2_join(Arena *arena, const Str *parts, size_t count) {
    size_t length = 0;
    for (size_t i = 0; i < count; i++) length += parts[i].length;
    if (length > MAX_OUTPUT_BYTES) longjmp(arena->escape, ESCAPE_TOO_LARGE);
    Buffer out = buffer_new(arena, length + SCAN_WIDTH);
    for (size_t i = 0; i < count; i++) buffer_add(&out, parts[i]);
    return v2_seal(&out);
}

Str v2_code_text(Arena *arena, const V2Code *code) {
    if (code->kind != V2_CODE_STRING) return code->text;
    Buffer out = buffer_new(arena, (size_t)code->text.length + 2 + SCAN_WIDTH);
    buffer_add_json(&out, code->text);
    return v2_seal(&out);
}

// The length of the entity that starts the text, or 0.
static uint32_t attribute_entity(Str text, char *character) {
    static const char entities[][8] = {"<&lt;", ">&gt;", "\"&quot;", "&&amp;", "'&#39;"};
    for (size_t i = 0; i < COUNT_OF(entities); i++) {
        const Str entity = str_from(entities[i] + 1);
        if (!str_starts_with(text, entity)) continue;
        *character = entities[i][0];
        return entity.length;
    }
    return 0;
}

Str v2_decode_attribute(Arena *arena, Str text) {
    if (!str_has_char(text, '&') || !str_has_char(text, ';')) return text;
    Buffer out = buffer_new(arena, (size_t)text.length + SCAN_WIDTH);
    for (uint32_t at = 0; at < text.length;) {
        char c = text.data[at];
        const uint32_t length = c == '&' ? attribute_entity(str_after(text, at), &c) : 0;
        buffer_add_char(&out, c);
        at += length != 0 ? length : 1;
    }
    return v2_seal(&out);
}

// What the first bytes of the raw text stand for; `length` becomes their number.
static Str first_character(const V2Value *value, Str raw, char room[ENTITY_MAX_BYTES],
                           uint32_t *length) {
    uint32_t size = 1;
    *length = 0;
    if (raw.data[0] == '&')
        *length = value->is_content ? html_entity(raw, room, &size) : attribute_entity(raw, room);
    if (*length != 0) return (Str){room, size};
    *length = 1;
    return (Str){raw.data, 1};
}

// Walks the raw text and the value together. What the value lacks is white space that was dropped.
static uint32_t advance(const Unit *unit, V2Cursor *cursor, uint32_t offset, bool is_start) {
    const V2Value *value = cursor->value;
    const Str raw = source_slice(unit->source, value->span);
    while (cursor->source_distance < raw.length && cursor->text_offset < value->text.length) {
        char room[ENTITY_MAX_BYTES];
        uint32_t length = 0;
        const Str character =
            first_character(value, str_after(raw, cursor->source_distance), room, &length);
        const Str rest = str_after(value->text, cursor->text_offset);
        const bool is_kept = str_starts_with(rest, character) ||
                             (rest.data[0] == ' ' && is_html_space(character.data[0]));
        if (cursor->text_offset >= offset && (is_kept || !is_start)) break;
        cursor->source_distance += length;
        if (is_kept) cursor->text_offset += character.length;
    }
    return value->span.start + cursor->source_distance;
}

Span v2_source_span(const Unit *unit, V2Cursor *cursor, Span in_text) {
    const V2Value *value = cursor->value;
    if (value->text.data == unit->source->text.data + value->span.start)
        return (Span){value->span.start + in_text.start, value->span.start + in_text.end};
    const uint32_t start = advance(unit, cursor, in_text.start, true);
    return (Span){start, advance(unit, cursor, in_text.end, false)};
}
