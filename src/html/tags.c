#include "html/tags.h"

#include "html/tags.inc"

const TagInfo *tag_info(Str name) {
    static const TagInfo unknown = {TAG_UNKNOWN, 0};
    const struct TagEntry *entry = find_tag(name.data, name.length);
    return entry != NULL ? &entry->info : &unknown;
}
