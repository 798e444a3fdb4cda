#include "base/unit.h"

#include "base/buffer.h"
#include "base/text.h"

enum { EXCERPT_CHARACTERS = 60 };

void unit_begin(Unit *unit, const vtc_options *options) {
    arena_reset(&unit->arena);
    unit->options = options;
    unit->source = NULL;
    unit->wants_warnings = options->dev;
    unit->error_count = 0;
    memset(&unit->diagnostics, 0, sizeof unit->diagnostics);
}

// Without a byte-order mark, UTF-16 markup is valid UTF-8 in which every other byte is NUL.
static bool looks_like_utf16(Str text) {
    if (STR_STARTS(text, "\xFF\xFE") || STR_STARTS(text, "\xFE\xFF")) return true;
    const char *c = text.data;
    return text.length >= 4 && (c[0] == 0) != (c[1] == 0) && (c[0] == 0) == (c[2] == 0) &&
           (c[1] == 0) == (c[3] == 0);
}

static void require_utf8(Unit *unit) {
    const Str text = unit->source->text;
    const uint32_t valid = source_valid_length(unit->source);
    Diagnostic *error = NULL;
    if (looks_like_utf16(text))
        error = report(unit, CODE_NOT_UTF8, (Span){0, 0}, "this file is UTF-16, not UTF-8");
    else if (valid < text.length)
        error = report(unit, CODE_NOT_UTF8, (Span){valid, valid + 1},
                       "byte 0x%02X is not UTF-8; the file may be Latin-1 or Windows-1252",
                       (unsigned)(uint8_t)text.data[valid]);
    if (error == NULL) return;
    with_help(unit, error, "save the file as UTF-8");
    unit_give_up(unit);
}

void unit_open(Unit *unit, const char *name, const char *text, size_t length) {
    const bool fits = length <= MAX_SOURCE_BYTES;
    unit->source = source_new(&unit->arena, name, (Str){text, fits ? (uint32_t)length : 0});
    if (!fits) {
        with_help(unit,
                  report(unit, CODE_LIMIT_FILE_SIZE, (Span){0, 0},
                         "this file is larger than %d MiB", MAX_SOURCE_BYTES >> 20),
                  "split the template into smaller components");
        unit_give_up(unit);
    }
    require_utf8(unit);
}

static bool wants_warning(const Unit *unit, Code code) {
    if (!unit->wants_warnings || unit->diagnostics.count >= MAX_DIAGNOSTICS + unit->error_count)
        return false;
    const vtc_strings allowed = unit->options->allow;
    for (size_t i = 0; i < allowed.count; i++)
        if (strcmp(allowed.items[i], code_info(code)->name) == 0) return false;
    return true;
}

// Server rendering visits slot content twice, and a check runs more than one target.
static bool is_repeat(const Unit *unit, Code code, Span span) {
    for (uint32_t i = 0; i < unit->diagnostics.count; i++) {
        const Diagnostic *earlier = unit->diagnostics.items[i];
        if (earlier->code == code && earlier->span.start == span.start &&
            earlier->source == unit->source)
            return true;
    }
    return false;
}

static Diagnostic *record(Unit *unit, Code code, Span span, Str message) {
    Diagnostic *diagnostic = ARENA_NEW(&unit->arena, Diagnostic);
    *diagnostic =
        (Diagnostic){.code = code, .source = unit->source, .span = span, .message = message.data};
    VECTOR_PUSH(&unit->arena, unit->diagnostics, diagnostic);
    unit->error_count += code_info(code)->severity == VTC_SEVERITY_ERROR;
    return diagnostic;
}

Diagnostic *report(Unit *unit, Code code, Span span, const char *format, ...) {
    const bool is_error = code_info(code)->severity == VTC_SEVERITY_ERROR;
    if ((!is_error && !wants_warning(unit, code)) || is_repeat(unit, code, span)) return NULL;
    if (is_error && unit->error_count >= MAX_DIAGNOSTICS) {
        const Str message = arena_format(&unit->arena, "stopped after %d errors", MAX_DIAGNOSTICS);
        with_help(unit, record(unit, CODE_LIMIT_ERRORS, span, message), "fix the first ones");
        unit_give_up(unit);
    }
    va_list arguments;
    va_start(arguments, format);
    const Str message = arena_vformat(&unit->arena, format, arguments);
    va_end(arguments);
    return record(unit, code, span, message);
}

Diagnostic *with_help(Unit *unit, Diagnostic *diagnostic, const char *format, ...) {
    if (diagnostic == NULL) return NULL;
    va_list arguments;
    va_start(arguments, format);
    diagnostic->help = arena_vformat(&unit->arena, format, arguments).data;
    va_end(arguments);
    return diagnostic;
}

Diagnostic *with_note(Unit *unit, Diagnostic *diagnostic, Span span, const char *format, ...) {
    if (diagnostic == NULL) return NULL;
    va_list arguments;
    va_start(arguments, format);
    diagnostic->note = arena_vformat(&unit->arena, format, arguments).data;
    va_end(arguments);
    diagnostic->note_span = span;
    return diagnostic;
}

const char *excerpt(Unit *unit, Str text) {
    if (text.length == 0) return "";
    Buffer out = buffer_new(&unit->arena, 32);
    const char *at = text.data;
    for (int count = 0; at < str_end(text) && count < EXCERPT_CHARACTERS; count++) {
        const uint32_t character = text_next(&at, str_end(text));
        buffer_add_code_point(&out, character < ' ' ? ' ' : character);
    }
    if (at < str_end(text)) BUFFER_ADD(&out, "…");
    buffer_add_char(&out, '\0');
    return out.data;
}

void unit_give_up(Unit *unit) {
    longjmp(unit->arena.escape, ESCAPE_REPORTED);
}

void unit_refuse_nesting(Unit *unit, Span span, const char *what) {
    with_help(unit,
              report(unit, CODE_LIMIT_NESTING, span, "%s are nested more than %d levels deep", what,
                     MAX_NESTING),
              "check for missing closers, or move the inner part out");
    unit_give_up(unit);
}

void unit_refuse_chain(Unit *unit, Span span, const char *what) {
    with_help(unit,
              report(unit, CODE_LIMIT_CHAIN, span, "more than %d %s in a row", MAX_CHAIN, what),
              "split the chain, or look the value up in an object");
    unit_give_up(unit);
}
