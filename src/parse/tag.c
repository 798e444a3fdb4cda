// Start tags and their attributes.
#include "base/table.h"
#include "html/entities.h"
#include "parse/parser.h"

enum { NAMES_SEARCHED_IN_TURN = 32 };

// A start tag while it is read.
typedef struct {
    Parser *parser;
    Frame *frame;
    Prop **link;
    Prop *last;
    NameFilter name_filter;
    uint32_t count;
    bool has_bad_character; // one is reported; the rest of the tag is likely its consequence
    Prop *unparsed;         // the first prop whose code is still to be parsed, or NULL
    const Prop *garbled;    // a prop whose value lacks a quote, so that its code is no use
    Prop *indexed;          // the last prop in `names`
    Table *names;
} Tag;

const Word prop_keys[WORD_SLOTS] = {
    WORD('c', 's', "class", KEY_CLASS), WORD('s', 'e', "style", KEY_STYLE),
    WORD('k', 'y', "key", KEY_KEY),     WORD('r', 'f', "ref", KEY_REF),
    WORD('i', 's', "is", KEY_IS),       WORD('n', 'e', "name", KEY_NAME),
    WORD('t', 'e', "type", KEY_TYPE),   WORD('v', 'e', "value", KEY_VALUE),
};

PropKey prop_key(Str name) {
    if (name.length == 0) return KEY_OTHER;
    const Word *word = word_slot(prop_keys, name);
    return str_equal(name, (Str){word->text, word->length}) ? (PropKey)word->value : KEY_OTHER;
}

static Str written_name(const Parser *parser, const Prop *prop) {
    return str_between(parser->base + prop->span.start, parser->base + prop->name_end);
}

static const Prop *find_name(Tag *tag, Str name) {
    Parser *parser = tag->parser;
    if (tag->count <= NAMES_SEARCHED_IN_TURN) {
        FOR_EACH (const Prop, prop, tag->frame->element->props)
            if (str_equal(written_name(parser, prop), name)) return prop;
        return NULL;
    }
    if (tag->names == NULL) tag->names = ARENA_NEW(parser->arena, Table);
    FOR_EACH (Prop, prop, tag->indexed != NULL ? tag->indexed->next : tag->frame->element->props) {
        table_add(parser->arena, tag->names, written_name(parser, prop))->pointer = prop;
        tag->indexed = prop;
    }
    const TableEntry *entry = table_find(tag->names, name);
    return entry != NULL ? entry->pointer : NULL;
}

static void refuse_repeat(Tag *tag, Str name, Span span) {
    const Prop *first = find_name(tag, name);
    if (LIKELY(first == NULL) || tag->has_bad_character) return;
    Unit *unit = tag->parser->unit;
    Diagnostic *error =
        report(unit, CODE_DUPLICATE_ATTRIBUTE, span, "`%s` is given twice", excerpt(unit, name));
    with_note(unit, error, prop_name_span(first), "the first one");
    with_help(unit, error, "merge the two values, or remove one");
}

// Only the first in a tag is reported. Text that directly follows a closing quote is likely the
// rest of that value or of the next, and then the quotes are what is wrong.
COLD static void report_character(Tag *tag, Code code, const char *at, const char *word,
                                  const char *where, const char *help) {
    if (tag->has_bad_character) return;
    tag->has_bad_character = true;
    Parser *parser = tag->parser;
    Unit *unit = parser->unit;
    const Prop *last = tag->last;
    const Span place = span_of(parser, at, at + 1);
    if (last == NULL || last->span.end != offset_of(parser, word) ||
        last->value_span.end + 1 != last->span.end || last->value.data == NULL) {
        const char *quote = *at == '`' ? "'" : "`";
        with_help(unit,
                  report(unit, code, place, "%s%c%s cannot stand %s", quote, *at, quote, where),
                  "%s", help);
        return;
    }
    tag->garbled = last;
    Diagnostic *error = report(unit, code, (Span){last->value_span.start - 1, place.end},
                               "the quotes around the value of `%s` do not pair up",
                               excerpt(unit, written_name(parser, last)));
    with_note(unit, error, (Span){last->value_span.end, last->span.end},
              "this quote ends the value");
    with_help(unit, error, "add the missing closing quote, or use the other kind inside the value");
}

ALWAYS_INLINE ByteTest interrupts_bare_value(Bytes bytes) {
    return is_space_byte(bytes) | is_in_range(bytes, '<', '>') | (bytes == '"') | (bytes == '\'') |
           (bytes == '`');
}

