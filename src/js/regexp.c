// Checks the pattern of a regular expression: groups, quantifiers, escapes and ranges. It does not
// judge the names of Unicode properties, or the set operations of the `v` flag.
#include "base/text.h"
#include "js/literals.h"
#include "js/names.h"

#include <stdlib.h>

typedef struct {
    JsParser *parser;
    Span span;
    const char *at;
    const char *end;
    bool is_unicode;
    bool has_sets;
    unsigned long group_count;
    unsigned long highest_reference;
    Table group_names;
    Table referenced_names;
    bool has_bare_k;
} Pattern;

// What an escape stands for when it is not one character, as `\d`.
enum { CHARACTER_SET = -1 };

static _Noreturn void refuse(const Pattern *r, const char *problem) {
    js_fail(r->parser, r->span,
            arena_format(r->parser->arena, "the regular expression has %s", problem).data,
            "correct the pattern; a `\\` before a special character makes it plain");
}

static bool take(Pattern *r, const char *text) {
    if (!str_starts_with(str_between(r->at, r->end), str_from(text))) return false;
    r->at += strlen(text);
    return true;
}

static unsigned long read_count(const char **at) {
    char *end = NULL;
    const unsigned long count = strtoul(*at, &end, 10);
    *at = end;
    return count;
}

// Reads `name>`. Returns no string, and reads nothing, where that is not what comes next.
static Str read_group_name(Pattern *r) {
    const char *end = r->at;
    while (end < r->end && (is_name_byte(*end) || (uint8_t)*end >= 0x80)) end++;
    const Str name = str_between(r->at, end);
    if (*end != '>' || !js_is_identifier_name(name)) return (Str){0};
    r->at = end + 1;
    return name;
}

static int32_t read_property(Pattern *r) {
    const char *name = r->at + 1;
    const char *end = name;
    while (is_word_char(*end) || *end == '=') end++;
    if (*r->at != '{' || end == name || *end != '}') refuse(r, "a malformed Unicode property");
    r->at = end + 1;
    return CHARACTER_SET;
}

static int32_t read_numeric_escape(Pattern *r, char digit, bool in_class) {
    if (r->is_unicode && (digit == '0' ? is_ascii_digit(*r->at) : in_class))
        refuse(r, "an octal escape");
    r->at--;
    if (!in_class) {
        const unsigned long group = read_count(&r->at);
        if (group > r->highest_reference) r->highest_reference = group;
        return 0;
    }
    return digit > '7' ? *r->at++ : (int32_t)read_octal_escape(&r->at);
}

static int32_t read_code_escape(Pattern *r, char letter) {
    const char *digits = r->at;
    if (letter == 'x' && hex_digit_value(digits[0]) >= 0 && hex_digit_value(digits[1]) >= 0) {
        r->at += 2;
        return hex_digit_value(digits[0]) * 16 + hex_digit_value(digits[1]);
    }
    if (letter == 'c' && is_ascii_letter(*digits)) return *r->at++ % 32;
    if (letter == 'u' && (r->is_unicode || *digits != '{')) {
        int32_t value = js_read_unicode_escape(&r->at);
        if (r->is_unicode && value >= 0xD800 && value < 0xDC00 && take(r, "\\u"))
            value = 0x10000 + ((value - 0xD800) << 10) + (read_code_escape(r, 'u') & 0x3FF);
        if (value >= 0) return value;
    }
    if (r->is_unicode) refuse(r, "an incomplete escape");
    return letter;
}

// After the backslash.
static int32_t read_escape(Pattern *r, bool in_class) {
    const uint32_t c = text_next(&r->at, r->end);
    const char letter = (char)(c < 0x80 ? c : 0);
    if (control_escape_value(letter) >= 0) return control_escape_value(letter);
    if (str_has_char(STR("dDsSwW"), letter)) return CHARACTER_SET;
    if (str_has_char(STR("xuc"), letter)) return read_code_escape(r, letter);
    if (is_ascii_digit(letter)) return read_numeric_escape(r, letter, in_class);
    if (r->is_unicode && ascii_to_lower(letter) == 'p') return read_property(r);
    if (letter == 'k' && !in_class) {
        const Str name = take(r, "<") ? read_group_name(r) : (Str){0};
        if (name.data != NULL) table_add(r->parser->arena, &r->referenced_names, name);
        r->has_bare_k |= name.data == NULL;
    } else if (r->is_unicode && !str_has_char(STR("^$\\.*+?()[]{}|/"), letter) &&
               !(in_class && letter == '-')) {
        refuse(r, "an escape that the `u` and `v` flags do not allow");
    }
    return (int32_t)c;
}

