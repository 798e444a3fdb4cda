// Linked into a copy of the command with --wrap. The allocation whose number is in
// $VTC_FAILING_ALLOCATION fails.
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>

static bool should_fail(void) {
    static atomic_long count;
    const char *failing = getenv("VTC_FAILING_ALLOCATION");
    return failing != NULL && ++count == strtol(failing, NULL, 10);
}

// NOLINTBEGIN(bugprone-macro-parentheses, bugprone-reserved-identifier)
#define WRAP(name, parameters, arguments)                                                          \
    void *__real_##name parameters;                                                                \
    void *__wrap_##name parameters;                                                                \
    void *__wrap_##name parameters {                                                               \
        return should_fail() ? NULL : __real_##name arguments;                                     \
    }

WRAP(malloc, (size_t size), (size))
WRAP(calloc, (size_t count, size_t size), (count, size))
WRAP(realloc, (void *memory, size_t size), (memory, size))
WRAP(strdup, (const char *string), (string))
// NOLINTEND(bugprone-macro-parentheses, bugprone-reserved-identifier)
