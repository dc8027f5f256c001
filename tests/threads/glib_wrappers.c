// Tells ThreadSanitizer what GLib's locks and queues guarantee. They are built on futexes, which it
// cannot see, so without this it would report every access that they protect.
//
// The linker sends this project's calls here, for each WRAP below. GLib's calls to itself are not
// wrapped, so they add no ordering that could hide a race of ours. A primitive that is missing here
// leads to false reports, never to missed ones.
#include <glib.h>
#include <sanitizer/tsan_interface.h>
#include <stdio.h>

// NOLINTBEGIN(clang-diagnostic-reserved-identifier): the linker chooses these names.
#define WRAP(type, name, ...)                                                                      \
    type __real_##name(__VA_ARGS__);                                                               \
    type __wrap_##name(__VA_ARGS__)
#define REAL(name) __real_##name
// NOLINTEND(clang-diagnostic-reserved-identifier)

// ThreadSanitizer provides these, but no header declares them.
void AnnotateIgnoreWritesBegin(const char *file, int line);
void AnnotateIgnoreWritesEnd(const char *file, int line);

// tests/threads/run reads these lines, to check that every kind of thread has been tried.
WRAP(GThread *, g_thread_new, const char *name, GThreadFunc function, void *data) {
    fprintf(stderr, "started the thread \"%s\"\n", name);
    return REAL(g_thread_new)(name, function, data);
}

static void note_locked(GMutex *mutex) {
    __tsan_mutex_pre_lock(mutex, 0);
    __tsan_mutex_post_lock(mutex, 0, 0);
}

static void note_unlocking(GMutex *mutex) {
    __tsan_mutex_pre_unlock(mutex, 0);
    __tsan_mutex_post_unlock(mutex, 0);
}

WRAP(void, g_mutex_lock, GMutex *mutex) {
    REAL(g_mutex_lock)(mutex);
    note_locked(mutex);
}

WRAP(void, g_mutex_unlock, GMutex *mutex) {
    note_unlocking(mutex);
    REAL(g_mutex_unlock)(mutex);
}

WRAP(void, g_cond_wait, GCond *condition, GMutex *mutex) {
    note_unlocking(mutex);
    REAL(g_cond_wait)(condition, mutex);
    note_locked(mutex);
}

WRAP(gboolean, g_cond_wait_until, GCond *condition, GMutex *mutex, gint64 deadline) {
    note_unlocking(mutex);
    gboolean signalled = REAL(g_cond_wait_until)(condition, mutex, deadline);
    note_locked(mutex);
    return signalled;
}

// A queue orders only what came before an item's push with what comes after that item's pop. Its
// own list nodes are allocated on one thread and freed on another, which is not checked.
WRAP(void, g_async_queue_push, GAsyncQueue *queue, void *item) {
    __tsan_release(item);
    AnnotateIgnoreWritesBegin(__FILE__, __LINE__);
    REAL(g_async_queue_push)(queue, item);
    AnnotateIgnoreWritesEnd(__FILE__, __LINE__);
}

static void *pop_with(void *(*pop)(GAsyncQueue *), GAsyncQueue *queue) {
    AnnotateIgnoreWritesBegin(__FILE__, __LINE__);
    void *item = pop(queue);
    AnnotateIgnoreWritesEnd(__FILE__, __LINE__);
    if (item) {
        __tsan_acquire(item);
    }
    return item;
}

WRAP(void *, g_async_queue_pop, GAsyncQueue *queue) {
    return pop_with(REAL(g_async_queue_pop), queue);
}

WRAP(void *, g_async_queue_try_pop, GAsyncQueue *queue) {
    return pop_with(REAL(g_async_queue_try_pop), queue);
}

WRAP(gboolean, g_once_init_enter, void *location) {
    gboolean first = REAL(g_once_init_enter)(location);
    __tsan_acquire(location);
    return first;
}

WRAP(void, g_once_init_leave, void *location, gsize result) {
    __tsan_release(location);
    REAL(g_once_init_leave)(location, result);
}
