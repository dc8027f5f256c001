// Shares the turns of a loop between the calling thread and one other.
#pragma once

enum {
    PARALLEL_THREADS = 2
};

// `thread` is 0 for the caller and 1 for the other.
typedef void parallel_turn(void *data, int index, int thread);

struct parallel *parallel_create(void);
void parallel_destroy(struct parallel *parallel);

// Takes a turn for each index below `count`, and returns when all are done. The caller counts up
// and the other thread counts down, so the caller never waits for it to wake.
void parallel_for(struct parallel *parallel, int count, parallel_turn *turn, void *data);
