#include "gfx/raster/parallel.h"

#include <glib.h>
#include <stdatomic.h>
#include <stdbool.h>

struct parallel {
    GThread *thread;
    GMutex lock;
    GCond work_added;
    // The lock guards these. The turns from `first` up to `end` have not been taken yet.
    int first, end;
    parallel_turn *turn;
    void *data;
    bool closing;
    atomic_bool is_busy; // The other thread is in a turn.
};

static void *run_thread(void *data) {
    struct parallel *parallel = data;
    g_mutex_lock(&parallel->lock);
    while (!parallel->closing) {
        if (parallel->first == parallel->end) {
            g_cond_wait(&parallel->work_added, &parallel->lock);
            continue;
        }
        int index = --parallel->end;
        parallel->is_busy = true;
        g_mutex_unlock(&parallel->lock);
        parallel->turn(parallel->data, index, 1);
        parallel->is_busy = false;
        g_mutex_lock(&parallel->lock);
    }
    g_mutex_unlock(&parallel->lock);
    return NULL;
}

struct parallel *parallel_create(void) {
    struct parallel *parallel = g_new0(struct parallel, 1);
    g_mutex_init(&parallel->lock);
    g_cond_init(&parallel->work_added);
    parallel->thread = g_thread_new("compositor", run_thread, parallel);
    return parallel;
}

void parallel_destroy(struct parallel *parallel) {
    g_mutex_lock(&parallel->lock);
    parallel->closing = true;
    g_cond_signal(&parallel->work_added);
    g_mutex_unlock(&parallel->lock);
    g_thread_join(parallel->thread);
    g_mutex_clear(&parallel->lock);
    g_cond_clear(&parallel->work_added);
    g_free(parallel);
}

void parallel_for(struct parallel *parallel, int count, parallel_turn *turn, void *data) {
    g_mutex_lock(&parallel->lock);
    parallel->first = 0;
    parallel->end = count;
    parallel->turn = turn;
    parallel->data = data;
    g_cond_signal(&parallel->work_added);
    while (parallel->first < parallel->end) {
        int index = parallel->first++;
        g_mutex_unlock(&parallel->lock);
        turn(data, index, 0);
        g_mutex_lock(&parallel->lock);
    }
    g_mutex_unlock(&parallel->lock);
    // A turn is over sooner than a sleeping thread can be woken.
    while (parallel->is_busy) {
        g_thread_yield();
    }
}
