// Works the whole cabinet with random controls for many simulated hours. Usage: soak HOURS [SEED]
//
// It fails on a crash, on a page that cannot be left, and on growth of the heap. The heap is
// checked after each spell of play, so several times even in one hour.
#include <glob.h>
#include <malloc.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>

#include "games/fighter/content/story/story_file.h"
#include "gfx/frame.h"
#include "gfx/sprite/compressed.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/text.h"
#include "support/cabinet_driver.h"
#include "support/matches.h"
#include "support/testing.h"

enum {
    MINUTE = 60 * TICKS_PER_SECOND,
    HOUR = 60 * MINUTE,
    GROWTH_LIMIT_KIB = 256,
    MORE_LAYERS_THAN_ANY_PAGE = 2000,
    ZIGZAG_POINTS = 200,
};

static int hours;
static struct rng rng;
static GHashTable *pages_seen;
static struct frame *frames[2];

static void use_devices(void) {
    static bool plugged;
    if (rng_chance(&rng, plugged ? 0.00003 : 0.001)) {
        plugged = !plugged;
        if (plugged) {
            driver_plug(0, "no-name-stick", "usb-1-1");
        } else {
            driver_send(DEVICE_REMOVED, 0, 0, 0);
        }
    } else if (plugged && rng_chance(&rng, 0.004)) {
        int button = BTN_TRIGGER + rng_below(&rng, 12);
        driver_send(DEVICE_KEY, 0, button, rng_chance(&rng, 0.2));
    }
}

static void play_at_random(int ticks) {
    struct panel panel = {0};
    for (int tick = 0; tick < ticks; tick++) {
        for (int player = 0; player < MAX_PLAYERS; player++) {
            matches_random_controls(&rng, &panel.players[player]);
            unsigned *held = &panel.players[player].held;
            *held = (*held & ~(HELD_START | HELD_COIN)) |
                    (rng_chance(&rng, 0.0004) ? HELD_START : 0) |
                    (rng_chance(&rng, 0.002) ? HELD_COIN : 0);
            // Button 2 goes back. If it were pressed as often as button 1, few games would start.
            *held &= tick / 100 % 4 ? ~HELD_BUTTON2 : ~0U;
        }
        panel.service = rng_chance(&rng, 0.00004);
        use_devices();
        driver_step(&panel);
        if (tick % 60 == 0) {
            g_hash_table_add(pages_seen, (void *)g_intern_string(driver_text("page")));
        }
        if (tick % 1800 < 3) {
            driver_draw_on(frame_canvas(frames[tick / 1800 % 2]));
            frame_render(frames[tick / 1800 % 2]);
        }
    }
    for (int button = BTN_TRIGGER; button <= BTN_BASE6; button++) {
        driver_send(DEVICE_KEY, 0, button, 0);
    }
}

// Leaves the cabinet alone until it is in attract mode, and returns the ticks that this took.
static int wait_for_attract(void) {
    int ticks = 0;
    for (; strcmp(driver_text("page"), "attract") != 0; ticks += TICKS_PER_SECOND) {
        if (ticks > 20 * MINUTE) {
            fail_msg("the page %s cannot be left", driver_text("page"));
        }
        driver_hold(TICKS_PER_SECOND, 0, 0);
    }
    g_hash_table_add(pages_seen, "attract");
    return ticks;
}

// Cairo keeps the outline of every character that it has traced, and a frame keeps room for the
// most layers and the most detailed polygon that it has had. All are bounded, but would take days
// of play to fill.
static void fill_bounded_caches(void) {
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1);
    cairo_t *cr = cairo_create(surface);
    glob_t files;
    assert_int_equal(glob("assets/translations/*/*.po", 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        g_autofree char *text = NULL;
        assert_true(g_file_get_contents(files.gl_pathv[i], &text, NULL, NULL));
        text_path(cr, text, (struct vec){0}, 1);
        cairo_new_path(cr);
    }
    globfree(&files);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);

    for (int i = 0; i < COUNT_OF(frames); i++) {
        const struct canvas *canvas = frame_canvas(frames[i]);
        for (int layer = 0; layer < MORE_LAYERS_THAN_ANY_PAGE; layer++) {
            canvas_fill(canvas, canvas_whole(canvas->width), COLOUR_WHITE, 1);
        }
        // This has an edge in every group of pixels.
        struct vec zigzag[ZIGZAG_POINTS];
        for (int j = 0; j < ZIGZAG_POINTS; j++) {
            double along = (double)j / (ZIGZAG_POINTS - 1);
            zigzag[j] = (struct vec){along * canvas->width, j % 2 * CANVAS_HEIGHT};
        }
        canvas_fill_polygon(canvas, zigzag, ZIGZAG_POINTS, COLOUR_INK, 1);
        frame_render(frames[i]);
    }
}

