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
    uint32_t count;
} Table;

TableEntry *table_find(const Table *table, Str key);

// Finds the entry, or appends one. The key is borrowed.
TableEntry *table_add(Arena *arena, Table *table, Str key);
