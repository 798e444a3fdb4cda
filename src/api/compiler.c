// The compiler object: it guards the pipeline against escapes, and turns what the pipeline leaves
// behind into a result.
#include "api/cache.h"
#include "compile.h"

#include <stdlib.h>

_Static_assert(VTC_MAX_INPUT_BYTES == MAX_SOURCE_BYTES, "vtc.h states the limit");

struct vtc_compiler {
    Unit unit;
    Job job;
    vtc_result result;
    Cache cache;
    vtc_options base;
    bool is_base_sound;
};

const char *vtc_version(void) {
    return VTC_VERSION;
}

const vtc_code *vtc_code_at(size_t index) {
    return index < CODE_COUNT ? code_info((Code)index) : NULL;
}

vtc_compiler *vtc_compiler_new(const vtc_options *base) {
    vtc_compiler *compiler = calloc(1, sizeof *compiler);
    if (compiler == NULL) return NULL;
    if (base != NULL) compiler->base = *base;
    compiler->is_base_sound = vtc_options_problem(base) == NULL;
    return compiler;
}

void vtc_compiler_free(vtc_compiler *compiler) {
    if (compiler == NULL) return;
    cache_clear(&compiler->cache);
    arena_free(&compiler->unit.arena);
    free(compiler);
}

void vtc_compiler_set_cache(vtc_compiler *compiler, size_t max_bytes) {
    cache_clear(&compiler->cache);
    compiler->cache.max_bytes = max_bytes;
}

// The input comes before the file that its <template src> names.
static bool goes_before(const Job *job, const Diagnostic *a, const Diagnostic *b) {
    return a->source != b->source ? a->source == job->source : a->span.start < b->span.start;
}

// Stable, so that of two at one place the cause comes first. There are at most a few hundred.
static void sort_diagnostics(const Job *job, Diagnostic **items, uint32_t count) {
    for (uint32_t i = 1; i < count; i++) {
        Diagnostic *moved = items[i];
        uint32_t at = i;
        for (; at > 0 && goes_before(job, moved, items[at - 1]); at--) items[at] = items[at - 1];
        items[at] = moved;
    }
}

// The check of a page's markup and the general warnings may both find fault with one tag.
static bool is_echo(const Diagnostic *previous, const Diagnostic *diagnostic) {
    return previous->code == CODE_PAGE_MISREAD && previous->span.start == diagnostic->span.start &&
           code_info(diagnostic->code)->severity == VTC_SEVERITY_WARNING;
}

static vtc_diagnostic publish_diagnostic(Arena *arena, const Diagnostic *diagnostic) {
    Source *source = diagnostic->source;
    const vtc_range range = source_range(arena, source, diagnostic->span);
    return (vtc_diagnostic){
        .severity = code_info(diagnostic->code)->severity,
        .code = code_info(diagnostic->code)->name,
        .message = diagnostic->message,
        .help = diagnostic->help,
        .file = source->name,
        .source = source->text.data,
        .source_length = source->text.length,
        .range = range,
        .note = diagnostic->note,
        .note_range =
            diagnostic->note != NULL ? source_range(arena, source, diagnostic->note_span) : range,
    };
}

static COLD void publish_diagnostics(vtc_compiler *compiler) {
    Unit *unit = &compiler->unit;
    Diagnostic **items = unit->diagnostics.items;
    sort_diagnostics(&compiler->job, items, unit->diagnostics.count);
    vtc_diagnostic *published = ARENA_ARRAY(&unit->arena, vtc_diagnostic, unit->diagnostics.count);
    size_t count = 0;
    for (uint32_t i = 0; i < unit->diagnostics.count; i++)
        if (i == 0 || !is_echo(items[i - 1], items[i]))
            published[count++] = publish_diagnostic(&unit->arena, items[i]);
    compiler->result.diagnostics = published;
    compiler->result.diagnostic_count = count;
    const bool has_none = items[0]->code == CODE_NO_TEMPLATE || items[0]->code == CODE_NO_MATCH;
    if (unit->error_count != 0)
        compiler->result.status = has_none && count == 1 ? VTC_NO_TEMPLATE : VTC_ERRORS;
}

static const vtc_result *publish(vtc_compiler *compiler) {
    const Job *job = &compiler->job;
    vtc_result *result = &compiler->result;
    *result =
        (vtc_result){.templates = job->templates.items, .template_count = job->templates.count};
    if (compiler->unit.diagnostics.count != 0) publish_diagnostics(compiler);
    if (result->status == VTC_OK) {
        result->code = job->code.data;
        result->code_length = job->code.length;
        result->map = job->map.data;
        result->map_length = job->map.length;
    }
    return result;
}

static const vtc_result *run_cached(vtc_compiler *compiler) {
    Job *job = &compiler->job;
    const Str key = cache_key(&compiler->unit.arena, job->input, compiler->unit.options);
    const vtc_result *result = cache_find(&compiler->cache, key);
    if (result != NULL) return result;
    run_pipeline(job);
    result = publish(compiler);
    if (result->diagnostic_count == 0 && compiler->unit.source == job->source)
        cache_store(&compiler->cache, key, result);
    return result;
}

static const vtc_result *bare_status(vtc_compiler *compiler, vtc_status status) {
    compiler->result = (vtc_result){.status = status};
    return &compiler->result;
}

static COLD void report_too_large(Unit *unit) {
    with_help(unit,
              report(unit, CODE_LIMIT_OUTPUT_SIZE, (Span){0, 0},
                     "the output would be larger than %d MiB", MAX_OUTPUT_BYTES >> 20),
              "split the template into smaller components");
}

// Publishing allocates too, so it may come back here with ESCAPE_OUT_OF_MEMORY.
static const vtc_result *run_guarded(vtc_compiler *compiler) {
    Unit *unit = &compiler->unit;
    switch (setjmp(unit->arena.escape)) {
    case ESCAPE_NONE:
        if (compiler->cache.max_bytes != 0 && compiler->job.task == TASK_COMPILE &&
            compiler->job.input->length <= MAX_SOURCE_BYTES)
            return run_cached(compiler);
        run_pipeline(&compiler->job);
        return publish(compiler);
    case ESCAPE_TOO_LARGE:
        if (unit->source == NULL) break;
        report_too_large(unit);
        return publish(compiler);
    case ESCAPE_REPORTED: return publish(compiler);
    default: break;
    }
    return bare_status(compiler, VTC_OUT_OF_MEMORY);
}

static const vtc_result *run(vtc_compiler *compiler, Task task, const vtc_input *input,
                             const vtc_options *options) {
    if (options != NULL ? vtc_options_problem(options) != NULL : !compiler->is_base_sound)
        return bare_status(compiler, VTC_BAD_OPTIONS);
    unit_begin(&compiler->unit, options != NULL ? options : &compiler->base);
    compiler->job = (Job){.unit = &compiler->unit, .task = task, .input = input};
    return run_guarded(compiler);
}

const vtc_result *vtc_compile(vtc_compiler *compiler, const vtc_input *input,
                              const vtc_options *options) {
    return run(compiler, TASK_COMPILE, input, options);
}

const vtc_result *vtc_check(vtc_compiler *compiler, const vtc_input *input,
                            const vtc_options *options) {
    return run(compiler, TASK_CHECK, input, options);
}

const vtc_result *vtc_ast(vtc_compiler *compiler, const vtc_input *input,
                          const vtc_options *options) {
    return run(compiler, TASK_AST, input, options);
}
