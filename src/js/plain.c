// Most snippets are a name, a path or a literal, and are marked here without a parse.
#include "base/text.h"
#include "js/keywords.h"
#include "js/marks.h"
#include "js/names.h"
#include "js/parse.h"

ALWAYS_INLINE void keep_marks(Arena *arena, JsSnippet *snippet, const JsMark *marks,
                              uint32_t count) {
    JsMark *kept = ARENA_ARRAY(arena, JsMark, count);
    for (uint32_t i = 0; i < count; i++) kept[i] = marks[i];
    snippet->marks = kept;
    snippet->mark_count = count;
    snippet->traits |= JS_HAS_IDENTIFIERS;
}

void js_mark_lone_parameter(Arena *arena, Str name, JsSnippet *snippet) {
    Str *declared = ARENA_ARRAY(arena, Str, 1);
    *declared = name;
    *snippet = (JsSnippet){.declared = declared, .declared_count = 1, .traits = JS_IS_NAME};
    keep_marks(arena, snippet, &(JsMark){.length = name.length, .kind = JS_MARK_OTHER}, 1);
}

ALWAYS_INLINE void mark_lone_word(Arena *arena, Str text, Str word, JsSnippet *snippet) {
    const JsToken kind = padded_word_kind(word.data, word.length);
    snippet->traits = JS_IS_NAME;
    const bool is_literal = kind == JS_TOKEN_TRUE || kind == JS_TOKEN_FALSE ||
                            kind == JS_TOKEN_NULL || kind == JS_TOKEN_THIS;
    if (is_literal && word.length == text.length) return;
    const bool is_reserved = kind < JS_TOKEN_AWAIT;
    if (!is_reserved) snippet->traits |= JS_IS_ASSIGNABLE;
    if (!is_reserved && !STR_IS(word, "undefined")) snippet->traits |= JS_IS_MEMBER;
    const JsMark mark = {.length = text.length,
                         .is_global = js_is_never_prefixed(text),
                         .needs_prefix = is_reserved && !is_literal};
    keep_marks(arena, snippet, &mark, 1);
}

// The ASCII name at `start`, which is empty if there is none.
ALWAYS_INLINE Str name_at(Str text, uint32_t start) {
    uint32_t end = start;
    if (!is_ascii_digit(text.data[start])) {
        for (uint32_t count = SCAN_WIDTH; count == SCAN_WIDTH && end < text.length; end += count)
            count = count_name_bytes(text.data + end);
    }
    return str_slice(text, start, end < text.length ? end : text.length);
}

enum { LONGEST_PLAIN_PATH = 8 };

static bool mark_path(Arena *arena, Str text, Str root, JsSnippet *snippet) {
    JsMark marks[LONGEST_PLAIN_PATH];
    uint32_t count = 1;
    const uint32_t start = (uint32_t)(root.data - text.data);
    for (uint32_t end = start + root.length; end != text.length;) {
        if (text.data[end] != '.' || count == LONGEST_PLAIN_PATH) return false;
        const Str word = name_at(text, end + 1);
        if (word.length == 0 || is_filter_name(word)) return false;
        marks[count++] = (JsMark){.start = end + 1, .length = word.length, .kind = JS_MARK_OTHER};
        end += 1 + word.length;
    }
    if (padded_word_kind(root.data, root.length) < JS_TOKEN_NAME || is_filter_name(root))
        return false;
    marks[0] = (JsMark){.start = start,
                        .length = root.length,
                        .is_global = js_is_never_prefixed(root),
                        .in_call_or_member = count > 1};
    if (start == 0) snippet->traits = JS_IS_MEMBER | JS_IS_ASSIGNABLE;
    if (count > 1) snippet->traits |= JS_HAS_DYNAMIC_IDENTIFIERS;
    keep_marks(arena, snippet, marks, count);
    return true;
}

ALWAYS_INLINE ByteTest is_special_in_string(Bytes bytes) {
    return (bytes == '\'') | (bytes == '"') | (bytes == '\\') | (bytes == ';') | (bytes < ' ');
}

static bool is_plain_literal(Str text) {
    const char first = text.data[0];
    if (first == '\'' || first == '"') {
        const char *last = str_end(text) - 1;
        return text.length >= 2 && *last == first &&
               scan_source(text.data + 1, last, is_special_in_string) == last;
    }
    uint32_t digits = 0;
    while (digits < text.length && is_ascii_digit(text.data[digits])) digits++;
    return digits == text.length && (first != '0' || digits == 1);
}

// Vue takes all characters from U+00A0 on as parts of a name, so also the spaces among them.
COLD static bool mark_unusual_word(Arena *arena, Str text, JsSnippet *snippet) {
    for (uint32_t i = 0; i < text.length; i++)
        if ((uint8_t)text.data[i] < 0x80 && !is_name_byte(text.data[i])) return false;
    const Str word = text_trim(text);
    if (!js_is_identifier_name(word)) return false;
    mark_lone_word(arena, text, word, snippet);
    return true;
}

bool js_mark_plain(Arena *arena, Str text, JsSnippet *snippet) {
    if (text.length == 0) return false;
    const Str root = name_at(text, text.data[0] == '!');
    if (UNLIKELY((uint8_t)*str_end(root) >= 0x80) && root.length != text.length)
        return mark_unusual_word(arena, text, snippet);
    if (root.length == 0) return is_plain_literal(text);
    if (root.length != text.length) return mark_path(arena, text, root, snippet);
    mark_lone_word(arena, text, text, snippet);
    return true;
}
