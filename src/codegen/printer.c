#include "codegen/printer.h"

#include "base/scan.h"
#include "html/escape.h"
#include "js/parse.h"

// Names are padded to one size, so that copying one takes no branch.
typedef struct {
    char text[31];
    uint8_t length;
} PaddedName;

static const PaddedName HELPER_NAMES[HELPER_COUNT] = {
#define HELPER(id, name) [HELPER_##id] = {"_" #name, sizeof #name},
#include "ast/helpers.def"
#undef HELPER
};

ALWAYS_INLINE void print_padded(Printer *printer, const PaddedName *name, uint32_t skip) {
    buffer_reserve(&printer->out, sizeof *name);
    char *to = printer->out.cursor;
    printer->out.cursor = to + name->length - skip;
    memcpy(to, (const char *)name + skip, sizeof *name - skip);
}

void print_helper(Printer *printer, Helper helper) {
    printer->used |= helper_bit(helper);
    print_padded(printer, &HELPER_NAMES[helper], 0);
}

void print_helper_name(Printer *printer, Helper helper) {
    print_padded(printer, &HELPER_NAMES[helper], 1);
}

void print_newline(Printer *printer) {
    static const char line[64] =
        "\n                                                               ";
    const size_t length = 1 + 2 * (size_t)printer->depth;
    buffer_reserve(&printer->out, length + sizeof line);
    char *to = printer->out.cursor;
    memcpy(to, line, sizeof line);
    if (UNLIKELY(length > sizeof line)) memset(to + 1, ' ', length - 1);
    printer->out.cursor = to + length;
}

static void indent(Printer *printer) {
    printer->depth++;
    print_newline(printer);
}

static void outdent(Printer *printer) {
    printer->depth--;
    print_newline(printer);
}

static void print_origin(Printer *printer, uint32_t origin) {
    if (printer->map != NULL && origin != 0) print_mapping(printer, origin - 1, (Str){0});
}

static void print_joined(Printer *printer, const GenList *list, Str separator) {
    for (uint32_t i = 0; i < list->members.count; i++) {
        if (i != 0) buffer_add(&printer->out, separator);
        print_gen(printer, list->members.items[i]);
    }
}

static void print_patch_flags(Printer *printer, PatchFlags flags) {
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
    if (flags == PATCH_CACHED) {
        buffer_add(&printer->out, printer->is_dev ? STR("-1 /* CACHED */") : STR("-1"));
        return;
    }
    buffer_add_number(&printer->out, (uint32_t)flags);
    if (!printer->is_dev) return;
    Str separator = STR(" /* ");
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if ((flags >> i & 1) == 0) continue;
        buffer_add(&printer->out, separator);
        buffer_add(&printer->out, str_from(names[i]));
        separator = STR(", ");
    }
    PRINT(printer, " */");
}

static void print_call(Printer *printer, const GenList *call) {
    if (printer->in_hoist) PRINT(printer, "/*@__PURE__*/");
    print_origin(printer, call->origin);
    print_helper(printer, call->gen.callee);
    PRINT(printer, "(");
    print_joined(printer, call, STR(", "));
    PRINT(printer, ")");
}

static void open_array(Printer *printer, bool is_tall) {
    PRINT(printer, "[");
    if (is_tall) indent(printer);
}

static void separate_members(Printer *printer, bool is_tall) {
    PRINT(printer, ",");
    if (is_tall)
        print_newline(printer);
    else
        PRINT(printer, " ");
}

static void close_array(Printer *printer, bool is_tall) {
    if (is_tall) outdent(printer);
    PRINT(printer, "]");
}

static void print_array(Printer *printer, const GenList *array) {
    const uint32_t count = array->members.count;
    bool is_tall = count > 3;
    for (uint32_t i = 0; i < count && !is_tall; i++)
        is_tall = array->members.items[i]->form == FORM_STRUCTURE;
    open_array(printer, is_tall);
    for (uint32_t i = 0; i < count; i++) {
        if (i != 0) separate_members(printer, is_tall);
        print_gen(printer, array->members.items[i]);
    }
    close_array(printer, is_tall);
}

