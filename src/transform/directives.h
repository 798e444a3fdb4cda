// The directive transforms that presets are made of.
#pragma once

#include "transform/transform.h"

DirectiveTransform transform_bind;

// A handler as a component receives it, and with the modifiers of DOM events applied.
DirectiveTransform transform_handler;
DirectiveTransform transform_on;

// v-model as a prop and an event, and for any element.
DirectiveTransform transform_component_model;
DirectiveTransform transform_model;

DirectiveTransform transform_html;
DirectiveTransform transform_text;
DirectiveTransform transform_show;

// What v-model does depends on the kind of its element.
typedef enum {
    CONTROL_UNSUPPORTED,
    CONTROL_TEXT,
    CONTROL_TEXTAREA,
    CONTROL_SELECT,
    CONTROL_RADIO,
    CONTROL_CHECKBOX,
    CONTROL_BOUND_TYPE,
    CONTROL_OPEN_BINDING, // which might set the type
} Control;

// Reports an unsupported one.
Control control_of(Transform *transform, const Visit *visit, const Attribute *model);

COLD void report_model_with_value(Transform *transform, const Attribute *model,
                                  const Attribute *value);
COLD void report_slot_on_element(Transform *transform, const Attribute *directive);
