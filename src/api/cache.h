// Remembers results within a budget of bytes, and forgets the least recently used first. It is only
// an aid: where memory runs out, a result is not kept.
#pragma once

#include "base/arena.h"
#include "vtc.h"

typedef struct CacheEntry CacheEntry;

// A zeroed cache is off.
typedef struct {
    CacheEntry *index;
    CacheEntry *by_age; // the least recently used first
    size_t bytes;
    size_t max_bytes;
} Cache;

// Everything that a result depends on.
Str cache_key(Arena *arena, const vtc_input *input, const vtc_options *options);

const vtc_result *cache_find(Cache *cache, Str key);

// Copies the key, which is not in the cache, and the result, which has no diagnostics.
void cache_store(Cache *cache, Str key, const vtc_result *result);

void cache_clear(Cache *cache);
