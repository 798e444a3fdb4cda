// Runs many jobs on several threads, and hands over their outcomes in the order of the inputs.
#pragma once

#include "job.h"

// No two calls overlap, but they come from any of the threads. `deliver` becomes the owner of the
// outcome's contents, and gets back each input that `next` gave.
typedef struct {
    bool (*next)(void *data, Input *input);
    void (*deliver)(void *data, Input *input, Outcome *outcome);
    void *data;
} Feed;

// `worker` is the calling thread's. Other threads start only once there is enough to do.
void batch_run(Worker *worker, const Feed *feed);
