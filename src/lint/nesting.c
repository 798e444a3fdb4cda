// Nesting that an HTML parser undoes. Vue can build it through the DOM, but server-rendered markup
// comes back as another tree. Mere breaches of the content model, which browsers keep, pass.
#include "lint/rules.h"

static bool is_table_section(TagId id) {
    return id == TAG_THEAD || id == TAG_TBODY || id == TAG_TFOOT;
}

// Each of these returns how to mend the pair, or NULL where it is sound.
static const char *fault_in_table(TagId parent, TagId child) {
    if (child == TAG_TEMPLATE || child == TAG_SCRIPT || child == TAG_STYLE) return NULL;
    if (parent == TAG_TABLE && child == TAG_TR) return "put the rows in a `<tbody>`";
    if (parent == TAG_TABLE && child == TAG_COL) return "put the columns in a `<colgroup>`";
    if (parent == TAG_COLGROUP) return child == TAG_COL ? NULL : "it can hold only `<col>`";
    const bool is_cell = child == TAG_TD || child == TAG_TH;
    if (parent == TAG_TR) return is_cell ? NULL : "put it in a `<td>`";
    if (parent == TAG_TABLE
            ? is_table_section(child) || child == TAG_CAPTION || child == TAG_COLGROUP
            : child == TAG_TR)
        return NULL;
    return is_cell ? "put the cells in a `<tr>`" : "put it in a cell, or outside the table";
}

static const char *fault_by_child(TagId parent, const TagInfo *child) {
    if (child->flags & TAG_IS_TABLE_PART) return "put it in its place in a `<table>`";
    if (child->id == TAG_HTML ||
        ((child->id == TAG_HEAD || child->id == TAG_BODY) && parent != TAG_HTML))
        return "use a `<div>`";
    const bool is_term = child->id == TAG_DD || child->id == TAG_DT;
    if (is_term && (parent == TAG_DD || parent == TAG_DT)) return "make the two siblings";
    if (child->id != parent) return NULL;
    if (parent == TAG_LI) return "put the inner one in a list of its own";
    return parent == TAG_A || parent == TAG_BUTTON || parent == TAG_FORM || parent == TAG_HEADING
               ? "make the two siblings, or use another element for one"
               : NULL;
}

static const char *fault_of(TagId parent, Str child_name, const TagInfo *child) {
    switch (parent) {
    case TAG_TEMPLATE: return NULL;
    case TAG_TABLE:
    case TAG_THEAD:
    case TAG_TBODY:
    case TAG_TFOOT:
    case TAG_TR:
    case TAG_COLGROUP: return fault_in_table(parent, child->id);
    case TAG_SELECT:
    case TAG_OPTGROUP:
        return child->id == TAG_OPTION || child->id == TAG_TEMPLATE ||
                       (parent == TAG_SELECT && (child->id == TAG_OPTGROUP || child->id == TAG_HR))
                   ? NULL
                   : "keep to `<option>` elements there";
    case TAG_OPTION:
    case TAG_IFRAME:
    case TAG_TEXTAREA:
    case TAG_TITLE: return "keep to text there";
    case TAG_SVG: return child->flags & TAG_ENDS_SVG ? "wrap it in a `<foreignObject>`" : NULL;
    case TAG_HEAD:
        return child->id == TAG_TITLE || child->id == TAG_STYLE || child->id == TAG_SCRIPT ||
                       child->id == TAG_TEMPLATE || STR_IS(child_name, "meta") ||
                       STR_IS(child_name, "link") || STR_IS(child_name, "base") ||
                       STR_IS(child_name, "noscript")
                   ? NULL
                   : "move it into the `<body>`";
    case TAG_P:
        if (child->flags & TAG_ENDS_P) return "use a `<div>` in place of the outer `<p>`";
        return fault_by_child(parent, child);
    default: return fault_by_child(parent, child);
    }
}

void lint_nesting(const Lint *lint, Str parent, const TagInfo *parent_info, Span parent_span,
                  Str child, const TagInfo *child_info, Span child_span) {
    const char *fix = fault_of(parent_info->id, child, child_info);
    if (LIKELY(fix == NULL)) return;
    Unit *unit = lint->unit;
    Diagnostic *warning = lint_warn(lint, CODE_INVALID_NESTING, child_span,
                                    "a browser does not leave `<%s>` directly in `<%s>`, so "
                                    "server-rendered markup would differ",
                                    excerpt(unit, child), excerpt(unit, parent));
    with_note(unit, warning, parent_span, "its parent");
    with_help(unit, warning, "%s", fix);
}
