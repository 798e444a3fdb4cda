// `<!-- vtc-allow CODE -->`. Comments may be gone from the tree, so this reads the source backwards
// from the element, and only when there is something to warn about.
#include "lint/rules.h"

#include "base/text.h"

enum { LOOK_BACK_BYTES = 2048 };

static bool is_code_char(char c) {
    return is_word_char(c) || c == '-';
}

static bool comment_allows(Str comment, Str code) {
    comment = text_trim_start(comment);
    if (!STR_STARTS(comment, "vtc-allow")) return false;
    for (const char *at = comment.data; at < str_end(comment); at++) {
        const char *word = at;
        while (at < str_end(comment) && is_code_char(*at)) at++;
        if (str_equal(str_between(word, at), code)) return true;
    }
    return false;
}

static bool is_allowed(const Lint *lint, Code code) {
    const uint32_t end = lint->element_start;
    Str before =
        str_slice(lint->unit->source->text, end > LOOK_BACK_BYTES ? end - LOOK_BACK_BYTES : 0, end);
    for (;;) {
        while (before.length != 0 && is_html_space(str_end(before)[-1])) before.length--;
        if (!str_ends_with(before, STR("-->"))) return false;
        before.length -= 3;
        const char *comment_end = str_end(before);
        while (before.length != 0 && !str_ends_with(before, STR("<!--"))) before.length--;
        if (before.length == 0) return false;
        if (comment_allows(str_between(str_end(before), comment_end),
                           str_from(code_info(code)->name)))
            return true;
        before.length -= 4;
    }
}

Diagnostic *lint_warn(const Lint *lint, Code code, Span span, const char *format, ...) {
    Unit *unit = lint->unit;
    if (is_allowed(lint, code)) return NULL;
    Diagnostic *warning = report(unit, code, span, "%s", "");
    if (warning == NULL) return NULL;
    va_list arguments;
    va_start(arguments, format);
    warning->message = arena_vformat(&unit->arena, format, arguments).data;
    va_end(arguments);
    return warning;
}
