// The working list of an element's props.
#pragma once

#include "transform/transform.h"

void collect_attributes(Transform *transform, Visit *visit);

// Prefixes a directive's argument and, unless it is a handler, its value. Doing so again is
// harmless.
void prefix_directive(Transform *transform, const Visit *visit, Attribute *directive);

// A node transform, for where the values are needed before the props are built.
void prefix_directives(Transform *transform, Visit *visit);

// The value as code. NULL for a directive without one; a bare attribute is the empty string.
Gen *attribute_value(Transform *transform, Attribute *attribute);

// A directive's argument as code, or NULL.
Gen *attribute_argument(Transform *transform, const Attribute *directive);

// The first directive of one of the kinds, or NULL.
Attribute *find_directive(Attribute *attributes, uint32_t kinds);

// The same, among those that have a value.
Attribute *find_valued_directive(Attribute *attributes, uint32_t kinds);

// Removes the first directive of one of the kinds, which must be there.
Attribute *take_directive(Visit *visit, uint32_t kinds);

// The first attribute or binding with that name, or NULL. A bare attribute counts only if allowed.
typedef enum { NEEDS_VALUE, MAY_BE_BARE } Bareness;
Attribute *find_named(Attribute *attributes, Str name, Bareness bareness);

void append_attribute(Visit *visit, Attribute *attribute);

// Appends a made-up prop. Without a name, a binding is of the object form.
void add_attribute(Transform *transform, Visit *visit, PropKind kind, Str name, Gen *value);

// Later lookups find it under the new name.
void rename_attribute(Transform *transform, Attribute *attribute, Str name);

// Turns a plain attribute into a binding.
void bind_attribute(Visit *visit, Attribute *attribute, Gen *value);

// Whether a v-bind leaves open which attributes it sets.
bool has_open_binding(const Attribute *attributes);

bool has_modifier(const Attribute *directive, Str name);

// Reports that a directive needs a value, for which `example` could stand.
COLD void report_missing_value(Transform *transform, const Attribute *directive,
                               const char *example);

static inline bool has_value(const Attribute *attribute) {
    return attribute->prop->value.data != NULL;
}

static inline bool has_argument(const Attribute *directive) {
    return directive->prop->name.data != NULL || directive->prop->dynamic_argument != NULL;
}

// The name as it was written, for a message.
const char *written_name(Transform *transform, const Attribute *attribute);