// Every child is a vnode by now, so the array is tall unless it is empty.
static void print_children(Printer *printer, const GenChildren *children) {
    const bool is_tall = children->parent->children != NULL;
    bool is_first = true;
    open_array(printer, is_tall);
    FOR_EACH (const Item, child, children->parent->children) {
        if (children->implicit_slot_only && !is_implicit_slot_content(child)) continue;
        if (!is_first) separate_members(printer, true);
        is_first = false;
        print_gen(printer, child->code);
    }
    close_array(printer, is_tall);
}

static bool is_bare_key(Str name) {
    if (name.length == 0) return false;
    const char *other = scan_text(name.data, str_end(name), is_not_word_byte);
    if (other == str_end(name)) return !is_ascii_digit(name.data[0]);
    return *other != '-' && js_is_identifier_name(name);
}

static void print_key(Printer *printer, const Property *property) {
    if (UNLIKELY(property->key != NULL)) {
        PRINT(printer, "[");
        print_gen(printer, property->key);
        PRINT(printer, "]");
    } else if (is_bare_key(property->name)) {
        buffer_add(&printer->out, property->name);
    } else {
        buffer_add_json(&printer->out, property->name);
    }
    PRINT(printer, ": ");
}

static void print_object(Printer *printer, const GenObject *object) {
    const Property *first = object->first;
    if (first->next == NULL && first->value->form == FORM_ATOM) {
        PRINT(printer, "{ ");
        print_key(printer, first);
        print_gen(printer, first->value);
        PRINT(printer, " }");
        return;
    }
    PRINT(printer, "{");
    indent(printer);
    FOR_EACH (const Property, property, first) {
        print_key(printer, property);
        print_gen(printer, property->value);
        if (property->next != NULL) separate_members(printer, true);
    }
    outdent(printer);
    PRINT(printer, "}");
}

static void print_in_braces(Printer *printer, Str keyword, const Gen *body) {
    PRINT(printer, "{");
    indent(printer);
    buffer_add(&printer->out, keyword);
    print_gen(printer, body);
    outdent(printer);
    PRINT(printer, "}");
}

static void print_function(Printer *printer, const GenFunction *function) {
    PRINT(printer, "(");
    if (function->parameters != NULL) print_gen(printer, function->parameters);
    PRINT(printer, ") => ");
    if (function->body_kind == BODY_EXPRESSION)
        print_gen(printer, function->body);
    else
        print_in_braces(printer, function->body_kind == BODY_RETURN ? STR("return ") : STR(""),
                        function->body);
}

static void print_test(Printer *printer, const Gen *test) {
    const GenExpression *expression = AS(const GenExpression, test);
    const bool is_bare =
        test->kind == GEN_EXPRESSION && (expression->source->js.traits & JS_IS_NAME) != 0 &&
        (expression->source->js.mark_count == 0 || expression->prefixes[0] == PREFIX_NONE);
    if (!is_bare) PRINT(printer, "(");
    print_gen(printer, test);
    if (!is_bare) PRINT(printer, ")");
}

static void print_deeper(Printer *printer, const Gen *gen) {
    printer->depth++;
    print_gen(printer, gen);
    printer->depth--;
}

// A chain is followed in a loop, as it may be thousands long.
static void print_conditional(Printer *printer, const Gen *gen) {
    const uint32_t depth = printer->depth;
    for (; gen->kind == GEN_CONDITIONAL; gen = AS(const GenBranch, gen)->alternate) {
        const GenBranch *branch = AS(const GenBranch, gen);
        print_test(printer, branch->test);
        if (branch->is_inline)
            PRINT(printer, " ");
        else
            indent(printer);
        PRINT(printer, "? ");
        print_deeper(printer, branch->consequent);
        if (branch->is_inline)
            PRINT(printer, " ");
        else
            print_newline(printer);
        PRINT(printer, ": ");
    }
    print_deeper(printer, gen);
    printer->depth = depth;
}

