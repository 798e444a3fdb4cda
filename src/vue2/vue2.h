// The Vue 2.7 target: its own scanner, then parse, optimize and generate.
#pragma once

#include "ast/component.h"
#include "base/buffer.h"
#include "base/unit.h"

// Where a template lies in unit->source.
typedef struct {
    Span span;
    bool is_block; // the content of a .vue file's <template>, whose indentation Vue 2 removes
} Vue2Template;

// Reports errors, and warnings where the unit wants them. Unless there are errors or `code` is
// NULL, it appends the code for unit->options->mode, without a final newline. VTC_MODE_SCRIPT
// gives a function body without `with` that returns `{ render, staticRenderFns }`.
// Of the component it reads is_functional, is_typescript, imports_assets and, where has_bindings
// says that there is a <script setup>, the bindings.
void vue2_generate(Unit *unit, Vue2Template template, const Component *component, Buffer *code);

// Appends the root element as JSON, or `null` without one.
void vue2_dump(Unit *unit, Vue2Template template, Buffer *json);

typedef struct Vue2BlockAttribute {
    struct Vue2BlockAttribute *next;
    Str name;
    Str value; // empty without one
    Span span;
} Vue2BlockAttribute;

// A top-level element of a .vue file.
typedef struct Vue2Block {
    struct Vue2Block *next;
    Str tag;
    Vue2BlockAttribute *attributes;
    Span start_tag;
    Span content;
} Vue2Block;

// The blocks of unit->source in order, split as Vue 2 does. One that is never closed gets a
// warning.
Vue2Block *vue2_split_blocks(Unit *unit);
