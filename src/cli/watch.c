// Every input keeps its last outcome. A change to a file that an outcome depends on makes it stale;
// a change that may add or remove inputs makes for a new search. Each round redoes the stale inputs
// and then reports on all, so that its report is the whole present state.
#include "watch.h"

#include "batch.h"
#include "hash.h"
#include "io.h"
#include "paths.h"
#include "platform.h"
#include "report.h"
#include "triggers.h"

#include <errno.h>
#include <unistd.h>

enum {
    QUIET_MS = 3,             // the steps of one save come closer together than this
    REMOVAL_MS = 100,         // how long a file may be away while its editor replaces it
    LONGEST_WAIT_MS = 30,     // for quiet, so that a busy folder delays nothing further
    MAX_CHANGES_MATCHED = 64, // past this many, as in a checkout, one search finds them faster
};

typedef struct Entry Entry;
struct Entry {
    Input input;
    Outcome outcome;
    Triggers triggers;
    bool is_stale;
    UT_hash_handle hh; // by path; the table's order is that of the search
};

typedef struct {
    const Settings *settings;
    Worker *worker;
    Watcher watcher;
    Entry *entries;
    Entry *next_to_run;
    Entry *next_to_deliver;
    Progress progress;
    size_t change_count; // since the last round
    bool needs_search;
    bool doubts_triggers; // folders have moved, or changes were not matched
    bool has_news;
} Watch;

static void make_stale(Watch *watch, Entry *entry) {
    entry->is_stale = watch->has_news = true;
}

static void note_change(void *data, ChangeKind kind, int folder, const char *name) {
    Watch *watch = data;
    if (watch->change_count++ >= MAX_CHANGES_MATCHED) kind = CHANGE_ANY;
    bool is_known = false;
    for (Entry *entry = watch->entries; entry != NULL && kind != CHANGE_ANY;
         entry = entry->hh.next) {
        if (!triggers_match(&entry->triggers, folder, name)) continue;
        make_stale(watch, entry);
        is_known |= strcmp(path_name(entry->input.path), name) == 0;
    }
    watch->doubts_triggers |= kind != CHANGE_FILE;
    watch->needs_search |= kind != CHANGE_FILE || (!is_known && walk_takes_file(name));
}

static bool has_missing_input(const Watch *watch) {
    for (const Entry *entry = watch->entries; entry != NULL; entry = entry->hh.next)
        if (entry->is_stale && access(entry->input.path, F_OK) != 0) return true;
    return false;
}

static void await_changes(Watch *watch) {
    const int watcher = watch->watcher.descriptor;
    watch->change_count = 0;
    while (!watch->has_news && !watch->needs_search)
        platform_await_changes(watcher, -1, note_change, watch);
    const double start = seconds_now();
    for (;;) {
        const int waited_ms = (int)((seconds_now() - start) * 1000);
        const bool is_missing = has_missing_input(watch);
        const int left_ms = (is_missing ? REMOVAL_MS : LONGEST_WAIT_MS) - waited_ms;
        if (left_ms > 0 &&
            platform_await_changes(watcher, is_missing ? left_ms : QUIET_MS, note_change, watch))
            continue;
        watch->needs_search |= is_missing;
        return;
    }
}

static void remove_outputs(const Settings *settings, const Input *input) {
    Text path = {0};
    out_dir_path(&path, settings, input);
    unlink(path.data);
    text_add(&path, ".map");
    if (settings->map == MAP_FILE) unlink(path.data);
    text_free(&path);
}

static void note_removal(Watch *watch, const Entry *entry) {
    // A file that is only out of reach, as in a folder that has become unreadable, keeps its
    // output.
    const bool is_gone = access(entry->input.path, F_OK) != 0 && errno == ENOENT;
    if (watch->settings->out_dir != NULL && is_gone && !entry->outcome.is_passed_over &&
        !entry->outcome.has_rival && entry->input.error == 0)
        remove_outputs(watch->settings, &entry->input);
    watch->has_news = true;
}

static void free_entry(Entry *entry) {
    outcome_free(&entry->outcome);
    triggers_free(&entry->triggers);
    free(entry->input.path);
    free(entry);
}

