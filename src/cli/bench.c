// Times whole frames of the real cabinet, on the headless back end.
#include <glib.h>
#include <stdlib.h>
#include <string.h>

#include "base/percentile.h"
#include "cabinet/cabinet.h"
#include "cli/command.h"
#include "gfx/frame.h"
#include "platform/headless/headless.h"
#include "platform/system/machine.h"

enum {
    OPENING_FRAMES = 5 * TICKS_PER_SECOND,
    BUSY_FRAMES = 20 * TICKS_PER_SECOND,
    MENU_FRAMES = OPENING_FRAMES + BUSY_FRAMES,
    CARD_FRAMES = MENU_FRAMES / 6,
    SURVEY_INTERVAL = TICKS_PER_SECOND / 2,
    SURVEY_SAMPLES = 3 * 60 * TICKS_PER_SECOND / SURVEY_INTERVAL,
};

struct bench {
    struct collection *collection;
    struct store *store;
    struct mixer *mixer;
    struct frame_shape shape;
    struct display *display;
    // The cabinet and the frame are new for each scene, so that it starts with no sprites.
    struct cabinet *cabinet;
    struct frame *frame;
    GArray *frame_times, *copy_times;
};

static double milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void open_scene(struct bench *bench, const struct game *game) {
    bench->frame = frame_create(bench->shape);
    bench->cabinet = cabinet_create((struct cabinet_setup){.collection = bench->collection,
                                                           .store = bench->store,
                                                           .host = {.now = machine_now},
                                                           .mixer = bench->mixer,
                                                           .seed = 1,
                                                           .demo = game,
                                                           .demo_is_for_two = true});
}

static void close_scene(struct bench *bench) {
    cabinet_destroy(bench->cabinet);
    frame_destroy(bench->frame);
}

static void step(struct bench *bench, unsigned held) {
    struct panel panel = cabinet_read_panel(bench->cabinet, g_get_monotonic_time());
    panel.players[0].held = (uint16_t)held;
    cabinet_step(bench->cabinet, &panel, frame_canvas(bench->frame)->width);
}

static void skip(struct bench *bench, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        step(bench, 0);
    }
}

static double time_present(struct bench *bench, const cairo_region_t *part, double start) {
    display_present(bench->display, frame_pixels(bench->frame), part);
    return milliseconds() - start;
}

static void time_frame(struct bench *bench, unsigned held) {
    int64_t next_frame = g_get_monotonic_time() + G_USEC_PER_SEC / TICKS_PER_SECOND;
    double start = milliseconds();
    step(bench, held);
    cabinet_draw(bench->cabinet, frame_canvas(bench->frame));
    double taken = time_present(bench, frame_render(bench->frame), start);
    g_array_append_val(bench->frame_times, taken);

    // The painters get the rest of the frame, as on a cabinet. The wait ends once they are idle.
    sprite_cache_wait_until_idle(frame_sprites(bench->frame), next_frame);
    cairo_region_t *whole = cairo_region_create_rectangle(
        &(cairo_rectangle_int_t){0, 0, bench->shape.width, bench->shape.height});
    taken = time_present(bench, whole, milliseconds());
    g_array_append_val(bench->copy_times, taken);
    cairo_region_destroy(whole);
}

// Returns the first tick of the stretch of the demo in which the most layers are drawn.
static int find_busiest(struct bench *bench, const struct game *game) {
    int layers[SURVEY_SAMPLES];
    int span = BUSY_FRAMES / SURVEY_INTERVAL;
    int sum = 0;
    int most = 0;
    int busiest = 0;
    open_scene(bench, game);
    skip(bench, OPENING_FRAMES);
    for (int i = 0; i < SURVEY_SAMPLES; i++) {
        skip(bench, SURVEY_INTERVAL);
        cabinet_draw(bench->cabinet, frame_canvas(bench->frame));
        layers[i] = frame_discard(bench->frame);
        sum += layers[i] - (i >= span ? layers[i - span] : 0);
        if (sum > most) {
            most = sum;
            busiest = MAX(i + 1 - span, 0);
        }
    }
    close_scene(bench);
    return OPENING_FRAMES + busiest * SURVEY_INTERVAL;
}

