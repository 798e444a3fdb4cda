// Scans the tokens that have a syntax of their own inside.
#pragma once

#include "base/scan.h"
#include "js/parser.h"

// These complete p->token, whose start is set.
__attribute__((noinline)) void js_scan_number(JsParser *p);
__attribute__((noinline)) void js_scan_string(JsParser *p);
void js_scan_regexp(JsParser *p);
// A name that has escapes or other scripts in it, from `position` on.
__attribute__((noinline)) void js_scan_unusual_name(JsParser *p, uint32_t position);

// Returns the position of the backtick or the `${` that ends the text.
uint32_t js_scan_template_text(JsParser *p, JsNode *text, bool is_tagged);

// Reads `XXXX` or `{X…}` after a `\u`, and steps over it. Returns -1 where it is malformed.
int32_t js_read_unicode_escape(const char **at);

// Fails unless the pattern, at `span`, is valid under the flags.
void js_check_regexp(JsParser *p, Span span, Str flags);

// The character that `\n` and its like stand for, or -1.
static inline int32_t control_escape_value(char letter) {
    static const char letters[] = "btnvfr"; // U+0008 to U+000D
    const char *found = memchr(letters, letter, sizeof letters - 1);
    return found != NULL ? 8 + (int32_t)(found - letters) : -1;
}

// Reads up to three digits, for a value below 256.
static inline uint32_t read_octal_escape(const char **at) {
    uint32_t value = 0;
    for (int i = 0; i < 3 && value < 32 && **at >= '0' && **at <= '7'; i++)
        value = value * 8 + (uint32_t)(*(*at)++ - '0');
    return value;
}

// U+2028 or U+2029, which end a line as `\n` does.
static inline bool at_line_separator(const char *at) {
    return at[0] == '\xE2' && at[1] == '\x80' && (at[2] == '\xA8' || at[2] == '\xA9');
}

static inline uint32_t position_of(const JsParser *p, const char *at) {
    return (uint32_t)(at - p->text);
}

static inline bool is_past_end(const JsParser *p, const char *at) {
    return position_of(p, at) >= p->source.length;
}

// The next byte that passes `test`, which a NUL must.
ALWAYS_INLINE const char *scan_to(const char *at, ScanTest *test) {
    for (;; at += SCAN_WIDTH) {
        const ByteMask mask = scan_mask(test(scan_load(at)));
        if (mask != 0) return at + scan_first(mask);
    }
}
