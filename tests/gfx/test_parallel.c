// Tests the sharing of a loop between two threads.
#include <stdatomic.h>

#include "gfx/raster/parallel.h"
#include "support/testing.h"

enum {
    TURNS = 45,
};

struct tally {
    int visits[TURNS];
    atomic_int by_thread[PARALLEL_THREADS];
    bool waits; // The caller's first turn lasts until the other thread has taken one.
};

static void take_turn(void *data, int index, int thread) {
    struct tally *tally = data;
    tally->by_thread[thread]++;
    while (tally->waits && tally->by_thread[1] == 0) {
        g_thread_yield();
    }
    tally->visits[index]++;
}

TEST(every_turn_has_been_taken_once_when_the_loop_returns) {
    struct parallel *parallel = parallel_create();
    for (int round = 0; round < 500; round++) {
        int count = round % (TURNS + 1);
        struct tally tally = {.waits = count > 1 && round % 5 == 0};
        parallel_for(parallel, count, take_turn, &tally);
        for (int i = 0; i < TURNS; i++) {
            assert_int_equal(tally.visits[i], i < count);
        }
        assert_true(!tally.waits || tally.by_thread[1] > 0);
    }
    parallel_destroy(parallel);
}

RUN_TESTS(T(every_turn_has_been_taken_once_when_the_loop_returns))
