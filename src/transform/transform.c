#include "transform/transform.h"

#include "parse/parse.h"

void transform_begin(Transform *transform, Unit *unit, const Component *component,
                     const Preset *preset, Render *render) {
    const vtc_options *options = unit->options;
    const bool in_ssr = !preset->makes_vnodes;
    const bool has_prefixes = options_add_prefixes(options);
    *render = (Render){.is_server = in_ssr, .has_prefixes = has_prefixes};
    *transform = (Transform){
        .unit = unit,
        .arena = &unit->arena,
        .component = component,
        .preset = preset,
        .render = render,
        .helpers = &render->helpers,
        .is_dev = options->dev,
        .has_prefixes = has_prefixes,
        .caches_handlers = has_prefixes && !in_ssr && !options->no_cache_handlers,
        .hoists_static = !in_ssr && !options->no_hoist_static,
        .in_ssr = in_ssr,
        .outermost_local = NO_LOCAL,
    };
}

Gen *hoist(Transform *transform, Gen *value) {
    VECTOR_PUSH(transform->arena, transform->render->hoists, value);
    return gen_number(transform->arena, GEN_HOISTED, transform->render->hoists.count);
}

Gen *cache(Transform *transform, CacheKind kind, Gen *value) {
    GenCache *node = ARENA_ARRAY(transform->arena, GenCache, 1);
    *node = (GenCache){
        {GEN_CACHE, FORM_STRUCTURE, DYNAMIC, HELPER_NONE}, kind, transform->cache_size++, value};
    return GEN(node);
}

void doubt(Transform *transform, Span span, const char *message, const char *help) {
    Doubt *first = &transform->render->doubt;
    if (first->message == NULL || first->is_curable) *first = (Doubt){message, help, span, false};
}
