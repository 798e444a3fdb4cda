// Most snippets are names, member accesses, calls, literals and a few operators. They declare
// nothing and hold no types, so one pass can mark them without a tree. It gives up, by returning
// NULL, on all else and on every mistake, and leaves those to the parser.
#include "base/text.h"
#include "js/literals.h"
#include "js/marks.h"
#include "js/names.h"
#include "js/words.h"

// Within these, no limit of the parser's can be reached.
enum { LONGEST_TEXT = MAX_CHAIN, DEEPEST_NESTING = 64 };

typedef struct {
    JsMark *next_mark;
    JsTraits shape;    // of what was read last: JS_IS_MEMBER, JS_IS_ASSIGNABLE
    bool has_variable; // a free name that is no global
    char text[LONGEST_TEXT + 2 * SCAN_WIDTH];
} Reader;

ALWAYS_INLINE ByteTest is_not_space(Bytes bytes) {
    return ~((bytes == ' ') | (bytes == '\n') | (bytes == '\t') | (bytes == '\r'));
}

ALWAYS_INLINE const char *skip_spaces(const char *at) {
    at += *at == ' ';
    return LIKELY(*at == '\0' || (uint8_t)*at > ' ') ? at : scan_to(at, is_not_space);
}

ALWAYS_INLINE const char *mark(Reader *r, Str name, JsMarkKind kind, bool is_global) {
    if (UNLIKELY(is_filter_name(name))) return NULL;
    *r->next_mark++ = (JsMark){.start = (uint32_t)(name.data - r->text),
                               .length = name.length,
                               .kind = kind,
                               .is_global = is_global};
    return str_end(name);
}

static bool is_literal(JsToken word) {
    return word == JS_TOKEN_TRUE || word == JS_TOKEN_FALSE || word == JS_TOKEN_NULL ||
           word == JS_TOKEN_THIS;
}

ALWAYS_INLINE const char *reference(Reader *r, Str name, JsMarkKind kind) {
    const WordInfo word = padded_word_info(name);
    if (UNLIKELY(word.kind < JS_TOKEN_NAME)) {
        r->shape = 0;
        return is_literal(word.kind) && kind == JS_MARK_NAME ? str_end(name) : NULL;
    }
    r->has_variable |= !word.is_global;
    r->shape = JS_IS_MEMBER | JS_IS_ASSIGNABLE;
    return mark(r, name, kind, word.is_global);
}

static const char *expression(Reader *r, const char *at, int depth);

// An expression, and the bracket or the colon that ends it.
ALWAYS_INLINE const char *expression_before(Reader *r, const char *at, int depth, char end) {
    at = expression(r, at, depth + 1);
    return at != NULL && *at == end ? at + 1 : NULL;
}

// A `;` anywhere changes how a handler is read.
ALWAYS_INLINE ByteTest stops_text(Bytes bytes) {
    return (bytes == '\\') | (bytes == ';') | (bytes < ' ');
}

ALWAYS_INLINE const char *string(const char *at) {
    const uint8_t quote = (uint8_t)*at++;
    for (;; at += SCAN_WIDTH) {
        const Bytes bytes = scan_load(at);
        const ByteMask stops = scan_mask((bytes == quote) | stops_text(bytes));
        if (stops == 0) continue;
        at += scan_first(stops);
        return (uint8_t)*at == quote ? at + 1 : NULL;
    }
}

ALWAYS_INLINE ByteTest stops_template_text(Bytes bytes) {
    return (bytes == '`') | (bytes == '$') | stops_text(bytes);
}

static const char *template(Reader *r, const char *at, int depth) {
    while (at != NULL) {
        at = scan_to(at, stops_template_text);
        if (at[0] != '$' || at[1] != '{') return *at == '`' ? at + 1 : NULL;
        at = expression_before(r, at + 2, depth, '}');
    }
    return NULL;
}

static const char *number(const char *at) {
    if (at[0] == '0' && is_ascii_digit(at[1])) return NULL;
    while (is_ascii_digit(*at)) at++;
    if (*at != '.') return at;
    do at++;
    while (is_ascii_digit(*at));
    return at;
}

