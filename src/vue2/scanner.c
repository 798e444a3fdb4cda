#include "vue2/scanner.h"

#include "base/scan.h"
#include "base/text.h"

#include <utf8proc.h>

V2Scanner v2_scanner(Arena *arena, const Source *source, Str text) {
    const char *closer = str_end(text);
    while (closer > text.data && *--closer != '>') continue;
    return (V2Scanner){.arena = arena,
                       .base = source->text.data,
                       .at = text.data,
                       .end = str_end(text),
                       .last_closer = closer,
                       .no_argument_before = text.data};
}

ALWAYS_INLINE ByteTest is_tag_opener(Bytes bytes) {
    return bytes == '<';
}

ALWAYS_INLINE ByteTest is_double_quote(Bytes bytes) {
    return bytes == '"';
}

ALWAYS_INLINE ByteTest is_single_quote(Bytes bytes) {
    return bytes == '\'';
}

// More than ends a word: control characters and all that is not ASCII need a closer look.
ALWAYS_INLINE ByteTest may_end_word(Bytes bytes) {
    return ((ByteTest)bytes <= '"') | (bytes == '\'') | (bytes == '/') | (bytes == '`') |
           ((Bytes)(bytes - '<') <= '>' - '<');
}

ALWAYS_INLINE char peek(const V2Scanner *scanner, const char *at) {
    return (char)(at < scanner->end ? *at : '\0');
}

ALWAYS_INLINE const char *skip_spaces(const V2Scanner *scanner, const char *at) {
    if ((int8_t)*at > ' ') return at;
    at = scan_source(at, scanner->end, v2_is_not_indentation);
    if (LIKELY((int8_t)*at > ' ')) return at;
    return text_trim_start(str_between(at, scanner->end)).data;
}

// The end of an attribute's name, which may hold a backtick, or of a bare value, which may hold a
// slash. `allowed` says which.
ALWAYS_INLINE const char *word_end(const V2Scanner *scanner, const char *at, char allowed) {
    for (;;) {
        at = scan_source(at, scanner->end, may_end_word);
        if (LIKELY(*at == '=') || at == scanner->end) return at;
        if (*at > '!' && *at != allowed && (uint8_t)*at < 0x80) return at;
        const char *next = at;
        if (is_js_space(text_next(&next, scanner->end))) return at;
        at = next;
    }
}

// The ranges of a custom element's name, as far as one UTF-16 unit reaches.
static bool is_wide_name_character(uint32_t c) {
    static const uint16_t ranges[][2] = {
        {0xB7, 0xB7},     {0xC0, 0xD6},     {0xD8, 0xF6},     {0xF8, 0x37D},
        {0x37F, 0x1FFF},  {0x200C, 0x200D}, {0x203F, 0x2040}, {0x2070, 0x218F},
        {0x2C00, 0x2FEF}, {0x3001, 0xD7FF}, {0xF900, 0xFDCF}, {0xFDF0, 0xFFFD},
    };
    for (size_t i = 0; i < COUNT_OF(ranges); i++)
        if (c >= ranges[i][0] && c <= ranges[i][1]) return true;
    return false;
}

ALWAYS_INLINE bool starts_name(const V2Scanner *scanner, const char *at) {
    return at < scanner->end && (is_ascii_letter(*at) || *at == '_');
}

ALWAYS_INLINE ByteTest is_not_ascii_name(Bytes bytes) {
    const ByteTest is_letter = (Bytes)((bytes | 0x20) - 'a') < 26;
    const ByteTest is_digit_or_mark = ((Bytes)(bytes - '-') <= '9' - '-') & (bytes != '/');
    return ~(is_letter | is_digit_or_mark | (bytes == '_'));
}

ALWAYS_INLINE const char *name_part_end(const V2Scanner *scanner, const char *at) {
    for (;;) {
        at = scan_source(at, scanner->end, is_not_ascii_name);
        if (LIKELY((uint8_t)*at < 0x80) || at == scanner->end) return at;
        const char *next = at;
        if (!is_wide_name_character(text_next(&next, scanner->end))) return at;
        at = next;
    }
}