static void play_game(struct bench *bench, const struct game *game) {
    int busiest = find_busiest(bench, game);
    open_scene(bench, game);
    for (int frame = 0; frame < OPENING_FRAMES + BUSY_FRAMES; frame++) {
        skip(bench, frame == OPENING_FRAMES ? busiest - OPENING_FRAMES : 0);
        time_frame(bench, 0);
    }
    close_scene(bench);
}

static void play_menu(struct bench *bench) {
    open_scene(bench, NULL);
    for (int frame = 1; frame <= MENU_FRAMES; frame++) {
        time_frame(bench, frame % CARD_FRAMES ? 0 : HELD_RIGHT);
    }
    close_scene(bench);
}

static double percentile_of(GArray *times, double share) {
    return percentile(&g_array_index(times, double, 0), (int)times->len, share);
}

static void report(struct bench *bench, const char *scene, bool as_json) {
    double median = percentile_of(bench->frame_times, 0.5);
    double p99 = percentile_of(bench->frame_times, 0.99);
    double worst = percentile_of(bench->frame_times, 1);
    double copy = percentile_of(bench->copy_times, 0.5);
    if (as_json) {
        command_print_json(json_pack("{s:s, s:i, s:f, s:f, s:f, s:f}", "scene", scene, "frames",
                                     (int)bench->frame_times->len, "median_ms", median, "p99_ms",
                                     p99, "worst_ms", worst, "copy_ms", copy));
    } else {
        printf("%-8s median %.3f ms (%4.1f copies)  p99 %.3f ms (%4.1f copies)  worst %3.0f ms  "
               "copy %.3f ms\n",
               scene, median, median / copy, p99, p99 / copy, worst, copy);
    }
    fflush(stdout);
    g_array_set_size(bench->frame_times, 0);
    g_array_set_size(bench->copy_times, 0);
}

static int run_bench(const struct arguments *arguments) {
    static const char *const rotations[] = {"0", "90", "180", "270", NULL};
    struct screen_mode size;
    int quarter_turns = 0;
    const char *only = arguments_get(arguments, "scene", NULL);
    if (!arguments_size(arguments, &size) ||
        !arguments_choice(arguments, "rotation", rotations, &quarter_turns) ||
        (only && strcmp(only, "menu") != 0 && !arguments_find_game(arguments, only))) {
        return EXIT_WRONG_CALL;
    }
    struct bench bench = {
        .collection = collection_open(games, NULL),
        .store = store_open(NULL, true),
        .mixer = mixer_create(0),
        .shape = {size.width, size.height, .rotation = 90 * quarter_turns},
        .display = headless_create(size.width, size.height),
        .frame_times = g_array_new(FALSE, FALSE, sizeof(double)),
        .copy_times = g_array_new(FALSE, FALSE, sizeof(double)),
    };
    for (int i = -1; i < game_count; i++) {
        const char *scene = i < 0 ? "menu" : games[i]->id;
        if (only && strcmp(only, scene) != 0) {
            continue;
        }
        if (i < 0) {
            play_menu(&bench);
        } else {
            play_game(&bench, games[i]);
        }
        report(&bench, scene, arguments_get(arguments, "json", NULL));
    }
    g_array_unref(bench.frame_times);
    g_array_unref(bench.copy_times);
    display_destroy(bench.display);
    mixer_destroy(bench.mixer);
    store_close(bench.store);
    collection_close(bench.collection);
    return EXIT_SUCCESS;
}

const struct command bench_command = {
    .name = "bench",
    .summary = "Time the menu and each game, against a plain copy of the frame.",
    .flags =
        {
            {"size", "WxH", "The screen's size; 1280x720 by default."},
            {"rotation", "DEGREES", "0 (the default), 90, 180 or 270."},
            {"scene", "NAME", "Only this one: menu, or a game's id."},
            {"json", NULL, "Print each scene as a line of JSON."},
        },
    .run = run_bench,
};
