#include "codegen/source_map.h"

#include "base/scan.h"
#include "base/table.h"
#include "base/text.h"

// Walks a text to find lines and UTF-16 columns, both from 0.
typedef struct {
    Str text;
    uint32_t offset;
    uint32_t line;
    uint32_t column;
} Place;

// An engine also ends a line at a lone CR, U+2028 and U+2029.
ALWAYS_INLINE ByteTest is_unusual(Bytes bytes) {
    return ((ByteTest)bytes < 0) | (bytes == '\r');
}

static void advance_by_character(Place *place, uint32_t offset) {
    const char *at = place->text.data + place->offset;
    const char *end = str_end(place->text);
    while (at < place->text.data + offset) {
        const uint32_t character = text_next(&at, end);
        const bool ends_line = character == '\n' || character == 0x2028 || character == 0x2029 ||
                               (character == '\r' && (at == end || *at != '\n'));
        place->line += ends_line;
        place->column = ends_line ? 0 : place->column + 1 + (character > 0xFFFF);
    }
    place->offset = (uint32_t)(at - place->text.data);
}

static uint32_t count_bits(ByteMask mask) {
    uint32_t count = 0;
    for (; mask != 0; mask &= mask - 1) count++;
    return count;
}

static void advance(Place *place, uint32_t offset) {
    while (place->offset < offset) {
        const uint32_t step =
            offset - place->offset < SCAN_WIDTH ? offset - place->offset : SCAN_WIDTH;
        const ByteMask within = (1U << step) - 1;
        const bool is_readable = place->text.length - place->offset >= SCAN_WIDTH;
        const Bytes bytes =
            is_readable ? scan_load(place->text.data + place->offset) : (Bytes){'\r'};
        if (UNLIKELY((scan_mask(is_unusual(bytes)) & within) != 0)) {
            advance_by_character(place, place->offset + step);
            continue;
        }
        const ByteMask newlines = scan_mask(bytes == '\n') & within;
        place->offset += step;
        place->line += count_bits(newlines);
        place->column =
            newlines != 0 ? step - (32 - (uint32_t)__builtin_clz(newlines)) : place->column + step;
    }
}

enum { LONGEST_SEGMENT = 1 + 5 * 7 };

static char *put_vlq(char *to, uint32_t value, uint32_t previous) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint32_t rest = value >= previous ? (value - previous) << 1 : (previous - value) << 1 | 1;
    for (; rest >= 32; rest >>= 5) *to++ = digits[32 | (rest & 31)];
    *to++ = digits[rest];
    return to;
}

static void add_mappings(const SourceMap *map, Str code, Source *source, Table *names,
                         Buffer *json) {
    Place output = {.text = code};
    uint32_t line = 0;
    uint32_t column = 0;
    uint32_t name_index = 0;
    vtc_position origin = {0, 1, 1};
    for (uint32_t i = 0; i < map->mappings.count; i++) {
        const Mapping *mapping = &map->mappings.items[i];
        advance(&output, mapping->output);
        buffer_reserve(json, (size_t)(output.line - line) + LONGEST_SEGMENT);
        char *to = json->cursor;
        if (output.line == line && i != 0) *to++ = ',';
        for (; line < output.line; line++, column = 0) *to++ = ';';
        const vtc_position next = source_position(json->arena, source, mapping->source);
        to = put_vlq(to, output.column, column);
        *to++ = 'A';
        to = put_vlq(to, next.line, origin.line);
        to = put_vlq(to, next.column, origin.column);
        column = output.column;
        origin = next;
        if (mapping->name.data != NULL) {
            TableEntry *name = table_add(json->arena, names, mapping->name);
            if (name->number == 0) name->number = names->count;
            to = put_vlq(to, (uint32_t)name->number - 1, name_index);
            name_index = (uint32_t)name->number - 1;
        }
        json->cursor = to;
    }
}

void source_map_write(const SourceMap *map, Str code, Source *source, Str path, Buffer *json) {
    BUFFER_ADD(json, "{\"version\":3,\"sources\":[");
    buffer_add_json(json, path);
    BUFFER_ADD(json, "],\"sourcesContent\":[");
    buffer_add_json(json, source->text);
    BUFFER_ADD(json, "],\"mappings\":\"");
    Table names = {0};
    add_mappings(map, code, source, &names, json);
    BUFFER_ADD(json, "\",\"names\":[");
    FOR_EACH (const TableEntry, name, names.first) {
        buffer_add_json(json, name->key);
        if (name->next != NULL) BUFFER_ADD(json, ",");
    }
    BUFFER_ADD(json, "]}");
}
