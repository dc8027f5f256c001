#include "platform/loop/worker.h"

#include <glib.h>

struct job {
    loop_callback *work; // A job with no work ends the thread.
    loop_callback *done;
    void *data;
};

struct worker {
    GThread *thread;
    GAsyncQueue *waiting, *finished;
    struct loop_source *wakeup;
    int unreported; // This counts jobs until their `done`, and only the main thread uses it.
};

static void *run_jobs(void *data) {
    struct worker *worker = data;
    for (struct job *job; (job = g_async_queue_pop(worker->waiting))->work;) {
        job->work(job->data);
        g_async_queue_push(worker->finished, job);
        loop_wake(worker->wakeup);
    }
    return NULL;
}

static void report(struct worker *worker, struct job *job) {
    worker->unreported--;
    if (job->done) {
        job->done(job->data);
    }
    g_free(job);
}

static void on_wakeup(void *data) {
    struct worker *worker = data;
    for (struct job *job; (job = g_async_queue_try_pop(worker->finished));) {
        report(worker, job);
    }
}

struct worker *worker_create(struct loop *loop, const char *name) {
    struct worker *worker = g_new0(struct worker, 1);
    worker->waiting = g_async_queue_new();
    worker->finished = g_async_queue_new();
    worker->wakeup = loop_add_wakeup(loop, on_wakeup, worker);
    worker->thread = g_thread_new(name, run_jobs, worker);
    return worker;
}

void worker_destroy(struct worker *worker) {
    while (worker->unreported > 0) {
        report(worker, g_async_queue_pop(worker->finished));
    }
    struct job last = {0};
    g_async_queue_push(worker->waiting, &last);
    g_thread_join(worker->thread);
    loop_remove(worker->wakeup);
    g_async_queue_unref(worker->waiting);
    g_async_queue_unref(worker->finished);
    g_free(worker);
}

void worker_submit(struct worker *worker, loop_callback *work, loop_callback *done, void *data) {
    struct job job = {work, done, data};
    worker->unreported++;
    g_async_queue_push(worker->waiting, g_memdup2(&job, sizeof(job)));
}
