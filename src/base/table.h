// A map from strings to values that remembers its insertion order. Most tables hold a handful of
// names, where a list beats hashing; one that grows past that gets a uthash index.
#pragma once

#include "base/arena.h"
#include "base/filter.h"

typedef struct TableEntry {
    struct TableEntry *next;
    Str key;
    NameFilter bits;
    union {
        void *pointer;
        uintptr_t number;
    }; // starts as zero
} TableEntry;
ASSERT_NEXT_IS_FIRST(TableEntry);

// A zeroed table is empty.
typedef struct {
    TableEntry *first;
    TableEntry *last;
    struct TableIndex *index;
    NameFilter filter;
    uint32_t count;
} Table;

TableEntry *table_search(const Table *table, Str key, NameFilter bits);

static inline TableEntry *table_find(const Table *table, Str key) {
    const NameFilter bits = name_bits(key);
    return filter_may_hold(table->filter, bits) ? table_search(table, key, bits) : NULL;
}

// Finds the entry, or appends one. The key is borrowed.
TableEntry *table_add(Arena *arena, Table *table, Str key);
