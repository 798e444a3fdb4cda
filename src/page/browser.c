// A template that stands in the page itself goes through the browser's HTML parser before Vue sees
// it. These are the rules of that parser which change real markup.
#include "page/markup.h"

#include "base/text.h"
#include "lint/rules.h"

enum { MAX_RESCANS = 64 };

#define HEADINGS "h1 h2 h3 h4 h5 h6"
#define TABLE_SECTIONS "thead tbody tfoot"
#define TABLE_PARTS TABLE_SECTIONS " caption colgroup col tr td th"

typedef struct {
    const char *open;
    const char *ended_by; // NULL for the blocks of TAG_ENDS_P
    bool reaches_through; // also where other elements are open inside it
} ImpliedEnd;

static const ImpliedEnd implied_ends[] = {
    {"p", NULL, true},
    {"a", "a", true},
    {"button", "button", true},
    {"li", "li", false},
    {"dt dd", "dt dd", false},
    {"rt rp", "rt rp", false},
    {HEADINGS, HEADINGS, false},
    {"option", "option optgroup", false},
    {"optgroup", "optgroup", false},
    {"td th caption", TABLE_PARTS, false},
    {"tr colgroup", TABLE_SECTIONS " caption colgroup tr", false},
    {TABLE_SECTIONS, TABLE_SECTIONS " caption colgroup", false},
};

typedef struct {
    Str name;
    Span span;
    bool is_foreign; // its children are SVG or MathML
    bool is_barrier; // no tag inside it ends an element outside
} OpenElement;

typedef struct {
    Unit *unit;
    PageScanner scanner;
    uint32_t tag_start; // of the tag at hand
    size_t rescanned;   // bytes that were first taken for part of a tag
    uint32_t depth;
    OpenElement open[MAX_NESTING + 1];
} Walk;

static Span name_span(const PageTag *tag) {
    return (Span){tag->span.start, tag->span.start + (tag->is_end ? 2 : 1) + tag->name.length};
}

static void report_implied_end(Walk *walk, const OpenElement *element, const PageTag *ender) {
    Unit *unit = walk->unit;
    const char *name = excerpt(unit, element->name);
    const char *slash = ender->is_end ? "/" : "";
    Diagnostic *error =
        report(unit, CODE_PAGE_IMPLIED_END, element->span,
               "a browser ends this `<%s>` at `<%s%s>`, but a compiled template needs the end tag",
               name, slash, excerpt(unit, ender->name));
    with_note(unit, error, name_span(ender), "the browser ends it here");
    with_help(unit, error, "write `</%s>` before `<%s%s>`", name, slash,
              excerpt(unit, ender->name));
}

// The selected element itself, at index 0, is never ended.
static void imply_end(Walk *walk, const ImpliedEnd *rule, const PageTag *tag) {
    if (rule->ended_by != NULL ? !page_name_is(tag->name, rule->ended_by)
                               : !page_tag_has(tag->name, TAG_ENDS_P))
        return;
    for (uint32_t i = walk->depth - 1; i > 0; i--) {
        if (page_name_is(walk->open[i].name, rule->open)) {
            report_implied_end(walk, &walk->open[i], tag);
            walk->depth = i;
            return;
        }
        if (!rule->reaches_through || walk->open[i].is_barrier) return;
    }
}

static void misread(const Walk *walk, Span span, const char *what, Str name, const char *help) {
    Unit *unit = walk->unit;
    with_help(unit,
              lint_warn(&(Lint){unit, walk->tag_start}, CODE_PAGE_MISREAD, span,
                        "a browser %s `%s`; vtc compiles it as written", what, excerpt(unit, name)),
              "%s", help);
}

static void check_table_rules(Walk *walk, const PageTag *tag) {
    Unit *unit = walk->unit;
    const Str parent = walk->open[walk->depth - 1].name;
    const bool is_part = page_name_is(tag->name, TABLE_PARTS);
    if (page_name_is(parent, "template") || page_name_is(tag->name, "template script style"))
        return;
    if (!page_name_is(parent, "table colgroup tr " TABLE_SECTIONS)) {
        if (is_part)
            misread(walk, name_span(tag), "drops, outside a table, the tag", tag->name,
                    "move the template into a `<script type=\"text/x-template\">`");
    } else if (!is_part) {
        misread(walk, name_span(tag), "moves out of the table the element", tag->name,
                unit->options->target == VTC_TARGET_VUE2
                    ? "put it in a cell, or write `<tr is=\"name\">` for a row component"
                    : "put it in a cell, or write `<tr is=\"vue:name\">` for a row component");
    } else if (page_name_is(tag->name, "td th") && !page_name_is(parent, "tr")) {
        misread(walk, name_span(tag), "adds a `<tr>` around this", tag->name, "write the `<tr>`");
    } else if (page_name_is(tag->name, "tr") && page_name_is(parent, "table")) {
        misread(walk, name_span(tag), "adds a `<tbody>` around this", tag->name,
                "write the `<tbody>`");
    }
}

