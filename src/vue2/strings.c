#include "vue2/strings.h"

#include "base/scan.h"
#include "base/text.h"
#include "js/parse.h"
#include "vue2/code.h"

ALWAYS_INLINE ByteTest may_need_escape(Bytes bytes) {
    return (bytes < ' ') | (bytes == '"') | (bytes == '\\') | (bytes == 0xE2);
}

// Most strings have nothing to escape. Returns whether this one was printed.
ALWAYS_INLINE bool print_if_clean(Buffer *draft, Str text) {
    if (scan_text(text.data, str_end(text), may_need_escape) != str_end(text)) return false;
    buffer_reserve(draft, (size_t)text.length + 2);
    char *to = draft->cursor;
    draft->cursor = to + text.length + 2;
    str_copy(to + 1, text);
    to[0] = to[text.length + 1] = '"';
    return true;
}

Str v2_escape_separators(Arena *arena, Str code) {
    if (LIKELY(!str_has_char(code, '\xE2'))) return code;
    Buffer out = buffer_new(arena, (size_t)code.length + 16);
    for (uint32_t i = 0; i < code.length; i++) {
        const Str rest = str_after(code, i);
        if (text_starts_with_separator(rest)) {
            buffer_add(&out, STR_STARTS(rest, "\u2028") ? STR("\\u2028") : STR("\\u2029"));
            i += 2;
        } else {
            buffer_add_char(&out, code.data[i]);
        }
    }
    return buffer_length(&out) != code.length ? v2_seal(&out) : code;
}

void v2_print_escaped(Buffer *draft, Str text) {
    if (print_if_clean(draft, text)) return;
    const uint32_t start = buffer_length(draft);
    buffer_add_json(draft, text);
    const Str json = str_after(buffer_str(draft), start);
    const Str escaped = v2_escape_separators(draft->arena, json);
    if (escaped.data == json.data) return;
    draft->cursor = draft->data + start;
    buffer_add(draft, escaped);
}

Str v2_quote_name(Arena *arena, Str name) {
    const Str pasted = V2_JOIN(arena, STR("\""), name, STR("\""));
    if (!str_has_char(name, '\\') && !str_has_char(name, '"')) return pasted;
    const JsNode *string = NULL;
    if (js_parse_expression(arena, pasted, JS_SYNTAX_STRICT, &string) == NULL &&
        string->kind == JS_STRING)
        return pasted;
    Buffer out = buffer_new(arena, (size_t)name.length + 32);
    buffer_add_json(&out, name);
    return v2_seal(&out);
}

void v2_print_quoted(Buffer *draft, Str name) {
    if (!print_if_clean(draft, name)) buffer_add(draft, v2_quote_name(draft->arena, name));
}
