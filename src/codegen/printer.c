#include "codegen/printer.h"

#include "js/parse.h"

// The spare one at the end lets a copy start one byte into a name.
const HelperName HELPER_NAMES[HELPER_COUNT + 1] = {
#define HELPER(id, name) [HELPER_##id] = {"_" #name, sizeof #name},
#include "ast/helpers.def"
#undef HELPER
};

char *print_more_room(Printer *printer, char *to, size_t extra) {
    buffer_grow(print_buffer(printer, to), extra + PRINT_ROOM);
    return printer->out.cursor;
}

ALWAYS_INLINE char *indent(Printer *printer, char *to) {
    printer->depth++;
    return print_newline(printer, to);
}

ALWAYS_INLINE char *outdent(Printer *printer, char *to) {
    printer->depth--;
    return print_newline(printer, to);
}

static void map_origin(Printer *printer, const char *to, uint32_t origin) {
    if (UNLIKELY(printer->map != NULL) && origin != 0)
        add_mapping(printer, to, origin - 1, (Str){0});
}

ALWAYS_INLINE char *print_expression(Printer *printer, char *to, const GenExpression *expression) {
    if (printer->is_careful || printer->map != NULL)
        return print_with_extras(printer, to, expression);
    return print_text(printer, to, expression->code);
}

// Most values are of these two kinds, and a branch here predicts better than the shared one.
ALWAYS_INLINE char *print_value(Printer *printer, char *to, const Gen *gen) {
    if (gen->kind == GEN_STRING) return print_string(printer, to, AS(const GenText, gen)->text);
    if (gen->kind == GEN_EXPRESSION)
        return print_expression(printer, to, AS(const GenExpression, gen));
    return print_gen(printer, to, gen);
}

ALWAYS_INLINE char *print_joined(Printer *printer, char *to, const GenList *list, Str separator) {
    for (uint32_t i = 0; i < list->members.count; i++) {
        if (i != 0) to = str_put(to, separator);
        to = print_value(printer, to, list->members.items[i]);
    }
    return to;
}

static char *print_patch_flags(Printer *printer, char *to, PatchFlags flags) {
    static const char *const names[] = {
        "TEXT",
        "CLASS",
        "STYLE",
        "PROPS",
        "FULL_PROPS",
        "NEED_HYDRATION",
        "STABLE_FRAGMENT",
        "KEYED_FRAGMENT",
        "UNKEYED_FRAGMENT",
        "NEED_PATCH",
        "DYNAMIC_SLOTS",
        "DEV_ROOT_FRAGMENT",
    };
    if (flags == PATCH_CACHED)
        to = PUT(to, "-1");
    else
        to = put_number(to, (uint32_t)flags);
    if (!printer->is_dev) return to;
    if (flags == PATCH_CACHED) return print_text(printer, to, STR(" /* CACHED */"));
    to = PUT(to, " /* ");
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if ((flags >> i & 1) == 0) continue;
        to = print_text(printer, to, str_from(names[i]));
        if (flags >> i != 1) to = PUT(to, ", ");
    }
    return PUT(to, " */");
}

static char *print_call(Printer *printer, char *to, const GenList *call) {
    if (printer->in_hoist) to = PUT(to, "/*@__PURE__*/");
    map_origin(printer, to, call->origin);
    to = put_helper(printer, to, call->gen.callee);
    to = PUT(to, "(");
    to = print_joined(printer, to, call, STR(", "));
    return PUT(to, ")");
}

static char *print_array(Printer *printer, char *to, const GenList *array) {
    const uint32_t count = array->members.count;
    bool is_tall = count > 3;
    for (uint32_t i = 0; i < count && !is_tall; i++)
        is_tall = array->members.items[i]->form == FORM_STRUCTURE;
    to = PUT(to, "[");
    if (!is_tall) {
        to = print_joined(printer, to, array, STR(", "));
        return PUT(to, "]");
    }
    printer->depth++;
    for (uint32_t i = 0; i < count; i++) {
        to = print_gen(printer, print_newline(printer, to), array->members.items[i]);
        to = PUT(to, ",");
    }
    to = outdent(printer, to - 1);
    return PUT(to, "]");
}

// Every child is a vnode by now, so the array is tall unless it is empty.
static char *print_children(Printer *printer, char *to, const GenChildren *children) {
    if (children->parent->children == NULL) return PUT(to, "[]");
    to = PUT(to, "[");
    printer->depth++;
    FOR_EACH (const Item, child, children->parent->children) {
        if (children->implicit_slot_only && !is_implicit_slot_content(child)) continue;
        to = print_gen(printer, print_newline(printer, to), child->code);
        to = PUT(to, ",");
    }
    to = outdent(printer, to - 1);
    return PUT(to, "]");
}