static void check_case(Walk *walk, const PageTag *tag) {
    Unit *unit = walk->unit;
    const Str lower = text_lower(&unit->arena, tag->name);
    const bool differs = !str_equal(lower, tag->name);
    if (differs && page_tag_has(lower, TAG_IS_HTML)) {
        with_help(unit,
                  report(unit, CODE_PAGE_UPPER_CASE, name_span(tag),
                         "a browser reads `<%s>` as `<%s>`, but in a compiled template upper case "
                         "means a component",
                         excerpt(unit, tag->name), excerpt(unit, lower)),
                  "write `<%s>`, or give the component a hyphenated name", excerpt(unit, lower));
    } else if (differs) {
        misread(walk, name_span(tag), "turns into lower case the tag", tag->name,
                "write it in lower case, with hyphens between the words");
    }
    const Str attribute = tag->upper_case_attribute;
    if (attribute.data == NULL || page_name_is(tag->name, "svg math")) return;
    const uint32_t start = (uint32_t)(attribute.data - unit->source->text.data);
    misread(walk, (Span){start, start + attribute.length}, "turns into lower case the attribute",
            attribute, "write it in lower case, with hyphens between the words");
}

// A component that is the last child ends with its parent anyway.
static void check_self_closing(Walk *walk, const PageTag *tag) {
    const Str rest = text_trim_start(str_after(walk->unit->source->text, tag->span.end));
    if (STR_STARTS(rest, "</") && str_has_char(tag->name, '-')) return;
    misread(walk, name_span(tag), "ignores `/>` and puts what follows inside", tag->name,
            "write an end tag instead of `/>`");
}

static void push(Walk *walk, const PageTag *tag, bool is_foreign) {
    if (walk->depth == COUNT_OF(walk->open))
        unit_refuse_nesting(walk->unit, name_span(tag), "elements");
    walk->open[walk->depth++] = (OpenElement){
        .name = tag->name,
        .span = name_span(tag),
        .is_foreign = is_foreign && !page_name_is(tag->name, "foreignobject desc title mtext"),
        .is_barrier = is_foreign || page_name_is(tag->name, "template table td th object button"),
    };
}

static void open_element(Walk *walk, const PageTag *tag) {
    const bool in_foreign = walk->open[walk->depth - 1].is_foreign;
    const bool is_foreign = in_foreign || page_name_is(tag->name, "svg math");
    if (!in_foreign) {
        for (size_t i = 0; i < COUNT_OF(implied_ends); i++) imply_end(walk, &implied_ends[i], tag);
        check_table_rules(walk, tag);
        check_case(walk, tag);
    }
    if (page_tag_has(tag->name, TAG_IS_VOID)) return;
    if (!tag->is_self_closing)
        push(walk, tag, is_foreign);
    else if (!is_foreign)
        check_self_closing(walk, tag);
}

// Other missing or stray end tags are mistakes in any template, which the parser reports.
static void close_element(Walk *walk, const PageTag *tag) {
    uint32_t depth = walk->depth;
    while (depth > 0 && !str_equal_ignoring_case(walk->open[depth - 1].name, tag->name)) depth--;
    if (depth == 0) return;
    for (uint32_t i = depth; i < walk->depth; i++)
        if (page_name_is(walk->open[i].name, "p li dt dd rt rp option optgroup " TABLE_PARTS))
            report_implied_end(walk, &walk->open[i], tag);
    walk->depth = depth - 1;
}

// Steps over the interpolations between `from` and `tag`. Returns whether one holds that "tag", as
// `{{ a<b }}` does; the scanner then stands behind it.
static bool is_in_interpolation(Walk *walk, uint32_t from, const PageTag *tag) {
    Unit *unit = walk->unit;
    const Delimiters delimiters = text_delimiters(unit->options);
    const char *tag_start = unit->source->text.data + tag->span.start;
    const char *tag_end = unit->source->text.data + tag->span.end;
    const char *at = unit->source->text.data + from;
    while ((at = str_find(str_between(at, tag_start), delimiters.open)) != NULL) {
        at = str_find(str_between(at + delimiters.open.length, tag_end), delimiters.close);
        if (at == NULL) break;
        at += delimiters.close.length;
        if (at <= tag_start) continue;
        // Each such "tag" may reach to the end of the page, which must not be read over and over.
        walk->rescanned += (size_t)(walk->scanner.at - at);
        if (walk->rescanned >
            (size_t)MAX_RESCANS * (tag->raw_content.end - walk->open[0].span.start))
            break;
        misread(walk, name_span(tag), "sees a tag in this interpolation, named", tag->name,
                "put a space after the `<`");
        walk->scanner.at = at;
        return true;
    }
    return false;
}

bool page_walk_element(Unit *unit, const PageScanner *scanner, const PageTag *start, Span *end) {
    Walk state; // its stack is large, so it is not cleared
    Walk *walk = &state;
    walk->unit = unit;
    walk->scanner = *scanner;
    walk->rescanned = 0;
    walk->tag_start = start->span.start;
    walk->depth = 0;
    push(walk, start, page_name_is(start->name, "svg math"));
    if (unit->options->target == VTC_TARGET_VUE2 && !page_name_is(start->name, "template"))
        check_case(walk, start);
    while (walk->depth > 0) {
        const uint32_t from = (uint32_t)(walk->scanner.at - unit->source->text.data);
        PageTag tag;
        if (!page_next_tag(&walk->scanner, &tag)) return false;
        walk->tag_start = tag.span.start;
        if (tag.is_end && str_equal_ignoring_case(tag.name, start->name)) *end = tag.span;
        if (tag.is_end)
            close_element(walk, &tag);
        else if (!is_in_interpolation(walk, from, &tag))
            open_element(walk, &tag);
    }
    return true;
}
