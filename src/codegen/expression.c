// Writes an expression: its source text, with prefixes put in and types left out.
#include "codegen/printer.h"

#include "parse/expression.h"

// Like PUT.
ALWAYS_INLINE char *put_prefix(char *to, Prefix prefix) {
    static const struct {
        char text[15];
        uint8_t length;
    } prefixes[] = {
        [PREFIX_CONTEXT] = {"_ctx.", 5},     [PREFIX_SETUP] = {"$setup.", 7},
        [PREFIX_PROPS] = {"$props.", 7},     [PREFIX_DATA] = {"$data.", 6},
        [PREFIX_OPTIONS] = {"$options.", 9},
    };
    memcpy(to, &prefixes[prefix], sizeof prefixes[0]);
    return to + prefixes[prefix].length;
}

static char *print_prop_alias(Printer *printer, char *to, Str name) {
    const TableEntry *alias = table_find(&printer->component->prop_aliases, name);
    to = PUT(to, "$props['");
    buffer_add_string_content(print_buffer(printer, to),
                              alias != NULL ? *(const Str *)alias->pointer : name, '\'');
    to = print_resume(printer);
    return PUT(to, "']");
}

// A name is printed with the text that follows it, so only what comes before it is put in.
ALWAYS_INLINE char *print_marked(Printer *printer, char *to, const GenExpression *expression,
                                 bool is_mapped) {
    const Expression *source = expression->source;
    const Str text = source->text;
    const JsMark *marks = source->js.marks;
    const uint32_t count = source->js.mark_count;
    SourceCursor cursor = source_cursor(printer->unit->source, text, source->span);
    if (is_mapped && (count == 0 || marks[0].start != 0))
        add_mapping(printer, to, source->span.start, (Str){0});
    uint32_t done = 0;
    for (uint32_t i = 0; i < count; i++) {
        const JsMark *mark = &marks[i];
        const Prefix prefix = expression->prefixes[i];
        const Str name = {text.data + mark->start, mark->length};
        to = print_text(printer, to, str_slice(text, done, mark->start));
        done = mark->start;
        if (UNLIKELY(mark->kind == JS_MARK_TYPE)) {
            if (mark->replacement != '\0') *to++ = mark->replacement;
            done += name.length;
            continue;
        }
        if (UNLIKELY(mark->kind == JS_MARK_SHORTHAND) && prefix != PREFIX_NONE) {
            to = print_text(printer, to, name);
            to = PUT(to, ": ");
        }
        if (is_mapped)
            add_mapping(printer, to, source_cursor_seek(&cursor, mark->start),
                        prefix != PREFIX_NONE ? name : (Str){0});
        if (UNLIKELY(prefix == PREFIX_PROP_ALIAS)) {
            to = print_prop_alias(printer, to, name);
            done += name.length;
        } else {
            to = put_prefix(to, prefix);
        }
    }
    return print_text(printer, to, str_after(text, done));
}

static __attribute__((noinline)) char *print_with_extras(Printer *printer, char *to,
                                                         const GenExpression *expression) {
    const Care care = printer->is_careful ? expression->care : 0;
    if ((care & CARE_PARENTHESES) != 0) to = PUT(to, "(");
    to = print_marked(printer, to, expression, printer->map != NULL);
    if ((care & CARE_NEWLINE) != 0) to = PUT(to, "\n");
    if ((care & CARE_PARENTHESES) != 0) to = PUT(to, ")");
    return to;
}

char *print_expression(Printer *printer, char *to, const GenExpression *expression) {
    if (printer->is_careful || printer->map != NULL)
        return print_with_extras(printer, to, expression);
    return print_marked(printer, to, expression, false);
}
