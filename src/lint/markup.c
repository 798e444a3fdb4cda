// The shared rules about tags and attributes.
#include "lint/rules.h"

#include "base/spelling.h"
#include "base/text.h"

void lint_component_name(const Lint *lint, Str tag, Span span) {
    for (uint32_t i = 0; i < tag.length; i++)
        if (!is_ascii_upper(tag.data[i]) && !is_ascii_digit(tag.data[i])) return;
    if (STR_IS(tag, "A") || STR_IS(tag, "B")) return; // likely names for components
    const Str lower = text_lower(&lint->unit->arena, tag);
    if (!(tag_info(lower)->flags & TAG_IS_HTML)) return;
    with_help(lint->unit,
              lint_warn(lint, CODE_UPPER_CASE_TAG, span,
                        "`<%.*s>` is looked up as a component, since it is in upper case",
                        STR_ARGS(tag)),
              "write `<%.*s>`", STR_ARGS(lower));
}

static void lint_punctuation(const Lint *lint, Str name, Span span) {
    Unit *unit = lint->unit;
    char mark = name.data[0];
    if (mark == '<') {
        with_help(unit,
                  lint_warn(lint, CODE_STRAY_PUNCTUATION, span, "`%s` is read as an attribute",
                            excerpt(unit, name)),
                  "finish the tag before it with `>`");
        return;
    }
    const Str marks = STR(",;\"'");
    if (!str_has_char(marks, mark)) mark = str_end(name)[-1];
    if (!str_has_char(marks, mark)) return;
    with_help(unit,
              lint_warn(lint, CODE_STRAY_PUNCTUATION, span,
                        "this `%c` is read as part of an attribute's name", mark),
              "remove it; only spaces separate attributes");
}

static void lint_braces(const Lint *lint, Str name, Str value, Span span) {
    Unit *unit = lint->unit;
    const Str open = text_delimiters(unit->options).open;
    const char *opener = str_has_char(value, open.data[0]) ? str_find(value, open) : NULL;
    if (opener == NULL) return;
    const Str close = text_delimiters(unit->options).close;
    const Str rest = str_between(opener + open.length, str_end(value));
    const char *closer = str_find(rest, close);
    if (closer == NULL || text_trim(str_between(rest.data, closer)).length == 0) return;
    const char *code = excerpt(unit, text_trim(str_between(rest.data, closer)));
    const char *shown = excerpt(unit, name);
    Diagnostic *warning =
        lint_warn(lint, CODE_BRACES_IN_ATTRIBUTE, span, "`%s %s` stays plain text in an attribute",
                  excerpt(unit, open), excerpt(unit, close));
    if (opener == value.data && closer + close.length == str_end(value))
        with_help(unit, warning, "bind it: `:%s=\"%s\"`", shown, code);
    else
        with_help(unit, warning, "bind `:%s` to a template literal, with `${%s}` in it", shown,
                  code);
}

void lint_attribute(const Lint *lint, Str name, Str value, Span span) {
    if (name.length != 0 && (!is_ascii_letter(name.data[0]) || !is_ascii_letter(str_end(name)[-1])))
        lint_punctuation(lint, name, span);
    lint_braces(lint, name, value, span);
}

static bool is_among(Str name, const char *const *words, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (str_equal(name, str_from(words[i]))) return true;
    return false;
}

// The built-in directive that `name` was likely meant to be, or NULL.
static const char *intended_directive(Str name) {
    static const char *const built_in[] = {"if",   "on",   "for",   "pre",   "else",
                                           "show", "bind", "slot",  "html",  "text",
                                           "once", "memo", "model", "cloak", "else-if"};
    // One slip from a built-in, yet plausible names of their own.
    static const char *const words[] = {"test", "next",  "snow",  "slow",  "shot", "shop",
                                        "spot", "plot",  "demo",  "mode",  "find", "kind",
                                        "wind", "blind", "nonce", "shown", "bond"};
    static const char *const else_ifs[] = {"elif", "elsif", "if-else"};
    static const char *const loops[] = {"fro", "ofr", "foreach", "for-each"};
    if (is_among(name, else_ifs, COUNT_OF(else_ifs))) return "else-if";
    if (is_among(name, loops, COUNT_OF(loops))) return "for";
    if (STR_IS(name, "fi") || STR_IS(name, "iff")) return "if";
    for (size_t i = 0; i < COUNT_OF(built_in); i++) {
        const Str known = str_from(built_in[i]);
        if (str_equal(name, known)) return NULL;
        if (str_equal_ignoring_case(name, known) ||
            (known.length > 3 && is_one_slip_apart(name, known)))
            return is_among(name, words, COUNT_OF(words)) ? NULL : built_in[i];
    }
    return STR_IS(name, "elseIf") ? "else-if" : NULL;
}

void lint_custom_directive(const Lint *lint, Str name, Span span) {
    const char *intended = intended_directive(name);
    if (intended == NULL) return;
    with_help(lint->unit,
              lint_warn(lint, CODE_MISSPELT_DIRECTIVE, span,
                        "`v-%s` is not built in, so it is looked up as a custom directive",
                        excerpt(lint->unit, name)),
              "did you mean `v-%s`?", intended);
}

void lint_bound_twice(const Lint *lint, Str name, Span plain, Span bound) {
    // Vue merges these.
    if (STR_IS(name, "class") || STR_IS(name, "style") ||
        (STR_STARTS(name, "on") && name.length > 2 && !is_ascii_lower(name.data[2])))
        return;
    Unit *unit = lint->unit;
    const bool is_plain_first = plain.start < bound.start;
    Diagnostic *warning =
        lint_warn(lint, CODE_PLAIN_AND_BOUND, is_plain_first ? bound : plain,
                  "`%s` is given both plainly and bound, and only one counts", excerpt(unit, name));
    with_note(unit, warning, is_plain_first ? plain : bound, "the other one");
    with_help(unit, warning, "remove one of the two");
}

void lint_else_value(const Lint *lint, Str value, Span span) {
    if (value.length == 0 || (value = text_trim(value)).length == 0) return;
    with_help(lint->unit, lint_warn(lint, CODE_ELSE_WITH_VALUE, span, "`v-else` ignores its value"),
              "write `v-else-if=\"%s\"`, or remove the value", excerpt(lint->unit, value));
}

void lint_missing_is(const Lint *lint, Span span) {
    with_help(lint->unit,
              lint_warn(lint, CODE_COMPONENT_WITHOUT_IS, span,
                        "`<component>` is not told what to render"),
              "add `:is=\"…\"`");
}

void lint_template_show(const Lint *lint, Span span) {
    with_help(lint->unit,
              lint_warn(lint, CODE_SHOW_ON_TEMPLATE, span,
                        "`v-show` does nothing on a `<template>`, which has no box to hide"),
              "use `v-if`, or put `v-show` on a real element");
}