static Str scan_tag_name(const V2Scanner *scanner, const char *start) {
    const char *end = name_part_end(scanner, start);
    if (*end == ':' && starts_name(scanner, end + 1)) end = name_part_end(scanner, end + 1);
    return str_between(start, end);
}

// Past the `]` of `:[a b]`, where a name may hold anything but `=`; `at` without such an argument.
static const char *skip_dynamic_argument(V2Scanner *scanner, const char *at) {
    const char *bracket = at + 1;
    if (at[0] == 'v' && at[1] == '-') {
        for (bracket = at + 2; is_word_char(*bracket) || *bracket == '-';) bracket++;
        if (bracket == at + 2 || *bracket++ != ':') return at;
    } else if (*at != ':' && *at != '@' && *at != '#') {
        return at;
    }
    if (LIKELY(peek(scanner, bracket) != '[') || bracket < scanner->no_argument_before) return at;
    const char *closer = bracket + 1;
    while (closer < scanner->end && *closer != '=' && (*closer != ']' || closer == bracket + 1))
        closer++;
    if (peek(scanner, closer) == ']') return closer + 1;
    scanner->no_argument_before = closer;
    return at;
}

// Returns the end of the attribute, which is `name_end` where no whole value follows.
static const char *scan_value(const V2Scanner *scanner, const char *name_end, Span *value) {
    const char *at = skip_spaces(scanner, name_end);
    if (*at != '=' || at == scanner->end) return name_end;
    at = skip_spaces(scanner, at + 1);
    const char quote = peek(scanner, at);
    if (quote != '"' && quote != '\'') {
        const char *end = word_end(scanner, at, '/');
        if (end == at) return name_end;
        *value = (Span){v2_offset(scanner, at), v2_offset(scanner, end)};
        return end;
    }
    const char *end = quote == '"' ? scan_source(at + 1, scanner->end, is_double_quote)
                                   : scan_source(at + 1, scanner->end, is_single_quote);
    if (end == scanner->end) return name_end;
    *value = (Span){v2_offset(scanner, at + 1), v2_offset(scanner, end)};
    while (peek(scanner, end) == quote) end++;
    return end;
}

static V2Token finish(V2Scanner *scanner, V2TokenKind kind, Str text, const char *end) {
    const Span span = {v2_offset(scanner, scanner->at), v2_offset(scanner, end)};
    scanner->at = end;
    return (V2Token){.kind = kind, .span = span, .text = text};
}

static V2Token scan_start_tag(V2Scanner *scanner) {
    const Str name = scan_tag_name(scanner, scanner->at + 1);
    scanner->attributes.count = 0;
    for (const char *end = str_end(name);;) {
        const char *at = skip_spaces(scanner, end);
        const bool has_slash = peek(scanner, at) == '/';
        if (peek(scanner, at + has_slash) == '>') {
            V2Token token = finish(scanner, V2_TOKEN_START_TAG, name, at + has_slash + 1);
            token.is_self_closing = has_slash;
            return token;
        }
        const char *rest_of_name = skip_dynamic_argument(scanner, at);
        const char *name_end = word_end(scanner, rest_of_name, '`');
        if (name_end == at) {
            scanner->after_broken_tag = end;
            return finish(scanner, V2_TOKEN_BROKEN_TAG, name, end);
        }
        const uint32_t offset = v2_offset(scanner, name_end);
        V2RawAttribute attribute = {
            .name_end = offset, .has_argument = rest_of_name != at, .value = {offset, offset}};
        end = scan_value(scanner, name_end, &attribute.value);
        attribute.span = (Span){v2_offset(scanner, at), v2_offset(scanner, end)};
        VECTOR_PUSH(scanner->arena, scanner->attributes, attribute);
    }
}

// There must be a `>` from `at` on.
static const char *past_closer(const char *at) {
    while (*at != '>') at++;
    return at + 1;
}

