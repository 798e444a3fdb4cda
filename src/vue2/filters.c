// Filters are found before any JavaScript is parsed, by counting brackets and quotes.
#include "vue2/code.h"

#include "base/text.h"

// Judged by the character before it, as Vue 2 does; after a line break it is always one.
static bool slash_opens_regexp(Str text, uint32_t at) {
    while (at > 0 && text.data[at - 1] == ' ') at--;
    if (at == 0) return true;
    const char before = text.data[at - 1];
    return !is_word_char(before) && !str_has_char(STR(").+-$]"), before);
}

static uint32_t closing_quote(Str text, uint32_t opening) {
    uint32_t at = opening + 1;
    while (at < text.length && (text.data[at] != text.data[opening] || text.data[at - 1] == '\\'))
        at++;
    return at;
}

static bool is_lone_pipe(Str text, uint32_t at) {
    return (at == 0 || text.data[at - 1] != '|') &&
           (at + 1 == text.length || text.data[at + 1] != '|');
}

uint32_t v2_next_pipe(Str text, uint32_t start) {
    int32_t round = 0;
    int32_t square = 0;
    int32_t curly = 0;
    for (uint32_t at = start; at < text.length; at++) {
        const char c = text.data[at];
        round += (c == '(') - (c == ')');
        square += (c == '[') - (c == ']');
        curly += (c == '{') - (c == '}');
        if (c == '"' || c == '\'' || c == '`' || (c == '/' && slash_opens_regexp(text, at)))
            at = closing_quote(text, at);
        else if (c == '|' && round == 0 && square == 0 && curly == 0 && is_lone_pipe(text, at))
            return at;
    }
    return text.length;
}

static bool has_lone_pipe(Str text) {
    for (const char *at = text.data; (at = memchr(at, '|', (size_t)(str_end(text) - at))); at++)
        if (is_lone_pipe(text, (uint32_t)(at - text.data))) return true;
    return false;
}

typedef struct {
    Str name;
    Str arguments; // all that follows the `(`; none without one
} Filter;

static Filter split_filter(Str text) {
    const char *opening = memchr(text.data, '(', text.length);
    if (opening == NULL) return (Filter){.name = text};
    return (Filter){str_between(text.data, opening), str_between(opening + 1, str_end(text))};
}

// `a | f | g(b)` is `_f("g")(_f("f")(a),b)`.
static Str call_filters(Arena *arena, Str text, uint32_t first_pipe) {
    VECTOR(Filter) filters = {0};
    for (uint32_t pipe = first_pipe; pipe < text.length;) {
        const uint32_t next = v2_next_pipe(text, pipe + 1);
        VECTOR_PUSH(arena, filters, split_filter(text_trim(str_slice(text, pipe + 1, next))));
        pipe = next;
    }
    Buffer out = buffer_new(arena, (size_t)text.length + 32);
    for (uint32_t i = filters.count; i-- > 0;) {
        BUFFER_ADD(&out, "_f(\"");
        buffer_add(&out, filters.items[i].name);
        BUFFER_ADD(&out, "\")(");
    }
    buffer_add(&out, text_trim(str_slice(text, 0, first_pipe)));
    for (uint32_t i = 0; i < filters.count; i++) {
        const Str arguments = filters.items[i].arguments;
        const bool has_arguments = arguments.data != NULL && !STR_IS(arguments, ")");
        buffer_add_char(&out, has_arguments ? ',' : ')');
        if (has_arguments) buffer_add(&out, arguments);
    }
    return v2_seal(&out);
}

V2Code v2_filtered(Arena *arena, V2Value *origin, Str text) {
    const V2CodeKind kind = origin->is_content ? V2_CODE_PART : V2_CODE_WHOLE;
    const V2Code code = v2_code(kind, origin, text_trim(text));
    if (LIKELY(!has_lone_pipe(code.text))) return code;
    // Only an interpolation is trimmed before the search, which matters to a leading slash.
    const Str searched = origin->is_content ? code.text : text;
    const uint32_t pipe = v2_next_pipe(searched, 0);
    return pipe == searched.length ? code : v2_derived(&code, call_filters(arena, searched, pipe));
}
