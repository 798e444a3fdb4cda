#include "html/attributes.h"

#include "html/attributes.inc"

AttributeFlags attribute_flags(Str name) {
    const struct AttributeEntry *entry = find_attribute(name.data, name.length);
    return entry != NULL ? entry->flags : 0;
}
