// A .vue file: its blocks, and what its scripts and styles mean for the template.
#pragma once

#include "ast/component.h"
#include "ast/template.h"
#include "base/buffer.h"
#include "base/unit.h"

typedef struct BlockAttribute {
    struct BlockAttribute *next;
    Str name;
    Str value; // empty without one
    Span span;
} BlockAttribute;

typedef struct Block {
    struct Block *next;
    Str tag;
    Span name_span; // `<tag`
    Span content;
    BlockAttribute *attributes;
    Element *element; // Vue 3 only
} Block;

typedef struct {
    Block *blocks; // in order, without the empty ones that Vue ignores
    const Block *template;
    const Block *script;
    const Block *setup;
    Element *root; // Vue 3 parses the template while it splits the file
} Sfc;

// blocks.c

// Splits unit->source by the target's rules, and reports what is wrong with the file as a whole.
Sfc sfc_split(Unit *unit);

// NULL without such an attribute.
const BlockAttribute *block_attribute(const Block *block, Str name);
// Empty without such an attribute.
Str block_value(const Block *block, Str name);

// describe.c

// Whether there is a template and it is HTML. Otherwise an error says why not.
bool sfc_require_template(Unit *unit, const Sfc *sfc);

// Fills in what the file says about its template. The input's own bindings overrule the scripts.
void sfc_describe(Unit *unit, const Sfc *sfc, const vtc_input *input, Component *component);

// Makes the file that <template src> names the unit's source, or reports why it cannot. `map_path`
// goes from the .vue file's path in a source map to that file's.
bool sfc_open_template_src(Unit *unit, const Sfc *sfc, const vtc_input *input, Component *component,
                           Str *map_path);

// scripts.c

void sfc_read_scripts(Unit *unit, const Sfc *sfc, Component *component);
bool sfc_is_typescript(const Sfc *sfc);

// styles.c

// Fills in the ids, `has_slotted` and the CSS variables. `scope_path` is what the id hashes.
void sfc_read_styles(Unit *unit, const Sfc *sfc, const char *scope_path, Component *component);

// dump.c

// Adds "blocks", "scopeId" and "bindings" to the object in `json`. `source` is the .vue file.
void sfc_dump(Unit *unit, Source *source, const Sfc *sfc, const Component *component, Buffer *json);