static char *print_unusual_key(Printer *printer, char *to, const Property *property) {
    if (property->key != NULL) {
        to = PUT(to, "[");
        to = print_gen(printer, to, property->key);
        return PUT(to, "]");
    }
    const Str name = property->name;
    return js_is_identifier_name(name) ? print_text(printer, to, name)
                                       : print_string(printer, to, name);
}

ALWAYS_INLINE ByteTest is_unusual_in_key(Bytes bytes) {
    return is_not_word_byte(bytes) & (bytes != '-');
}

// Whether a name has a hyphen, and so needs quotes, is unpredictable; that takes no branch.
ALWAYS_INLINE char *print_key(Printer *printer, char *to, const Property *property) {
    const Str name = property->name;
    to = print_room(printer, to, name.length);
    if (property->key != NULL || name.length == 0 || is_ascii_digit(name.data[0]))
        return print_unusual_key(printer, to, property);
    const bool is_quoted = str_has_char(name, '-');
    *to = '"';
    if (str_copy_until(to + is_quoted, name, is_unusual_in_key) != name.length)
        return print_unusual_key(printer, to, property);
    to += name.length + is_quoted;
    *to = '"';
    return to + is_quoted;
}

ALWAYS_INLINE char *print_property(Printer *printer, char *to, const Property *property) {
    to = print_key(printer, to, property);
    return print_value(printer, PUT(to, ": "), property->value);
}

static char *print_object(Printer *printer, char *to, const GenObject *object) {
    const Property *first = object->first;
    if (first->next == NULL && first->value->form == FORM_ATOM) {
        to = PUT(to, "{ ");
        to = print_property(printer, to, first);
        return PUT(to, " }");
    }
    to = PUT(to, "{");
    printer->depth++;
    FOR_EACH (const Property, property, first) {
        to = print_property(printer, print_newline(printer, to), property);
        to = PUT(to, ",");
    }
    to = outdent(printer, to - 1);
    return PUT(to, "}");
}

char *print_in_braces(Printer *printer, char *to, bool returns, const Gen *body) {
    to = PUT(to, "{");
    to = indent(printer, to);
    if (returns) to = PUT(to, "return ");
    to = outdent(printer, print_gen(printer, to, body));
    return PUT(to, "}");
}

static char *print_function(Printer *printer, char *to, const GenFunction *function) {
    to = PUT(to, "(");
    if (function->parameters != NULL) to = print_gen(printer, to, function->parameters);
    to = PUT(to, ") => ");
    if (function->body_kind == BODY_EXPRESSION) return print_gen(printer, to, function->body);
    return print_in_braces(printer, to, function->body_kind == BODY_RETURN, function->body);
}

static char *print_test(Printer *printer, char *to, const Gen *test) {
    const GenExpression *expression = AS(const GenExpression, test);
    if (test->kind == GEN_EXPRESSION && (expression->source->js.traits & JS_IS_NAME) != 0 &&
        !expression->has_prefix)
        return print_value(printer, to, test);
    to = PUT(to, "(");
    to = print_value(printer, to, test);
    return PUT(to, ")");
}

static char *print_deeper(Printer *printer, char *to, const Gen *gen) {
    printer->depth++;
    to = print_gen(printer, to, gen);
    printer->depth--;
    return to;
}

// A chain is followed in a loop, as it may be thousands long.
static char *print_conditional(Printer *printer, char *to, const Gen *gen) {
    const uint32_t depth = printer->depth;
    for (; gen->kind == GEN_CONDITIONAL; gen = AS(const GenBranch, gen)->alternate) {
        const GenBranch *branch = AS(const GenBranch, gen);
        to = print_test(printer, to, branch->test);
        to = branch->is_inline ? PUT(to, " ") : indent(printer, to);
        to = PUT(to, "? ");
        to = print_deeper(printer, to, branch->consequent);
        to = branch->is_inline ? PUT(to, " ") : print_newline(printer, to);
        to = PUT(to, ": ");
    }
    to = print_deeper(printer, to, gen);
    printer->depth = depth;
    return to;
}

static char *put_cache_slot(char *to, const GenCache *cache) {
    to = PUT(to, "_cache[");
    to = put_number(to, cache->index);
    return PUT(to, "]");
}

static char *print_cache(Printer *printer, char *to, const GenCache *cache) {
    if (cache->cache_kind == CACHE_ARRAY) to = PUT(to, "[...(");
    to = put_cache_slot(to, cache);
    to = PUT(to, " || (");
    if (cache->cache_kind == CACHE_ONCE) {
        to = indent(printer, to);
        to = PUT(to, "_setBlockTracking(-1, true),");
        to = print_newline(printer, to);
        to = PUT(to, "(");
    }
    to = put_cache_slot(to, cache);
    to = PUT(to, " = ");
    to = print_gen(printer, to, cache->value);
    if (cache->cache_kind == CACHE_ONCE) {
        to = PUT(to, ").cacheIndex = ");
        to = put_number(to, cache->index);
        to = PUT(to, ",");
        to = print_newline(printer, to);
        to = PUT(to, "_setBlockTracking(1),");
        to = outdent(printer, put_cache_slot(print_newline(printer, to), cache));
    }
    to = PUT(to, ")");
    if (cache->cache_kind == CACHE_ARRAY) to = PUT(to, ")]");
    return to;
}

