#include "transform/props.h"

#include "base/text.h"
#include "transform/attributes.h"
#include "transform/component.h"
#include "transform/directives.h"

// Properties gather in an object until an object binding or a dynamic event ends it; the pieces
// are then merged at run time.
typedef struct {
    Transform *transform;
    Visit *visit;
    Props *props;
    GenObject *object; // or NULL
    NameFilter name_filter;
    uint32_t object_size;
    Table *names;                        // name -> Property, for a large object
    Property *by_meaning[KEY_STYLE + 2]; // the class and the style; all others share the ends
    GenList *pieces;                     // or NULL
    PatchFlags found;                    // what is dynamic, before the rules that weigh it
    uint32_t dynamic_meanings;           // KIND(PropKey) of each dynamic property
    bool has_computed_key;
    bool has_lifecycle; // a ref or a vnode hook
    PropsUse use;
} Builder;

enum { SMALL_OBJECT = 32 };

static Property *find_property(Builder *builder, Str name) {
    if (!filter_may_hold(builder->name_filter, name_bits(name))) return NULL;
    if (builder->object_size > SMALL_OBJECT) {
        const TableEntry *entry = table_find(builder->names, name);
        if (entry != NULL) return entry->pointer;
    }
    Property *property = builder->object->first;
    for (uint32_t i = 0; property != NULL && i < SMALL_OBJECT; i++, property = property->next)
        if (property->key == NULL && str_equal(property->name, name)) return property;
    return NULL;
}

// Of two props with one name the first wins, except that classes, styles and handlers add up.
static void add_property(Builder *builder, Property *property) {
    Arena *arena = builder->transform->arena;
    const Str name = property->name;
    if (builder->object == NULL) builder->object = gen_object(arena);
    if (property->key != NULL) {
        builder->has_computed_key |= !property->is_handler;
    } else {
        Property *earlier = find_property(builder, name);
        if (earlier != NULL) {
            if (property->meaning == KEY_CLASS || property->meaning == KEY_STYLE ||
                is_handler_name(name))
                gen_merge_into_array(arena, &earlier->value, property->value);
            return;
        }
        builder->name_filter |= name_bits(name);
        if (UNLIKELY(builder->object_size >= SMALL_OBJECT))
            table_add(arena, builder->names, name)->pointer = property;
        builder->by_meaning[property->meaning <= KEY_STYLE ? property->meaning : KEY_STYLE + 1] =
            property;
    }
    if (UNLIKELY(++builder->object_size == SMALL_OBJECT)) builder->names = ARENA_NEW(arena, Table);
    object_append(builder->object, property);
}

static void close_object(Builder *builder) {
    Arena *arena = builder->transform->arena;
    if (builder->pieces == NULL) builder->pieces = gen_empty_list(arena, GEN_CALL);
    if (builder->object != NULL) gen_append(arena, builder->pieces, GEN(builder->object));
    builder->object = NULL;
    builder->name_filter = 0;
    builder->object_size = 0;
}

static void add_piece(Builder *builder, Gen *piece) {
    close_object(builder);
    gen_append(builder->transform->arena, builder->pieces, piece);
}

// Within a loop, a ref collects its elements in an array.
static void mark_ref_in_loop(Builder *builder) {
    Arena *arena = builder->transform->arena;
    if (builder->transform->loop_depth != 0)
        add_property(builder, gen_property(arena, STR("ref_for"), NULL, GEN_RAW(arena, "true")));
}

static bool is_vnode_hook(Str name) {
    if (!STR_STARTS(name, "onVnode")) return false;
    const Str moment = str_after(name, 7);
    return STR_IS(moment, "BeforeMount") || STR_IS(moment, "Mounted") ||
           STR_IS(moment, "BeforeUpdate") || STR_IS(moment, "Updated") ||
           STR_IS(moment, "BeforeUnmount") || STR_IS(moment, "Unmounted");
}

static void analyse_handler(Builder *builder, Str name) {
    if (is_vnode_hook(name)) builder->has_lifecycle = true;
    // Hydration attaches clicks and v-model's own listeners without being told.
    else if (builder->use != PROPS_OF_COMPONENT && !str_equal_ignoring_case(name, STR("onclick")) &&
             !STR_IS(name, "onUpdate:modelValue"))
        builder->found |= PATCH_NEED_HYDRATION;
}

