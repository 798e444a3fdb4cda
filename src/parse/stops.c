#include "parse/stops.h"

enum { BLOCK_BYTES = 64 };

Stops find_stops(Arena *arena, Str text) {
    const size_t last = text.length / BLOCK_BYTES;
    const size_t blocks = last + 2; // a load may start in the last
    uint64_t *words = ARENA_ARRAY(arena, uint64_t, STOP_KIND_COUNT * blocks);
    for (size_t block = 0; block <= last; block++) {
        uint64_t found[STOP_KIND_COUNT] = {0};
#pragma GCC unroll 4
        for (int at = 0; at < BLOCK_BYTES; at += SCAN_WIDTH) {
            const Bytes bytes = scan_load(text.data + block * BLOCK_BYTES + at);
            const ByteTest space = is_space_byte(bytes);
            const ByteTest quote = bytes == '"';
            const ByteTest in_name =
                space | quote | ((bytes | 8) == '/') | is_in_range(bytes, '<', '>');
            found[STOP_AFTER_SPACES] |= (uint64_t)scan_mask(space) << at;
            found[STOP_IN_NAME] |= (uint64_t)scan_mask(in_name) << at;
            found[STOP_IN_VALUE] |= (uint64_t)scan_mask(quote | (bytes == '&')) << at;
        }
        found[STOP_AFTER_SPACES] = ~found[STOP_AFTER_SPACES];
        for (size_t kind = 0; kind < STOP_KIND_COUNT; kind++)
            words[kind * blocks + block] = little_endian(found[kind]);
    }
    Stops stops = {.start = text.data};
    for (size_t kind = 0; kind < STOP_KIND_COUNT; kind++) {
        uint64_t *own = words + kind * blocks;
        own[last] |= little_endian((uint64_t)1 << text.length % BLOCK_BYTES);
        own[last + 1] = 0;
        stops.bits[kind] = (const uint8_t *)own;
    }
    return stops;
}
