// Random controls at the whole cabinet for many simulated hours. Usage: soak HOURS [SEED]
//
// It fails on a crash, on a screen that cannot be left, and on growth in memory.
#include <malloc.h>
#include <stdlib.h>
#include <string.h>

#include "gfx/frame.h"
#include "support/booth.h"
#include "support/matches.h"
#include "support/testing.h"

enum {
    MINUTE = 60 * TICKS_PER_SECOND,
    HOUR = 60 * MINUTE,
    GROWTH_LIMIT_KIB = 256,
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
            booth_plug(0, "no-name-stick", "usb-1-1");
        } else {
            booth_send(DEVICE_REMOVED, 0, 0, 0);
        }
    } else if (plugged && rng_chance(&rng, 0.004)) {
        int button = BTN_TRIGGER + rng_below(&rng, 12);
        booth_send(DEVICE_KEY, 0, button, rng_chance(&rng, 0.2));
    }
}

static void play_restlessly(int ticks) {
    struct panel panel = {0};
    for (int tick = 0; tick < ticks; tick++) {
        for (int player = 0; player < MAX_PLAYERS; player++) {
            matches_random_controls(&rng, &panel.players[player]);
            unsigned *held = &panel.players[player].held;
            *held = (*held & ~(HELD_START | HELD_COIN)) |
                    (rng_chance(&rng, 0.0004) ? HELD_START : 0) |
                    (rng_chance(&rng, 0.002) ? HELD_COIN : 0);
            // Going back as often as forward, it would seldom reach a game.
            *held &= tick / 100 % 4 ? ~HELD_BUTTON2 : ~0U;
        }
        panel.service = rng_chance(&rng, 0.00004);
        use_devices();
        booth_step(&panel);
        if (tick % 60 == 0) {
            g_hash_table_add(pages_seen, (void *)g_intern_string(booth_text("page")));
        }
        if (tick % 1800 < 3) {
            booth_draw_on(frame_canvas(frames[tick / 1800 % 2]));
            frame_render(frames[tick / 1800 % 2]);
        }
    }
    for (int button = BTN_TRIGGER; button <= BTN_BASE6; button++) {
        booth_send(DEVICE_KEY, 0, button, 0);
    }
}

// Returns the ticks that it took, left alone, to reach attract mode.
static int walk_away(void) {
    int ticks = 0;
    for (; strcmp(booth_text("page"), "attract") != 0; ticks += TICKS_PER_SECOND) {
        if (ticks > 20 * MINUTE) {
            fail_msg("the page %s cannot be left", booth_text("page"));
        }
        booth_hold(TICKS_PER_SECOND, 0, 0);
    }
    g_hash_table_add(pages_seen, "attract");
    return ticks;
}

// At the menu, and without the top tens and the sprite caches, which are meant to fill up.
static long heap_kib(void) {
    booth_press_service();
    while (store_is_saving(booth_store())) {
        g_usleep(1000);
    }
    size_t sprites = 0;
    for (int i = 0; i < COUNT_OF(frames); i++) {
        sprite_cache_wait_until_idle(frame_sprites(frames[i]), G_MAXINT64);
        struct sprite_counts counts = sprite_cache_counts(frame_sprites(frames[i]));
        assert_int_equal(counts.failed, 0);
        assert_in_range(counts.bytes, 1, 2 << 20);
        sprites += counts.bytes;
    }
    struct mallinfo2 heap = mallinfo2();
    size_t bytes = heap.uordblks + heap.hblkhd - sprites - (size_t)sqlite3_memory_used();
    const GPtrArray *scores = store_scores(booth_store());
    for (guint i = 0; i < scores->len; i++) {
        bytes -= strlen(((const struct score *)scores->pdata[i])->replay);
    }
    booth_press_service();
    return (long)(bytes / 1024);
}

TEST(the_cabinet_survives) {
    pages_seen = g_hash_table_new(g_str_hash, g_str_equal);
    booth_start("");
    frames[0] = frame_create((struct frame_shape){256, 144});
    frames[1] = frame_create((struct frame_shape){256, 144, 90});
    long settled = 0;
    for (int hour = 1; hour <= hours; hour++) {
        for (int ticks = 0; ticks < HOUR;) {
            int spell = MINUTE + rng_below(&rng, 14 * MINUTE);
            play_restlessly(spell);
            ticks += spell + walk_away();
        }
        long heap = heap_kib();
        printf("hour %d: %ld KiB in use, %u scores\n", hour, heap,
               store_scores(booth_store())->len);
        // The first third is for the font's caches to fill.
        settled = hour <= (hours + 2) / 3 ? MAX(settled, heap) : settled;
        assert_true(heap <= settled + GROWTH_LIMIT_KIB);
    }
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
