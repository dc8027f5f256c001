// Tests the event loop on real descriptors, signals and threads. Each callback writes a letter to
// a trace, so that the tests can see what was called and in which order.
#include <dirent.h>
#include <signal.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "platform/loop/loop.h"
#include "support/testing.h"

static struct loop *loop;
static char trace[32];

static void start(void) {
    loop_destroy(loop);
    loop = loop_create();
    trace[0] = '\0';
}

static void note(void *letter) {
    g_strlcat(trace, letter, sizeof(trace));
}

static void note_descriptor(void *letter, uint32_t events) {
    note(events & EPOLLHUP ? "!" : letter);
}

// Runs one round without sleeping, and checks what it called.
static void assert_round(const char *wanted) {
    trace[0] = '\0';
    loop_wait(loop, 0);
    assert_string_equal(trace, wanted);
}

TEST(a_descriptor_calls_back_while_it_is_readable_and_when_it_breaks) {
    start();
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    struct loop_source *source = loop_add_descriptor(loop, ends[0], EPOLLIN, note_descriptor, "d");
    assert_round("");
    assert_int_equal(write(ends[1], "", 1), 1);
    assert_round("d");
    assert_round("d");
    assert_int_equal(read(ends[0], (char[1]){0}, 1), 1);
    assert_round("");
    close(ends[1]);
    assert_round("!");
    loop_remove(source);
    assert_round("");
    close(ends[0]);
    assert_null(loop_add_descriptor(loop, -1, EPOLLIN, note_descriptor, "d"));
}

TEST(a_timer_calls_back_once_after_the_descriptors_unless_it_is_cancelled) {
    start();
    struct loop_source *timer = loop_add_timer(loop, note, "t");
    int ready = eventfd(1, 0);
    loop_add_descriptor(loop, ready, EPOLLIN, note_descriptor, "d");
    assert_round("d");
    loop_set_timer(timer, 0);
    assert_round("dt");
    assert_round("d");
    loop_set_timer(timer, 0);
    loop_set_timer(timer, LOOP_NEVER);
    assert_round("d");
    loop_set_timer(timer, g_get_monotonic_time() + 3600L * G_USEC_PER_SEC);
    assert_round("d");
    start();
    close(ready);
}

// These checks hold on a machine of any speed, since they only ask that no wait ends early.
TEST(it_sleeps_until_the_earliest_timer_or_the_deadline_and_no_less) {
    start();
    struct loop_source *timer = loop_add_timer(loop, note, "t");
    loop_set_timer(loop_add_timer(loop, note, "x"), LOOP_NEVER - 1);
    for (int i = 0; i < 5; i++) {
        int64_t due = g_get_monotonic_time() + 1300;
        loop_wait(loop, due);
        assert_true(g_get_monotonic_time() >= due);
        due = g_get_monotonic_time() + 1300;
        loop_set_timer(timer, due);
        loop_wait(loop, LOOP_NEVER);
        assert_true(g_get_monotonic_time() >= due);
    }
    assert_string_equal(trace, "ttttt");
}

static struct loop_source *rivals[3];

static void remove_rivals(void *letter, uint32_t events G_GNUC_UNUSED) {
    note(letter);
    for (int i = 0; i < COUNT_OF(rivals); i++) {
        g_clear_pointer(&rivals[i], loop_remove);
    }
}

TEST(a_source_that_is_removed_during_a_round_is_not_called_in_it) {
    start();
    int ready[] = {eventfd(1, 0), eventfd(1, 0)};
    rivals[0] = loop_add_descriptor(loop, ready[0], EPOLLIN, remove_rivals, "d");
    rivals[1] = loop_add_descriptor(loop, ready[1], EPOLLIN, remove_rivals, "d");
    rivals[2] = loop_add_timer(loop, note, "t");
    loop_set_timer(rivals[2], 0);
    assert_round("d");
    assert_round("");
    close(ready[0]);
    close(ready[1]);
}

static void *raise_signal(void *number) {
    raise(GPOINTER_TO_INT(number));
    return NULL;
}

TEST(signals_come_in_order_from_any_thread_and_get_their_action_back) {
    start();
    signal(SIGUSR1, SIG_IGN);
    struct loop_source *first = loop_add_signal(loop, SIGUSR1, note, "1");
    loop_add_signal(loop, SIGUSR2, note, "2");
    raise(SIGUSR2);
    g_thread_join(g_thread_new("signal", raise_signal, GINT_TO_POINTER(SIGUSR1)));
    raise(SIGUSR2);
    assert_string_equal(trace, "");
    assert_round("212");
    loop_remove(first);
    assert_true(signal(SIGUSR1, SIG_DFL) == SIG_IGN);
}

TEST(each_stop_signal_stops_it) {
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        start();
        loop_stop_on_signals(loop);
        loop_wait(loop, 0);
        assert_false(loop_is_stopped(loop));
        raise(numbers[i]);
        loop_wait(loop, LOOP_NEVER);
        assert_true(loop_is_stopped(loop));
    }
}

static void *wake(void *wakeup) {
    loop_wake(wakeup);
    return NULL;
}

TEST(another_thread_wakes_it_and_only_that_source_is_called) {
    start();
    loop_add_wakeup(loop, note, "x");
    struct loop_source *wakeup = loop_add_wakeup(loop, note, "w");
    GThread *thread = g_thread_new("waker", wake, wakeup);
    loop_wait(loop, LOOP_NEVER);
    g_thread_join(thread);
    assert_string_equal(trace, "w");
    assert_round("");
    loop_wake(wakeup);
    loop_wake(wakeup);
    assert_round("w");
}

static int count_descriptors(void) {
    DIR *folder = opendir("/proc/self/fd");
    int count = 0;
    while (readdir(folder)) {
        count++;
    }
    closedir(folder);
    return count;
}

TEST(it_leaves_no_descriptor_open) {
    start();
    int before = count_descriptors();
    loop_destroy(loop_create());
    assert_int_equal(count_descriptors(), before);
}

RUN_TESTS(T(a_descriptor_calls_back_while_it_is_readable_and_when_it_breaks),
          T(a_timer_calls_back_once_after_the_descriptors_unless_it_is_cancelled),
          T(it_sleeps_until_the_earliest_timer_or_the_deadline_and_no_less),
          T(a_source_that_is_removed_during_a_round_is_not_called_in_it),
          T(signals_come_in_order_from_any_thread_and_get_their_action_back),
          T(each_stop_signal_stops_it), T(another_thread_wakes_it_and_only_that_source_is_called),
          T(it_leaves_no_descriptor_open))
