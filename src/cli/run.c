// `marquee run` wires the settings, the store and a back end to the cabinet, and runs it.
#include <glib.h>
#include <math.h>
#include <stdlib.h>

#include "cli/common/cabinet_store.h"
#include "cli/common/command.h"
#include "config/text_file.h"
#include "platform/cabinet_runner.h"
#include "store/log_history.h"

static void print_timing(const struct timing *timing) {
    command_print_json(json_pack(
        "{s:I, s:I, s:I, s:f, s:f, s:I, s:f, s:f, s:I, s:I}", "frames", (json_int_t)timing->frames,
        "ticks", (json_int_t)timing->ticks, "late_frames", (json_int_t)timing->late_frames,
        "frame_median_ms", timing_percentile(&timing->frame_times, TIMING_MEMORY, 0.5),
        "frame_p99_ms", timing_percentile(&timing->frame_times, TIMING_MEMORY, 0.99), "presses",
        (json_int_t)timing->delays.count, "delay_median_ms",
        timing_percentile(&timing->delays, TIMING_MEMORY, 0.5), "delay_p99_ms",
        timing_percentile(&timing->delays, TIMING_MEMORY, 0.99), "loading_frames",
        (json_int_t)timing->loading_frames, "late_loading_frames",
        (json_int_t)timing->late_loading_frames));
}

// Reads --start. The later starts are those of `marquee bench`, with two players where they can be.
static bool read_demo_start(const struct arguments *arguments, struct cabinet_setup *setup) {
    static const char *const names[] = {"first", "late", "boss", NULL};
    static const enum demo_start starts[] = {DEMO_FROM_BEGINNING, DEMO_FROM_LATE_STAGE,
                                             DEMO_FROM_LAST_BOSS};
    int index = 0;
    if (!setup->demo && arguments_get(arguments, "start", NULL)) {
        return arguments_refuse(arguments, "--start needs --demo");
    }
    bool is_known = arguments_choice(arguments, "start", names, &index);
    setup->demo_start = starts[MAX(index, 0)];
    setup->demo_is_for_two = index > 0;
    return is_known;
}

static int run(const struct arguments *arguments) {
    int kind = BACKEND_AUTO;
    struct cabinet_setup setup = {.seed = (uint64_t)g_get_real_time()};
    const char *demo = arguments_get(arguments, "demo", NULL);
    const char *duration = arguments_get(arguments, "seconds", NULL);
    double seconds = INFINITY;
    if (duration && !text_file_number(duration, 0, 1e9, &seconds)) {
        arguments_refuse(arguments, "--seconds takes a number from 0 up, not \"%s\"", duration);
        return EXIT_WRONG_CALL;
    }
    setup.demo = demo ? arguments_find_game(arguments, demo) : NULL;
    if ((demo && !setup.demo) || !read_demo_start(arguments, &setup) ||
        !arguments_choice(arguments, "display", backend_names, &kind) ||
        !arguments_number(arguments, "seed", 0, UINT64_MAX, &setup.seed)) {
        return EXIT_WRONG_CALL;
    }

    log_history_start();
    // The loop outlives the store, so that a second signal cannot cut the last writes short.
    struct loop *loop = loop_create();
    if (!loop) {
        return EXIT_FAILURE;
    }
    struct backend *backend = backend_autocreate(loop, (enum backend_kind)kind);
    g_autofree char *usual = command_default_config_path();
    struct collection *collection = arguments_open_collection(arguments, usual);
    setup.collection = collection;
    // A headless run stores nothing unless --data names a folder.
    bool keeps = kind != BACKEND_NONE || arguments_get(arguments, "data", NULL);
    g_autofree char *folder = keeps ? arguments_data_folder(arguments) : NULL;
    setup.store = cabinet_store_open(folder);
    setup.data_folder = folder;
    g_autofree char *cache_folder = arguments_get(arguments, "data", NULL)
                                        ? g_build_filename(folder, "sprites", NULL)
                                        : g_build_filename(g_get_user_cache_dir(), "marquee", NULL);
    setup.cache_folder = keeps ? cache_folder : NULL;
    loop_stop_on_signals(loop);
    struct timing timing = {0};
    bool ran = cabinet_runner_run(loop, backend, setup, seconds, &timing);
    if (ran && duration) {
        print_timing(&timing);
    }
    store_close(setup.store);
    collection_close(collection);
    backend_destroy(backend);
    loop_destroy(loop);
    return ran ? EXIT_SUCCESS : EXIT_FAILURE;
}

const struct command run_command = {
    .name = "run",
    .summary = "Start the cabinet.",
    .flags =
        {
            {"config", "FILE", "The settings; ~/.config/marquee/marquee.ini by default."},
            {"data", "DIR", "Where scores are kept; ~/.local/share/marquee by default."},
            {"display", "KIND", "auto, drm, window, or none to draw into memory."},
            {"demo", "GAME", "The computer plays this game over and over."},
            {"start", "STAGE",
             "The demo's stage: first (the default), late, or boss for the last."},
            {"seconds", "N",
             "Stop after so long, and print frames, ticks, late_frames and timings."},
            {"safe", NULL, "Leave out the maps and fighters beside the settings."},
            {"seed", "N", "The seed of all chance; the time by default."},
        },
    .run = run,
};