// The first character belongs to the name, whatever it is.
static const char *find_name_end(Tag *tag, const char *name, bool is_directive) {
    const char *end = tag->parser->end;
    const char *at = name;
    while ((at = next_stop(&tag->parser->stops, STOP_IN_NAME, at + 1)) < end &&
           UNLIKELY(*at == '"' || *at == '\'' || *at == '<'))
        if (!is_directive)
            report_character(tag, CODE_INVALID_ATTRIBUTE_NAME, at, name, "in an attribute's name",
                             *at == '<' ? "finish the tag with `>` before the next one starts"
                                        : "write `name=\"value\"`, with an `=` and both quotes");
    return at;
}

static const char *parse_bare_value(Tag *tag, Prop *prop, const char *start) {
    Parser *parser = tag->parser;
    const char *at = start;
    for (; (at = scan_source(at, parser->end, interrupts_bare_value)) < parser->end; at++) {
        if (*at == '>' || is_html_space(*at)) break;
        report_character(tag, CODE_INVALID_ATTRIBUTE_VALUE, at, start, "in a value without quotes",
                         "put the value in quotes");
    }
    prop->value = html_decode_attribute(parser->arena, str_between(start, at));
    prop->value_span = span_of(parser, start, at);
    return at;
}

static const char *parse_quoted_value(Parser *parser, Prop *prop, const char *at) {
    const char quote = *at++;
    const char *end = LIKELY(quote == '"') ? next_stop(&parser->stops, STOP_IN_VALUE, at)
                                           : find_either(at, parser->end, quote, '&');
    const bool has_ampersand = *end == '&';
    if (has_ampersand) end = find_char(end, parser->end, quote);
    prop->value = str_between(at, end);
    if (has_ampersand) prop->value = html_decode_attribute(parser->arena, prop->value);
    prop->value_span = span_of(parser, at, end);
    return end + (end < parser->end);
}

ALWAYS_INLINE const char *parse_value(Tag *tag, Prop *prop, const char *at, bool is_directive) {
    Parser *parser = tag->parser;
    if (UNLIKELY(*at != '"')) at = skip_spaces(parser, at);
    const char first = peek(parser, at);
    const bool is_quoted = first == '"' || first == '\'';
    at = is_quoted ? parse_quoted_value(parser, prop, at) : parse_bare_value(tag, prop, at);
    if (is_directive && LIKELY(prop->kind != PROP_ATTRIBUTE)) return at;
    if (prop->key == KEY_CLASS) prop->value = condense_class(parser->arena, prop->value);
    if (UNLIKELY(!is_quoted) && prop->value.length == 0 && at < parser->end)
        with_help(parser->unit,
                  report(parser->unit, CODE_INVALID_ATTRIBUTE_VALUE,
                         (Span){prop->span.start, offset_of(parser, at)},
                         "`%s` has no value after its `=`", excerpt(parser->unit, prop->name)),
                  "add a value in quotes, or remove the `=`");
    return at;
}

// Errors and v-for wait until the tag is complete, since a later prop can change what they mean.
static void parse_code(Tag *tag) {
    FOR_EACH (Prop, prop, tag->unparsed)
        if (prop->kind != PROP_ATTRIBUTE && prop->expression == NULL && prop != tag->garbled)
            parse_directive_code(tag->parser, tag->frame, prop);
    tag->unparsed = NULL;
}

// The directives before a v-pre become plain attributes too.
static void enter_v_pre(Tag *tag, Prop *v_pre) {
    Parser *parser = tag->parser;
    Element *element = tag->frame->element;
    parser->in_v_pre = true;
    if (parser->vue_parses_code) {
        parse_code(tag);
        parse_directive_code(parser, tag->frame, v_pre);
    }
    element->prop_kinds = element->prop_keys = 0;
    FOR_EACH (Prop, prop, element->props) {
        if (prop->kind != PROP_ATTRIBUTE)
            *prop = (Prop){.next = prop->next,
                           .span = prop->span,
                           .name_end = prop->name_end,
                           .name = written_name(parser, prop),
                           .value = prop->value,
                           .value_span = prop->value_span};
        element->prop_kinds |= 1U << prop->kind;
        element->prop_keys |= 1U << prop->key;
    }
}

