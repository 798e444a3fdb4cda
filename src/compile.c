// An input holds templates: one if it is bare or a .vue file, any number if it is a page. Each is
// parsed, edited by the caller's transforms, checked, and turned into code.
#include "compile.h"

#include "api/bindings.h"
#include "api/edit.h"
#include "dump/dump.h"
#include "lint/lint.h"
#include "page/page.h"
#include "parse/parse.h"
#include "script/script.h"
#include "sfc/sfc.h"
#include "vue2/vue2.h"
#include "vue3/vue3.h"

// Room for most outputs at once; pages that are not written to cost nothing.
enum { FIRST_OUTPUT_BYTES = 8 << 10, OUTPUT_BYTES_PER_SOURCE_BYTE = 3 };

typedef struct {
    Job *job;
    Unit *unit;
    Component component;
    Buffer code;
    SourceMap *map; // or NULL
    Str map_path;
    bool makes_code;
    bool makes_script;
} Pipeline;

typedef struct {
    Span span;
    Element *root; // where it has been parsed already
    bool is_block;
    Str name; // in script mode; none for the input's own
    Span name_span;
} Template;

// Whether the markup came out as its author meant it, whatever is wrong inside its expressions.
// If not, later stages would only report consequences.
static bool is_tree_sound(const Unit *unit, uint32_t first_diagnostic) {
    for (uint32_t i = first_diagnostic; i < unit->diagnostics.count; i++) {
        const Code code = unit->diagnostics.items[i]->code;
        if (code >= CODE_MISSING_END_TAG && code <= CODE_DUPLICATE_ATTRIBUTE) return false;
    }
    return true;
}

static void compile_vue3(Pipeline *pipeline, const Template *template) {
    Unit *unit = pipeline->unit;
    const uint32_t earlier = template->root != NULL ? 0 : unit->diagnostics.count;
    Element *root = template->root != NULL ? template->root : parse_template(unit, template->span);
    if (pipeline->job->task == TASK_AST) {
        dump_template(unit, root, &pipeline->code);
        return;
    }
    if (!is_tree_sound(unit, earlier)) return;
    edit_template(unit, root);
    if (unit->wants_warnings) lint_template(unit, root, &pipeline->component);
    if (pipeline->job->task == TASK_CHECK) vue3_check(unit, root, &pipeline->component);
    if (pipeline->makes_code)
        vue3_generate(unit, root, &pipeline->component, &pipeline->code, pipeline->map);
}

static void compile_vue2(Pipeline *pipeline, const Template *template) {
    const Vue2Template place = {template->span, template->is_block};
    if (pipeline->job->task == TASK_AST)
        vue2_dump(pipeline->unit, place, &pipeline->code);
    else
        vue2_generate(pipeline->unit, place, &pipeline->component,
                      pipeline->makes_code ? &pipeline->code : NULL);
}

static Str input_template_name(const Job *job) {
    if (job->input->template_name != NULL) return str_from(job->input->template_name);
    const char *name = job->source->name;
    const char *dot = strrchr(name, '.');
    return dot != NULL && strchr(dot, '/') == NULL ? str_between(name, dot) : str_from(name);
}

static void open_script_entry(Pipeline *pipeline, const Template *template) {
    Job *job = pipeline->job;
    Arena *arena = &pipeline->unit->arena;
    const Str name = template->name.data != NULL ? template->name : input_template_name(job);
    const vtc_template entry = {arena_copy(arena, name).data,
                                source_range(arena, job->source, template->name_span)};
    VECTOR_PUSH(arena, job->templates, entry);
    script_open_template(pipeline->unit, name, &pipeline->code);
}

static void compile_template(Pipeline *pipeline, const Template *template) {
    if (pipeline->makes_script) open_script_entry(pipeline, template);
    if (pipeline->unit->options->target == VTC_TARGET_VUE2)
        compile_vue2(pipeline, template);
    else
        compile_vue3(pipeline, template);
    if (pipeline->makes_script) script_close_template(pipeline->unit, &pipeline->code);
}

