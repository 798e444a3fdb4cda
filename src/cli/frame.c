#include "frame.h"

#include "escape.h"
#include "paint.h"

#include <stdint.h>
#include <string.h>

enum {
    WINDOW_COLUMNS = 100,
    CONTEXT_COLUMNS = 32,             // before the mark, on a line that does not fit
    REACH_BYTES = 8 * WINDOW_COLUMNS, // how far from a mark a huge line is looked at
    MAX_MARKS = 4,                    // the first and last line of two ranges
};

static const char ellipsis[] = "...";

// The part of a range that lies on one line.
typedef struct {
    uint32_t line;
    const char *start;
    const char *end;
    bool is_primary;
    const char *label; // or NULL
} Mark;

// The part of a line that is shown.
typedef struct {
    const char *start;
    const char *end;
    bool is_cut_before;
    bool is_cut_after;
} Window;

typedef struct {
    Text *out;
    const Settings *settings;
    const vtc_diagnostic *diagnostic;
    const char *source_end;
    Mark marks[MAX_MARKS];
    size_t mark_count;
    Text scratch;
} Frame;

static bool is_continuation(char byte) {
    return ((uint8_t)byte & 0xC0) == 0x80;
}

// The line that holds `at`, as far as it is in reach.
static Window line_around(const Frame *frame, const char *at) {
    const char *source = frame->diagnostic->source;
    const char *start = at;
    const char *end = at;
    while (start > source && start[-1] != '\n' && at - start < REACH_BYTES) start--;
    while (end < frame->source_end && *end != '\n' && end - at < REACH_BYTES) end++;
    Window line = {start, end, start > source && start[-1] != '\n',
                   end < frame->source_end && *end != '\n'};
    while (line.is_cut_before && line.start < at && is_continuation(*line.start)) line.start++;
    while (line.is_cut_after && line.end > at && is_continuation(*line.end)) line.end--;
    if (!line.is_cut_after && line.end > line.start && line.end[-1] == '\r') line.end--;
    return line;
}

// Moves `*at` over whole glyphs towards `end`, as long as they fit `columns`. Returns their width.
static size_t advance(Frame *frame, const char **at, const char *end, size_t columns) {
    size_t width = 0;
    for (const char *next = *at; next < end; *at = next) {
        text_truncate(&frame->scratch, 0);
        const size_t glyph = escape_glyph(&frame->scratch, &next, end);
        if (glyph > columns - width) break;
        width += glyph;
    }
    return width;
}

static size_t width_between(Frame *frame, const char *start, const char *end) {
    return advance(frame, &start, end, SIZE_MAX);
}

static Window window_for(Frame *frame, const Mark *mark) {
    const Window line = line_around(frame, mark->start);
    Window window = line;
    const size_t before = width_between(frame, line.start, mark->start);
    const size_t after = width_between(frame, mark->start, line.end);
    const size_t context =
        after < WINDOW_COLUMNS - CONTEXT_COLUMNS ? WINDOW_COLUMNS - after : (size_t)CONTEXT_COLUMNS;
    if (before > context) {
        // The ellipsis takes the place of some columns; two more allow for a wide glyph.
        advance(frame, &window.start, mark->start, before - context + sizeof ellipsis + 1);
        window.is_cut_before |= window.start > line.start;
    }
    window.end = window.start;
    advance(frame, &window.end, line.end, WINDOW_COLUMNS);
    window.is_cut_after |= window.end < line.end;
    return window;
}

static void insert_mark(Frame *frame, Mark mark) {
    size_t at = frame->mark_count++;
    for (; at > 0 && frame->marks[at - 1].start > mark.start; at--)
        frame->marks[at] = frame->marks[at - 1];
    frame->marks[at] = mark;
}

static void mark_range(Frame *frame, vtc_range range, bool is_primary, const char *label) {
    const char *source = frame->diagnostic->source;
    const size_t length = frame->diagnostic->source_length;
    const char *start = source + (range.start.offset < length ? range.start.offset : length);
    const char *end = source + (range.end.offset < length ? range.end.offset : length);
    uint32_t last_line = range.end.line;
    while (end > start && last_line > range.start.line && strchr(" \t\r\n", end[-1]) != NULL)
        last_line -= *--end == '\n';
    if (last_line > range.start.line) {
        const char *last = line_around(frame, end).start;
        while (last < end && (*last == ' ' || *last == '\t')) last++;
        insert_mark(frame, (Mark){last_line, last, end, is_primary, label});
        label = NULL;
    }
    insert_mark(frame, (Mark){range.start.line, start, end, is_primary, label});
}

// `line` is 0 for a row without a number.
static void add_gutter(const Frame *frame, uint32_t line) {
    const int width = (int)frame_gutter_width(frame->diagnostic);
    paint(frame->out, frame->settings, INK_GUTTER);
    text_printf(frame->out, "%*.0u |", width, line);
    paint(frame->out, frame->settings, INK_PLAIN);
}

