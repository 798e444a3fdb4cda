#include "base/key_order.h"

#include <stdlib.h>

static bool is_array_index(Str key) {
    const Str too_large = STR("4294967295");
    if (key.length == 0 || key.length > too_large.length) return false;
    for (uint32_t i = 0; i < key.length; i++)
        if (!is_ascii_digit(key.data[i])) return false;
    if (key.length == too_large.length && memcmp(key.data, too_large.data, key.length) >= 0)
        return false;
    return key.length == 1 || key.data[0] != '0';
}

static int compare_indices(const void *left, const void *right) {
    const Str a = (*(TableEntry *const *)left)->key;
    const Str b = (*(TableEntry *const *)right)->key;
    return a.length != b.length ? (int)a.length - (int)b.length : memcmp(a.data, b.data, a.length);
}

void order_as_object(Arena *arena, Table *table) {
    VECTOR(TableEntry *) indices = {0};
    for (TableEntry **link = &table->first; *link != NULL;) {
        TableEntry *entry = *link;
        if (LIKELY(!is_array_index(entry->key))) {
            link = &entry->next;
            continue;
        }
        VECTOR_PUSH(arena, indices, entry);
        *link = entry->next;
    }
    if (indices.count == 0) return;
    qsort((void *)indices.items, indices.count, sizeof(TableEntry *), compare_indices);
    for (uint32_t i = indices.count; i-- > 0;) {
        indices.items[i]->next = table->first;
        table->first = indices.items[i];
    }
    FOR_EACH (TableEntry, entry, table->first) table->last = entry;
}
