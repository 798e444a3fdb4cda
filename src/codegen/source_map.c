#include "codegen/source_map.h"

#include "base/table.h"

#include <stdlib.h>

enum { LONGEST_SEGMENT = 1 + 5 * 7 };

ALWAYS_INLINE char *put_vlq(char *to, uint32_t value, uint32_t previous) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const int32_t change = (int32_t)(value - previous);
    uint32_t rest = (uint32_t)abs(change) << 1 | (change < 0);
    for (; UNLIKELY(rest >= 1024); rest >>= 5) *to++ = digits[32 | (rest & 31)];
    // One digit is about as likely as two, so both are written.
    const uint32_t has_second = rest >= 32;
    to[0] = digits[has_second << 5 | (rest & 31)];
    to[1] = digits[rest >> 5];
    return to + 1 + has_second;
}

static void add_mappings(const SourceMap *map, Str code, Source *source, Table *names,
                         Buffer *json) {
    const LineIndex output_lines = index_lines(json->arena, code, true);
    const LineIndex source_index = *source_lines(json->arena, source);
    LinePosition output = {0, 0};
    LinePosition origin = {0, 0};
    uint32_t name_index = 0;
    for (uint32_t i = 0; i < map->mappings.count; i++) {
        const Mapping *mapping = &map->mappings.items[i];
        const LinePosition next_output = line_position(&output_lines, mapping->output);
        const LinePosition next_origin = line_position(&source_index, mapping->source);
        const uint32_t lines = next_output.line - output.line;
        buffer_reserve(json, (size_t)lines + LONGEST_SEGMENT);
        char *to = json->cursor;
        memset(to, ';', OVERREAD);
        if (UNLIKELY(lines > OVERREAD)) memset(to, ';', lines);
        to[lines] = ',';
        to += lines + ((lines == 0) & (i != 0));
        to = put_vlq(to, next_output.column, output.column & -(uint32_t)(lines == 0));
        *to++ = 'A';
        to = put_vlq(to, next_origin.line, origin.line);
        to = put_vlq(to, next_origin.column, origin.column);
        output = next_output;
        origin = next_origin;
        if (mapping->name.data != NULL) {
            TableEntry *name = table_add(json->arena, names, mapping->name);
            if (name->number == 0) name->number = names->count;
            to = put_vlq(to, (uint32_t)name->number - 1, name_index);
            name_index = (uint32_t)name->number - 1;
        }
        json->cursor = to;
    }
}

Str source_map_url(Arena *arena, Str path) {
    Buffer url = buffer_new(arena, path.length);
    for (uint32_t i = 0; i < path.length; i++) {
        if (str_has_char(STR("%#?:\\"), path.data[i]))
            buffer_add(&url, arena_format(arena, "%%%02X", (unsigned)path.data[i]));
        else
            buffer_add_char(&url, path.data[i]);
    }
    return buffer_str(&url);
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
