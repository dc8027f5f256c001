// Tests the worker thread, and how it reports back through the loop.
#include "platform/loop/worker.h"
#include "platform/run_loop.h"

struct job {
    int order; // This says how many jobs had been worked on before this one.
    GThread *worked_on;
};

static struct worker *worker;
static struct job jobs[200];
static int worked, reported;

static void work(void *data) {
    *(struct job *)data = (struct job){worked++, g_thread_self()};
}

static void check(void *data) {
    const struct job *job = data;
    assert_ptr_equal(job, &jobs[reported]);
    assert_int_equal(job->order, reported++);
    assert_non_null(job->worked_on);
    assert_ptr_not_equal(job->worked_on, g_thread_self());
}

static void check_and_submit_the_next(void *data) {
    check(data);
    if (reported < COUNT_OF(jobs)) {
        worker_submit(worker, work, check_and_submit_the_next, &jobs[reported]);
    }
}

TEST(jobs_run_in_order_on_another_thread_and_are_reported_by_the_loop) {
    struct loop *loop = loop_create();
    worker = worker_create(loop, "test");
    worked = reported = 0;
    for (int i = 0; i < COUNT_OF(jobs); i++) {
        worker_submit(worker, work, check, &jobs[i]);
    }
    assert_int_equal(reported, 0);
    RUN_LOOP_UNTIL(loop, reported == COUNT_OF(jobs));
    worker_destroy(worker);
    loop_destroy(loop);
}

TEST(destroying_it_finishes_every_job_even_those_that_are_submitted_meanwhile) {
    struct loop *loop = loop_create();
    worker = worker_create(loop, "test");
    worked = reported = 0;
    worker_submit(worker, work, check_and_submit_the_next, &jobs[0]);
    worker_destroy(worker);
    assert_int_equal(reported, COUNT_OF(jobs));
    loop_wait(loop, 0);
    loop_destroy(loop);
}

RUN_TESTS(T(jobs_run_in_order_on_another_thread_and_are_reported_by_the_loop),
          T(destroying_it_finishes_every_job_even_those_that_are_submitted_meanwhile))
