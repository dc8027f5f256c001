// Goes from the menu into every game and back at 1280x720, and reports the longest frames and the
// peak memory.
#include <string.h>
#include <sys/resource.h>

#include "base/memory.h"
#include "bench/timing.h"
#include "gfx/frame.h"
#include "platform/headless/headless.h"
#include "support/cabinet_driver.h"
#include "support/matches.h"
#include "support/testing.h"

static struct frame *frame;
static struct display *display;
static double longest;

static void run_frames(int frames, unsigned held) {
    for (int i = 0; i < frames; i++) {
        int64_t next_frame = g_get_monotonic_time() + G_USEC_PER_SEC / TICKS_PER_SECOND;
        double start = timing_now_ms();
        driver_hold(1, held, 0);
        driver_draw_on(frame_canvas(frame));
        display_present(display, frame_pixels(frame), frame_render(frame));
        longest = MAX(longest, timing_now_ms() - start);
        sprite_cache_wait_until_idle(frame_sprites(frame), next_frame);
    }
}

// Presses the controls for one frame, and then waits for half a second.
static void press(unsigned held) {
    run_frames(1, held);
    run_frames(TICKS_PER_SECOND / 2, 0);
}

static void press_until(unsigned held, const char *page) {
    for (int presses = 0; strcmp(driver_text("page"), page) != 0; presses++) {
        assert_in_range(presses, 0, 30);
        press(held);
    }
}

static void play_game(const struct game *game) {
    assert_string_equal(driver_text("selected"), game->id);
    longest = 0;
    press(HELD_BUTTON1);
    double to_title = longest;
    press_until(HELD_BUTTON1, "play");
    run_frames(4 * TICKS_PER_SECOND, 0);
    printf("menu to %-8s %3.0f ms to its title page; longest frame from there into play %3.0f ms\n",
           game->id, to_title, longest);

    struct rng rng = rng_seeded(1, 0);
    for (int move = 0; move < 200 && strcmp(driver_text("page"), "play") == 0; move++) {
        run_frames(6, rng_below(&rng, 2 * HELD_BUTTON4));
    }
    if (strcmp(driver_text("page"), "play") == 0) {
        press_until(HELD_START, "pause");
        press(HELD_DOWN);
        press(HELD_BUTTON1);
    }
    while (strcmp(driver_text("page"), "menu") != 0) {
        driver_hold(TICKS_PER_SECOND, 0, 0);
        run_frames(1, 0);
    }
}

TEST(tour) {
    driver_start("");
    frame = frame_create((struct frame_shape){1280, 720});
    display = headless_create(1280, 720);
    for (int i = 0; i < game_count; i++) {
        run_frames(TICKS_PER_SECOND, 0);
        play_game(games[i]);
        press(HELD_RIGHT);
    }
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("peak resident memory: %.1f MiB\n", (double)usage.ru_maxrss / 1024);
    display_destroy(display);
    frame_destroy(frame);
}

int main(void) {
    memory_keep_small();
    const struct CMUnitTest tests[] = {T(tour)};
    return cmocka_run_group_tests(tests, NULL, testing_remove_files);
}
