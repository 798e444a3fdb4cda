#include "transform/asset_url.h"

#include "base/buffer.h"
#include "base/text.h"
#include "html/url.h"
#include "transform/attributes.h"

static bool is_relative(Str url) {
    return url.length != 0 && str_has_char(STR(".~@#"), url.data[0]);
}

static void add_quoted(Buffer *out, Str text, char quote) {
    buffer_add_char(out, quote);
    buffer_add_string_content(out, text, quote);
    buffer_add_char(out, quote);
}

// Returns whether the code is a sum, because the URL has a hash after its path.
static bool add_import(Transform *transform, Buffer *code, Str text) {
    Arena *arena = transform->arena;
    const AssetUrl url = url_split(arena, text);
    const Str path = url.path.length != 0 ? url.path : url.hash;
    if (path.length == 0) return false;
    Table *imports = &transform->render->imports;
    const uint32_t count = imports->count;
    TableEntry *import = table_add(arena, imports, url_decode(arena, path));
    if (imports->count != count) import->number = count;
    BUFFER_ADD(code, "_imports_");
    buffer_add_number(code, (uint32_t)import->number);
    if (url.path.length == 0 || url.hash.length == 0) return false;
    BUFFER_ADD(code, " + ");
    add_quoted(code, url.hash, '\'');
    return true;
}

static Gen *imported_url(Transform *transform, Str url) {
    Buffer code = buffer_new(transform->arena, 32);
    const bool is_sum = add_import(transform, &code, url);
    if (buffer_length(&code) == 0) BUFFER_ADD(&code, "''");
    Gen *value = gen_text(transform->arena, GEN_RAW, CACHEABLE, buffer_str(&code));
    if (!is_sum || !transform->hoists_static) return value;
    TableEntry *hoisted = table_add(transform->arena, &transform->hoisted_urls, buffer_str(&code));
    if (hoisted->pointer == NULL) hoisted->pointer = hoist(transform, value);
    return hoisted->pointer;
}

static bool holds_asset(TagId tag, Str name, Str url) {
    // In SVG, a lone hash points into the document.
    if (tag == TAG_IMAGE || tag == TAG_USE)
        return (STR_IS(name, "href") || STR_IS(name, "xlink:href")) && url.data[0] != '#';
    return (STR_IS(name, "src") || (tag == TAG_VIDEO && STR_IS(name, "poster"))) &&
           !STR_IS(url, "#");
}

typedef struct {
    Str url;
    Str descriptor;
} Candidate;

// Vue takes a spelt-out `\n` or `\t` for a space, but not the real ones.
static Candidate read_candidate(Arena *arena, Str text) {
    Buffer spaced = buffer_new(arena, text.length);
    for (uint32_t i = 0; i < text.length; i++) {
        const bool is_escape = text.data[i] == '\\' && i + 1 < text.length &&
                               str_has_char(STR("tnfr"), text.data[i + 1]);
        if (!is_escape && text.data[i] != ' ')
            buffer_add_char(&spaced, text.data[i]);
        else if (buffer_length(&spaced) != 0 && spaced.cursor[-1] != ' ')
            buffer_add_char(&spaced, ' ');
        i += is_escape;
    }
    text = text_trim(buffer_str(&spaced));
    const char *space = str_find(text, STR(" "));
    if (space == NULL) return (Candidate){text, STR("")};
    const char *end = str_find(str_between(space + 1, str_end(text)), STR(" "));
    return (Candidate){str_between(text.data, space),
                       str_between(space + 1, end != NULL ? end : str_end(text))};
}

typedef VECTOR(Candidate) Candidates;

static Candidates read_candidates(Arena *arena, Str srcset) {
    Candidates candidates = {0};
    Str data_head = {0}; // a data URL has a comma of its own
    for (const char *comma = srcset.data; comma != NULL;) {
        comma = str_find(srcset, STR(","));
        Candidate candidate =
            read_candidate(arena, comma != NULL ? str_between(srcset.data, comma) : srcset);
        if (comma != NULL) srcset = str_between(comma + 1, str_end(srcset));
        if (data_head.data != NULL) {
            candidate.url = arena_concat(arena, data_head, candidate.url);
            data_head.data = NULL;
        } else if (comma != NULL && candidate.url.length >= 5 &&
                   str_equal_ignoring_case(str_slice(candidate.url, 0, 5), STR("data:"))) {
            data_head = arena_concat(arena, candidate.url, STR(","));
            continue;
        }
        VECTOR_PUSH(arena, candidates, candidate);
    }
    return candidates;
}

// NULL where no URL is relative.
static Gen *imported_srcset(Transform *transform, const Prop *srcset) {
    const Candidates candidates = read_candidates(transform->arena, srcset->value);
    Buffer code = buffer_new(transform->arena, 64);
    bool has_import = false;
    for (uint32_t i = 0; i < candidates.count; i++) {
        const Candidate *candidate = &candidates.items[i];
        const bool is_last = i + 1 == candidates.count;
        has_import |= is_relative(candidate->url);
        const uint32_t before = buffer_length(&code);
        if (is_relative(candidate->url))
            add_import(transform, &code, candidate->url);
        else
            add_quoted(&code, candidate->url, '"');
        if (buffer_length(&code) == before)
            doubt(transform, srcset->value_span, "a URL here names no file",
                  "write the file's path after the `~`");
        if (is_last && candidate->descriptor.length == 0) break;
        buffer_add(&code, candidate->descriptor.length != 0 ? STR(" + ' ") : STR(" + '"));
        buffer_add_string_content(&code, candidate->descriptor, '\'');
        buffer_add(&code, is_last ? STR("'") : STR(", ' + "));
    }
    if (!has_import) return NULL;
    Gen *value = gen_text(transform->arena, GEN_RAW, CACHEABLE, buffer_str(&code));
    value->form = FORM_PHRASE;
    return transform->hoists_static ? hoist(transform, value) : value;
}

void import_assets(Transform *transform, Visit *visit) {
    const TagId tag = visit->element->info->id;
    const bool may_have_srcset = tag == TAG_IMG || tag == TAG_SOURCE;
    if (!transform->component->imports_assets ||
        !(may_have_srcset || tag == TAG_VIDEO || tag == TAG_IMAGE || tag == TAG_USE))
        return;
    Attribute *srcset = NULL;
    FOR_EACH (Attribute, attribute, visit->attributes) {
        const Prop *prop = attribute->prop;
        if (attribute->kind != PROP_ATTRIBUTE || prop->value.length == 0) continue;
        if (is_relative(prop->value) && holds_asset(tag, prop->name, prop->value))
            bind_attribute(visit, attribute, imported_url(transform, prop->value));
        else if (may_have_srcset && STR_IS(prop->name, "srcset"))
            srcset = attribute;
    }
    Gen *candidates = srcset != NULL ? imported_srcset(transform, srcset->prop) : NULL;
    if (candidates != NULL) bind_attribute(visit, srcset, candidates);
}
