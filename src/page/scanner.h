// Finds the tags of an HTML page as a browser would, and steps over server-side tags. It accepts
// anything and reports nothing.
#pragma once

#include "base/source.h"
#include "html/tags.h"

enum { SERVER_SYNTAX_COUNT = 5 };

typedef struct {
    Str text;
    const char *at;
    // The next closer of each server syntax, or the end. Remembered, so that many openers without
    // a closer cost one search.
    const char *server_closers[SERVER_SYNTAX_COUNT];
} PageScanner;

typedef struct {
    Str name;
    Span span;
    bool is_end;
    bool is_self_closing;
    Str id; // as written; or none
    Str type;
    Str upper_case_attribute; // the name of the first that has a capital; or none
    Span raw_content;         // of a <script> or the like, whose end tag is the next tag
} PageTag;

static inline PageScanner page_scanner(const Source *source, uint32_t offset) {
    return (PageScanner){.text = source->text, .at = source->text.data + offset};
}

// Returns false at the end of the page.
bool page_next_tag(PageScanner *scanner, PageTag *tag);

// Where the server-side tag that starts at `at` ends; NULL if none starts there.
const char *page_server_tag_end(PageScanner *scanner, const char *at);

// Whether the name, in any case, is among the space-separated lower-case `names`.
bool page_name_is(Str name, const char *names);

// Whether the name, in any case, is that of a tag with one of the flags.
bool page_tag_has(Str name, TagFlags flags);

bool page_is_raw_text(Str name);
