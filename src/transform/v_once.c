#include "transform/structural.h"

bool enter_once(Transform *transform) {
    if (transform->in_once || transform->in_ssr) return false;
    transform->in_once = true;
    use_helper(transform, HELPER_SET_BLOCK_TRACKING);
    return true;
}

void exit_once(Transform *transform, Item *item) {
    // Vue never leaves a v-once on a v-else branch: nothing after it is cached either.
    if (item == NULL) return;
    transform->in_once = false;
    if (item->code != NULL) item->code = cache(transform, CACHE_ONCE, item->code);
}
