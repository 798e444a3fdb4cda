// Markup that is no tag: comments, CDATA sections, doctypes and processing instructions.
#include "parse/parser.h"

// Where `closer`, three bytes that end in `>`, next starts; or NULL.
static const char *find_section_end(const Parser *parser, const char *at, const char *closer) {
    for (at += 2; (at = find_char(at, parser->end, '>')) < parser->end; at++)
        if (at[-2] == closer[0] && at[-1] == closer[1]) return at - 2;
    return NULL;
}

COLD static const char *report_unclosed_section(Parser *parser, const char *at, const char *what,
                                                const char *closer) {
    with_help(parser->unit,
              report(parser->unit, CODE_UNCLOSED_COMMENT, span_of(parser, at, parser->end),
                     "this %s is never closed", what),
              "end it with `%s`", closer);
    parser->has_run_out = true;
    return parser->end;
}

static void add_comment(Parser *parser, Frame *frame, Str content, Span span) {
    if (!parser->keeps_comments) return;
    TextNode *comment = ARENA_ARRAY(parser->arena, TextNode, 1);
    *comment = (TextNode){{NULL, span, NODE_COMMENT}, content};
    add_node(parser, frame, &comment->node);
}

static const char *parse_comment(Parser *parser, Frame *frame, const char *at) {
    const char *content = at + sizeof "<!--" - 1;
    // The dashes of `<!--` count towards the `-->`.
    const char *closer = find_section_end(parser, content - 2, "-->");
    if (closer == NULL) return report_unclosed_section(parser, at, "comment", "-->");
    add_comment(parser, frame, str_between(content, closer < content ? content : closer),
                span_of(parser, at, closer + 3));
    return closer + 3;
}

static const char *parse_cdata(Parser *parser, Frame *frame, const char *at) {
    const char *content = at + sizeof "<![CDATA[" - 1;
    const char *closer = find_section_end(parser, content, "]]>");
    const bool is_allowed = frame->element->ns != NAMESPACE_HTML;
    if (!is_allowed)
        with_help(parser->unit,
                  report(parser->unit, CODE_XML_SYNTAX, span_of(parser, at, content),
                         "a CDATA section can stand only in SVG or MathML"),
                  "remove the markers, and write `&lt;` for each `<` in the text");
    if (closer == NULL)
        return is_allowed ? report_unclosed_section(parser, at, "CDATA section", "]]>") : content;
    add_text(parser, frame, str_between(content, closer), span_of(parser, content, closer), false);
    return closer + 3;
}

// Steps over the first `>` from `at` on. Without one, Vue takes the `content` for text.
static const char *skip_to_bracket(Parser *parser, Frame *frame, const char *content,
                                   const char *at) {
    const char *bracket = find_char(at, parser->end, '>');
    if (bracket < parser->end) return bracket + 1;
    if (content < bracket)
        add_text(parser, frame, str_between(content, bracket), span_of(parser, content, bracket),
                 false);
    return bracket;
}

const char *parse_declaration(Parser *parser, Frame *frame, const char *at) {
    const Str rest = str_between(at, parser->end);
    if (STR_STARTS(rest, "<!--")) return parse_comment(parser, frame, at);
    if (STR_STARTS(rest, "<![CDATA[")) return parse_cdata(parser, frame, at);
    // To Vue, neither `<!>` nor `<!->` is complete.
    return skip_to_bracket(parser, frame, at + 2, at + (STR_STARTS(rest, "<!-") ? 4 : 3));
}

const char *parse_instruction(Parser *parser, Frame *frame, const char *at) {
    const char *end = skip_to_bracket(parser, frame, at + 2, at + 2);
    if (end[-1] == '>' && frame->element->ns == NAMESPACE_HTML)
        with_help(parser->unit,
                  report(parser->unit, CODE_XML_SYNTAX, span_of(parser, at, end),
                         "`<?` starts XML or server-side code, which a template cannot hold"),
                  "remove it, or write `&lt;?` to show it as text");
    return end;
}

const char *parse_bogus_comment(Parser *parser, Frame *frame, const char *at, const char *content) {
    const char *end = skip_to_bracket(parser, frame, content, content);
    if (end[-1] == '>')
        add_comment(parser, frame, str_between(content, end - 1), span_of(parser, at, end));
    return end;
}