static int32_t read_class_atom(Pattern *r) {
    return take(r, "\\") ? read_escape(r, true) : (int32_t)text_next(&r->at, r->end);
}

static void skip_nested_sets(Pattern *r) {
    for (uint32_t depth = 1; depth != 0; r->at++) {
        if (r->at >= r->end) refuse(r, "a `[` that is never closed");
        if (*r->at == '[') depth++;
        if (*r->at == ']') depth--;
        if (*r->at == '\\') r->at++;
    }
}

// The lexer has seen to it that a `]` follows.
static void read_class(Pattern *r) {
    take(r, "^");
    while (r->at < r->end && !take(r, "]")) {
        int32_t low = read_class_atom(r);
        if (r->at[0] != '-' || r->at[1] == ']') continue;
        r->at++;
        int32_t high = read_class_atom(r);
        if (low == CHARACTER_SET || high == CHARACTER_SET) {
            if (r->is_unicode) refuse(r, "a range that starts or ends with a set");
            continue;
        }
        // Without a flag the range runs between halves of surrogate pairs.
        if (!r->is_unicode && low > 0xFFFF) low = 0xDC00 + (low & 0x3FF);
        if (!r->is_unicode && high > 0xFFFF) high = 0xD800 + ((high - 0x10000) >> 10);
        if (low > high) refuse(r, "a range that runs backwards");
    }
}

static bool take_quantifier(Pattern *r) {
    if (take(r, "*") || take(r, "+") || take(r, "?")) return true;
    if (r->at[0] != '{' || !is_ascii_digit(r->at[1])) return false;
    const char *at = r->at + 1;
    const unsigned long least = read_count(&at);
    unsigned long most = least;
    if (*at == ',' && is_ascii_digit(*++at)) most = read_count(&at);
    if (*at != '}') return false;
    if (most < least) refuse(r, "a `{}` whose numbers are out of order");
    r->at = at + 1;
    return true;
}

// After the `(`. Returns whether a quantifier may follow the group.
static bool read_group_start(Pattern *r) {
    if (take(r, "?=") || take(r, "?!")) return !r->is_unicode;
    if (take(r, "?<=") || take(r, "?<!")) return false;
    if (take(r, "?<")) {
        const Str name = read_group_name(r);
        if (name.data == NULL) refuse(r, "a group with a malformed name");
        table_add(r->parser->arena, &r->group_names, name);
    } else if (take(r, "?")) {
        r->at += strspn(r->at, "ims-");
        if (!take(r, ":")) refuse(r, "a group of an unknown kind");
        return true;
    }
    r->group_count++;
    return true;
}

static void check_references(const Pattern *r) {
    bool is_dangling = r->is_unicode && r->highest_reference > r->group_count;
    if (r->is_unicode || r->group_names.count != 0) {
        is_dangling |= r->has_bare_k;
        FOR_EACH (const TableEntry, name, r->referenced_names.first)
            is_dangling |= table_find(&r->group_names, name->key) == NULL;
    }
    if (is_dangling) refuse(r, "a reference to a group that it lacks");
}

void js_check_regexp(JsParser *p, Span span, Str flags) {
    Pattern r = {.parser = p, .span = span, .at = p->text + span.start, .end = p->text + span.end};
    r.has_sets = str_has_char(flags, 'v');
    r.is_unicode = r.has_sets || str_has_char(flags, 'u');
    VECTOR(bool) open_groups = {0};
    for (bool is_repeatable = false; r.at < r.end;) {
        if (take_quantifier(&r)) {
            if (!is_repeatable) refuse(&r, "a quantifier with nothing to repeat");
            take(&r, "?");
            is_repeatable = false;
        } else if (take(&r, "(")) {
            VECTOR_PUSH(p->arena, open_groups, read_group_start(&r));
            is_repeatable = false;
        } else if (take(&r, ")")) {
            if (open_groups.count == 0) refuse(&r, "a `)` that closes nothing");
            is_repeatable = open_groups.items[--open_groups.count];
        } else if (take(&r, "[")) {
            (r.has_sets ? skip_nested_sets : read_class)(&r);
            is_repeatable = true;
        } else if (take(&r, "\\b") || take(&r, "\\B")) {
            is_repeatable = false;
        } else if (take(&r, "\\")) {
            read_escape(&r, false);
            is_repeatable = true;
        } else {
            if (r.is_unicode && str_has_char(STR("]{}"), *r.at)) refuse(&r, "a lone bracket");
            is_repeatable = !str_has_char(STR("^$|"), *r.at++);
        }
    }
    if (open_groups.count != 0) refuse(&r, "a `(` that is never closed");
    check_references(&r);
}