// Compiled once for each value of `is_directive`, so that it is tested once.
ALWAYS_INLINE const char *parse_attribute(Tag *tag, const char *at, bool is_directive) {
    Parser *parser = tag->parser;
    Element *element = tag->frame->element;
    const Str name = str_between(at, find_name_end(tag, at, is_directive));
    Prop *prop = ARENA_NEW(parser->arena, Prop);
    prop->span.start = offset_of(parser, at);
    prop->name_end = prop->span.start + name.length;
    bool is_v_pre = false;
    if (is_directive) {
        is_v_pre = parse_directive_name(parser, prop, name);
    } else {
        prop->name = name;
        prop->key = (PropKey)find_word(prop_keys, name);
    }
    const NameFilter bits = name_bits(name);
    if (filter_may_hold(tag->name_filter, bits)) refuse_repeat(tag, name, prop_name_span(prop));

    at = parser->base + prop->name_end;
    const char *next = LIKELY(*at == '=') ? at : skip_spaces(parser, at);
    if (peek(parser, next) == '=') at = parse_value(tag, prop, next + 1, is_directive);
    prop->span.end = offset_of(parser, at);
    if (UNLIKELY(is_v_pre)) {
        enter_v_pre(tag, prop);
        return at;
    }
    if (is_directive && UNLIKELY(!try_directive_code(parser, prop)) && tag->unparsed == NULL)
        tag->unparsed = prop;
    tag->name_filter |= bits;
    tag->count++;
    *tag->link = tag->last = prop;
    tag->link = &prop->next;
    element->prop_kinds |= 1U << prop->kind;
    element->prop_keys |= 1U << prop->key;
    return at;
}

// At a `<`. Returns whether it ends the tag, as in `<a href="/"</a>`.
COLD static bool meet_tag(Tag *tag, const char *at) {
    Parser *parser = tag->parser;
    const bool follows_bare_name = tag->last != NULL && tag->last->value.data == NULL &&
                                   skip_spaces(parser, parser->base + tag->last->name_end) == at;
    if (peek(parser, at + 1) == '/') {
        if (follows_bare_name)
            report_character(tag, CODE_INVALID_ATTRIBUTE_NAME, at, at, "in a start tag",
                             "finish the tag with `>` before the next one starts");
        return true;
    }
    parser->swallower = tag->frame->element;
    parser->swallowed = span_of(parser, at, find_tag_name_end(parser, at));
    return false;
}

COLD static void report_unfinished(Tag *tag, const char *start) {
    Parser *parser = tag->parser;
    parser->has_run_out = true;
    if (tag->has_bad_character) return;
    Diagnostic *error = report_unclosed_tag(parser, start);
    const Prop *last = tag->last;
    if (last == NULL || last->value.data == NULL || last->value_span.end != last->span.end) return;
    tag->garbled = last;
    const uint32_t opener = last->value_span.start - 1;
    const char quote = parser->base[opener];
    if (quote != '"' && quote != '\'') return;
    with_note(parser->unit, error, (Span){opener, opener + 1}, "this quote is never closed");
    with_help(parser->unit, error, "end the value with `%c`", quote);
}

ALWAYS_INLINE bool starts_directive(const char *at) {
    static const uint8_t is_shorthand[256] = {[':'] = 1, ['@'] = 1, ['#'] = 1, ['.'] = 1};
    return (is_shorthand[(uint8_t)*at] | ((at[0] == 'v') & (at[1] == '-'))) != 0;
}

// Returns the position after the tag, or NULL where the input ends first.
static const char *parse_attributes(Tag *tag, const char *at) {
    Parser *parser = tag->parser;
    while ((at = skip_spaces(parser, at)) < parser->end) {
        if (*at == '>') return at + 1;
        if (*at == '/') {
            if (peek(parser, at + 1) == '>') {
                tag->frame->element->is_self_closing = true;
                return at + 2;
            }
            report_character(tag, CODE_STRAY_SLASH, at, at, "inside a tag",
                             "remove it, or move it right before the `>`");
            at = skip_spaces(parser, at + 1);
            if (peek(parser, at) == '>') tag->frame->element->is_self_closing = true;
            continue;
        }
        if (UNLIKELY(*at == '<') && meet_tag(tag, at)) return at;
        if (UNLIKELY(*at == '='))
            report_character(tag, CODE_INVALID_ATTRIBUTE_NAME, at, at,
                             "at the start of an attribute", "put a name before it, or remove it");
        at =
            starts_directive(at) ? parse_attribute(tag, at, true) : parse_attribute(tag, at, false);
    }
    return NULL;
}

const char *parse_tag(Parser *parser, Frame *frame, const char *at) {
    Element *element = frame->element;
    Tag tag = {.parser = parser, .frame = frame, .link = &element->props};
    const char *end = parse_attributes(&tag, at);
    if (UNLIKELY(end == NULL)) report_unfinished(&tag, parser->base + element->node.span.start);
    parse_code(&tag);
    frame->is_excused = frame->is_garbled = tag.has_bad_character;
    return end != NULL ? end : parser->end;
}
