// Writes an expression: its source text, with prefixes put in and types left out.
#include "codegen/printer.h"

#include "parse/expression.h"

static void print_prefixed(Printer *printer, Prefix prefix, Str name) {
    static const struct {
        char text[15];
        uint8_t length;
    } prefixes[] = {
        [PREFIX_CONTEXT] = {"_ctx.", 5},     [PREFIX_SETUP] = {"$setup.", 7},
        [PREFIX_PROPS] = {"$props.", 7},     [PREFIX_DATA] = {"$data.", 6},
        [PREFIX_OPTIONS] = {"$options.", 9},
    };
    Buffer *out = &printer->out;
    if (LIKELY(prefix != PREFIX_PROP_ALIAS)) {
        buffer_reserve(out, sizeof prefixes[0]);
        memcpy(out->cursor, &prefixes[prefix], sizeof prefixes[0]);
        out->cursor += prefixes[prefix].length;
        buffer_add(out, name);
        return;
    }
    const TableEntry *alias = table_find(&printer->component->prop_aliases, name);
    BUFFER_ADD(out, "$props['");
    buffer_add_string_content(out, alias != NULL ? *(const Str *)alias->pointer : name, '\'');
    BUFFER_ADD(out, "']");
}

// With a map, printing stops at every name; without, only where the text changes.
ALWAYS_INLINE void print_marked(Printer *printer, const GenExpression *expression, bool is_mapped) {
    const Expression *source = expression->source;
    const Str text = source->text;
    SourceCursor cursor = source_cursor(printer->unit->source, text, source->span);
    if (is_mapped && (source->js.mark_count == 0 || source->js.marks[0].start != 0))
        print_mapping(printer, source->span.start, (Str){0});
    uint32_t done = 0;
    for (uint32_t i = 0; i < source->js.mark_count; i++) {
        const JsMark *mark = &source->js.marks[i];
        const Prefix prefix = expression->prefixes[i];
        if (prefix == PREFIX_NONE && mark->kind != JS_MARK_TYPE && !is_mapped) continue;
        buffer_add(&printer->out, str_slice(text, done, mark->start));
        done = mark->start + mark->length;
        const Str name = str_slice(text, mark->start, done);
        if (mark->kind == JS_MARK_TYPE) {
            if (mark->replacement != '\0') buffer_add_char(&printer->out, mark->replacement);
            continue;
        }
        if (mark->kind == JS_MARK_SHORTHAND && prefix != PREFIX_NONE) {
            buffer_add(&printer->out, name);
            PRINT(printer, ": ");
        }
        if (is_mapped)
            print_mapping(printer, source_cursor_seek(&cursor, mark->start),
                          prefix != PREFIX_NONE ? name : (Str){0});
        print_prefixed(printer, prefix, name);
    }
    buffer_add(&printer->out, str_after(text, done));
}

static __attribute__((noinline)) void print_with_extras(Printer *printer,
                                                        const GenExpression *expression) {
    const Care care = printer->is_careful ? expression->care : 0;
    if ((care & CARE_PARENTHESES) != 0) PRINT(printer, "(");
    print_marked(printer, expression, printer->map != NULL);
    if ((care & CARE_NEWLINE) != 0) PRINT(printer, "\n");
    if ((care & CARE_PARENTHESES) != 0) PRINT(printer, ")");
}

void print_expression(Printer *printer, const GenExpression *expression) {
    if (printer->is_careful || printer->map != NULL)
        print_with_extras(printer, expression);
    else
        print_marked(printer, expression, false);
}
