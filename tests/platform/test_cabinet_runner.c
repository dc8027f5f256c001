// Runs the whole cabinet in real time on the headless back end, with a store on disk and sound on
// ALSA's null device. Under ThreadSanitizer, this is where the threads meet as they do in use.
#include <math.h>

#include "games/list.h"
#include "platform/cabinet_runner.h"
#include "store/log_history.h"
#include "support/testing.h"
#include "venue/broker.h"
#include "venue/cache.h"

enum {
    FRAMES = 40,
};

struct run {
    struct loop *loop;
    struct loop_source *timer;
    struct settings *settings;
    struct timing timing;
    const char *data_folder;
};

// A cabinet in a venue runs until its own score has been checked, and saved as the venue's.
static bool is_synced(const struct run *run) {
    g_autoptr(GArray) top_tens = cache_read_top_tens(run->data_folder, NULL);
    return !run->settings->venue.broker[0] || (top_tens && top_tens->len > 0);
}

// Counts frames and not time, so that a slow machine does the same work. Halfway through, it
// changes the settings as the service menu would, which replaces the sound output and the frame.
static void check_progress(void *data) {
    struct run *run = data;
    if (run->timing.frames >= FRAMES / 2) {
        g_strlcpy(run->settings->audio.device, "plug:null", sizeof(run->settings->audio.device));
        run->settings->display.rotation = 90;
    }
    assert_true(run->timing.ticks < 120 * TICKS_PER_SECOND);
    if (run->timing.frames >= FRAMES && is_synced(run)) {
        loop_stop(run->loop);
    }
    loop_set_timer(run->timer, g_get_monotonic_time() + G_USEC_PER_SEC / TICKS_PER_SECOND);
}

static void run_cabinet(const struct game *demo, const char *more_settings) {
    g_autofree char *ini = g_strconcat("[audio]\ndevice = null\n", more_settings, NULL);
    struct collection *collection = collection_open(games, testing_file("marquee.ini", ini, -1));
    struct cabinet_setup setup = {.collection = collection,
                                  .store = store_open(testing_path("data"), true),
                                  .seed = 1,
                                  .demo = demo,
                                  .data_folder = testing_path("data")};
    struct run run = {
        .loop = loop_create(), .settings = collection->settings, .data_folder = setup.data_folder};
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
    run_cabinet(NULL, "");
    for (int i = 0; i < game_count; i++) {
        run_cabinet(games[i], "");
    }
    struct store *store = store_open(testing_path("data"), false);
    g_auto(GStrv) lines = log_history_lines(store);
    g_autofree char *log = g_strjoinv("\n", lines);
    assert_contains(log, "sound: playing on null");
    store_close(store);
}

// With a peer, the link broadcasts nothing. That peer is the cabinet itself.
TEST(a_running_cabinet_shares_its_score_with_a_venue) {
    struct collection *collection = collection_open(games, NULL);
    struct store *store = store_open(testing_path("data"), true);
    struct score *score = play_score(collection, "snake", 1, 900, "AAA");
    keep_score(store, score);
    score_destroy(score);
    store_close(store);
    collection_close(collection);
    broker_start(OPEN_BROKER);
    g_autofree char *ini = g_strdup_printf("[network]\nenabled = yes\n[link]\nport = %d\npeer = "
                                           "127.0.0.1:%d\n[venue]\nbroker = 127.0.0.1:%d\n",
                                           test_broker.port, test_broker.port, test_broker.port);
    run_cabinet(NULL, ini);
    broker_stop();
    g_autoptr(GArray) top_tens = cache_read_top_tens(testing_path("data"), NULL);
    assert_int_equal(top_tens->len, 1);
}

RUN_TESTS(T(the_menu_and_every_game_run_and_what_the_speaker_logs_is_stored),
          T(a_running_cabinet_shares_its_score_with_a_venue))
