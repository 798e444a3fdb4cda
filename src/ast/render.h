// A transformed template: all that the printer needs to write its module.
#pragma once

#include "ast/component.h"
#include "ast/item.h"

// A component or directive that the render function looks up by name.
typedef struct {
    Str name;
    Str variable;
    bool may_be_self;
} Asset;

typedef VECTOR(Asset) Assets;

// Something in the template that, depending on where it lands, may leave the code invalid.
typedef struct {
    const char *message; // NULL where there is no doubt
    const char *help;
    Span span;
    bool is_curable; // by a careful printing
} Doubt;

typedef struct {
    bool is_server;
    bool has_prefixes;
    HelperSet helpers;
    Assets components;
    Assets directives;
    Table imports; // the path of each asset -> its index
    VECTOR(Gen *) hoists;
    uint32_t temporaries;
    Doubt doubt;
    Gen *body; // NULL for an empty template
} Render;