ALWAYS_INLINE const char *property(Reader *r, const char *at, int depth) {
    if (UNLIKELY(at[1] == '_')) return NULL; // perhaps a second `__proto__`
    if (is_name_start_byte(*at)) {
        const Str key = ascii_name_at(at);
        at = str_end(key);
        if (*at != ':')
            return reference(r, key, JS_MARK_SHORTHAND) != NULL ? skip_spaces(at) : NULL;
    } else if (*at == '\'' || *at == '"') {
        at = string(at);
    } else {
        at = *at == '[' ? expression_before(r, at + 1, depth, ']') : NULL;
    }
    return at != NULL && *at == ':' ? expression(r, at + 1, depth + 1) : NULL;
}

// The arguments, elements or properties after an opening bracket.
ALWAYS_INLINE const char *list(Reader *r, const char *at, int depth, char close) {
    for (at = skip_spaces(at); *at != close; at = skip_spaces(at + 1)) {
        if (UNLIKELY(at[0] == '.' && at[1] == '.' && at[2] == '.'))
            at = expression(r, at + 3, depth + 1);
        else
            at = close == '}' ? property(r, at, depth) : expression(r, at, depth + 1);
        if (at == NULL || (*at != ',' && *at != close)) return NULL;
        if (*at == close) break;
    }
    r->shape = 0;
    return at + 1;
}

ALWAYS_INLINE const char *primary(Reader *r, const char *at, int depth) {
    if (is_name_start_byte(*at)) return reference(r, ascii_name_at(at), JS_MARK_NAME);
    r->shape = 0;
    if (*at == '\'' || *at == '"') return string(at);
    if (*at == '{') return list(r, at + 1, depth, '}');
    if (*at == '[') return list(r, at + 1, depth, ']');
    if (*at == '(') return expression_before(r, at + 1, depth, ')');
    if (*at != '`') return is_ascii_digit(*at) ? number(at) : NULL;
    at = template(r, at + 1, depth);
    r->shape = 0;
    return at;
}

// A primary expression with its calls and member accesses, and the spaces after them.
ALWAYS_INLINE const char *operand(Reader *r, const char *at, int depth) {
    JsTraits member = JS_IS_MEMBER | JS_IS_ASSIGNABLE;
    for (at = primary(r, at, depth); at != NULL;) {
        const bool is_optional = at[0] == '?' && at[1] == '.';
        if (is_optional) member = JS_IS_MEMBER;
        at += is_optional;
        if (*at == '.' && LIKELY(is_name_start_byte(at[1]))) {
            at = mark(r, ascii_name_at(at + 1), JS_MARK_OTHER, false);
            r->shape = member;
            continue;
        }
        at += is_optional;
        if (*at == '(') {
            at = list(r, at + 1, depth, ')');
        } else if (*at == '[') {
            at = expression_before(r, at + 1, depth, ']');
            r->shape = member;
        } else {
            return is_optional ? NULL : skip_spaces(at);
        }
    }
    return NULL;
}

typedef enum { SAW_OPERATOR = 1 << 0, SAW_LOGICAL = 1 << 1, SAW_COALESCING = 1 << 2 } Seen;

// Steps over a binary operator, or over `? a :`.
ALWAYS_INLINE const char *infix(Reader *r, const char *at, int depth, Seen *seen) {
    const bool is_doubled = at[1] == at[0];
    switch (*at) {
    case '?':
        if (!is_doubled) return expression_before(r, at + 1, depth, ':');
        *seen |= SAW_COALESCING;
        return at + 2;
    case '&':
    case '|': *seen |= SAW_LOGICAL; return is_doubled ? at + 2 : NULL;
    case '=':
    case '!': return at[1] == '=' ? at + 2 + (at[2] == '=') : NULL;
    case '<':
        if (strchr(at, '>') != NULL) return NULL; // perhaps type arguments
        // fall through
    case '>': return at + 1 + (at[1] == '=');
    case '+':
    case '-':
    case '*':
    case '/':
    case '%': return is_doubled ? NULL : at + 1;
    default: return NULL;
    }
}

static const bool ends_expression[256] = {
    ['\0'] = true, [')'] = true, [']'] = true, ['}'] = true, [','] = true, [':'] = true,
};

// Precedence does not matter to the marks. Returns the first byte after it that is no space.
static const char *expression(Reader *r, const char *at, int depth) {
    if (UNLIKELY(depth > DEEPEST_NESTING)) return NULL;
    Seen seen = 0;
    for (;;) {
        for (at = skip_spaces(at); *at == '!' || (*at == '-' && at[1] != '-'); at++)
            seen |= SAW_OPERATOR;
        at = operand(r, at, depth);
        if (at == NULL || ends_expression[(uint8_t)*at]) break;
        seen |= SAW_OPERATOR;
        at = infix(r, at, depth, &seen);
        if (at == NULL) break;
    }
    if (seen != 0) r->shape = 0;
    return (seen & SAW_LOGICAL) && (seen & SAW_COALESCING) ? NULL : at;
}

