#include "job.h"

#include "escape.h"
#include "io.h"
#include "paths.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void outcome_free(Outcome *outcome) {
    findings_free(&outcome->findings);
    text_free(&outcome->code);
    text_free(&outcome->map);
    for (size_t i = 0; i < outcome->definition_count; i++) free(outcome->definitions[i].name);
    free(outcome->definitions);
    for (size_t i = 0; i < outcome->dependency_count; i++) free(outcome->dependencies[i].path);
    free(outcome->dependencies);
}

void worker_init(Worker *worker, Conflicts *conflicts) {
    *worker = (Worker){.settings = conflicts->settings,
                       .compiler = vtc_compiler_new(&conflicts->settings->compiler),
                       .writer = {.conflicts = conflicts}};
    if (worker->compiler == NULL) out_of_memory();
}

void worker_free(Worker *worker) {
    vtc_compiler_free(worker->compiler);
    writer_free(&worker->writer);
    Text *const texts[] = {
        &worker->source,     &worker->included_source, &worker->included_path, &worker->output_path,
        &worker->scope_path, &worker->template_name,   &worker->map_source,    &worker->root};
    for (size_t i = 0; i < LENGTH_OF(texts); i++) text_free(texts[i]);
}

static int read_dependency(Worker *worker, const char *path, Text *contents) {
    if (worker->settings->watch) {
        Dependency dependency = {.path = copy_string(path)};
        stat(path, &dependency.status);
        APPEND(worker->outcome->dependencies, worker->outcome->dependency_count, dependency);
    }
    return read_path(path, contents);
}

static int read_included(void *data, const char *from, const char *path, vtc_file *file) {
    Worker *worker = data;
    Text *name = &worker->included_path;
    text_truncate(name, 0);
    text_add_bytes(name, from, path[0] == '/' ? 0 : path_folder_length(from));
    text_add(name, path_without_leading_dots(path));
    struct stat status;
    if (stat(name->data, &status) == 0) conflicts_add_input(worker->writer.conflicts, &status);
    const int error = read_dependency(worker, name->data, &worker->included_source);
    path_normalize(name);
    *file = (vtc_file){name->data, worker->included_source.data, worker->included_source.length};
    return error;
}

bool job_read(Worker *worker, const Input *input, Outcome *outcome) {
    worker->outcome = outcome;
    int error = input->error;
    if (error == 0)
        error = input->is_stdin ? read_descriptor(STDIN_FILENO, &worker->source)
                                : read_dependency(worker, input->path, &worker->source);
    if (error != 0)
        findings_add_trouble(&outcome->findings, worker->settings, TROUBLE_READ, input->path,
                             "cannot read %s: %s", input->path, strerror(error));
    return error == 0;
}

// The input's path from the working folder. What lies below the argument is plain already.
static const char *scope_path(Worker *worker, const Input *input) {
    Text *root = &worker->root;
    if (input->name_at == 0) return input->path;
    if (root->length != input->name_at || memcmp(root->data, input->path, root->length) != 0) {
        text_truncate(root, 0);
        text_add_bytes(root, input->path, input->name_at);
        path_from_working_folder(&worker->scope_path, root->data);
        worker->scope_root_length = worker->scope_path.length;
    }
    text_truncate(&worker->scope_path, worker->scope_root_length);
    text_add(&worker->scope_path, input->path + input->name_at);
    return worker->scope_path.data;
}

static const char *template_name(Worker *worker, const Input *input) {
    const char *name =
        input->is_stdin && !worker->settings->stdin_name ? "stdin" : input->path + input->name_at;
    text_truncate(&worker->template_name, 0);
    text_add_bytes(&worker->template_name, name, (size_t)(path_extension(name) - name));
    return worker->template_name.data;
}

static const char *map_source(Worker *worker, const Input *input, const char *output_path) {
    Text relative = {0};
    path_relative(&relative, worker->settings->writes_stream ? "-" : output_path, input->path);
    // It is resolved as a URL; all other characters may stand as they are.
    text_truncate(&worker->map_source, 0);
    escape_percent(&worker->map_source, relative.data, "%#?:\\");
    text_free(&relative);
    return worker->map_source.data;
}

static const vtc_result *call_library(const Worker *worker, const vtc_input *input) {
    const Settings *settings = worker->settings;
    if (settings->command == COMMAND_AST) return vtc_ast(worker->compiler, input, NULL);
    // A production build looks for no warnings, and so could not be denied any.
    if (settings->command == COMMAND_CHECK ||
        (settings->deny_warnings && !settings->compiler.dev)) {
        const vtc_result *result = vtc_check(worker->compiler, input, NULL);
        if (settings->command == COMMAND_CHECK || result->diagnostic_count != 0) return result;
    }
    return vtc_compile(worker->compiler, input, NULL);
}

static void keep_for_script(Outcome *outcome, const vtc_result *result) {
    text_add_bytes(&outcome->code, result->code, result->code_length);
    if (result->map != NULL) text_add_bytes(&outcome->map, result->map, result->map_length);
    for (size_t i = 0; i < result->template_count; i++) {
        const vtc_template *template = &result->templates[i];
        const Definition definition = {copy_string(template->name), template->range};
        APPEND(outcome->definitions, outcome->definition_count, definition);
    }
}

static void deliver(Worker *worker, const vtc_result *result, const char *output_path) {
    const Settings *settings = worker->settings;
    Findings *findings = &worker->outcome->findings;
    if (settings->joins_results) {
        keep_for_script(worker->outcome, result);
    } else if (output_path != NULL) {
        const Product product = {result->code, result->code_length, result->map,
                                 result->map_length};
        emit(&worker->writer, output_path, &product, findings);
    }
}

void job_finish(Worker *worker, const Input *input) {
    const Settings *settings = worker->settings;
    Outcome *outcome = worker->outcome;
    if (settings->out_dir != NULL) out_dir_path(&worker->output_path, settings, input);
    const char *output_path = settings->out_dir ? worker->output_path.data : settings->output;
    const char *rival = conflicts_rival(worker->writer.conflicts, input);
    outcome->has_rival = rival != NULL;
    if (rival != NULL) {
        findings_add_trouble(&outcome->findings, settings, TROUBLE_COLLISION, input->path,
                             "%s and %s would both be written to %s", input->path, rival,
                             output_path);
        return;
    }
    const vtc_input source = {
        .name = input->path,
        .text = worker->source.data,
        .length = worker->source.length,
        .scope_path = scope_path(worker, input),
        .template_name =
            settings->compiler.mode == VTC_MODE_SCRIPT ? template_name(worker, input) : NULL,
        .map_source = settings->map != MAP_NONE ? map_source(worker, input, output_path) : NULL,
        .read_file = read_included,
        .read_file_data = worker,
    };
    const vtc_result *result = call_library(worker, &source);
    if (result->status == VTC_OUT_OF_MEMORY) out_of_memory();
    if (result->status == VTC_NO_TEMPLATE) {
        const bool is_selecting = settings->compiler.select.count != 0;
        outcome->is_passed_over =
            input->in_folder || (settings->command == COMMAND_CHECK && !is_selecting);
        if (outcome->is_passed_over && !is_selecting) return;
    }
    for (size_t i = 0; i < result->diagnostic_count; i++)
        findings_add(&outcome->findings, settings, &result->diagnostics[i]);
    if (!findings_are_fatal(&outcome->findings, settings)) deliver(worker, result, output_path);
}