static void compile_sfc(Pipeline *pipeline) {
    Unit *unit = pipeline->unit;
    const vtc_input *input = pipeline->job->input;
    const Sfc sfc = sfc_split(unit);
    if (!sfc_require_template(unit, &sfc)) return;
    sfc_describe(unit, &sfc, input, &pipeline->component);
    Template template = {sfc.template->content, sfc.root, .is_block = true};
    if (block_value(sfc.template, STR("src")).length != 0) {
        if (!sfc_open_template_src(unit, &sfc, input, &pipeline->component, &pipeline->map_path))
            return;
        template = (Template){.span = {0, unit->source->text.length}};
    }
    compile_template(pipeline, &template);
    if (pipeline->job->task == TASK_AST)
        sfc_dump(unit, pipeline->job->source, &sfc, &pipeline->component, &pipeline->code);
}

static void compile_page(Pipeline *pipeline) {
    const bool takes_several = pipeline->makes_script || pipeline->job->task == TASK_CHECK;
    const PageTemplates selected = page_select(pipeline->unit, takes_several);
    for (uint32_t i = 0; i < selected.count; i++) {
        const PageTemplate *found = &selected.items[i];
        const Template template = {found->span, .name = found->id, .name_span = found->id_span};
        if (!found->has_errors) compile_template(pipeline, &template);
    }
}

static Str terminate(Buffer *buffer) {
    buffer_add_char(buffer, '\0');
    return (Str){buffer->data, buffer_length(buffer) - 1};
}

static void finish(Pipeline *pipeline) {
    Unit *unit = pipeline->unit;
    Job *job = pipeline->job;
    if (pipeline->makes_script) script_make_inlinable(unit, &pipeline->code, pipeline->map);
    if (job->task == TASK_CHECK) {
        job->code = STR("");
        return;
    }
    buffer_add_char(&pipeline->code, '\n');
    job->code = terminate(&pipeline->code);
    if (pipeline->map == NULL) return;
    Buffer json = buffer_new(&unit->arena, 2 * (size_t)unit->source->text.length + 256);
    source_map_write(pipeline->map, job->code, unit->source, pipeline->map_path, &json);
    job->map = terminate(&json);
}

static bool is_sfc_name(Str name) {
    return name.length >= 4 &&
           str_equal_ignoring_case(str_after(name, name.length - 4), STR(".vue"));
}

void run_pipeline(Job *job) {
    Unit *unit = job->unit;
    const vtc_options *options = unit->options;
    const vtc_input *input = job->input;
    const Str name = input->name != NULL ? str_from(input->name) : STR("<input>");
    unit->wants_warnings = job->task == TASK_CHECK || (job->task == TASK_COMPILE && options->dev);
    unit_open(unit, name.data, input->text, input->length);
    job->source = unit->source;

    SourceMap map = {0};
    const bool makes_script = options->mode == VTC_MODE_SCRIPT && job->task != TASK_AST;
    Pipeline pipeline = {
        .job = job,
        .unit = unit,
        .component.file_name = name.data,
        .code =
            buffer_new(&unit->arena, FIRST_OUTPUT_BYTES + OUTPUT_BYTES_PER_SOURCE_BYTE *
                                                              (size_t)unit->source->text.length),
        .map = options->source_map && job->task == TASK_COMPILE ? &map : NULL,
        .map_path = input->map_source != NULL ? str_from(input->map_source) : name,
        // Only the finished script shows whether it can stand in a <script> element.
        .makes_code = job->task == TASK_COMPILE || makes_script,
        .makes_script = makes_script,
    };
    if (input->bindings != NULL) take_bindings(unit, input->bindings, &pipeline.component);
    if (makes_script) script_begin(unit, &pipeline.code);

    unit->is_sfc = is_sfc_name(name);
    if (unit->is_sfc) {
        compile_sfc(&pipeline);
    } else {
        pipeline.component.has_slotted = true; // no style says otherwise
        if (options->scope_id != NULL) pipeline.component.scope_id = str_from(options->scope_id);
        if (options->select.count != 0) {
            compile_page(&pipeline);
        } else {
            page_suggest_select(unit);
            compile_template(&pipeline, &(Template){.span = {0, unit->source->text.length}});
        }
    }
    if (unit->error_count == 0) finish(&pipeline);
}
