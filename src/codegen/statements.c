// The statements and template literals of server code.
#include "codegen/printer.h"

#include "html/escape.h"

char *print_if(Printer *printer, char *to, const Gen *statement) {
    while (statement->kind == GEN_IF) {
        const GenBranch *branch = AS(const GenBranch, statement);
        to = PUT(to, "if (");
        to = print_gen(printer, to, branch->test);
        to = PUT(to, ") ");
        to = print_in_braces(printer, to, false, branch->consequent);
        statement = branch->alternate;
        if (statement == NULL) return to;
        to = PUT(to, " else ");
    }
    return print_in_braces(printer, to, false, statement);
}

char *print_block(Printer *printer, char *to, const GenList *block) {
    for (uint32_t i = 0; i < block->members.count; i++) {
        if (i != 0) to = print_newline(printer, to);
        to = print_gen(printer, to, block->members.items[i]);
    }
    return to;
}

ALWAYS_INLINE ByteTest is_template_syntax(Bytes bytes) {
    return (bytes == '`') | (bytes == '$') | (bytes == '\\');
}

static char *print_markup(Printer *printer, char *to, const GenText *markup) {
    const char *end = str_end(markup->text);
    for (const char *at = markup->text.data; at < end;) {
        const char *special = scan_text(at, end, is_template_syntax);
        if (markup->escapes_html) {
            html_escape(print_buffer(printer, to), str_between(at, special));
            to = print_resume(printer);
        } else {
            to = print_text(printer, to, str_between(at, special));
        }
        if (special == end) break;
        *to++ = '\\';
        *to++ = *special;
        at = special + 1;
    }
    return to;
}

char *print_template(Printer *printer, char *to, const GenList *parts) {
    Gen *const *part = parts->members.items;
    uint32_t pieces = 0;
    for (uint32_t i = 0; i < parts->members.count && pieces <= 3; i++)
        pieces += i == 0 || part[i]->kind != GEN_MARKUP || part[i - 1]->kind != GEN_MARKUP;
    to = PUT(to, "`");
    for (uint32_t i = 0; i < parts->members.count; i++) {
        if (part[i]->kind == GEN_MARKUP) {
            to = print_markup(printer, to, AS(const GenText, part[i]));
        } else if (pieces > 3) {
            to = print_in_braces(printer, PUT(to, "$"), false, part[i]);
        } else {
            to = print_gen(printer, PUT(to, "${"), part[i]);
            to = PUT(to, "}");
        }
    }
    return PUT(to, "`");
}
