#include "base/table.h"

#define uthash_malloc(size) arena_alloc(arena, size)
#define uthash_free(memory, size) ((void)0)
#define uthash_fatal(message) ((void)0)
#define HASH_KEYCMP(a, b, size) (!str_equal((Str){a, size}, (Str){b, size}))
#include <uthash.h>

enum { LONGEST_LIST = 32 };

typedef struct TableIndex {
    TableEntry *entry;
    UT_hash_handle hh;
} TableIndex;

static TableEntry *find_indexed(TableIndex *index, Str key) {
    TableIndex *found = NULL;
    HASH_FIND(hh, index, key.data, key.length, found);
    return found != NULL ? found->entry : NULL;
}

static void add_to_index(Arena *arena, Table *table, TableEntry *entry) {
    TableIndex *item = ARENA_ARRAY(arena, TableIndex, 1);
    item->entry = entry;
    HASH_ADD_KEYPTR(hh, table->index, entry->key.data, entry->key.length, item);
}

TableEntry *table_search(const Table *table, Str key, NameFilter bits) {
    if (table->index != NULL) return find_indexed(table->index, key);
    FOR_EACH (TableEntry, entry, table->first)
        if (entry->bits == bits && str_equal(entry->key, key)) return entry;
    return NULL;
}

TableEntry *table_add(Arena *arena, Table *table, Str key) {
    const NameFilter bits = name_bits(key);
    TableEntry *entry =
        filter_may_hold(table->filter, bits) ? table_search(table, key, bits) : NULL;
    if (entry != NULL) return entry;
    entry = ARENA_ARRAY(arena, TableEntry, 1);
    *entry = (TableEntry){.key = key, .bits = bits};
    *NEXT_LINK(table->last, &table->first) = entry;
    table->last = entry;
    table->filter |= bits;
    table->count++;
    if (table->index != NULL) {
        add_to_index(arena, table, entry);
    } else if (table->count > LONGEST_LIST) {
        FOR_EACH (TableEntry, each, table->first) add_to_index(arena, table, each);
    }
    return entry;
}