static void watch_searched_folder(void *data, const char *path) {
    watcher_add_folder(data, path);
}

// Moves the entry for `input` from `old` to the end of the table, or makes one there.
static void adopt(Watch *watch, Entry **old, Input input) {
    Entry *entry = NULL;
    HASH_FIND_STR(*old, input.path, entry);
    if (entry != NULL) {
        HASH_DEL(*old, entry);
        free(entry->input.path);
    } else {
        entry = allocate_zeroed(sizeof *entry);
        make_stale(watch, entry);
    }
    const bool has_rival = conflicts_rival(watch->worker->writer.conflicts, &input) != NULL;
    if (input.error != entry->input.error || has_rival != entry->outcome.has_rival)
        make_stale(watch, entry);
    entry->input = input;
    HASH_ADD_KEYPTR(hh, watch->entries, input.path, strlen(input.path), entry);
    if (watch->doubts_triggers && !triggers_set(&entry->triggers, &watch->watcher, &entry->outcome))
        make_stale(watch, entry);
}

static void search(Watch *watch) {
    conflicts_free(watch->worker->writer.conflicts);
    conflicts_init(watch->worker->writer.conflicts, watch->settings);
    Entry *old = watch->entries;
    watch->entries = NULL;
    watch->needs_search = false;
    Walk walk = {
        .settings = watch->settings, .on_folder = watch_searched_folder, .data = &watch->watcher};
    for (Input input; walk_next(&walk, &input);) adopt(watch, &old, input);
    for (const Entry *entry = old; entry != NULL; entry = entry->hh.next)
        note_removal(watch, entry);
    HASH_RELEASE_ALL(old, free_entry);
    watch->doubts_triggers = false;
}

static Entry *take_stale(Entry **cursor) {
    while (*cursor != NULL && !(*cursor)->is_stale) *cursor = (*cursor)->hh.next;
    Entry *entry = *cursor;
    if (entry != NULL) *cursor = entry->hh.next;
    return entry;
}

static bool next_stale(void *data, Input *input) {
    const Entry *entry = take_stale(&((Watch *)data)->next_to_run);
    if (entry != NULL) *input = entry->input;
    return entry != NULL;
}

static void keep_outcome(void *data, Input *input, Outcome *outcome) {
    (void)input;
    Watch *watch = data;
    Entry *entry = take_stale(&watch->next_to_deliver);
    outcome_free(&entry->outcome);
    entry->outcome = *outcome;
    entry->is_stale = false;
    if (!triggers_set(&entry->triggers, &watch->watcher, outcome)) make_stale(watch, entry);
    progress_count_file(&watch->progress, watch->settings);
}

static void print_status(const Watch *watch) {
    if (!progress_has_terminal(watch->settings)) return;
    Text line = {0};
    text_add(&line, watch->settings->command == COMMAND_CHECK ? "checked " : "processed ");
    text_add_count(&line, watch->progress.count, "file");
    text_add(&line, "; watching for changes (Ctrl-C stops)\n");
    write_all(STDERR_FILENO, line.data, line.length);
    text_free(&line);
}

// Returns whether its report could be printed.
static bool run_round(Watch *watch) {
    conflicts_forget_inputs(watch->worker->writer.conflicts);
    watch->has_news = false;
    watch->progress = (Progress){0};
    watch->next_to_run = watch->next_to_deliver = watch->entries;
    batch_run(watch->worker, &(Feed){next_stale, keep_outcome, watch});
    progress_erase(&watch->progress);
    Report report;
    report_begin(&report, watch->settings);
    for (const Entry *entry = watch->entries; entry != NULL; entry = entry->hh.next)
        report_add(&report, entry->input.path, &entry->outcome);
    report_end(&report, &watch->worker->writer);
    print_status(watch);
    return report.write_error == 0;
}

void watch(Worker *worker) {
    Watch state = {
        .settings = worker->settings, .worker = worker, .needs_search = true, .has_news = true};
    watcher_open(&state.watcher);
    for (;; await_changes(&state)) {
        if (state.needs_search) search(&state);
        if (state.has_news && !run_round(&state)) _exit(STATUS_TROUBLE);
    }
}