static bool mark_expression(Arena *arena, Str text, JsSnippet *snippet) {
    if (text.length > LONGEST_TEXT) return false;
    Reader r; // too large to clear
    const uint32_t room = text.length / 2 + 1;
    JsMark *marks = r.next_mark = ARENA_ARRAY(arena, JsMark, room);
    r.has_variable = false;
    str_copy(r.text, text);
    memset(r.text + text.length, 0, SCAN_WIDTH);
    const bool is_plain = expression(&r, r.text, 0) == r.text + text.length;
    const uint32_t count = (uint32_t)(r.next_mark - marks);
    arena_shrink(arena, marks, room * sizeof *marks, count * sizeof *marks);
    if (!is_plain) return false;
    if (count == 0) return r.shape == 0;
    // Whether globals alone make it dynamic depends on where each stands.
    if (!r.has_variable) return false;
    snippet->marks = marks;
    snippet->mark_count = count;
    snippet->traits = r.shape | JS_HAS_IDENTIFIERS | JS_HAS_DYNAMIC_IDENTIFIERS;
    return true;
}

ALWAYS_INLINE void mark_whole(Arena *arena, JsSnippet *snippet, JsMark whole) {
    JsMark *kept = ARENA_ARRAY(arena, JsMark, 1);
    *kept = whole;
    snippet->marks = kept;
    snippet->mark_count = 1;
    snippet->traits |= JS_HAS_IDENTIFIERS;
}

void js_mark_lone_parameter(Arena *arena, Str name, JsSnippet *snippet) {
    Str *declared = ARENA_ARRAY(arena, Str, 1);
    *declared = name;
    *snippet = (JsSnippet){.declared = declared, .declared_count = 1, .traits = JS_IS_NAME};
    mark_whole(arena, snippet, (JsMark){.length = name.length, .kind = JS_MARK_OTHER});
}

// Vue prefixes a lone word even if it is reserved.
ALWAYS_INLINE void mark_lone_word(Arena *arena, Str text, WordInfo word, JsSnippet *snippet) {
    const bool is_reserved = word.kind < JS_TOKEN_AWAIT;
    snippet->traits = JS_IS_NAME;
    if (UNLIKELY(is_reserved) && is_literal(word.kind)) return;
    if (!is_reserved) snippet->traits |= JS_IS_ASSIGNABLE | JS_IS_MEMBER;
    if (!word.is_global)
        snippet->traits |= JS_HAS_DYNAMIC_IDENTIFIERS;
    else if (STR_IS(text, "undefined"))
        snippet->traits &= ~(JsTraits)JS_IS_MEMBER;
    mark_whole(
        arena, snippet,
        (JsMark){.length = text.length, .is_global = word.is_global, .needs_prefix = is_reserved});
}

// Vue takes all characters from U+00A0 on as parts of a name, so also the spaces among them.
COLD static bool mark_unusual_word(Arena *arena, Str text, JsSnippet *snippet) {
    for (uint32_t i = 0; i < text.length; i++)
        if ((uint8_t)text.data[i] < 0x80 && !is_name_byte(text.data[i])) return false;
    const Str word = text_trim(text);
    if (!js_is_identifier_name(word)) return false;
    const JsToken kind = word_info(word).kind;
    mark_lone_word(arena, text,
                   (WordInfo){is_literal(kind) ? JS_TOKEN_ESCAPED_KEYWORD : kind, false}, snippet);
    return true;
}

bool js_mark_plain(Arena *arena, Str text, JsSnippet *snippet) {
    if (UNLIKELY(text.length == 0)) return false;
    uint32_t length = count_name_bytes(text.data);
    for (uint32_t step = length; UNLIKELY(step == SCAN_WIDTH) && length < text.length;
         length += step)
        step = count_name_bytes(text.data + length);
    if (length >= text.length && !is_ascii_digit(text.data[0])) {
        mark_lone_word(arena, text, padded_word_info(text), snippet);
        return true;
    }
    if (UNLIKELY((uint8_t)text.data[length] >= 0x80) && length < text.length)
        return mark_unusual_word(arena, text, snippet);
    return mark_expression(arena, text, snippet);
}
