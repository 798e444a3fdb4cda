// Reads a start tag's attributes into its element, and checks their names.
#include "vue2/parser.h"

#include "base/scan.h"
#include "base/text.h"

static bool is_stripped(const V2Parser *parser, Str name) {
    if (v2_is_directive_name(name)) {
        const Str bound = v2_argument_after(name, ':', STR("v-bind:"));
        if (bound.length == 0 || bound.data[0] == '[') return false;
        Table *modifiers = NULL;
        name = v2_split_modifiers(parser->arena, bound, &modifiers);
    }
    for (size_t i = 0; i < parser->stripped.count; i++)
        if (str_matches_glob(name, parser->stripped.items[i])) return true;
    return false;
}

static void check_argument(Unit *unit, const V2Attribute *attribute) {
    for (const char *at = attribute->name.data; at < str_end(attribute->name);) {
        const uint32_t c = text_next(&at, str_end(attribute->name));
        if (!is_js_space(c) && (c >= 0x80 || !str_has_char(STR("\"'<>/"), (char)c))) continue;
        with_help(unit,
                  report(unit, CODE_INVALID_ATTRIBUTE_NAME, v2_name_span(attribute),
                         "a dynamic argument cannot hold spaces, quotes, `<`, `>` or `/`"),
                  "work the name out in a computed property");
        return;
    }
}

// Vue 2 lets a name repeat while its value has been empty.
static void check_repeats(V2Parser *parser, const V2Element *element) {
    Unit *unit = parser->unit;
    Table seen = {0};
    for (uint32_t i = 0; i < element->attribute_count; i++) {
        V2Attribute *attribute = &element->attributes[i];
        TableEntry *entry = table_add(parser->arena, &seen, attribute->name);
        const V2Attribute *earlier = entry->pointer;
        entry->pointer = attribute;
        if (earlier == NULL ? attribute->known != V2_NAME_INHERITED
                            : earlier->value.text.length == 0)
            continue;
        const char *name = excerpt(unit, attribute->name);
        if (earlier == NULL) {
            with_help(unit,
                      report(unit, CODE_INHERITED_ATTRIBUTE_NAME, v2_name_span(attribute),
                             "Vue 2 cannot take an attribute named `%s`", name),
                      "bind it instead: `:%s=\"'…'\"`", name);
            continue;
        }
        Diagnostic *error = report(unit, CODE_DUPLICATE_ATTRIBUTE, v2_name_span(attribute),
                                   "`%s` is given twice", name);
        with_note(unit, error, v2_name_span(earlier), "first given here");
        with_help(unit, error, "remove one, or merge their values");
    }
}

ALWAYS_INLINE ByteTest may_change_value(Bytes bytes) {
    return (bytes == '&') | (bytes == '\n');
}

static Str read_value(V2Parser *parser, Str raw) {
    if (LIKELY(scan_source(raw.data, str_end(raw), may_change_value) == str_end(raw))) return raw;
    return v2_decode_attribute(parser->arena, v2_unindent(parser->arena, &parser->indent, raw));
}

void v2_read_attributes(V2Parser *parser, V2Element *element) {
    const uint32_t count = parser->scanner.attributes.count;
    if (count == 0) return;
    const Source *source = parser->unit->source;
    element->attributes = ARENA_ARRAY(parser->arena, V2Attribute, count);
    NameFilter seen = 0;
    bool may_repeat = false;
    for (uint32_t i = 0; i < count; i++) {
        const V2RawAttribute *raw = &parser->scanner.attributes.items[i];
        const Str name = source_slice(source, (Span){raw->span.start, raw->name_end});
        if (UNLIKELY(parser->stripped.count != 0) && is_stripped(parser, name)) continue;
        const V2Name known = v2_classify_attribute(name);
        V2Attribute *attribute = &element->attributes[element->attribute_count++];
        *attribute = (V2Attribute){
            .name = name,
            .value = {.text = read_value(parser, source_slice(source, raw->value)),
                      .span = raw->value},
            .span = raw->span,
            .known = known,
        };
        element->names |= (uint64_t)1 << known;
        may_repeat |= filter_may_hold(seen, name_bits(name)) || known == V2_NAME_INHERITED;
        seen |= name_bits(name);
        if (raw->has_argument) check_argument(parser->unit, attribute);
    }
    if (may_repeat) check_repeats(parser, element);
}
