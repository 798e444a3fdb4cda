// A `\u` escape means the same in a string, a template literal and a regular expression, so there
// one letter of each hazard is replaced by one. Elsewhere a space does it. Only the parser can tell
// a regular expression from a division, so code with a hazard is parsed.
#include "script/script.h"

#include "js/parse.h"

typedef struct {
    Unit *unit;
    Str code;
    const char *hazard; // the next one, or NULL
    const char *copied; // what comes before has gone to `out`
    Buffer out;
    SourceMap *map;
    uint32_t moved_mappings;
} Rewriter;

static bool is_hazard(const char *at, const char *end) {
    const Str rest = str_between(at, end);
    return STR_STARTS(rest, "<!--") ||
           (rest.length >= 8 && str_equal_ignoring_case((Str){at, 8}, STR("</script")));
}

static const char *find_hazard(const char *at, const char *end) {
    while ((at = memchr(at, '<', (size_t)(end - at))) != NULL && !is_hazard(at, end)) at++;
    return at;
}

static void copy_until(Rewriter *rewriter, const char *until) {
    const uint32_t shift =
        buffer_length(&rewriter->out) - (uint32_t)(rewriter->copied - rewriter->code.data);
    buffer_add(&rewriter->out, str_between(rewriter->copied, until));
    rewriter->copied = until;
    SourceMap *map = rewriter->map;
    for (; map != NULL && rewriter->moved_mappings < map->mappings.count;
         rewriter->moved_mappings++) {
        Mapping *mapping = &map->mappings.items[rewriter->moved_mappings];
        if (rewriter->code.data + mapping->output > until) break;
        mapping->output += shift;
    }
}

static bool opens_comment(const char *hazard) {
    return hazard[1] == '!';
}

static void separate(Rewriter *rewriter) {
    copy_until(rewriter, rewriter->hazard + 1);
    buffer_add_char(&rewriter->out, ' ');
}

static void escape(Rewriter *rewriter) {
    // The second dash, because in `[<!--]` the first one makes a range.
    const char *letter = rewriter->hazard + (opens_comment(rewriter->hazard) ? 3 : 2);
    copy_until(rewriter, letter);
    buffer_add(&rewriter->out, arena_format(&rewriter->unit->arena, "\\u%04x", (unsigned)*letter));
    rewriter->copied++;
}

static void defuse_before(Rewriter *rewriter, uint32_t offset, void (*defuse)(Rewriter *)) {
    while (rewriter->hazard != NULL && rewriter->hazard < rewriter->code.data + offset) {
        defuse(rewriter);
        rewriter->hazard = find_hazard(rewriter->hazard + 1, str_end(rewriter->code));
    }
}

static void refuse_tagged(Unit *unit, Str text, const char *hazard) {
    const char *found = str_find(unit->source->text, text);
    const uint32_t start = found != NULL ? (uint32_t)(found - unit->source->text.data) : 0;
    with_help(unit,
              report(unit, CODE_UNSAFE_TAGGED_TEMPLATE,
                     (Span){start, found != NULL ? start + text.length : 0},
                     "`%.*s` would upset a `<script>` element, and escaping it would change what "
                     "the tag function receives",
                     opens_comment(hazard) ? 4 : 8, hazard),
              "move the tagged template into the component's script");
    unit_give_up(unit);
}

static void check_tagged(Unit *unit, const JsNode *tagged) {
    FOR_EACH_JS_CHILD (part, js_child(tagged, JS_ROLE_VALUE)) {
        if (part->kind != JS_TEMPLATE_TEXT) continue;
        const Str text = js_text(part);
        const char *hazard = find_hazard(text.data, str_end(text));
        if (hazard != NULL) refuse_tagged(unit, text, hazard);
    }
}

// The tree of generated code may be too high for recursion.
static void defuse_all(Rewriter *rewriter, const JsNode *program) {
    Arena *arena = &rewriter->unit->arena;
    JsNodes pending = {0};
    VECTOR_PUSH(arena, pending, program);
    while (pending.count != 0 && rewriter->hazard != NULL) {
        const JsNode *node = pending.items[--pending.count];
        if (node->next != NULL) VECTOR_PUSH(arena, pending, node->next);
        if (js_first(node) != NULL) VECTOR_PUSH(arena, pending, js_first(node));
        if (node->kind == JS_TAGGED_TEMPLATE) check_tagged(rewriter->unit, node);
        if (node->kind == JS_STRING || node->kind == JS_REGEXP || node->kind == JS_TEMPLATE_TEXT) {
            defuse_before(rewriter, node->span.start, separate);
            defuse_before(rewriter, node->span.end, escape);
        }
    }
    defuse_before(rewriter, rewriter->code.length, separate);
}

void script_make_inlinable(Unit *unit, Buffer *code, SourceMap *map) {
    const Str text = buffer_str(code);
    const char *hazard = find_hazard(text.data, str_end(text));
    if (hazard == NULL) return;
    const JsNode *program = NULL;
    // The code is valid, so only its depth can stop the parser.
    if (js_parse_program(&unit->arena, text, JS_SYNTAX_GENERATED, &program) != NULL)
        unit_refuse_chain(unit, (Span){0, 0}, "branches or operators");
    Rewriter rewriter = {.unit = unit,
                         .code = text,
                         .hazard = hazard,
                         .copied = text.data,
                         .out = buffer_new(&unit->arena, (size_t)text.length + 64),
                         .map = map};
    defuse_all(&rewriter, program);
    copy_until(&rewriter, str_end(text));
    *code = rewriter.out;
}
