#include "batch.h"

#include "platform.h"

#include <stdatomic.h>
#include <stdlib.h>

enum {
    STACK_BYTES = 8 << 20,
    LONGEST_RUN = 32,     // inputs that a thread takes at once, to keep out of the others' folders
    RUNS_PER_THREAD = 32, // that may wait for an earlier, slow one; this bounds the memory
    // Work is counted in bytes of source. A thread must be earned, as it costs time to start.
    WORK_PER_FILE = 4 << 10,
    WORK_PER_HELPER = 64 << 10,
};

typedef struct {
    Input input;
    Outcome outcome;
} Job;

typedef struct Run Run;
struct Run {
    Run *next;
    bool is_done;
    size_t count;
    Job jobs[];
};

typedef struct {
    const Feed *feed;
    Conflicts *conflicts;
    pthread_mutex_t lock;
    pthread_cond_t has_room;
    Run *oldest; // the runs that are taken and not yet delivered
    Run **after_newest;
    size_t run_count;
    atomic_size_t max_runs;
    size_t input_count;
    bool is_exhausted;

    // Only the calling thread uses these.
    size_t work;
    unsigned max_threads; // 0 until the cores are counted
    pthread_t *helpers;
    size_t helper_count;
} Batch;

// Runs grow with the batch, but stay a small part of it, as others may idle during the last.
static Run *take_run(Batch *batch) {
    while (batch->run_count >= batch->max_runs) pthread_cond_wait(&batch->has_room, &batch->lock);
    if (batch->is_exhausted) return NULL;
    size_t length = 1 + batch->input_count / 64;
    if (length > LONGEST_RUN) length = LONGEST_RUN;
    Run *run = allocate_zeroed(sizeof *run + length * sizeof(Job));
    while (run->count < length &&
           batch->feed->next(batch->feed->data, &run->jobs[run->count].input))
        run->count++;
    batch->is_exhausted = run->count < length;
    batch->input_count += run->count;
    batch->run_count++;
    *batch->after_newest = run;
    batch->after_newest = &run->next;
    return run;
}

static void deliver_done_runs(Batch *batch) {
    while (batch->oldest != NULL && batch->oldest->is_done) {
        Run *run = batch->oldest;
        for (Job *job = run->jobs; job < run->jobs + run->count; job++)
            batch->feed->deliver(batch->feed->data, &job->input, &job->outcome);
        batch->oldest = run->next;
        if (run->next == NULL) batch->after_newest = &batch->oldest;
        batch->run_count--;
        pthread_cond_broadcast(&batch->has_room);
        free(run);
    }
}

static void work(Batch *batch, Worker *worker, bool is_caller);

static void *help(void *data) {
    Batch *batch = data;
    Worker worker;
    worker_init(&worker, batch->conflicts);
    work(batch, &worker, false);
    worker_free(&worker);
    return NULL;
}

static bool start_helper(Batch *batch) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    pthread_t helper;
    const int error = pthread_create(&helper, &attributes, help, batch);
    pthread_attr_destroy(&attributes);
    if (error != 0) return false;
    platform_move_to_other_core(helper);
    APPEND(batch->helpers, batch->helper_count, helper);
    batch->max_runs += RUNS_PER_THREAD;
    return true;
}

// Where a thread cannot be started, the others do its share.
static void count_work(Batch *batch, const Worker *worker, const Input *input) {
    if (!input->in_folder && worker->settings->inputs.count == 1) return;
    batch->work += WORK_PER_FILE + worker->source.length;
    for (; batch->work >= WORK_PER_HELPER; batch->work -= WORK_PER_HELPER) {
        if (batch->max_threads == 0) batch->max_threads = platform_core_count();
        if (batch->helper_count + 1 < batch->max_threads && !start_helper(batch))
            batch->max_threads = 1;
    }
}

static void work(Batch *batch, Worker *worker, bool is_caller) {
    pthread_mutex_lock(&batch->lock);
    for (Run *run = NULL; (run = take_run(batch)) != NULL;) {
        pthread_mutex_unlock(&batch->lock);
        for (Job *job = run->jobs; job < run->jobs + run->count; job++) {
            if (!job_read(worker, &job->input, &job->outcome)) continue;
            if (is_caller) count_work(batch, worker, &job->input);
            job_finish(worker, &job->input);
        }
        pthread_mutex_lock(&batch->lock);
        run->is_done = true;
        deliver_done_runs(batch);
    }
    pthread_mutex_unlock(&batch->lock);
}

void batch_run(Worker *worker, const Feed *feed) {
    Batch batch = {.feed = feed,
                   .conflicts = worker->writer.conflicts,
                   .lock = PTHREAD_MUTEX_INITIALIZER,
                   .has_room = PTHREAD_COND_INITIALIZER,
                   .after_newest = &batch.oldest,
                   .max_runs = RUNS_PER_THREAD,
                   .max_threads = worker->settings->jobs};
    work(&batch, worker, true);
    for (size_t i = 0; i < batch.helper_count; i++) pthread_join(batch.helpers[i], NULL);
    free(batch.helpers);
}
