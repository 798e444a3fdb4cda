#include "page/markup.h"

static bool is_vue_delimiter(const Unit *unit, Str rest) {
    const char *open = unit->options->delimiter_open;
    return open != NULL && str_starts_with(rest, str_from(open));
}

static Span span_between(const Unit *unit, const char *start, const char *end) {
    const char *text = unit->source->text.data;
    return (Span){(uint32_t)(start - text), (uint32_t)(end - text)};
}

Span page_find_server_tag(const Unit *unit, Span span) {
    PageScanner scanner = page_scanner(unit->source, span.start);
    scanner.text.length = span.end;
    const char *end = str_end(scanner.text);
    for (const char *at = scanner.at; at < end; at++) {
        const char *after = page_server_tag_end(&scanner, at);
        if (after != NULL && !is_vue_delimiter(unit, str_between(at, end)))
            return span_between(unit, at, after);
    }
    return (Span){0, 0};
}

void page_refuse_server_tag(Unit *unit, Span tag) {
    const Str text = source_slice(unit->source, tag);
    with_help(unit,
              report(unit, CODE_PAGE_SERVER_TAG, tag,
                     "`%s` is a server-side tag, which cannot run in a compiled template",
                     excerpt(unit, text)),
              "move it out of the selected element and hand the value to Vue as data; "
              "to show it as text, write its `%c` as `&#%d;`",
              text.data[0], text.data[0]);
}

void page_check_server_braces(Unit *unit, Span span) {
    const char *delimiter = unit->options->delimiter_open;
    if (delimiter == NULL || strstr(delimiter, "{{") != NULL) return;
    const Str text = source_slice(unit->source, span);
    const char *open = str_find(text, STR("{{"));
    const char *close = open != NULL ? str_find(str_between(open, str_end(text)), STR("}}")) : NULL;
    if (close == NULL) return;
    with_help(unit,
              report(unit, CODE_PAGE_SERVER_BRACES, span_between(unit, open, close + 2),
                     "`%s` looks like a server-side tag, and is compiled as plain text",
                     excerpt(unit, str_between(open, close + 2))),
              "hand the value to Vue as data, and show it between `%s` and `%s`", delimiter,
              unit->options->delimiter_close);
}
