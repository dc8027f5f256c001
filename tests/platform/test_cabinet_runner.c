// Runs the whole cabinet in real time on the headless back end, with a store on disk and sound on
// ALSA's null device. Under ThreadSanitizer, this is where the threads meet as they do in use.
#include <math.h>

#include "games/list.h"
#include "platform/cabinet_runner.h"
#include "store/log_history.h"
#include "support/testing.h"

enum {
    FRAMES = 40,
};

struct run {
    struct loop *loop;
    struct loop_source *timer;
    struct settings *settings;
    struct timing timing;
};

// Counts frames and not time, so that a slow machine does the same work. Halfway through, it
// changes the settings as the service menu would, which replaces the sound output and the frame.
static void check_progress(void *data) {
    struct run *run = data;
    if (run->timing.frames >= FRAMES / 2) {
        g_strlcpy(run->settings->audio.device, "plug:null", sizeof(run->settings->audio.device));
        run->settings->display.rotation = 90;
    }
    if (run->timing.frames >= FRAMES) {
        loop_stop(run->loop);
    }
    loop_set_timer(run->timer, g_get_monotonic_time() + G_USEC_PER_SEC / TICKS_PER_SECOND);
}

static void run_cabinet(const struct game *demo) {
    struct collection *collection =
        collection_open(games, testing_file("marquee.ini", "[audio]\ndevice = null\n", -1));
    struct cabinet_setup setup = {.collection = collection,
                                  .store = store_open(testing_path("data"), true),
                                  .seed = 1,
                                  .demo = demo};
    struct run run = {.loop = loop_create(), .settings = collection->settings};
    run.timer = loop_add_timer(run.loop, check_progress, &run);
    loop_set_timer(run.timer, 0);
    struct backend *backend = backend_autocreate(run.loop, BACKEND_NONE);
    assert_true(cabinet_runner_run(run.loop, backend, setup, INFINITY, &run.timing));
    assert_true(run.timing.frames >= FRAMES && run.timing.ticks >= run.timing.frames);
    backend_destroy(backend);
    loop_destroy(run.loop);
    store_close(setup.store);
    collection_close(collection);
}

TEST(the_menu_and_every_game_run_and_what_the_speaker_logs_is_stored) {
    log_history_start();
    run_cabinet(NULL);
    for (int i = 0; i < game_count; i++) {
        run_cabinet(games[i]);
    }
    struct store *store = store_open(testing_path("data"), false);
    g_auto(GStrv) lines = log_history_lines(store);
    g_autofree char *log = g_strjoinv("\n", lines);
    assert_contains(log, "sound: playing on null");
    store_close(store);
}

RUN_TESTS(T(the_menu_and_every_game_run_and_what_the_speaker_logs_is_stored))
