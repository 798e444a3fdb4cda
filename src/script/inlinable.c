// A `\u` escape means the same in a string, a template literal and a regular expression, so one
// letter of each hazard is replaced by one. Only where there is a hazard is the code read closely
// enough to find the two places where that does not hold: between tokens, and in a tagged template.
#include "script/script.h"

#include "base/comment.h"
#include "js/parse.h"

typedef enum { IN_CODE, IN_LITERAL, IN_TAGGED_TEMPLATE } Context;

typedef struct {
    uint32_t braces; // open within the current substitution
    bool is_tagged;
} OpenTemplate;

typedef struct {
    Unit *unit;
    Str code;
    const char *copied; // what comes before has gone to `out`
    Buffer out;
    SourceMap *map;
    uint32_t moved_mappings;
    VECTOR(OpenTemplate) templates;
    bool after_operand; // so `/` divides, and a backtick opens a tagged template
} Rewriter;

static bool is_hazard(const char *at, const char *end) {
    const Str rest = str_between(at, end);
    return STR_STARTS(rest, "<!--") ||
           (rest.length >= 8 && str_equal_ignoring_case((Str){at, 8}, STR("</script")));
}

static const char *find_hazard(const char *at, const char *end) {
    while ((at = memchr(at, '<', (size_t)(end - at))) != NULL && !is_hazard(at, end)) at++;
    return at;
}

static void copy_until(Rewriter *rewriter, const char *until) {
    const uint32_t shift =
        buffer_length(&rewriter->out) - (uint32_t)(rewriter->copied - rewriter->code.data);
    buffer_add(&rewriter->out, str_between(rewriter->copied, until));
    rewriter->copied = until;
    SourceMap *map = rewriter->map;
    for (; map != NULL && rewriter->moved_mappings < map->mappings.count;
         rewriter->moved_mappings++) {
        Mapping *mapping = &map->mappings.items[rewriter->moved_mappings];
        if (rewriter->code.data + mapping->output > until) break;
        mapping->output += shift;
    }
}

static void refuse_tagged(Unit *unit, Str text, Str hazard) {
    const char *found = str_find(unit->source->text, text);
    const uint32_t start = found != NULL ? (uint32_t)(found - unit->source->text.data) : 0;
    with_help(unit,
              report(unit, CODE_UNSAFE_TAGGED_TEMPLATE,
                     (Span){start, found != NULL ? start + text.length : 0},
                     "`%.*s` would upset a `<script>` element, and escaping it would change what "
                     "the tag function receives",
                     STR_ARGS(hazard)),
              "move the tagged template into the component's script");
    unit_give_up(unit);
}

// Deals with the hazards that start in [start, end).
static void defuse(Rewriter *rewriter, const char *start, const char *end, Context context) {
    for (const char *at = start; at < end; at++) {
        if (*at != '<' || !is_hazard(at, str_end(rewriter->code))) continue;
        const bool is_comment = at[1] == '!';
        if (context == IN_TAGGED_TEMPLATE)
            refuse_tagged(rewriter->unit, str_between(start, end), (Str){at, is_comment ? 4 : 8});
        if (context == IN_CODE) {
            copy_until(rewriter, at + 1);
            buffer_add_char(&rewriter->out, ' ');
            continue;
        }
        // The second dash, because in `[<!--]` the first one makes a range.
        const char *letter = at + (is_comment ? 3 : 2);
        copy_until(rewriter, letter);
        buffer_add(&rewriter->out,
                   arena_format(&rewriter->unit->arena, "\\u%04x", (unsigned)*letter));
        rewriter->copied++;
    }
}

// A string or a regular expression, from its opening character.
static const char *quoted_end(const char *at, const char *end) {
    const char closer = *at++;
    bool in_class = false;
    for (; at < end && (*at != closer || in_class); at++) {
        if (*at == '\\')
            at++;
        else if (closer == '/' && (*at == '[' || *at == ']'))
            in_class = *at == '[';
    }
    return at < end ? at + 1 : end;
}

// From just past a backtick or the end of a substitution, to just past the next of either.
static const char *pass_template_text(Rewriter *rewriter, const char *start, bool is_tagged) {
    const char *end = str_end(rewriter->code);
    const char *at = start;
    while (end - at > 2 && *at != '`' && (at[0] != '$' || at[1] != '{')) at += *at == '\\' ? 2 : 1;
    defuse(rewriter, start, at, is_tagged ? IN_TAGGED_TEMPLATE : IN_LITERAL);
    rewriter->after_operand = *at != '$';
    if (rewriter->after_operand) return at + 1;
    VECTOR_PUSH(&rewriter->unit->arena, rewriter->templates, ((OpenTemplate){0, is_tagged}));
    return at + 2;
}

static bool is_name_char(char c) {
    return is_word_char(c) || c == '$' || (uint8_t)c >= 0x80;
}

static const char *pass_word(Rewriter *rewriter, const char *start) {
    const char *at = start;
    while (at < str_end(rewriter->code) && is_name_char(*at)) at++;
    const Str word = str_between(start, at);
    rewriter->after_operand = start[-1] == '.' || is_ascii_digit(*start) ||
                              js_is_identifier(word, false) || STR_IS(word, "this") ||
                              STR_IS(word, "null") || STR_IS(word, "true") || STR_IS(word, "false");
    return at;
}

static const char *pass_punctuator(Rewriter *rewriter, const char *at) {
    if (rewriter->templates.count != 0) {
        OpenTemplate *template = &rewriter->templates.items[rewriter->templates.count - 1];
        if (*at == '}' && template->braces == 0) {
            rewriter->templates.count--;
            return pass_template_text(rewriter, at + 1, template->is_tagged);
        }
        if (*at == '{') template->braces++;
        if (*at == '}') template->braces--;
    }
    if ((*at == '+' || *at == '-') && at[1] == *at) return at + 2;
    defuse(rewriter, at, at + 1, IN_CODE);
    rewriter->after_operand = *at == ')' || *at == ']' || *at == '}';
    return at + 1;
}

// The wrapper's own last characters follow every token, so looking one ahead is safe.
static const char *pass_token(Rewriter *rewriter, const char *at) {
    const char *end = str_end(rewriter->code);
    if (is_html_space(*at)) return at + 1;
    if (*at == '`') return pass_template_text(rewriter, at + 1, rewriter->after_operand);
    if (is_name_char(*at)) return pass_word(rewriter, at);
    const char *after = NULL;
    if (at[0] == '/' && (at[1] == '/' || at[1] == '*')) {
        after = text_comment_end(at + 2, end, at[1] == '/');
    } else if (*at == '"' || *at == '\'' || (*at == '/' && !rewriter->after_operand)) {
        after = quoted_end(at, end);
        rewriter->after_operand = true;
    } else {
        return pass_punctuator(rewriter, at);
    }
    defuse(rewriter, at, after, IN_LITERAL);
    return after;
}

void script_make_inlinable(Unit *unit, Buffer *code, SourceMap *map) {
    const Str text = buffer_str(code);
    if (find_hazard(text.data, str_end(text)) == NULL) return;
    Rewriter rewriter = {.unit = unit,
                         .code = text,
                         .copied = text.data,
                         .out = buffer_new(&unit->arena, (size_t)text.length + 64),
                         .map = map};
    // The code starts with the wrapper's `globalThis`, which holds nothing to rewrite.
    for (const char *at = text.data + 1; at < str_end(text);) at = pass_token(&rewriter, at);
    copy_until(&rewriter, str_end(text));
    *code = rewriter.out;
}
