// What the styles of a .vue file mean for its Vue 3 template.
#include "sfc/sfc.h"

#include "sfc/css_variables.h"

#include <sha2.h>

enum { ID_BYTES = 4 };

static Str style_id(Unit *unit, const char *scope_path) {
    if (unit->options->scope_id != NULL) {
        const Str given = str_from(unit->options->scope_id);
        return STR_STARTS(given, "data-v-") ? str_after(given, STR("data-v-").length) : given;
    }
    SHA2_CTX hash;
    uint8_t digest[SHA256_DIGEST_LENGTH];
    SHA256Init(&hash);
    SHA256Update(&hash, (const uint8_t *)scope_path, strlen(scope_path));
    SHA256Final(digest, &hash);
    char *id = arena_alloc(&unit->arena, (size_t)2 * ID_BYTES);
    for (size_t i = 0; i < (size_t)2 * ID_BYTES; i++)
        id[i] = "0123456789abcdef"[(i % 2 == 0 ? digest[i / 2] >> 4 : digest[i / 2]) & 15];
    return (Str){id, 2 * ID_BYTES};
}

// It looks for the parenthesis, which is far rarer in CSS than a colon.
static bool uses_slotted(Str style) {
    const char *at = style.data;
    for (; (at = memchr(at, '(', (size_t)(str_end(style) - at))) != NULL; at++) {
        const Str before = str_between(style.data, at);
        if (str_ends_with(before, STR(":slotted")) || str_ends_with(before, STR("::v-slotted")))
            return true;
    }
    return false;
}

void sfc_read_styles(Unit *unit, const Sfc *sfc, const char *scope_path, Component *component) {
    const vtc_options *options = unit->options;
    bool is_scoped = options->scope_id != NULL;
    FOR_EACH (const Block, block, sfc->blocks) {
        if (!STR_IS(block->tag, "style")) continue;
        if (options->ssr) read_css_variables(unit, block->content, &component->css_variables);
        if (block_attribute(block, STR("scoped")) == NULL) continue;
        is_scoped = true;
        component->has_slotted =
            component->has_slotted || uses_slotted(source_slice(unit->source, block->content));
    }
    is_scoped &= options->mode != VTC_MODE_FUNCTION;
    if (is_scoped || component->css_variables.count != 0)
        component->style_id = style_id(unit, scope_path);
    if (is_scoped)
        component->scope_id = arena_concat(&unit->arena, STR("data-v-"), component->style_id);
}
