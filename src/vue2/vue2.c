#include "vue2/vue2.h"

#include "vue2/generate.h"
#include "vue2/optimize.h"
#include "vue2/parser.h"
#include "vue2/validate.h"
#include "vue2/warnings.h"

void vue2_generate(Unit *unit, Vue2Template template, const Component *component, Buffer *code) {
    const V2ParseOptions options = {.imports_assets = component->imports_assets,
                                    .strips_attributes = true};
    V2Element *root = v2_parse(unit, template, options);
    if (root != NULL && !unit->options->no_hoist_static) v2_optimize(root);
    const V2Output output = v2_generate(unit, root, component);
    if (root != NULL) v2_validate(unit, root);
    if (root != NULL && unit->wants_warnings) v2_warn(unit, root, component);
    if (code != NULL && unit->error_count == 0) v2_write_code(unit->options, output, code);
}