static void analyse(Builder *builder, const Property *property) {
    if (property->key != NULL) {
        builder->found |= PATCH_FULL_PROPS;
        return;
    }
    const Str name = property->name;
    Gen *value = property->value;
    if (is_handler_name(name)) {
        analyse_handler(builder, name);
        if (value->kind == GEN_CALL) value = first_argument(value);
    }
    builder->has_lifecycle |= property->meaning == KEY_REF;
    if (value->kind == GEN_CACHE || value->constancy != DYNAMIC) return;
    builder->dynamic_meanings |= KIND(property->meaning);
    // An element's class and style have flags of their own.
    const uint32_t unlisted =
        KIND(KEY_KEY) | KIND(KEY_REF) |
        (builder->use == PROPS_OF_ELEMENT ? KIND(KEY_CLASS) | KIND(KEY_STYLE) : 0);
    if ((unlisted & KIND(property->meaning)) == 0)
        table_add(builder->transform->arena, &builder->props->dynamic_names, name);
}

static void add_attribute_property(Builder *builder, Attribute *attribute) {
    if (attribute->key == KEY_REF) {
        builder->has_lifecycle = true;
        mark_ref_in_loop(builder);
    }
    Arena *arena = builder->transform->arena;
    Property *property =
        gen_property(arena, attribute->prop->name, NULL, gen_string(arena, attribute->prop->value));
    property->meaning = attribute->key;
    add_property(builder, property);
}

// `v-bind="object"` or `v-on="object"`.
static void add_object_form(Builder *builder, const Attribute *directive) {
    Transform *transform = builder->transform;
    builder->found |= PATCH_FULL_PROPS;
    if (directive->value == NULL) {
        report_missing_value(transform, directive, "object");
    } else if (directive->kind == PROP_BIND) {
        close_object(builder);
        mark_ref_in_loop(builder);
        add_piece(builder, directive->value);
    } else {
        Gen *handlers = CALL(transform, HELPER_TO_HANDLERS, directive->value);
        if (builder->use == PROPS_OF_ELEMENT)
            gen_append(transform->arena, AS(GenList, handlers), GEN_RAW(transform->arena, "true"));
        add_piece(builder, handlers);
    }
}

static void add_directive_result(Builder *builder, Attribute *directive,
                                 DirectiveTransform *transform_directive) {
    Arena *arena = builder->transform->arena;
    DirectiveResult result = {0};
    transform_directive(builder->transform, builder->visit, directive, &result);
    for (uint32_t i = 0; i < result.count; i++) {
        Property *property = result.properties[i];
        analyse(builder, property);
        if (directive->kind != PROP_ON || property->key == NULL) {
            add_property(builder, property);
            continue;
        }
        // A dynamic event may turn out to be any other, so it is merged at run time.
        GenObject *alone = gen_object(arena);
        object_append(alone, property);
        add_piece(builder, GEN(alone));
    }
    if (directive->runtime != HELPER_NONE)
        VECTOR_PUSH(arena, builder->props->runtime_directives, directive);
}

// The children must be patched before such a hook runs, so the element cannot be flattened away.
static void require_block_for_children(Builder *builder) {
    if (builder->visit->element->children != NULL)
        builder->props->wants_block = builder->props->requires_block = true;
}

static void add_directive(Builder *builder, Attribute *directive) {
    Transform *transform = builder->transform;
    const Prop *prop = directive->prop;
    if (directive->kind == PROP_ON && builder->use == PROPS_AS_MARKUP) return;
    if ((directive->kind == PROP_BIND || directive->kind == PROP_ON) && !has_argument(directive)) {
        add_object_form(builder, directive);
        return;
    }
    if (directive->kind == PROP_BIND) {
        if (directive->key == KEY_KEY) builder->props->wants_block = true;
        if (directive->key == KEY_REF) mark_ref_in_loop(builder);
        if (has_modifier(directive, STR("prop")))
            builder->props->patch_flags |= PATCH_NEED_HYDRATION;
    } else if (directive->kind == PROP_ON && STR_STARTS(prop->name, "vue:")) {
        if (STR_IS(text_camelize(transform->arena, prop->name), "vue:beforeUpdate"))
            require_block_for_children(builder);
    } else if (directive->kind == PROP_SLOT && builder->visit->element->kind != ELEMENT_COMPONENT) {
        report_slot_on_element(transform, directive);
    } else if (directive->kind == PROP_CUSTOM) {
        VECTOR_PUSH(transform->arena, builder->props->runtime_directives, directive);
        require_block_for_children(builder);
    }
    DirectiveTransform *transform_directive = transform->preset->directives[directive->kind];
    if (transform_directive != NULL) add_directive_result(builder, directive, transform_directive);
}

