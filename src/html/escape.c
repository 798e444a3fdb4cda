#include "html/escape.h"

#include "base/scan.h"

ALWAYS_INLINE ByteTest needs_escape(Bytes bytes) {
    return (bytes == '"') | (bytes == '&') | (bytes == '\'') | (bytes == '<') | (bytes == '>');
}

void html_escape(Buffer *out, Str text) {
    const char *end = str_end(text);
    for (const char *at = text.data; at < end;) {
        const char *special = scan_text(at, end, needs_escape);
        buffer_add(out, str_between(at, special));
        if (special == end) return;
        switch (*special) {
        case '"': BUFFER_ADD(out, "&quot;"); break;
        case '&': BUFFER_ADD(out, "&amp;"); break;
        case '\'': BUFFER_ADD(out, "&#39;"); break;
        case '<': BUFFER_ADD(out, "&lt;"); break;
        default: BUFFER_ADD(out, "&gt;"); break;
        }
        at = special + 1;
    }
}

void html_add_attribute(Buffer *out, Str name, Str value) {
    BUFFER_ADD(out, " ");
    buffer_add(out, name);
    if (value.data == NULL) return;
    BUFFER_ADD(out, "=\"");
    html_escape(out, value);
    BUFFER_ADD(out, "\"");
}
