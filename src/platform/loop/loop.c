#include "platform/loop/loop.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/eventfd.h>
#include <sys/timerfd.h>
#include <unistd.h>

#include "base/log.h"

enum {
    // If more descriptors than this are ready at once, the rest wait for the next round.
    EVENT_LIMIT = 64,
};

enum source_kind {
    SOURCE_REMOVED, // It is freed when the round ends, since an event may still point to it.
    SOURCE_DESCRIPTOR,
    SOURCE_TIMER,
    SOURCE_SIGNAL,
    SOURCE_WAKEUP,
};

struct loop_source {
    struct loop *loop;
    enum source_kind kind;
    loop_callback *callback;
    loop_descriptor_callback *descriptor_callback;
    void *data;

    int descriptor;
    int64_t due;
    int signal_number;
    struct sigaction former_action;
    atomic_bool woken;
};

struct loop {
    GPtrArray *sources;
    int epoll;
    // One timerfd serves all timers, because epoll's own time-out counts only whole milliseconds.
    int timerfd;
    int64_t timerfd_due;
    int eventfd;
    int signal_pipe[2];
    bool stopped;
};

// A signalfd would need the signal blocked in every thread, those of libraries included. A handler
// that writes the signal's number to a pipe works on any thread.
static atomic_int pipe_of_signal[NSIG];

static void write_signal(int number) {
    int saved = errno;
    unsigned char byte = (unsigned char)number;
    ssize_t ignored G_GNUC_UNUSED = write(pipe_of_signal[number], &byte, 1);
    errno = saved;
}

static struct loop_source *source_at(const struct loop *loop, guint index) {
    return loop->sources->pdata[index];
}

static struct loop_source *add_source(struct loop *loop, enum source_kind kind,
                                      loop_callback *callback, void *data) {
    struct loop_source *source = g_new0(struct loop_source, 1);
    source->loop = loop;
    source->kind = kind;
    source->callback = callback;
    source->data = data;
    source->due = LOOP_NEVER;
    g_ptr_array_add(loop->sources, source);
    return source;
}

struct loop_source *loop_add_descriptor(struct loop *loop, int descriptor, uint32_t events,
                                        loop_descriptor_callback *callback, void *data) {
    struct loop_source *source = add_source(loop, SOURCE_DESCRIPTOR, NULL, data);
    source->descriptor = descriptor;
    source->descriptor_callback = callback;
    struct epoll_event wanted = {.events = events, .data.ptr = source};
    if (epoll_ctl(loop->epoll, EPOLL_CTL_ADD, descriptor, &wanted) != 0) {
        log_errno("cannot wait for file descriptor %d", descriptor);
        source->kind = SOURCE_REMOVED;
        return NULL;
    }
    return source;
}

struct loop_source *loop_add_timer(struct loop *loop, loop_callback *callback, void *data) {
    return add_source(loop, SOURCE_TIMER, callback, data);
}

void loop_set_timer(struct loop_source *timer, int64_t time) {
    timer->due = time;
}

struct loop_source *loop_add_signal(struct loop *loop, int number, loop_callback *callback,
                                    void *data) {
    struct loop_source *source = add_source(loop, SOURCE_SIGNAL, callback, data);
    source->signal_number = number;
    pipe_of_signal[number] = loop->signal_pipe[1];
    sigaction(number, &(struct sigaction){.sa_handler = write_signal, .sa_flags = SA_RESTART},
              &source->former_action);
    return source;
}

struct loop_source *loop_add_wakeup(struct loop *loop, loop_callback *callback, void *data) {
    return add_source(loop, SOURCE_WAKEUP, callback, data);
}

void loop_wake(struct loop_source *wakeup) {
    wakeup->woken = true;
    eventfd_write(wakeup->loop->eventfd, 1);
}

void loop_remove(struct loop_source *source) {
    if (!source) {
        return;
    }
    if (source->kind == SOURCE_DESCRIPTOR) {
        epoll_ctl(source->loop->epoll, EPOLL_CTL_DEL, source->descriptor, NULL);
    } else if (source->kind == SOURCE_SIGNAL) {
        sigaction(source->signal_number, &source->former_action, NULL);
    }
    source->kind = SOURCE_REMOVED;
    source->due = LOOP_NEVER;
}

static void on_timerfd(void *data, uint32_t events G_GNUC_UNUSED) {
    struct loop *loop = data;
    uint64_t expiries;
    if (read(loop->timerfd, &expiries, sizeof(expiries)) > 0) {
        loop->timerfd_due = LOOP_NEVER;
    }
}

static void on_eventfd(void *data, uint32_t events G_GNUC_UNUSED) {
    struct loop *loop = data;
    eventfd_read(loop->eventfd, &(eventfd_t){0});
    for (guint i = 0; i < loop->sources->len; i++) {
        struct loop_source *source = source_at(loop, i);
        if (source->kind == SOURCE_WAKEUP && atomic_exchange(&source->woken, false)) {
            source->callback(source->data);
        }
    }
}

