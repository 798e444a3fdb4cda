// Small definitions that every part uses.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define COLD __attribute__((cold, noinline))
#define ALWAYS_INLINE static inline __attribute__((always_inline))
// Keeps a rarer path, and the registers it needs, out of a hot function.
#define OUT_OF_LINE static __attribute__((noinline))
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

#if defined(__SANITIZE_ADDRESS__)
#define CHECKS_ADDRESSES 1
#elif defined(__has_feature)
#define CHECKS_ADDRESSES __has_feature(address_sanitizer)
#else
#define CHECKS_ADDRESSES 0
#endif

// Walks a list that is linked through `next`.
#define FOR_EACH(Type, item, first)                                                                \
    for (Type *item = (first); (item) != NULL; (item) = (item)->next) // NOLINT(bugprone-macro-*)

ALWAYS_INLINE void *either(const void *preferred, const void *fallback) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): a conditional would become a branch
    return (void *)((uintptr_t)preferred | ((uintptr_t)fallback & -(uintptr_t)(preferred == NULL)));
}

// Where the next item of such a list is linked: in the `last` one, whose first member is `next`, or
// else at `head`. Whether a list is still empty is unpredictable, so this takes no branch.
#define NEXT_LINK(last, head) ((__typeof__(head))either(last, head))
#define ASSERT_NEXT_IS_FIRST(Type) _Static_assert(offsetof(Type, next) == 0, "NEXT_LINK needs it")

// Bytes [start, end) of a source.
typedef struct {
    uint32_t start;
    uint32_t end;
} Span;

// Past one of these comes an error whose code starts with "limit-".
enum {
    MAX_SOURCE_BYTES = 32 << 20,
    MAX_OUTPUT_BYTES = 256 << 20,
    MAX_NESTING = 256, // of elements, and of brackets
    MAX_CHAIN = 2000,  // of v-else-if branches, and of operators
    MAX_DIAGNOSTICS = 100,
};
