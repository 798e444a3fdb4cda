// uthash, ending the command as bytes.h does when memory runs out.
#pragma once

#include "bytes.h"

#define uthash_fatal(message) out_of_memory()
#include <uthash.h>

// Empties `table`, and hands each of its items to `release`, which may free it.
#define HASH_RELEASE_ALL(table, release)                                                           \
    do {                                                                                           \
        void *item = (table);                                                                      \
        const ptrdiff_t handle_at = item == NULL ? 0 : (table)->hh.tbl->hho;                       \
        HASH_CLEAR(hh, table);                                                                     \
        for (void *next = NULL; item != NULL; item = next) {                                       \
            next = ((UT_hash_handle *)((char *)item + handle_at))->next;                           \
            (release)(item);                                                                       \
        }                                                                                          \
    } while (0)