ALWAYS_INLINE bool starts_end_tag(const V2Scanner *scanner, const char *at) {
    return at[1] == '/' && starts_name(scanner, at + 2) && at < scanner->last_closer;
}

ALWAYS_INLINE bool ends_text(const V2Scanner *scanner, const char *at) {
    const Str rest = str_between(at, scanner->end);
    return starts_name(scanner, at + 1) || starts_end_tag(scanner, at) ||
           STR_STARTS(rest, "<!--") || STR_STARTS(rest, "<![");
}

// Text runs up to the next markup or, without any, up to the last `<`.
static V2Token scan_characters(V2Scanner *scanner) {
    const char *end = scan_source(scanner->at, scanner->end, is_tag_opener);
    while (end != scanner->end && !ends_text(scanner, end)) {
        const char *next = scan_source(end + 1, scanner->end, is_tag_opener);
        if (next == scanner->end) break;
        end = next;
    }
    const V2TokenKind kind = end == scanner->at ? V2_TOKEN_STUCK : V2_TOKEN_TEXT;
    return finish(scanner, kind, str_between(scanner->at, end), end);
}

static V2Token scan_declaration(V2Scanner *scanner) {
    const char *at = scanner->at;
    const Str rest = str_between(at, scanner->end);
    const Str doctype = STR("<!doctype ");
    if (STR_STARTS(rest, "<!--")) {
        const char *end = str_find(rest, STR("-->"));
        if (end == NULL) return scan_characters(scanner);
        // In `<!-->` the two ends share their dashes, which count as the content.
        const Str content = end < at + 4 ? str_between(end, at + 4) : str_between(at + 4, end);
        return finish(scanner, V2_TOKEN_COMMENT, content, end + 3);
    }
    if (STR_STARTS(rest, "<![")) {
        const char *end = str_find(rest, STR("]>"));
        if (end != NULL) return finish(scanner, V2_TOKEN_IGNORED, rest, end + 2);
    } else if (at + doctype.length < scanner->last_closer && at != scanner->after_broken_tag &&
               at[doctype.length] != '>' &&
               str_equal_ignoring_case((Str){at, doctype.length}, doctype)) {
        return finish(scanner, V2_TOKEN_IGNORED, rest, past_closer(at));
    }
    return scan_characters(scanner);
}

V2Token v2_next_token(V2Scanner *scanner) {
    const char *at = scanner->at;
    if (at == scanner->end) return finish(scanner, V2_TOKEN_END_OF_INPUT, (Str){at, 0}, at);
    if (*at != '<') return scan_characters(scanner);
    if (starts_name(scanner, at + 1)) return scan_start_tag(scanner);
    if (!starts_end_tag(scanner, at)) return scan_declaration(scanner);
    const Str name = scan_tag_name(scanner, at + 2);
    return finish(scanner, V2_TOKEN_END_TAG, name, past_closer(str_end(name)));
}

Str v2_scan_plain_text(V2Scanner *scanner, Str tag) {
    const char *start = scanner->at;
    for (const char *at = start;; at++) {
        at = scan_source(at, scanner->end, is_tag_opener);
        if (at + 2 + tag.length > scanner->last_closer) return (Str){0};
        if (at[1] != '/' || !str_equal_ignoring_case((Str){at + 2, tag.length}, tag)) continue;
        scanner->at = past_closer(at);
        return str_between(start, at);
    }
}

static int32_t next_in_lower_case(const char **at, const char *end) {
    if ((uint8_t)(**at) < 0x80) return ascii_to_lower(*(*at)++);
    return utf8proc_tolower((int32_t)text_next(at, end));
}

bool v2_same_tag(Str a, Str b) {
    const char *in_a = a.data;
    const char *in_b = b.data;
    while (in_a < str_end(a) && in_b < str_end(b))
        if (next_in_lower_case(&in_a, str_end(a)) != next_in_lower_case(&in_b, str_end(b)))
            return false;
    return in_a == str_end(a) && in_b == str_end(b);
}
