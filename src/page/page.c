#include "page/page.h"

#include "base/buffer.h"
#include "base/table.h"
#include "html/entities.h"
#include "page/markup.h"

enum { LISTED_IDS = 20 };

typedef struct {
    Unit *unit;
    PageScanner scanner;
    PageTemplates templates;
    Table ids;              // every id of the page -> the Span * of its selected use, if any
    uint32_t covered_until; // the end of the templates so far
} Selection;

// Not code, data or styles, which a glob may match by chance.
static bool can_hold_template(const PageTag *tag) {
    if (!page_name_is(tag->name, "script")) return !page_name_is(tag->name, "style link meta");
    return tag->type.length != 0 &&
           !page_name_is(tag->type, "module importmap speculationrules text/javascript "
                                    "application/javascript application/json application/ld+json");
}

// A glob leaves the parts of a selected template alone, unless they are templates themselves.
static bool is_selected(const Selection *selection, const PageTag *tag, Str id) {
    const bool is_part =
        tag->span.start < selection->covered_until && !page_name_is(tag->name, "template script");
    const vtc_strings globs = selection->unit->options->select;
    for (size_t i = 0; i < globs.count; i++)
        if (is_part ? str_equal(id, str_from(globs.items[i]))
                    : str_matches_glob(id, globs.items[i]))
            return true;
    return false;
}

// Vue 3 mounts into an element, and Vue 2 replaces it. Returns whether the element is closed.
static bool find_template(Unit *unit, const PageScanner *scanner, const PageTag *tag, Span *span) {
    if (page_is_raw_text(tag->name) && !tag->is_self_closing) {
        *span = tag->raw_content;
        return span->end < unit->source->text.length;
    }
    Span end = {tag->span.end, tag->span.end};
    const bool is_closed =
        page_tag_has(tag->name, TAG_IS_VOID) || page_walk_element(unit, scanner, tag, &end);
    const bool includes_element =
        unit->options->target == VTC_TARGET_VUE2 && !page_name_is(tag->name, "template");
    *span = includes_element ? (Span){tag->span.start, end.end} : (Span){tag->span.end, end.start};
    return is_closed;
}

// Returns whether the markup can be compiled. Branches of a server-side tag unbalance it, and a
// walk that finds no end has strayed into the rest of the page; either way its findings are taken
// back.
static bool check_template(Unit *unit, const PageScanner *scanner, const PageTag *tag, Span *span) {
    const uint32_t errors = unit->error_count;
    const uint32_t findings = unit->diagnostics.count;
    const bool is_closed = find_template(unit, scanner, tag, span);
    const Span server_tag = page_find_server_tag(unit, *span);
    if (is_closed && server_tag.end == 0) {
        page_check_server_braces(unit, *span);
        return unit->error_count == errors;
    }
    unit->error_count = errors;
    unit->diagnostics.count = findings;
    if (server_tag.end != 0) {
        page_refuse_server_tag(unit, server_tag);
        return false;
    }
    const char *name = excerpt(unit, tag->name);
    with_help(
        unit,
        report(unit, CODE_PAGE_UNCLOSED, tag->span, "the page ends before this `<%s>` does", name),
        "add `</%s>`, here or to a `<%s>` inside it", name, name);
    return false;
}

static void take(Selection *selection, const PageTag *tag, TableEntry *id) {
    Unit *unit = selection->unit;
    const uint32_t id_start = (uint32_t)(tag->id.data - unit->source->text.data);
    PageTemplate template = {.id = id->key, .id_span = {id_start, id_start + tag->id.length}};
    if (id->pointer != NULL) {
        Diagnostic *error = report(unit, CODE_DUPLICATE_TEMPLATE, template.id_span,
                                   "two templates have the id `%s`", excerpt(unit, id->key));
        with_note(unit, error, *(const Span *)id->pointer, "the first one");
        with_help(unit, error, "give each its own id");
        return;
    }
    id->pointer = memcpy(ARENA_NEW(&unit->arena, Span), &template.id_span, sizeof(Span));
    template.has_errors = !check_template(unit, &selection->scanner, tag, &template.span);
    if (template.span.end > selection->covered_until) selection->covered_until = template.span.end;
    VECTOR_PUSH(&unit->arena, selection->templates, template);
}

static void add_listed(Unit *unit, Buffer *list, Str item) {
    if (buffer_length(list) != 0) BUFFER_ADD(list, ", ");
    buffer_add(list, arena_format(&unit->arena, "`%s`", excerpt(unit, item)));
}