static void print_if(Printer *printer, const Gen *gen) {
    while (gen->kind == GEN_IF) {
        const GenBranch *branch = AS(const GenBranch, gen);
        PRINT(printer, "if (");
        print_gen(printer, branch->test);
        PRINT(printer, ") ");
        print_in_braces(printer, STR(""), branch->consequent);
        gen = branch->alternate;
        if (gen == NULL) return;
        PRINT(printer, " else ");
    }
    print_in_braces(printer, STR(""), gen);
}

static void print_cache_slot(Printer *printer, const GenCache *cache) {
    PRINT(printer, "_cache[");
    buffer_add_number(&printer->out, cache->index);
    PRINT(printer, "]");
}

static void print_cache(Printer *printer, const GenCache *cache) {
    if (cache->cache_kind == CACHE_ARRAY) PRINT(printer, "[...(");
    print_cache_slot(printer, cache);
    PRINT(printer, " || (");
    if (cache->cache_kind == CACHE_ONCE) {
        indent(printer);
        PRINT(printer, "_setBlockTracking(-1, true),");
        print_newline(printer);
        PRINT(printer, "(");
    }
    print_cache_slot(printer, cache);
    PRINT(printer, " = ");
    print_gen(printer, cache->value);
    if (cache->cache_kind == CACHE_ONCE) {
        PRINT(printer, ").cacheIndex = ");
        buffer_add_number(&printer->out, cache->index);
        separate_members(printer, true);
        PRINT(printer, "_setBlockTracking(1),");
        print_newline(printer);
        print_cache_slot(printer, cache);
        outdent(printer);
    }
    PRINT(printer, ")");
    if (cache->cache_kind == CACHE_ARRAY) PRINT(printer, ")]");
}

static void print_argument(Printer *printer, const Gen *argument, bool is_followed) {
    if (argument != NULL) {
        PRINT(printer, ", ");
        print_gen(printer, argument);
    } else if (is_followed) {
        PRINT(printer, ", null");
    }
}

static void print_vnode(Printer *printer, const GenVNode *vnode) {
    if (vnode->directives != NULL) PRINT(printer, "_withDirectives(");
    if (vnode->is_block) {
        PRINT(printer, "(");
        print_helper(printer, HELPER_OPEN_BLOCK);
        buffer_add(&printer->out, vnode->disables_tracking ? STR("(true), ") : STR("(), "));
    }
    print_origin(printer, vnode->origin);
    print_helper(printer, vnode_helper(vnode, printer->in_ssr));
    PRINT(printer, "(");
    print_gen(printer, vnode->tag);
    const bool has_tail = vnode->patch_flags != 0 || vnode->dynamic_props != NULL;
    print_argument(printer, vnode->props, has_tail || vnode->children != NULL);
    print_argument(printer, vnode->children, has_tail);
    if (vnode->patch_flags != 0) {
        PRINT(printer, ", ");
        print_patch_flags(printer, vnode->patch_flags);
    } else if (has_tail) {
        PRINT(printer, ", null");
    }
    print_argument(printer, vnode->dynamic_props, false);
    PRINT(printer, ")");
    if (vnode->is_block) PRINT(printer, ")");
    if (vnode->directives != NULL) {
        print_argument(printer, vnode->directives, false);
        PRINT(printer, ")");
    }
}

ALWAYS_INLINE ByteTest is_template_syntax(Bytes bytes) {
    return (bytes == '`') | (bytes == '$') | (bytes == '\\');
}

static void print_markup(Printer *printer, const GenText *markup) {
    const char *end = str_end(markup->text);
    for (const char *at = markup->text.data; at < end;) {
        const char *special = scan_text(at, end, is_template_syntax);
        if (markup->escapes_html)
            html_escape(&printer->out, str_between(at, special));
        else
            buffer_add(&printer->out, str_between(at, special));
        if (special == end) break;
        PRINT(printer, "\\");
        buffer_add_char(&printer->out, *special);
        at = special + 1;
    }
}

