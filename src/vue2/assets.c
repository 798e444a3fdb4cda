// Turns the URLs of images and media into `require` calls. As in Vue 2, this works on a value's
// code, so every text here is what stands between the quotes of a string.
#include "vue2/parser.h"

#include "base/text.h"
#include "html/url.h"

static Str after_tilde(Str url) {
    return str_after(url, STR_STARTS(url, "~/") ? 2 : 1);
}

static bool names_module(Str url) {
    if (!STR_STARTS(url, "~")) return STR_STARTS(url, ".") || STR_STARTS(url, "@");
    const Str path = after_tilde(url);
    const Str scheme = STR("data:");
    const Str trimmed = text_trim_start(path);
    if (trimmed.length >= scheme.length &&
        str_equal_ignoring_case(str_slice(trimmed, 0, scheme.length), scheme))
        return false;
    return !STR_STARTS(path, "//") && !STR_STARTS(path, "http://") && !STR_STARTS(path, "https://");
}

static void add_url(Buffer *out, Str url) {
    if (!names_module(url)) {
        buffer_add(out, V2_JOIN(out->arena, STR("\""), url, STR("\"")));
        return;
    }
    const AssetUrl parts = url_split(out->arena, url);
    if (url.data[0] == '~') url = after_tilde(url);
    BUFFER_ADD(out, "require(\"");
    // Vue 2 spells a missing path so.
    if (parts.hash.length != 0) url = parts.path.length != 0 ? parts.path : STR("null");
    buffer_add(out, url);
    BUFFER_ADD(out, "\")");
    if (parts.hash.length == 0) return;
    BUFFER_ADD(out, " + \"");
    buffer_add(out, parts.hash);
    buffer_add_char(out, '"');
}

// Each run of spaces and of their escapes becomes one space.
static Str condense_escaped(Arena *arena, Str text) {
    Buffer out = buffer_new(arena, text.length);
    for (uint32_t i = 0; i < text.length; i++) {
        const bool is_escape = text.data[i] == '\\' && i + 1 < text.length &&
                               str_has_char(STR("tnfr"), text.data[i + 1]);
        i += is_escape;
        if (!is_escape && text.data[i] != ' ')
            buffer_add_char(&out, text.data[i]);
        else if (buffer_length(&out) == 0 || out.cursor[-1] != ' ')
            buffer_add_char(&out, ' ');
    }
    return text_trim(buffer_str(&out));
}

// Cuts off what precedes the separator. After the last piece, `rest` is no text.
static Str next_piece(Str *rest, char separator) {
    const Str all = *rest;
    const char *found = all.length != 0 ? memchr(all.data, separator, all.length) : NULL;
    *rest = found != NULL ? str_between(found + 1, str_end(all)) : (Str){0};
    return found != NULL ? str_between(all.data, found) : all;
}

static void add_candidates(Buffer *out, Str list) {
    while (list.data != NULL) {
        Str words = condense_escaped(out->arena, next_piece(&list, ','));
        add_url(out, next_piece(&words, ' '));
        const Str descriptor = next_piece(&words, ' ');
        if (descriptor.length == 0 && list.data == NULL) return;
        BUFFER_ADD(out, " + \"");
        if (descriptor.length != 0) buffer_add_char(out, ' ');
        buffer_add(out, descriptor);
        buffer_add(out, list.data != NULL ? STR(", \" + ") : STR("\""));
    }
}

// Returns whether the value is a string.
static bool rewrite(Arena *arena, V2Prop *prop, void (*add)(Buffer *, Str)) {
    const Str code = v2_code_text(arena, &prop->value);
    if (code.length < 2 || code.data[0] != '"' || code.data[code.length - 1] != '"') return false;
    Buffer out = buffer_new(arena, (size_t)code.length + 32);
    add(&out, str_slice(code, 1, code.length - 1));
    if (!str_equal(buffer_str(&out), code)) prop->value = v2_derived(&prop->value, v2_seal(&out));
    return true;
}

static void import_url(Arena *arena, V2Element *element, Str name) {
    FOR_EACH (V2Prop, prop, element->attrs.first)
        if (str_equal(prop->name, name) && rewrite(arena, prop, add_url)) return;
}

void v2_import_assets(Arena *arena, V2Element *element) {
    const TagId tag = element->info.id;
    if (tag == TAG_AUDIO || tag == TAG_VIDEO || tag == TAG_SOURCE || tag == TAG_IMG)
        import_url(arena, element, STR("src"));
    if (tag == TAG_VIDEO) import_url(arena, element, STR("poster"));
    if (tag == TAG_IMAGE || tag == TAG_USE) {
        import_url(arena, element, STR("xlink:href"));
        import_url(arena, element, STR("href"));
    }
    if (tag != TAG_SOURCE && tag != TAG_IMG) return;
    FOR_EACH (V2Prop, prop, element->attrs.first)
        if (STR_IS(prop->name, "srcset")) rewrite(arena, prop, add_candidates);
}
