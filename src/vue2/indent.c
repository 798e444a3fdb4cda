#include "vue2/indent.h"

#include "base/text.h"
#include "vue2/code.h"

static const char *line_end(const char *at, const char *end) {
    const char *feed = memchr(at, '\n', (size_t)(end - at));
    return feed != NULL ? feed : end;
}

// The first line that is not blank decides between spaces and tabs.
static void measure(V2Indent *indent) {
    indent->is_known = true;
    const char *end = str_end(indent->block);
    const char *line = text_trim_start(indent->block).data;
    while (line > indent->block.data && line[-1] != '\n') line--;
    const char filler = *line;
    if (line == end || (filler != ' ' && filler != '\t')) return;
    indent->applies = true;
    indent->width = UINT32_MAX;
    for (const char *stop = line; stop < end; line = stop + 1) {
        stop = line_end(line, end);
        uint32_t width = 0;
        while (width < indent->width && line + width < stop && line[width] == filler) width++;
        if (width < indent->width && text_trim_start(str_between(line + width, stop)).length != 0)
            indent->width = width;
    }
}

static bool applies(V2Indent *indent) {
    if (!indent->is_known && indent->block.data != NULL) measure(indent);
    return indent->applies;
}

// A blank line may be shorter than the indentation, or made of other spaces.
static const char *skip_indentation(const V2Indent *indent, const char *at, const char *end) {
    for (uint32_t i = 0; i < indent->width && at < end; i++) {
        if (*at == '\n' || (*at == '\r' && at[1] == '\n')) break;
        if (*at == ' ')
            at++;
        else
            text_next(&at, end);
    }
    return at;
}

Str v2_unindent(Arena *arena, V2Indent *indent, Str text) {
    if (indent->block.data == NULL || !str_has_char(text, '\n') || !applies(indent)) return text;
    const char *end = str_end(text);
    Buffer out = buffer_new(arena, (size_t)text.length + 16);
    for (const char *at = text.data; at < end;) {
        const char *stop = line_end(at, end);
        buffer_add(&out, str_between(at, stop - (stop < end && stop > at && stop[-1] == '\r')));
        if (stop == end) break;
        buffer_add_char(&out, '\n');
        at = skip_indentation(indent, stop + 1, end);
    }
    return v2_seal(&out);
}

Str v2_skip_line_feed(V2Indent *indent, Str text) {
    if (STR_STARTS(text, "\r\n") && applies(indent)) text = str_after(text, 1);
    if (!STR_STARTS(text, "\n")) return text;
    if (!applies(indent)) return str_after(text, 1);
    return str_between(skip_indentation(indent, text.data + 1, str_end(text)), str_end(text));
}
