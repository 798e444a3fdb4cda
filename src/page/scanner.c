#include "page/scanner.h"

typedef struct {
    Str open;
    Str close;
} ServerSyntax;

static const ServerSyntax server_syntaxes[SERVER_SYNTAX_COUNT] = {
    {STR_INIT("<?"), STR_INIT("?>")},   // PHP
    {STR_INIT("<%"), STR_INIT("%>")},   // ERB, EJS, JSP, ASP
    {STR_INIT("{%"), STR_INIT("%}")},   // Django, Jinja, Twig, Liquid
    {STR_INIT("{#"), STR_INIT("#}")},   // their comments
    {STR_INIT("{!!"), STR_INIT("!!}")}, // Blade
};

bool page_name_is(Str name, const char *names) {
    while (*names != '\0') {
        const uint32_t length = (uint32_t)strcspn(names, " ");
        if (str_equal_ignoring_case(name, (Str){names, length})) return true;
        names += length + (names[length] == ' ');
    }
    return false;
}

bool page_tag_has(Str name, TagFlags flags) {
    char lower[16]; // holds any HTML tag
    if (name.length > sizeof lower) return false;
    for (uint32_t i = 0; i < name.length; i++) lower[i] = ascii_to_lower(name.data[i]);
    return (tag_info((Str){lower, name.length})->flags & flags) != 0;
}

bool page_is_raw_text(Str name) {
    return page_name_is(name, "script style textarea title xmp iframe noembed noframes noscript");
}

static const char *find_from(const PageScanner *scanner, const char *at, Str needle) {
    const char *found = str_find(str_between(at, str_end(scanner->text)), needle);
    return found != NULL ? found : str_end(scanner->text);
}

const char *page_server_tag_end(PageScanner *scanner, const char *at) {
    if (*at != '<' && *at != '{') return NULL;
    const char *end = str_end(scanner->text);
    for (size_t i = 0; i < SERVER_SYNTAX_COUNT; i++) {
        const ServerSyntax *syntax = &server_syntaxes[i];
        if (!str_starts_with(str_between(at, end), syntax->open)) continue;
        const char **closer = &scanner->server_closers[i];
        at += syntax->open.length;
        if (*closer == NULL || *closer < at) *closer = find_from(scanner, at, syntax->close);
        return *closer < end ? *closer + syntax->close.length : NULL;
    }
    return NULL;
}

// Moves to the first of the characters that stands outside a server-side tag, or to the end.
static void skip_until(PageScanner *scanner, const char *stops) {
    const Str set = str_from(stops);
    while (scanner->at < str_end(scanner->text) && !str_has_char(set, *scanner->at)) {
        const char *after = page_server_tag_end(scanner, scanner->at);
        scanner->at = after != NULL ? after : scanner->at + 1;
    }
}

static void skip_spaces(PageScanner *scanner) {
    while (is_html_space(*scanner->at)) scanner->at++;
}

static Str scan_value(PageScanner *scanner) {
    skip_spaces(scanner);
    if (*scanner->at != '=') return STR("");
    scanner->at++;
    skip_spaces(scanner);
    const char quote[2] = {*scanner->at, '\0'};
    const bool is_quoted = quote[0] == '"' || quote[0] == '\'';
    const char *start = scanner->at += is_quoted;
    skip_until(scanner, is_quoted ? quote : " \t\n\r\f>");
    const Str value = str_between(start, scanner->at);
    scanner->at += is_quoted && scanner->at < str_end(scanner->text);
    return value;
}

static bool has_upper_case(Str name) {
    for (uint32_t i = 0; i < name.length; i++)
        if (is_ascii_upper(name.data[i])) return true;
    return false;
}

static void scan_attribute(PageScanner *scanner, PageTag *tag) {
    const char *start = scanner->at++;
    skip_until(scanner, " \t\n\r\f/>=");
    const Str name = str_between(start, scanner->at);
    const Str value = scan_value(scanner);
    if (tag->id.data == NULL && str_equal_ignoring_case(name, STR("id"))) tag->id = value;
    if (tag->type.data == NULL && str_equal_ignoring_case(name, STR("type"))) tag->type = value;
    if (tag->upper_case_attribute.data == NULL && has_upper_case(name))
        tag->upper_case_attribute = name;
}

