#include "vue2/names.h"

#include "base/text.h"
#include "vue2/globals.inc"
#include "vue2/words.inc"

TagInfo v2_classify_tag(Arena *arena, Str name) {
    TagInfo info = *tag_info(name);
    if ((info.flags & V2_TAG_NATIVE) || name.length > sizeof "missing-glyph") return info;
    const Str lower = text_lower(arena, name);
    if (lower.data != name.data) info.flags |= tag_info(lower)->flags & TAG_V2_SVG;
    return info;
}

V2Name v2_classify_attribute(Str name) {
    const char first = name.data[0];
    if (first == '@') return V2_NAME_OTHER;
    if (first == '#' || STR_STARTS(name, "v-slot:")) return V2_NAME_V_SLOT;
    const Str long_form = STR("v-bind:");
    const bool is_long = str_starts_with(name, long_form);
    const Str word = str_after(name, is_long ? long_form.length : first == ':');
    const struct AttributeWord *found = find_attribute_word(word.data, word.length);
    if (found == NULL) return V2_NAME_OTHER;
    if (word.length == name.length) return found->known;
    if (found->known < V2_NAME_KEY) return V2_NAME_OTHER;
    return is_long ? v2_long_binding(found->known) : v2_short_binding(found->known);
}

bool v2_is_global(Str name) {
    return find_global(name.data, name.length) != NULL;
}