static void start_once(struct match_setup setup) {
    match_destroy(matches_create(setup));
}

// Fighters, stories and sounds are read when they are first needed, which may be hours away.
static void read_all_content(void) {
    matches_for_each_mode(NULL, start_once);
    fighter_story_book();
    for (int i = 0; i < game_count; i++) {
        mixer_prefetch(driver_mixer(), games[i]->title_tune);
    }
}

PLAIN_PAINTER(blank_sprite) {
    (void)cr;
}

// Checks the sprite cache, and then empties it by drawing a sprite that is larger than its budget.
static void evict_sprites(struct frame *frame) {
    sprite_cache_wait_until_idle(frame_sprites(frame), G_MAXINT64);
    struct sprite_counts counts = sprite_cache_counts(frame_sprites(frame));
    assert_int_equal(counts.failed, 0);
    assert_in_range(counts.bytes, 0, 2 << 20);

    // A scaled sprite keeps even its clear pixels.
    struct sprite blank = blank_sprite((struct rect){0, 0, 4000, 4000});
    sprite_draw_transformed(frame_canvas(frame), &blank, (struct vec){0}, transform_of(2, 1));
    frame_render(frame);
    frame_render(frame);
    assert_int_equal(sprite_cache_counts(frame_sprites(frame)).bytes, 0);
}

// Returns the heap in use on the service page, which has no match. It leaves out the top tens'
// replays and SQLite's page cache, which are meant to fill up.
static long heap_kib(void) {
    for (int presses = 0; strcmp(driver_text("page"), "service") != 0; presses++) {
        assert_in_range(presses, 0, 2);
        driver_press_service();
    }
    while (store_is_saving(driver_store())) {
        g_usleep(1000);
    }
    for (int i = 0; i < COUNT_OF(frames); i++) {
        evict_sprites(frames[i]);
    }
    struct mallinfo2 heap = mallinfo2();
    size_t bytes = heap.uordblks + heap.hblkhd - (size_t)sqlite3_memory_used();
    const GPtrArray *scores = store_scores(driver_store());
    for (guint i = 0; i < scores->len; i++) {
        bytes -= strlen(((const struct score *)scores->pdata[i])->replay);
    }
    driver_press_service();
    return (long)(bytes / 1024);
}

// Plays for up to a quarter of an hour, walks away, and returns the ticks that it all took.
static int play_spell(void) {
    int ticks = MINUTE + rng_below(&rng, 14 * MINUTE);
    play_at_random(ticks);
    return ticks + wait_for_attract();
}

TEST(the_cabinet_survives) {
    pages_seen = g_hash_table_new(g_str_hash, g_str_equal);
    driver_start("");
    frames[0] = frame_create((struct frame_shape){256, 144});
    frames[1] = frame_create((struct frame_shape){256, 144, 90});
    fill_bounded_caches();
    read_all_content();
    bitmap_prepare_to_decompress();
    play_spell();
    long baseline = heap_kib();
    printf("at first: %ld KiB in use\n", baseline);
    int checks = 0;
    for (int hour = 1; hour <= hours; hour++) {
        long heap = 0;
        for (int ticks = 0; ticks < HOUR; checks++) {
            ticks += play_spell();
            heap = heap_kib();
            if (heap > baseline + GROWTH_LIMIT_KIB) {
                fail_msg("the heap has grown from %ld to %ld KiB", baseline, heap);
            }
        }
        printf("hour %d: %ld KiB in use, %u scores\n", hour, heap,
               store_scores(driver_store())->len);
    }
    printf("the heap was checked %d times\n", checks);
    assert_true(checks > 0);
    g_autofree char **names = (char **)g_hash_table_get_keys_as_array(pages_seen, NULL);
    g_autofree char *list = g_strjoinv(" ", names);
    printf("pages seen: %s\n", list);
}

int main(int argc, char **argv) {
    hours = argc > 1 ? atoi(argv[1]) : 24;
    rng = rng_seeded(argc > 2 ? atoi(argv[2]) : 1, 0);
    const struct CMUnitTest tests[] = {T(the_cabinet_survives)};
    return cmocka_run_group_tests(tests, NULL, testing_remove_files);
}
