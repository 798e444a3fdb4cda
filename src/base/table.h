// A map from strings to values that remembers its insertion order. Most tables hold a handful of
// names, where a list beats hashing; one that grows past that gets a uthash index.
#pragma once

#include "base/arena.h"

typedef struct TableEntry {
    struct TableEntry *next;
    Str key;
    union {
        void *pointer;
        uintptr_t number;
    }; // starts as zero
} TableEntry;

// A zeroed table is empty.
typedef struct {
    TableEntry *first;
    TableEntry *last;
    struct TableIndex *index;
    uint64_t filter; // one bit per key, so that most misses cost no search
    uint32_t count;
} Table;

static inline uint64_t table_filter_bit(Str key) {
    if (key.length == 0) return 1;
    const uint32_t mixed = key.length * 9 + (uint8_t)key.data[key.length / 2];
    return (uint64_t)1 << (mixed & 63);
}

TableEntry *table_search(const Table *table, Str key);

static inline TableEntry *table_find(const Table *table, Str key) {
    return (table->filter & table_filter_bit(key)) != 0 ? table_search(table, key) : NULL;
}

// Finds the entry, or appends one. The key is borrowed.
TableEntry *table_add(Arena *arena, Table *table, Str key);