static void add_source_row(const Frame *frame, uint32_t line, Window window) {
    add_gutter(frame, line);
    if (window.start < window.end) text_add_char(frame->out, ' ');
    if (window.is_cut_before) text_add(frame->out, ellipsis);
    while (window.start < window.end) escape_glyph(frame->out, &window.start, window.end);
    if (window.is_cut_after) text_add(frame->out, ellipsis);
    text_add_char(frame->out, '\n');
}

static size_t column_of(Frame *frame, const Mark *mark, Window window) {
    return 1 + (window.is_cut_before ? strlen(ellipsis) : 0) +
           width_between(frame, window.start, mark->start);
}

static size_t width_of(Frame *frame, const Mark *mark, Window window) {
    const size_t width =
        width_between(frame, mark->start, mark->end < window.end ? mark->end : window.end);
    return width == 0 ? 1 : width;
}

// Goes `skipped` columns on in a row, and draws an underline of `width` and the label, if any.
static void draw(const Frame *frame, const Mark *mark, size_t skipped, size_t width,
                 const char *label) {
    text_add_repeated(frame->out, ' ', skipped);
    paint(frame->out, frame->settings,
          mark->is_primary ? severity_ink(frame->diagnostic->severity) : INK_GUTTER);
    text_add_repeated(frame->out, mark->is_primary ? '^' : '-', width);
    if (label != NULL && width != 0) text_add_char(frame->out, ' ');
    if (label != NULL) escape_plain(frame->out, label);
    paint(frame->out, frame->settings, INK_PLAIN);
}

static bool is_in_window(const Mark *mark, uint32_t line, Window window) {
    return mark->line == line && (!window.is_cut_after || mark->start < window.end);
}

// Underlines `mark`, and in the same row the next one where it has room. Returns the last it drew.
static const Mark *add_underlines(Frame *frame, const Mark *mark, Window window) {
    const size_t column = column_of(frame, mark, window);
    const size_t width = width_of(frame, mark, window);
    const Mark *next = mark + 1;
    const bool shares_row = next < frame->marks + frame->mark_count &&
                            is_in_window(next, mark->line, window) &&
                            column_of(frame, next, window) >= column + width;
    add_gutter(frame, 0);
    draw(frame, mark, column, width, shares_row ? NULL : mark->label);
    if (shares_row)
        draw(frame, next, column_of(frame, next, window) - column - width,
             width_of(frame, next, window), next->label);
    text_add_char(frame->out, '\n');
    const char *const hanging[] = {"|", mark->label};
    for (size_t i = 0; i < LENGTH_OF(hanging) && shares_row && mark->label != NULL; i++) {
        add_gutter(frame, 0);
        draw(frame, mark, column, 0, hanging[i]);
        text_add_char(frame->out, '\n');
    }
    return shares_row ? next : mark;
}

// One line between two marks is shown, and more are left out.
static void add_gap(Frame *frame, const Mark *above, const Mark *below) {
    if (below->line == above->line + 2) {
        const char *start = memchr(above->start, '\n', (size_t)(below->start - above->start));
        if (start == NULL) return;
        const Mark between = {.start = start + 1};
        add_source_row(frame, above->line + 1, window_for(frame, &between));
    } else if (below->line > above->line + 2) {
        paint(frame->out, frame->settings, INK_GUTTER);
        text_add(frame->out, ellipsis);
        paint(frame->out, frame->settings, INK_PLAIN);
        text_add_char(frame->out, '\n');
    }
}

size_t frame_gutter_width(const vtc_diagnostic *diagnostic) {
    uint32_t line = diagnostic->range.end.line;
    if (diagnostic->note != NULL && diagnostic->note_range.end.line > line)
        line = diagnostic->note_range.end.line;
    size_t digits = 1;
    while ((line /= 10) != 0) digits++;
    return digits;
}

// A file that is refused as a whole, such as one in UTF-16, has nothing to point at.
static bool is_about_whole_file(const vtc_diagnostic *diagnostic) {
    return diagnostic->source_length == 0 ||
           (diagnostic->range.end.offset == 0 && !diagnostic->note);
}

void frame_add(Text *out, const Settings *settings, const vtc_diagnostic *diagnostic) {
    if (is_about_whole_file(diagnostic)) return;
    Frame frame = {.out = out,
                   .settings = settings,
                   .diagnostic = diagnostic,
                   .source_end = diagnostic->source + diagnostic->source_length};
    mark_range(&frame, diagnostic->range, true, NULL);
    if (diagnostic->note != NULL)
        mark_range(&frame, diagnostic->note_range, false, diagnostic->note);
    add_gutter(&frame, 0);
    text_add_char(out, '\n');
    Window window = {0};
    for (const Mark *mark = frame.marks; mark < frame.marks + frame.mark_count; mark++) {
        const bool is_first = mark == frame.marks;
        if (is_first || !is_in_window(mark, mark[-1].line, window)) {
            if (!is_first) add_gap(&frame, mark - 1, mark);
            window = window_for(&frame, mark);
            add_source_row(&frame, mark->line, window);
        }
        mark = add_underlines(&frame, mark, window);
    }
    text_free(&frame.scratch);
}
