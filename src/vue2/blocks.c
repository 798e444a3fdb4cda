// The top level of a .vue file. Vue 2 scans all of it as markup without HTML's rules: no element is
// void, and an end tag closes whatever was opened since its start tag.
#include "vue2/vue2.h"

#include "base/text.h"
#include "vue2/code.h"
#include "vue2/scanner.h"

typedef struct {
    Unit *unit;
    V2Scanner scanner;
    VECTOR(Str) open;
    Table deep; // lower-case name -> how many of the open tags past MAX_NESTING have it
    Vue2Block *first;
    Vue2Block *last;
} Splitter;

static void start_block(Splitter *splitter, const V2Token *token) {
    Arena *arena = &splitter->unit->arena;
    const Source *source = splitter->unit->source;
    Vue2Block *block = ARENA_ARRAY(arena, Vue2Block, 1);
    *block = (Vue2Block){.tag = token->text,
                         .start_tag = token->span,
                         .content = {token->span.end, token->span.end}};
    for (uint32_t i = splitter->scanner.attributes.count; i-- > 0;) {
        const V2RawAttribute *raw = &splitter->scanner.attributes.items[i];
        Vue2BlockAttribute *attribute = ARENA_ARRAY(arena, Vue2BlockAttribute, 1);
        *attribute = (Vue2BlockAttribute){
            .next = block->attributes,
            .name = source_slice(source, (Span){raw->span.start, raw->name_end}),
            .value = v2_decode_attribute(arena, source_slice(source, raw->value)),
            .span = raw->span,
        };
        block->attributes = attribute;
    }
    *(splitter->last != NULL ? &splitter->last->next : &splitter->first) = block;
    splitter->last = block;
}

static TableEntry *deep_entry(Splitter *splitter, Str tag) {
    Arena *arena = &splitter->unit->arena;
    return table_add(arena, &splitter->deep, text_lower(arena, tag));
}

static void close_to(Splitter *splitter, uint32_t depth, uint32_t content_end) {
    for (; splitter->open.count > depth; splitter->open.count--)
        if (splitter->open.count > MAX_NESTING)
            deep_entry(splitter, splitter->open.items[splitter->open.count - 1])->number--;
    if (depth == 0) splitter->last->content.end = content_end;
}

// Void tags pile up without limit, so a stray end tag must not cost a search through them all.
static void end_tag(Splitter *splitter, const V2Token *token) {
    uint32_t depth = splitter->open.count;
    if (depth > MAX_NESTING && deep_entry(splitter, token->text)->number == 0) depth = MAX_NESTING;
    while (depth-- > 0) {
        const Str tag = splitter->open.items[depth];
        if (!str_equal(tag, token->text) && !v2_same_tag(tag, token->text)) continue;
        close_to(splitter, depth, token->span.start);
        return;
    }
}

// Returns whether there is more to read.
static bool start_tag(Splitter *splitter, const V2Token *token) {
    if (splitter->open.count == 0) start_block(splitter, token);
    if (token->is_self_closing) return true;
    VECTOR_PUSH(&splitter->unit->arena, splitter->open, token->text);
    if (splitter->open.count > MAX_NESTING) deep_entry(splitter, token->text)->number++;
    if (LIKELY(!v2_has_plain_text(token->text))) return true;
    const Str text = v2_scan_plain_text(&splitter->scanner, token->text);
    if (text.data == NULL) return false;
    close_to(splitter, splitter->open.count - 1, v2_offset(&splitter->scanner, str_end(text)));
    return true;
}

Vue2Block *vue2_split_blocks(Unit *unit) {
    Splitter splitter = {.unit = unit,
                         .scanner = v2_scanner(&unit->arena, unit->source, unit->source->text)};
    for (bool goes_on = true; goes_on;) {
        const V2Token token = v2_next_token(&splitter.scanner);
        if (token.kind == V2_TOKEN_START_TAG)
            goes_on = start_tag(&splitter, &token);
        else if (token.kind == V2_TOKEN_END_TAG)
            end_tag(&splitter, &token);
        else
            goes_on = token.kind != V2_TOKEN_STUCK && token.kind != V2_TOKEN_END_OF_INPUT;
    }
    if (splitter.open.count == 0) return splitter.first;
    const char *tag = excerpt(unit, splitter.last->tag);
    with_help(unit,
              report(unit, CODE_UNCLOSED_BLOCK, splitter.last->start_tag,
                     "this `<%s>` block is never closed", tag),
              "add `</%s>`, or finish the tag or comment inside it that hides that", tag);
    close_to(&splitter, 0, v2_offset(&splitter.scanner, splitter.scanner.at));
    return splitter.first;
}