static void report_no_match(const Selection *selection) {
    Unit *unit = selection->unit;
    Buffer globs = buffer_new(&unit->arena, 64);
    for (size_t i = 0; i < unit->options->select.count; i++)
        add_listed(unit, &globs, str_from(unit->options->select.items[i]));
    Buffer ids = buffer_new(&unit->arena, 64);
    const TableEntry *id = selection->ids.first;
    for (int listed = 0; id != NULL && listed < LISTED_IDS; id = id->next, listed++)
        add_listed(unit, &ids, id->key);
    if (id != NULL)
        buffer_add(&ids,
                   arena_format(&unit->arena, " and %u more", selection->ids.count - LISTED_IDS));
    const bool has_ids = selection->ids.count != 0;
    with_help(unit,
              report(unit, CODE_NO_MATCH, (Span){0, 0},
                     "no template has an id that matches %.*s; %s%.*s",
                     STR_ARGS(buffer_str(&globs)),
                     has_ids ? "the page has " : "the page has no ids", STR_ARGS(buffer_str(&ids))),
              has_ids ? "pass one of them to `--select`, without a `#`"
                      : "give the element an `id`, or leave out `--select` for a bare template");
}

static void report_several(Unit *unit, const PageTemplates *templates) {
    Diagnostic *error =
        report(unit, CODE_SEVERAL_MATCHES, templates->items[1].id_span,
               "`--select` matches %u templates, but this output holds only one", templates->count);
    with_note(unit, error, templates->items[0].id_span, "the first match");
    with_help(unit, error, "compile them into one file with `--mode script`, or select just one");
}

PageTemplates page_select(Unit *unit, bool takes_several) {
    const bool wants_warnings = unit->wants_warnings;
    unit->wants_warnings = true;
    Selection selection = {.unit = unit, .scanner = page_scanner(unit->source, 0)};
    PageTag tag;
    while (page_next_tag(&selection.scanner, &tag)) {
        if (tag.is_end || tag.id.length == 0 || !can_hold_template(&tag)) continue;
        TableEntry *id =
            table_add(&unit->arena, &selection.ids, html_decode_attribute(&unit->arena, tag.id));
        if (is_selected(&selection, &tag, id->key)) take(&selection, &tag, id);
    }
    if (selection.templates.count == 0) report_no_match(&selection);
    if (selection.templates.count > 1 && !takes_several) report_several(unit, &selection.templates);
    unit->wants_warnings = wants_warnings;
    return selection.templates;
}

// The length of the start that gives a page away, or 0.
static uint32_t page_start_length(Str text) {
    static const Str starts[] = {STR_INIT("<!doctype"), STR_INIT("<html"), STR_INIT("<head"),
                                 STR_INIT("<body"), STR_INIT("{% extends")};
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        const uint32_t length = starts[i].length;
        if (text.length > length &&
            (is_html_space(text.data[length]) || text.data[length] == '>') &&
            str_equal_ignoring_case((Str){text.data, length}, starts[i]))
            return length;
    }
    return 0;
}

void page_suggest_select(Unit *unit) {
    PageScanner scanner = page_scanner(unit->source, 0);
    const char *end = str_end(scanner.text);
    const char *at = scanner.at;
    uint32_t length = 0;
    while (at != NULL) {
        while (is_html_space(*at)) at++;
        // Most templates start with an element, and get no further than this.
        if (at[0] == '<' && is_ascii_lower(at[1]) && at[1] != 'h' && at[1] != 'b') return;
        length = page_start_length(str_between(at, end));
        if (length != 0) break;
        const char *comment_end =
            memcmp(at, "<!--", 4) == 0 ? str_find(str_between(at, end), STR("-->")) : NULL;
        at = comment_end != NULL ? comment_end + 3 : page_server_tag_end(&scanner, at);
    }
    if (length == 0) return;
    const uint32_t start = (uint32_t)(at - scanner.text.data);
    const bool wants_warnings = unit->wants_warnings;
    unit->wants_warnings = true;
    with_help(unit,
              report(unit, CODE_WHOLE_PAGE, (Span){start, start + length},
                     "this is a whole page, and all of it is compiled as one template"),
              "take the templates out by their ids, for example with `--select app`");
    unit->wants_warnings = wants_warnings;
}
