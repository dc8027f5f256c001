// This is the event loop. Everything that the main thread waits for is a source on one epoll
// descriptor: file descriptors, timers, signals, and wake-ups from other threads.
//
// Callbacks run on the main thread, between frames, so none of them may block. A callback may add
// or remove any source, its own included. Only loop_wake may be called from another thread. Times
// are in microseconds on the monotonic clock, as g_get_monotonic_time gives them.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <sys/epoll.h>

#define LOOP_NEVER INT64_MAX

struct loop;
struct loop_source;

typedef void loop_callback(void *data);

// `events` holds those that were asked for and are ready. It holds EPOLLHUP or EPOLLERR if the
// descriptor is broken, and the callback must then remove the source.
typedef void loop_descriptor_callback(void *data, uint32_t events);

// Returns a loop with no sources, or logs why and returns NULL.
struct loop *loop_create(void);

// Frees the loop, and removes any sources that are left.
void loop_destroy(struct loop *loop);

// Calls back in every round in which the descriptor is ready for `events`, such as EPOLLIN. The
// caller keeps the descriptor, and must remove the source before closing it. Logs why and returns
// NULL if the descriptor cannot be watched.
struct loop_source *loop_add_descriptor(struct loop *loop, int descriptor, uint32_t events,
                                        loop_descriptor_callback *callback, void *data);

// Returns a timer that is not yet set.
struct loop_source *loop_add_timer(struct loop *loop, loop_callback *callback, void *data);

// Makes the timer call back once, at `time` or as soon as possible after it. This replaces any time
// that was set before, and LOOP_NEVER cancels it.
void loop_set_timer(struct loop_source *timer, int64_t time);

// Calls back after the process gets this signal, on whichever thread. Signals are reported in the
// order that they came. A signal can have one source at a time, and gets its former action back
// when that source is removed.
struct loop_source *loop_add_signal(struct loop *loop, int number, loop_callback *callback,
                                    void *data);

// Returns a source that calls back after loop_wake.
struct loop_source *loop_add_wakeup(struct loop *loop, loop_callback *callback, void *data);

// Asks for the wake-up's callback, from any thread. Several calls may lead to one callback. The
// thread must have finished with the source before it is removed.
void loop_wake(struct loop_source *wakeup);

// Frees the source, which will not call back again, even in this round. NULL is allowed.
void loop_remove(struct loop_source *source);

// Runs one round: sleeps until a source is ready or `deadline` has come, and then calls back every
// source that is ready, timers last. It does not sleep if the deadline has passed.
void loop_wait(struct loop *loop, int64_t deadline);

// Makes Ctrl+C, a hang-up or `kill` stop the loop, so that the program can end tidily.
void loop_stop_on_signals(struct loop *loop);

// Asks whoever is calling loop_wait to finish.
void loop_stop(struct loop *loop);

// Returns whether the loop has been asked to stop.
bool loop_is_stopped(const struct loop *loop);