static void print_template(Printer *printer, const GenList *parts) {
    Gen *const *part = parts->members.items;
    uint32_t pieces = 0;
    for (uint32_t i = 0; i < parts->members.count && pieces <= 3; i++)
        pieces += i == 0 || part[i]->kind != GEN_MARKUP || part[i - 1]->kind != GEN_MARKUP;
    PRINT(printer, "`");
    for (uint32_t i = 0; i < parts->members.count; i++) {
        if (part[i]->kind == GEN_MARKUP) {
            print_markup(printer, AS(const GenText, part[i]));
        } else if (pieces > 3) {
            PRINT(printer, "$");
            print_in_braces(printer, STR(""), part[i]);
        } else {
            PRINT(printer, "${");
            print_gen(printer, part[i]);
            PRINT(printer, "}");
        }
    }
    PRINT(printer, "`");
}

static void print_block(Printer *printer, const GenList *block) {
    for (uint32_t i = 0; i < block->members.count; i++) {
        if (i != 0) print_newline(printer);
        print_gen(printer, block->members.items[i]);
    }
}

static void print_wrap(Printer *printer, const GenWrap *wrap) {
    buffer_add(&printer->out, wrap->before);
    print_gen(printer, wrap->inner);
    buffer_add(&printer->out, wrap->after);
}

static void print_names(Printer *printer, const GenNames *names) {
    PRINT(printer, "[");
    FOR_EACH (const TableEntry, name, names->first) {
        buffer_add_json(&printer->out, name->key);
        PRINT(printer, ", ");
    }
    printer->out.cursor -= sizeof ", " - 1;
    PRINT(printer, "]");
}

static void print_hoisted(Printer *printer, const GenNumber *hoisted) {
    PRINT(printer, "_hoisted_");
    buffer_add_number(&printer->out, (uint32_t)hoisted->value);
}

void print_gen(Printer *printer, const Gen *gen) {
    Buffer *out = &printer->out;
    switch (gen->kind) {
    case GEN_RAW: buffer_add(out, AS(const GenText, gen)->text); break;
    case GEN_STRING: buffer_add_json(out, AS(const GenText, gen)->text); break;
    case GEN_MARKUP: print_markup(printer, AS(const GenText, gen)); break;
    case GEN_NUMBER: buffer_add_number(out, (uint32_t)AS(const GenNumber, gen)->value); break;
    case GEN_PATCH_FLAG: print_patch_flags(printer, AS(const GenNumber, gen)->value); break;
    case GEN_HOISTED: print_hoisted(printer, AS(const GenNumber, gen)); break;
    case GEN_HELPER: print_helper(printer, (Helper)AS(const GenNumber, gen)->value); break;
    case GEN_EXPRESSION: print_expression(printer, AS(const GenExpression, gen)); break;
    case GEN_NAMES: print_names(printer, AS(const GenNames, gen)); break;
    case GEN_WRAP: print_wrap(printer, AS(const GenWrap, gen)); break;
    case GEN_CALL: print_call(printer, AS(const GenList, gen)); break;
    case GEN_ARRAY: print_array(printer, AS(const GenList, gen)); break;
    case GEN_CONCAT: print_joined(printer, AS(const GenList, gen), STR("")); break;
    case GEN_SUM: print_joined(printer, AS(const GenList, gen), STR(" + ")); break;
    case GEN_COMMAS: print_joined(printer, AS(const GenList, gen), STR(", ")); break;
    case GEN_BLOCK: print_block(printer, AS(const GenList, gen)); break;
    case GEN_TEMPLATE: print_template(printer, AS(const GenList, gen)); break;
    case GEN_OBJECT: print_object(printer, AS(const GenObject, gen)); break;
    case GEN_FUNCTION: print_function(printer, AS(const GenFunction, gen)); break;
    case GEN_CONDITIONAL: print_conditional(printer, gen); break;
    case GEN_IF: print_if(printer, gen); break;
    case GEN_CACHE: print_cache(printer, AS(const GenCache, gen)); break;
    case GEN_VNODE: print_vnode(printer, AS(const GenVNode, gen)); break;
    case GEN_CHILDREN: print_children(printer, AS(const GenChildren, gen)); break;
    }
}
