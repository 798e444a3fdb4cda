// What Vue knows about an attribute name.
#pragma once

#include "base/str.h"

typedef enum {
    ATTRIBUTE_IS_HTML = 1 << 0, // these three are in the order of Vue's namespaces
    ATTRIBUTE_IS_SVG = 1 << 1,
    ATTRIBUTE_IS_MATHML = 1 << 2,
    ATTRIBUTE_IS_BOOLEAN = 1 << 3,
} AttributeFlags;

// 0 for an unknown name.
AttributeFlags attribute_flags(Str name);
