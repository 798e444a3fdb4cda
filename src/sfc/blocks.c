#include "sfc/sfc.h"

#include "base/text.h"
#include "parse/parse.h"
#include "vue2/vue2.h"

const BlockAttribute *block_attribute(const Block *block, Str name) {
    FOR_EACH (const BlockAttribute, attribute, block->attributes)
        if (str_equal(attribute->name, name)) return attribute;
    return NULL;
}

Str block_value(const Block *block, Str name) {
    const BlockAttribute *attribute = block_attribute(block, name);
    return attribute != NULL ? attribute->value : STR("");
}

static Block *new_block(Arena *arena, Str tag, uint32_t start, Span content) {
    Block *block = ARENA_NEW(arena, Block);
    block->tag = tag;
    block->name_span = (Span){start, start + 1 + tag.length};
    block->content = content;
    return block;
}

// Returns where the next one goes.
static BlockAttribute **add_attribute(Arena *arena, BlockAttribute **link, Str name, Str value,
                                      Span span) {
    BlockAttribute *attribute = ARENA_ARRAY(arena, BlockAttribute, 1);
    *attribute = (BlockAttribute){NULL, name, value.data != NULL ? value : STR(""), span};
    *link = attribute;
    return &attribute->next;
}

static Block *split_vue2(Unit *unit) {
    Block *first = NULL;
    Block **link = &first;
    FOR_EACH (const Vue2Block, found, vue2_split_blocks(unit)) {
        Block *block = new_block(&unit->arena, found->tag, found->start_tag.start, found->content);
        BlockAttribute **tail = &block->attributes;
        FOR_EACH (const Vue2BlockAttribute, attribute, found->attributes)
            tail = add_attribute(&unit->arena, tail, attribute->name, attribute->value,
                                 attribute->span);
        *link = block;
        link = &block->next;
    }
    return first;
}

static bool is_ignored(const Unit *unit, const Block *block) {
    return !STR_IS(block->tag, "template") &&
           text_trim_start(source_slice(unit->source, block->content)).length == 0 &&
           block_attribute(block, STR("src")) == NULL;
}

static Block *split_vue3(Unit *unit) {
    Block *first = NULL;
    Block **link = &first;
    FOR_EACH (const SfcBlock, found, parse_sfc(unit)) {
        Element *element = found->element;
        Block *block =
            new_block(&unit->arena, element->tag, element->node.span.start, found->content);
        block->element = element;
        BlockAttribute **tail = &block->attributes;
        FOR_EACH (const Prop, prop, element->props)
            if (prop->kind == PROP_ATTRIBUTE)
                tail = add_attribute(&unit->arena, tail, prop->name, prop->value, prop->span);
        if (is_ignored(unit, block)) continue;
        *link = block;
        link = &block->next;
    }
    return first;
}

// Of two blocks, Vue 2 takes the later.
static void assign(Unit *unit, const Block **slot, const Block *block, const char *name) {
    if (*slot == NULL || unit->options->target == VTC_TARGET_VUE2) {
        *slot = block;
        return;
    }
    Diagnostic *error = report(unit, CODE_DUPLICATE_BLOCK, block->name_span,
                               "this is the file's second `<%s>`", name);
    with_note(unit, error, (*slot)->name_span, "the first one");
    with_help(unit, error, "merge the two, or move one into a component of its own");
}

static void refuse_removed(Unit *unit, const Block *block, Str name, const char *help) {
    const BlockAttribute *attribute = block_attribute(block, name);
    if (attribute == NULL || unit->options->target == VTC_TARGET_VUE2) return;
    with_help(unit,
              report(unit, CODE_REMOVED_BLOCK_ATTRIBUTE, attribute->span,
                     "Vue 3 has no `<%.*s %.*s>`", STR_ARGS(block->tag), STR_ARGS(name)),
              "%s", help);
}

static void refuse_src(Unit *unit, const Block *script) {
    if (script == NULL || block_value(script, STR("src")).length == 0) return;
    with_help(unit,
              report(unit, CODE_SCRIPT_SRC, block_attribute(script, STR("src"))->span,
                     "in a file with `<script setup>`, no script can have `src`"),
              "move the code into this file, or import it");
}

static Element *root_of(Unit *unit, const Block *template) {
    Element *root = ARENA_NEW(&unit->arena, Element);
    root->node = (Node){.span = template->content, .kind = NODE_ROOT};
    root->info = tag_info(STR(""));
    root->children = template->element->children;
    return root;
}

Sfc sfc_split(Unit *unit) {
    const bool is_vue2 = unit->options->target == VTC_TARGET_VUE2;
    Sfc sfc = {.blocks = is_vue2 ? split_vue2(unit) : split_vue3(unit)};
    FOR_EACH (const Block, block, sfc.blocks) {
        if (STR_IS(block->tag, "template")) {
            assign(unit, &sfc.template, block, "template");
            refuse_removed(unit, block, STR("functional"),
                           "remove `functional`, or compile with `--target vue2`");
        } else if (STR_IS(block->tag, "style")) {
            refuse_removed(unit, block, STR("vars"), "write `v-bind(name)` in the style instead");
        } else if (STR_IS(block->tag, "script")) {
            const bool is_setup = block_attribute(block, STR("setup")) != NULL;
            assign(unit, is_setup ? &sfc.setup : &sfc.script, block,
                   is_setup ? "script setup" : "script");
        }
    }
    if (sfc.template == NULL || is_vue2) return sfc;
    sfc.root = root_of(unit, sfc.template);
    if (sfc.setup != NULL) {
        refuse_src(unit, sfc.setup);
        refuse_src(unit, sfc.script);
    }
    return sfc;
}