static void on_signal_pipe(void *data, uint32_t events G_GNUC_UNUSED) {
    struct loop *loop = data;
    for (unsigned char number; read(loop->signal_pipe[0], &number, 1) == 1;) {
        for (guint i = 0; i < loop->sources->len; i++) {
            struct loop_source *source = source_at(loop, i);
            if (source->kind == SOURCE_SIGNAL && source->signal_number == number) {
                source->callback(source->data);
                break;
            }
        }
    }
}

struct loop *loop_create(void) {
    struct loop *loop = g_new0(struct loop, 1);
    *loop = (struct loop){
        .sources = g_ptr_array_new_with_free_func(g_free),
        .epoll = epoll_create1(EPOLL_CLOEXEC),
        .timerfd = timerfd_create(CLOCK_MONOTONIC, TFD_CLOEXEC | TFD_NONBLOCK),
        .timerfd_due = LOOP_NEVER,
        .eventfd = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK),
        .signal_pipe = {-1, -1},
    };
    if (loop->epoll < 0 || loop->timerfd < 0 || loop->eventfd < 0 ||
        pipe2(loop->signal_pipe, O_CLOEXEC | O_NONBLOCK) != 0 ||
        !loop_add_descriptor(loop, loop->timerfd, EPOLLIN, on_timerfd, loop) ||
        !loop_add_descriptor(loop, loop->eventfd, EPOLLIN, on_eventfd, loop) ||
        !loop_add_descriptor(loop, loop->signal_pipe[0], EPOLLIN, on_signal_pipe, loop)) {
        log_errno("cannot make the event loop");
        loop_destroy(loop);
        return NULL;
    }
    return loop;
}

void loop_destroy(struct loop *loop) {
    if (!loop) {
        return;
    }
    for (guint i = 0; i < loop->sources->len; i++) {
        loop_remove(source_at(loop, i));
    }
    g_ptr_array_unref(loop->sources);
    close(loop->signal_pipe[0]);
    close(loop->signal_pipe[1]);
    close(loop->eventfd);
    close(loop->timerfd);
    close(loop->epoll);
    g_free(loop);
}

// Sets the timerfd to the earliest timer or the deadline. Returns the time-out for epoll_wait.
static int prepare_to_sleep(struct loop *loop, int64_t deadline) {
    int64_t due = deadline;
    for (guint i = 0; i < loop->sources->len; i++) {
        due = MIN(due, source_at(loop, i)->due);
    }
    if (due <= g_get_monotonic_time()) {
        return 0;
    }
    if (due != loop->timerfd_due) {
        struct itimerspec setting = {0};
        if (due != LOOP_NEVER) {
            setting.it_value = (struct timespec){due / G_USEC_PER_SEC, due % G_USEC_PER_SEC * 1000};
        }
        timerfd_settime(loop->timerfd, TFD_TIMER_ABSTIME, &setting, NULL);
        loop->timerfd_due = due;
    }
    return -1;
}

static void run_timers(struct loop *loop) {
    int64_t now = g_get_monotonic_time();
    for (guint i = 0; i < loop->sources->len; i++) {
        struct loop_source *source = source_at(loop, i);
        if (source->due <= now) {
            source->due = LOOP_NEVER;
            source->callback(source->data);
        }
    }
}

static void free_removed_sources(struct loop *loop) {
    for (guint i = loop->sources->len; i > 0; i--) {
        if (source_at(loop, i - 1)->kind == SOURCE_REMOVED) {
            g_ptr_array_remove_index(loop->sources, i - 1);
        }
    }
}

void loop_wait(struct loop *loop, int64_t deadline) {
    int timeout = prepare_to_sleep(loop, deadline);
    struct epoll_event ready[EVENT_LIMIT];
    int count = (int)TEMP_FAILURE_RETRY(epoll_wait(loop->epoll, ready, EVENT_LIMIT, timeout));
    for (int i = 0; i < count; i++) {
        struct loop_source *source = ready[i].data.ptr;
        if (source->kind == SOURCE_DESCRIPTOR) {
            source->descriptor_callback(source->data, ready[i].events);
        }
    }
    run_timers(loop);
    free_removed_sources(loop);
}

static void on_stop_signal(void *loop) {
    loop_stop(loop);
}

void loop_stop_on_signals(struct loop *loop) {
    loop_add_signal(loop, SIGINT, on_stop_signal, loop);
    loop_add_signal(loop, SIGTERM, on_stop_signal, loop);
    loop_add_signal(loop, SIGHUP, on_stop_signal, loop);
}

void loop_stop(struct loop *loop) {
    loop->stopped = true;
}

bool loop_is_stopped(const struct loop *loop) {
    return loop->stopped;
}