// Returns false where the page ends inside the tag.
static bool scan_attributes(PageScanner *scanner, PageTag *tag) {
    while (scanner->at < str_end(scanner->text)) {
        const char *after = page_server_tag_end(scanner, scanner->at);
        if (after != NULL) {
            scanner->at = after;
        } else if (*scanner->at == '>') {
            scanner->at++;
            return true;
        } else if (*scanner->at == '/' || is_html_space(*scanner->at)) {
            tag->is_self_closing = scanner->at[0] == '/' && scanner->at[1] == '>';
            scanner->at++;
        } else {
            scan_attribute(scanner, tag);
        }
    }
    return false;
}

// `at` is just past a `<` or `</`.
static bool starts_tag_name(const PageScanner *scanner, const char *at, Str name) {
    return (size_t)(str_end(scanner->text) - at) > name.length &&
           str_equal_ignoring_case((Str){at, name.length}, name) &&
           (is_html_space(at[name.length]) || at[name.length] == '/' || at[name.length] == '>');
}

// In a script, `<!-- <script>` hides the next `</script>` from the browser.
static const char *raw_text_end(const PageScanner *scanner, Str name) {
    const bool is_script = str_equal_ignoring_case(name, STR("script"));
    bool in_comment = false;
    bool in_inner_script = false;
    const char *at = scanner->at;
    for (; at < str_end(scanner->text); at++) {
        if (*at == '>' && at[-1] == '-' && at[-2] == '-') in_comment = in_inner_script = false;
        if (*at != '<') continue;
        if (at[1] == '/' && starts_tag_name(scanner, at + 2, name)) {
            if (!in_inner_script) break;
            in_inner_script = false;
        }
        in_comment |= is_script && memcmp(at, "<!--", 4) == 0;
        in_inner_script |= in_comment && starts_tag_name(scanner, at + 1, name);
    }
    return at;
}

static uint32_t offset_of(const PageScanner *scanner, const char *at) {
    return (uint32_t)(at - scanner->text.data);
}

static bool scan_tag(PageScanner *scanner, PageTag *tag) {
    *tag =
        (PageTag){.span.start = offset_of(scanner, scanner->at), .is_end = scanner->at[1] == '/'};
    const char *name = scanner->at += tag->is_end ? 2 : 1;
    skip_until(scanner, " \t\n\r\f/>");
    tag->name = str_between(name, scanner->at);
    if (!scan_attributes(scanner, tag)) return false;
    tag->span.end = offset_of(scanner, scanner->at);
    // Only SVG honours the slash, but a <title/> or <style/> hardly stands anywhere else.
    if (!tag->is_end && !tag->is_self_closing && page_is_raw_text(tag->name))
        scanner->at = raw_text_end(scanner, tag->name);
    tag->raw_content = (Span){tag->span.end, offset_of(scanner, scanner->at)};
    return true;
}

// `<!-->` is a whole comment, and `--!>` ends one too.
static const char *comment_end(const PageScanner *scanner, const char *start) {
    const char *at = start + 2;
    while ((at = find_from(scanner, at + 1, STR(">"))) < str_end(scanner->text)) {
        const char *dashes_end = at[-1] == '!' && at - start >= 7 ? at - 1 : at;
        if (dashes_end[-1] == '-' && dashes_end[-2] == '-') break;
    }
    return at;
}

bool page_next_tag(PageScanner *scanner, PageTag *tag) {
    while ((scanner->at = find_from(scanner, scanner->at, STR("<"))) < str_end(scanner->text)) {
        const char *at = scanner->at;
        if (is_ascii_letter(at[at[1] == '/' ? 2 : 1])) return scan_tag(scanner, tag);
        const char *after = page_server_tag_end(scanner, at);
        if (after != NULL)
            scanner->at = after;
        else if (memcmp(at, "<!--", 4) == 0)
            scanner->at = comment_end(scanner, at);
        else if (at[1] == '!' || at[1] == '?' || at[1] == '/')
            scanner->at = find_from(scanner, at, STR(">"));
        else
            scanner->at++;
    }
    return false;
}
