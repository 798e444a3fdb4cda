// What an expression needs besides its code: its place in the source map, and care.
#include "codegen/printer.h"

#include "parse/expression.h"

static void map_expression(Printer *printer, const char *to, const GenExpression *expression) {
    const Expression *source = expression->source;
    const JsMark *marks = source->js.marks;
    SourceCursor cursor = source_cursor(printer->unit->source, source->text, source->span);
    if (source->js.mark_count == 0 || marks[0].start != 0)
        add_mapping(printer, to, source->span.start, (Str){0});
    for (uint32_t i = 0; i < source->js.mark_count; i++) {
        if (marks[i].kind == JS_MARK_TYPE) continue;
        const MarkPlace place = expression->places[i];
        const Str name = {source->text.data + marks[i].start, marks[i].length};
        add_mapping(printer, to + place.offset, source_cursor_seek(&cursor, marks[i].start),
                    place.has_prefix ? name : (Str){0});
    }
}

char *print_with_extras(Printer *printer, char *to, const GenExpression *expression) {
    const Care care = printer->is_careful ? expression->care : 0;
    if ((care & CARE_PARENTHESES) != 0) to = PUT(to, "(");
    to = print_text(printer, to, expression->code);
    if (printer->map != NULL) map_expression(printer, to - expression->code.length, expression);
    if ((care & CARE_NEWLINE) != 0) to = PUT(to, "\n");
    if ((care & CARE_PARENTHESES) != 0) to = PUT(to, ")");
    return to;
}
