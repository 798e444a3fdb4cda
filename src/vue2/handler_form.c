#include "vue2/handler_form.h"

#include "base/buffer.h"
#include "base/text.h"
#include "js/names.h"

static char at(Str text, uint32_t index) {
    return (char)(index < text.length ? text.data[index] : '\0');
}

static uint32_t word_end(Str text, uint32_t index) {
    if (index >= text.length) return index;
    for (uint32_t count = SCAN_WIDTH; count == SCAN_WIDTH && index < text.length; index += count)
        count = count_name_bytes(text.data + index);
    return index < text.length ? index : text.length;
}

static uint32_t name_end(Str text, uint32_t index) {
    return is_ascii_digit(at(text, index)) ? index : word_end(text, index);
}

static uint32_t index_of(Str text, uint32_t index, char c) {
    const char *found =
        index < text.length ? memchr(text.data + index, c, text.length - index) : NULL;
    return found != NULL ? (uint32_t)(found - text.data) : text.length;
}

// The end of a string, a number or a name in brackets, or `start`.
static uint32_t subscript_end(Str text, uint32_t start) {
    const char first = at(text, start + 1);
    uint32_t end = name_end(text, start + 1);
    if (first == '"' || first == '\'') end = index_of(text, start + 2, first) + 1;
    while (is_ascii_digit(first) && is_ascii_digit(at(text, end))) end++;
    return end != start + 1 && at(text, end) == ']' ? end + 1 : start;
}

static bool is_path(Str text) {
    uint32_t end = name_end(text, 0);
    while (end != 0 && end < text.length) {
        const uint32_t start = end;
        if (text.data[start] == '[') end = subscript_end(text, start);
        if (text.data[start] == '.') end = name_end(text, start + 1);
        if (end <= start + 1) return false;
    }
    return end != 0;
}

static bool starts_function(Str text) {
    const uint32_t head = at(text, 0) == '(' ? index_of(text, 0, ')') + 1 : word_end(text, 0);
    if (head == 0 || head > text.length) return false;
    const Str rest = text_trim_start(str_after(text, head));
    if (STR_STARTS(rest, "=>")) return true;
    // Vue 2 takes this for a statement, which without a name it cannot be.
    if (STR_IS(str_slice(text, 0, head), "async") && STR_STARTS(rest, "function"))
        return STR_STARTS(text_trim_start(str_after(rest, sizeof "function" - 1)), "(");
    return STR_IS(str_slice(text, 0, head), "function") &&
           STR_STARTS(text_trim_start(str_after(rest, word_end(rest, 0))), "(");
}

static bool is_call(Str text) {
    while (str_ends_with(text, STR(";"))) text.length--;
    if (!str_ends_with(text, STR(")"))) return false;
    uint32_t start = text.length - 1;
    while (start > 0 && text.data[start - 1] != ')') start--;
    const uint32_t opening = index_of(text, start, '(');
    return opening < text.length && is_path(str_slice(text, 0, opening));
}

V2HandlerForm v2_handler_form(Str text) {
    if (is_path(text)) return V2_HANDLER_METHOD;
    if (starts_function(text)) return V2_HANDLER_FUNCTION;
    return is_call(text) ? V2_HANDLER_CALL : V2_HANDLER_STATEMENTS;
}

static bool starts_line_break(Str text) {
    return at(text, 0) == '\n' || at(text, 0) == '\r' || text_starts_with_separator(text);
}

// Past the quoted text that opens at `start`, or `start`. A template's text may start at `}`, and
// from a backtick it ends with its last `${`. No closer lies before `*unclosed_until`.
static uint32_t quoted_end(Str text, uint32_t start, char closer, uint32_t *unclosed_until) {
    if (start < *unclosed_until) return start;
    uint32_t substitution = start;
    uint32_t end = start + 1;
    for (; end < text.length && text.data[end] != closer; end++) {
        if (text.data[start] == '`' && STR_STARTS(str_after(text, end), "${"))
            substitution = end + 2;
        if (text.data[end] != '\\') continue;
        if (end + 1 == text.length || starts_line_break(str_after(text, end + 1))) break;
        end++;
    }
    if (substitution != start) return substitution;
    if (at(text, end) == closer) return end + 1;
    *unclosed_until = end;
    return start;
}

static Str without_strings(Arena *arena, Str text) {
    static const char openers[] = {'"', '\'', '`', '}'};
    static const char closers[] = {'"', '\'', '`', '`'};
    uint32_t unclosed_until[COUNT_OF(openers)] = {0};
    Buffer out = buffer_new(arena, text.length);
    for (uint32_t index = 0; index < text.length;) {
        const char *opener = memchr(openers, text.data[index], sizeof openers);
        const uint32_t start = index;
        if (opener != NULL)
            index = quoted_end(text, start, closers[opener - openers],
                               &unclosed_until[opener - openers]);
        if (index == start) buffer_add_char(&out, text.data[index++]);
    }
    return buffer_str(&out);
}

static Str first_operator_call(Str text) {
    for (uint32_t index = 0; (index = index_of(text, index, '(')) < text.length; index++) {
        const Str before = text_trim_end(str_slice(text, 0, index));
        const char last = at(before, before.length - 1);
        const Str word = last == 'e' ? STR("delete") : last == 'f' ? STR("typeof") : STR("void");
        const char neighbour = at(before, before.length - word.length - 1);
        if (!str_ends_with(before, word) || is_word_char(neighbour)) continue;
        // `$delete(…)` is Vue's own, and ends the search.
        return neighbour != '$' && str_has_char(str_after(text, index), ')') ? word : (Str){0};
    }
    return (Str){0};
}

Str v2_find_operator_call(Arena *arena, Str text) {
    if (!str_has_char(text, '(')) return (Str){0};
    const bool has_strings =
        str_has_char(text, '\'') || str_has_char(text, '"') || str_has_char(text, '`');
    return first_operator_call(has_strings ? without_strings(arena, text) : text);
}
