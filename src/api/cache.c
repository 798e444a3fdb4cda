#include "api/cache.h"

#include "base/buffer.h"

#include <stdlib.h>

#define HASH_NONFATAL_OOM 1
#include <uthash.h>
#include <utlist.h>

// One allocation holds the entry, its templates, and then all its text.
struct CacheEntry {
    UT_hash_handle hh;
    CacheEntry *prev;
    CacheEntry *next;
    size_t size;
    vtc_result result;
    vtc_template templates[];
};

#define ADD_VALUE(key, value) buffer_add(key, (Str){(const char *)&(value), sizeof(value)})

static void add_string(Buffer *key, const char *text) {
    buffer_add_char(key, (char)(text != NULL));
    if (text != NULL) buffer_add(key, (Str){text, (uint32_t)strlen(text) + 1});
}

static void add_strings(Buffer *key, vtc_strings strings) {
    ADD_VALUE(key, strings.count);
    for (size_t i = 0; i < strings.count; i++) add_string(key, strings.items[i]);
}

static void add_options(Buffer *key, const vtc_options *options) {
    const uint8_t choices[] = {
        (uint8_t)options->target,
        (uint8_t)options->mode,
        (uint8_t)options->whitespace,
        options->ssr,
        options->dev,
        options->comments,
        options->prefix_identifiers,
        options->no_hoist_static,
        options->no_cache_handlers,
        options->no_asset_urls,
        options->source_map,
    };
    ADD_VALUE(key, choices);
    add_string(key, options->delimiter_open);
    add_string(key, options->delimiter_close);
    add_string(key, options->scope_id);
    add_string(key, options->runtime_module);
    add_string(key, options->global_name);
    add_strings(key, options->custom_elements);
    add_strings(key, options->select);
    add_strings(key, options->strip_attributes);
    add_strings(key, options->allow);
    ADD_VALUE(key, options->transforms.count);
    for (size_t i = 0; i < options->transforms.count; i++) {
        const vtc_transform *transform = &options->transforms.items[i];
        add_string(key, transform->directive);
        ADD_VALUE(key, transform->run);
        ADD_VALUE(key, transform->data);
    }
}

static void add_bindings(Buffer *key, const vtc_bindings *bindings) {
    buffer_add_char(key, (char)(bindings != NULL));
    if (bindings == NULL) return;
    ADD_VALUE(key, bindings->options_api);
    ADD_VALUE(key, bindings->count);
    for (size_t i = 0; i < bindings->count; i++) {
        add_string(key, bindings->items[i].name);
        ADD_VALUE(key, bindings->items[i].kind);
        add_string(key, bindings->items[i].prop);
    }
}

Str cache_key(Arena *arena, const vtc_input *input, const vtc_options *options) {
    Buffer key = buffer_new(arena, input->length + 256);
    add_options(&key, options);
    add_bindings(&key, input->bindings);
    add_string(&key, input->name);
    add_string(&key, input->scope_path);
    add_string(&key, input->template_name);
    add_string(&key, input->map_source);
    buffer_add(&key, (Str){input->text, (uint32_t)input->length});
    return buffer_str(&key);
}

const vtc_result *cache_find(Cache *cache, Str key) {
    CacheEntry *entry = NULL;
    HASH_FIND(hh, cache->index, key.data, key.length, entry);
    if (entry == NULL) return NULL;
    DL_DELETE(cache->by_age, entry);
    DL_APPEND(cache->by_age, entry);
    return &entry->result;
}

static void forget_oldest(Cache *cache) {
    CacheEntry *entry = cache->by_age;
    // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): the index holds what the list does
    HASH_DELETE(hh, cache->index, entry);
    DL_DELETE(cache->by_age, entry);
    cache->bytes -= entry->size;
    free(entry);
}

static const char *keep(char **cursor, const char *text, size_t length) {
    if (text == NULL) return NULL;
    char *copy = memcpy(*cursor, text, length);
    copy[length] = '\0';
    *cursor += length + 1;
    return copy;
}

static size_t entry_size(Str key, const vtc_result *result) {
    size_t size = sizeof(CacheEntry) + key.length + result->code_length + result->map_length + 3;
    for (size_t i = 0; i < result->template_count; i++)
        size += sizeof(vtc_template) + strlen(result->templates[i].name) + 1;
    return size;
}

// Returns the entry's copy of the key.
static const char *fill(CacheEntry *entry, Str key, const vtc_result *result) {
    char *cursor = (char *)(entry->templates + result->template_count);
    entry->result = *result;
    entry->result.from_cache = true;
    entry->result.code = keep(&cursor, result->code, result->code_length);
    entry->result.map = keep(&cursor, result->map, result->map_length);
    entry->result.templates = entry->templates;
    for (size_t i = 0; i < result->template_count; i++) {
        const vtc_template *template = &result->templates[i];
        entry->templates[i] =
            (vtc_template){keep(&cursor, template->name, strlen(template->name)), template->range};
    }
    return keep(&cursor, key.data, key.length);
}

void cache_store(Cache *cache, Str key, const vtc_result *result) {
    const size_t size = entry_size(key, result);
    if (size > cache->max_bytes) return;
    while (cache->by_age != NULL && cache->bytes > cache->max_bytes - size) forget_oldest(cache);
    CacheEntry *entry = malloc(size);
    if (entry == NULL) return;
    entry->size = size;
    const char *kept_key = fill(entry, key, result);
    HASH_ADD_KEYPTR(hh, cache->index, kept_key, key.length, entry);
    if (entry->hh.tbl == NULL) {
        free(entry);
        return;
    }
    DL_APPEND(cache->by_age, entry);
    cache->bytes += size;
}

void cache_clear(Cache *cache) {
    while (cache->by_age != NULL) forget_oldest(cache);
}
