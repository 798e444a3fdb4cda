#include "sfc/css_variables.h"

#include "base/buffer.h"
#include "base/comment.h"
#include "base/text.h"
#include "parse/expression.h"

// Each `v-bind(` that is never closed costs a search to the end.
enum { MAX_UNCLOSED = 16 };

// From `at` on, the stripped text lies `shift` bytes further into the source.
typedef struct {
    uint32_t at;
    uint32_t shift;
} Cut;

typedef struct {
    Str text; // without comments
    VECTOR(Cut) cuts;
    uint32_t current_cut;
} Style;

static const char *string_end(const char *at, const char *end) {
    const char quote = *at++;
    while (at < end && *at != quote && !is_newline(*at))
        at += *at != '\\' ? 1 : 2 + (at[1] == '\r' && at[2] == '\n');
    return at + (*at == quote);
}

// A bare `url(//host/a.png)` holds no comment. A style's start tag comes before `paren`.
static const char *url_end(const char *paren, const char *end) {
    const char before = paren[-4];
    if (!str_equal_ignoring_case((Str){paren - 3, 3}, STR("url")) || is_word_char(before) ||
        before == '-' || before == '\\' || (uint8_t)before >= 0x80)
        return paren + 1;
    const char *at = paren + 1;
    while (is_html_space(*at)) at++;
    if (*at == '"' || *at == '\'') return at;
    while (at < end && *at != ')') at += *at == '\\' ? 2 : 1;
    return at;
}

// Vue takes `//` for a comment in every style language.
static Style strip_comments(Unit *unit, Span span) {
    const char *source = unit->source->text.data;
    const char *end = source + span.end;
    const char *kept = source + span.start;
    Buffer out = buffer_new(&unit->arena, (size_t)(span.end - span.start) + SOURCE_PADDING);
    Style style = {0};
    VECTOR_PUSH(&unit->arena, style.cuts, ((Cut){0, span.start}));
    for (const char *at = kept; at < end;) {
        if (at[0] == '/' && (at[1] == '*' || at[1] == '/') && end - at >= 2) {
            buffer_add(&out, str_between(kept, at));
            kept = at = text_comment_end(at + 2, end, at[1] == '/');
            const uint32_t length = buffer_length(&out);
            VECTOR_PUSH(&unit->arena, style.cuts,
                        ((Cut){length, (uint32_t)(at - source) - length}));
        } else if (*at == '"' || *at == '\'') {
            at = string_end(at, end);
        } else if (*at == '(') {
            at = url_end(at, end);
        } else {
            at += *at == '\\' ? 2 : 1;
        }
    }
    buffer_add(&out, str_between(kept, end));
    memset(out.cursor, 0, SOURCE_PADDING);
    style.text = buffer_str(&out);
    return style;
}

// Positions are asked for in their order.
static uint32_t source_offset(Style *style, const char *at) {
    const uint32_t offset = (uint32_t)(at - style->text.data);
    while (style->current_cut + 1 < style->cuts.count &&
           style->cuts.items[style->current_cut + 1].at <= offset)
        style->current_cut++;
    return offset + style->cuts.items[style->current_cut].shift;
}

static const char *closing_paren(const char *at, const char *end) {
    for (uint32_t depth = 0; at < end; at++) {
        if (*at == '"' || *at == '\'') {
            at = memchr(at + 1, *at, (size_t)(end - at - 1));
            if (at == NULL) return NULL;
        } else if (*at == '(') {
            depth++;
        } else if (*at == ')' && depth-- == 0) {
            return at;
        }
    }
    return NULL;
}

static void add_variable(Unit *unit, Style *style, Str argument, Table *variables) {
    Str text = text_trim(argument);
    if (text.length >= 2 && (text.data[0] == '"' || text.data[0] == '\'') &&
        text.data[text.length - 1] == text.data[0])
        text = str_slice(text, 1, text.length - 1);
    const uint32_t start = source_offset(style, text.data);
    const Span span = {start, start + text.length};
    if (text_trim(text).length == 0) {
        with_help(unit,
                  report(unit, CODE_EMPTY_STYLE_BINDING, (Span){start, span.end + 1},
                         "this `v-bind()` has no expression"),
                  "name the value, as in `v-bind(color)`");
        return;
    }
    TableEntry *entry = table_add(&unit->arena, variables, text);
    if (entry->pointer == NULL)
        entry->pointer = parse_expression(unit, text, span, JS_GOAL_EXPRESSION);
}

void read_css_variables(Unit *unit, Span span, Table *variables) {
    const Str marker = STR("v-bind");
    if (str_find(source_slice(unit->source, span), marker) == NULL) return;
    Style style = strip_comments(unit, span);
    const char *end = str_end(style.text);
    const char *at = style.text.data;
    for (int unclosed = 0;
         unclosed < MAX_UNCLOSED && (at = str_find(str_between(at, end), marker)) != NULL;) {
        at = text_trim_start(str_between(at + marker.length, end)).data;
        if (*at != '(') continue;
        const char *close = closing_paren(++at, end);
        if (close == NULL) {
            unclosed++;
            continue;
        }
        add_variable(unit, &style, str_between(at, close), variables);
        at = close;
    }
}
