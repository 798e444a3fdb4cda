// The names of tags, attributes and variables that mean something to Vue 2, each looked up once.
#pragma once

#include "base/arena.h"
#include "html/tags.h"

enum { V2_TAG_NATIVE = TAG_V2_HTML | TAG_V2_SVG };

// With TAG_V2_SVG in any case of the name's letters, as Vue 2 has it.
TagInfo v2_classify_tag(Arena *arena, Str name);

// A name that can be bound is followed by two more values, for `:name` and `v-bind:name`.
typedef enum __attribute__((packed)) {
    V2_NAME_OTHER,
    V2_NAME_V_PRE,
    V2_NAME_V_FOR,
    V2_NAME_V_IF,
    V2_NAME_V_ELSE_IF,
    V2_NAME_V_ELSE,
    V2_NAME_V_ONCE,
    V2_NAME_V_MODEL,
    V2_NAME_V_BIND,
    V2_NAME_SCOPE,
    V2_NAME_SLOT_SCOPE,
    V2_NAME_INLINE_TEMPLATE,
    V2_NAME_INHERITED, // `constructor` and the other names that every object has
    V2_NAME_V_SLOT,    // in any of its spellings
    V2_NAME_KEY,
    V2_NAME_REF = V2_NAME_KEY + 3,
    V2_NAME_SLOT = V2_NAME_REF + 3,
    V2_NAME_NAME = V2_NAME_SLOT + 3,
    V2_NAME_IS = V2_NAME_NAME + 3,
    V2_NAME_CLASS = V2_NAME_IS + 3,
    V2_NAME_STYLE = V2_NAME_CLASS + 3,
    V2_NAME_TYPE = V2_NAME_STYLE + 3,
    V2_NAME_VALUE = V2_NAME_TYPE + 3,
    V2_NAME_TRUE_VALUE = V2_NAME_VALUE + 3,
    V2_NAME_FALSE_VALUE = V2_NAME_TRUE_VALUE + 3,
} V2Name;

static inline V2Name v2_short_binding(V2Name name) {
    return (V2Name)(name + 1);
}

static inline V2Name v2_long_binding(V2Name name) {
    return (V2Name)(name + 2);
}

// `name` is not empty.
V2Name v2_classify_attribute(Str name);

static inline bool v2_is_directive_name(Str name) {
    const char first = name.data[0];
    return first == ':' || first == '@' || first == '#' || STR_STARTS(name, "v-");
}

// What follows the shorthand or the long form, or no text.
static inline Str v2_argument_after(Str name, char shorthand, Str long_form) {
    if (name.data[0] == shorthand) return str_after(name, 1);
    return str_starts_with(name, long_form) ? str_after(name, long_form.length) : (Str){0};
}

static inline bool v2_is_dynamic_argument(Str argument) {
    return argument.length >= 2 && argument.data[0] == '[' && str_end(argument)[-1] == ']';
}

// Vue's render helpers are an underscore and a letter.
static inline bool v2_is_like_helper(Str name) {
    return name.length == 2 && name.data[0] == '_';
}

// Whether the code without `with` leaves the name as it is.
bool v2_is_global(Str name);