static void settle_patch_flags(const Builder *builder) {
    Props *props = builder->props;
    PatchFlags found = builder->found;
    const uint32_t flagged = builder->use == PROPS_OF_ELEMENT ? builder->dynamic_meanings : 0;
    found |= ((flagged & KIND(KEY_CLASS)) != 0 ? PATCH_CLASS : 0) |
             ((flagged & KIND(KEY_STYLE)) != 0 ? PATCH_STYLE : 0);
    if (props->dynamic_names.count != 0) found |= PATCH_PROPS;
    props->patch_flags |= (found & PATCH_FULL_PROPS) != 0 ? PATCH_FULL_PROPS : found;
    props->needs_patch = (props->patch_flags & ~PATCH_NEED_HYDRATION) == 0 &&
                         (builder->has_lifecycle || props->runtime_directives.count != 0);
    if (props->needs_patch && !props->wants_block) props->patch_flags |= PATCH_NEED_PATCH;
}

static bool may_be_array(const Gen *style) {
    if (style->kind == GEN_STRING)
        return STR_STARTS(text_trim(AS(const GenText, style)->text), "[");
    if (style->kind != GEN_EXPRESSION) return style->kind == GEN_ARRAY;
    return style->form == FORM_ATOM &&
           STR_STARTS(text_trim(AS(const GenExpression, style)->source->text), "[");
}

// mergeProps does this itself, and so does the server's createVNode.
static Gen *normalized(const Builder *builder, Gen *code) {
    Transform *transform = builder->transform;
    if (transform->in_ssr || code->kind == GEN_CALL) return code;
    if (code->kind != GEN_OBJECT) {
        use_helper(transform, HELPER_NORMALIZE_PROPS);
        return CALL(transform, HELPER_NORMALIZE_PROPS,
                    CALL(transform, HELPER_GUARD_REACTIVE_PROPS, code));
    }
    if (builder->has_computed_key) return CALL(transform, HELPER_NORMALIZE_PROPS, code);
    Property *class = builder->by_meaning[KEY_CLASS];
    if (class != NULL && class->value->kind != GEN_STRING)
        class->value = CALL(transform, HELPER_NORMALIZE_CLASS, class->value);
    Property *style = builder->by_meaning[KEY_STYLE];
    if (style != NULL &&
        ((builder->dynamic_meanings & KIND(KEY_STYLE)) != 0 || may_be_array(style->value)))
        style->value = CALL(transform, HELPER_NORMALIZE_STYLE, style->value);
    return code;
}

static Gen *merged(Builder *builder) {
    if (builder->pieces == NULL) return builder->object != NULL ? GEN(builder->object) : NULL;
    close_object(builder);
    if (builder->pieces->members.count == 1) return builder->pieces->members.items[0];
    return use_call(builder->transform, builder->pieces, HELPER_MERGE_PROPS);
}

void build_props(Transform *transform, Visit *visit, PropsUse use, Props *props) {
    *props = (Props){0};
    if (visit->attributes == NULL) return;
    Builder builder = {.transform = transform, .visit = visit, .use = use, .props = props};
    FOR_EACH (Attribute, attribute, visit->attributes) {
        const bool is_prop =
            attribute->key != KEY_IS || !selects_component(visit->element, attribute);
        if (attribute->kind == PROP_ATTRIBUTE) {
            if (is_prop) add_attribute_property(&builder, attribute);
            continue;
        }
        prefix_directive(transform, visit, attribute);
        if (is_prop) add_directive(&builder, attribute);
    }
    Gen *code = merged(&builder);
    settle_patch_flags(&builder);
    if (code != NULL) props->code = normalized(&builder, code);
}

GenList *directive_arguments(Transform *transform, Attribute *directive) {
    Arena *arena = transform->arena;
    Gen *arguments[] = {
        directive->runtime != HELPER_NONE
            ? helper_reference(transform, directive->runtime)
            : resolve_directive(transform, *directive->prop->directive_name),
        directive->value,
        attribute_argument(transform, directive),
        NULL,
    };
    if (directive->prop->modifiers != NULL) {
        GenObject *modifiers = gen_object(arena);
        FOR_EACH (const Modifier, modifier, directive->prop->modifiers) {
            if (STR_IS(modifier->name, "__proto__"))
                doubt(transform, modifier->span, "this modifier is repeated", "remove one");
            object_add(arena, modifiers, modifier->name, GEN_RAW(arena, "true"));
        }
        arguments[3] = GEN(modifiers);
    }
    uint32_t count = COUNT_OF(arguments);
    while (count > 1 && arguments[count - 1] == NULL) count--;
    for (uint32_t i = 1; i < count; i++)
        if (arguments[i] == NULL) arguments[i] = GEN_RAW(arena, "void 0");
    return gen_list(arena, GEN_ARRAY, arguments, count);
}