// `*end` moves past each argument that is given, so that the nulls after the last are dropped.
ALWAYS_INLINE char *print_argument(Printer *printer, char *to, const Gen *argument, char **end) {
    if (argument == NULL) return PUT(to, ", null");
    to = PUT(to, ", ");
    return *end = print_gen(printer, to, argument);
}

static char *print_vnode(Printer *printer, char *to, const GenVNode *vnode) {
    if (vnode->directives != NULL) to = PUT(to, "_withDirectives(");
    if (vnode->is_block) {
        printer->used |= helper_bit(HELPER_OPEN_BLOCK);
        to = PUT(to, "(_openBlock(");
        if (vnode->disables_tracking) to = PUT(to, "true");
        to = PUT(to, "), ");
    }
    map_origin(printer, to, vnode->origin);
    to = put_helper(printer, to, vnode_helper(vnode, printer->in_ssr));
    to = PUT(to, "(");
    char *end = to = print_value(printer, to, vnode->tag);
    to = print_argument(printer, to, vnode->props, &end);
    to = print_argument(printer, to, vnode->children, &end);
    if (vnode->patch_flags != 0) {
        to = PUT(to, ", ");
        end = to = print_patch_flags(printer, to, vnode->patch_flags);
    } else {
        to = PUT(to, ", null");
    }
    print_argument(printer, to, vnode->dynamic_props, &end);
    to = end;
    to = PUT(to, "))");
    to -= !vnode->is_block;
    if (vnode->directives == NULL) return to;
    to = PUT(to, ", ");
    to = print_gen(printer, to, vnode->directives);
    return PUT(to, ")");
}

static char *print_wrap(Printer *printer, char *to, const GenWrap *wrap) {
    to = print_value(printer, print_text(printer, to, wrap->before), wrap->inner);
    return print_text(printer, to, wrap->after);
}

static char *print_names(Printer *printer, char *to, const GenNames *names) {
    to = PUT(to, "[");
    FOR_EACH (const TableEntry, name, names->first) {
        to = print_string(printer, to, name->key);
        to = PUT(to, ", ");
    }
    to -= 2;
    return PUT(to, "]");
}

ALWAYS_INLINE char *print_kind(Printer *printer, char *to, const Gen *gen) {
    const GenNumber *number = AS(const GenNumber, gen);
    switch (gen->kind) {
    case GEN_RAW:
    case GEN_MARKUP: return print_text(printer, to, AS(const GenText, gen)->text);
    case GEN_STRING: return print_string(printer, to, AS(const GenText, gen)->text);
    case GEN_NUMBER: return put_number(to, (uint32_t)number->value);
    case GEN_PATCH_FLAG: return print_patch_flags(printer, to, number->value);
    case GEN_HOISTED: return put_number(PUT(to, "_hoisted_"), (uint32_t)number->value);
    case GEN_HELPER: return put_helper(printer, to, (Helper)number->value);
    case GEN_EXPRESSION: return print_expression(printer, to, AS(const GenExpression, gen));
    case GEN_NAMES: return print_names(printer, to, AS(const GenNames, gen));
    case GEN_WRAP: return print_wrap(printer, to, AS(const GenWrap, gen));
    case GEN_CALL: return print_call(printer, to, AS(const GenList, gen));
    case GEN_ARRAY: return print_array(printer, to, AS(const GenList, gen));
    case GEN_CONCAT: return print_joined(printer, to, AS(const GenList, gen), STR(""));
    case GEN_SUM: return print_joined(printer, to, AS(const GenList, gen), STR(" + "));
    case GEN_COMMAS: return print_joined(printer, to, AS(const GenList, gen), STR(", "));
    case GEN_BLOCK: return print_block(printer, to, AS(const GenList, gen));
    case GEN_TEMPLATE: return print_template(printer, to, AS(const GenList, gen));
    case GEN_OBJECT: return print_object(printer, to, AS(const GenObject, gen));
    case GEN_FUNCTION: return print_function(printer, to, AS(const GenFunction, gen));
    case GEN_CONDITIONAL: return print_conditional(printer, to, gen);
    case GEN_IF: return print_if(printer, to, gen);
    case GEN_CACHE: return print_cache(printer, to, AS(const GenCache, gen));
    case GEN_VNODE: return print_vnode(printer, to, AS(const GenVNode, gen));
    case GEN_CHILDREN: return print_children(printer, to, AS(const GenChildren, gen));
    }
    return to;
}

// Openers pile up on the way in and closers on the way out, so the room is renewed on both.
char *print_gen(Printer *printer, char *to, const Gen *gen) {
    return print_room(printer, print_kind(printer, print_room(printer, to, 0), gen), 0);
}
