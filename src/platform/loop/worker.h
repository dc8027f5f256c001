// A worker is a thread for work that can block, which must therefore stay off the frame path. It
// does its jobs one at a time, in order, and reports each one back through the event loop.
#pragma once

#include "platform/loop/loop.h"

struct worker;

// Starts the thread. Its name shows in `top` and in debuggers.
struct worker *worker_create(struct loop *loop, const char *name);

// Waits for every job, calls its `done`, and does the same for any job that those calls submit.
// Then it ends the thread. It must not be called from one of this worker's own callbacks.
void worker_destroy(struct worker *worker);

// Calls `work` on the worker's thread, and afterwards `done`, unless it is NULL, on the main
// thread. What `work` uses of `data` belongs to the worker in between.
void worker_submit(struct worker *worker, loop_callback *work, loop_callback *done, void *data);
