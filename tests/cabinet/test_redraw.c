// A screen that is sent only what has changed must show what a full redraw gives.
#include <string.h>

#include "base/rng.h"
#include "gfx/draw_context.h"
#include "gfx/frame.h"
#include "support/cabinet_driver.h"
#include "support/testing.h"

static const struct frame_shape shapes[] = {{640, 360}, {501, 333, 90, 3}};

static struct frame *frame;
// The screen has two buffers that take turns, as KMS has, so each lacks two pictures' changes.
static uint32_t *buffers[2];
static cairo_region_t *last_changed;
static double redrawn, shown; // These count pixels.

static void switch_on(struct frame_shape shape) {
    driver_start("");
    frame = frame_create(shape);
    for (int i = 0; i < COUNT_OF(buffers); i++) {
        buffers[i] = g_new0(uint32_t, (size_t)shape.width * shape.height);
    }
    last_changed = cairo_region_create();
    redrawn = shown = 0;
}

static void switch_off(void) {
    // Without this check, the test would pass if everything were always redrawn.
    assert_true(redrawn < 0.8 * shown);
    frame_destroy(frame);
    g_free(buffers[0]);
    g_free(buffers[1]);
    cairo_region_destroy(last_changed);
}

static void check_frame(void) {
    // The word "Saving…" must not disappear between the two pictures.
    while (store_is_saving(driver_store())) {
        g_usleep(1000);
    }
    driver_draw_on(frame_canvas(frame));
    const struct picture *picture = frame_finish(frame);
    int stride = picture->width * 4;
    size_t bytes = (size_t)stride * picture->height;
    uint32_t *screen = buffers[0];
    buffers[0] = buffers[1];
    buffers[1] = screen;
    const cairo_region_t *changed = picture->changed;
    cairo_region_union(last_changed, changed);
    // This picture may be composed on two threads, and the full redraw is on one.
    compositor_allow_second_thread(frame_canvas(frame)->context->compositor, true);
    picture_copy(picture, last_changed, screen, stride);
    cairo_region_destroy(last_changed);
    last_changed = cairo_region_copy(changed);
    for (int i = 0; i < cairo_region_num_rectangles(changed); i++) {
        cairo_rectangle_int_t box;
        cairo_region_get_rectangle(changed, i, &box);
        redrawn += box.width * box.height;
    }
    shown += (double)bytes / 4;

    g_autofree uint32_t *whole = g_malloc0(bytes);
    frame_forget_picture(frame);
    driver_draw_on(frame_canvas(frame));
    picture = frame_finish(frame);
    picture_copy(picture, picture->changed, whole, stride);
    if (memcmp(screen, whole, bytes) != 0) {
        int tick = driver_number("tick");
        fail_msg("a partial redraw differs at tick %d, on page %s", tick, driver_text("page"));
    }
}

static void watch(int frames, int ticks_each) {
    for (int i = 0; i < frames; i++) {
        driver_hold(ticks_each, 0, 0);
        check_frame();
    }
}

TEST(the_menu_and_the_service_menu) {
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        switch_on(shapes[i]);
        for (int card = 0; card < game_count; card++) {
            watch(20, 1);
            driver_press(0, HELD_RIGHT);
        }
        driver_press_service();
        for (int row = 0; row < 10; row++) {
            watch(3, 2);
            driver_press(0, HELD_DOWN);
        }
        switch_off();
    }
}

// Each game is followed from its title page into play, and usually to its end.
TEST(every_game) {
    struct rng rng = rng_seeded(1, 0);
    for (int i = 0; i < COUNT_OF(shapes) * game_count; i++) {
        switch_on(shapes[i / game_count]);
        driver_choose(games[i % game_count]->id);
        for (int page = 0; strcmp(driver_text("page"), "play") != 0; page++) {
            assert_in_range(page, 0, 9);
            watch(8, 3);
            driver_press(0, HELD_BUTTON1);
        }
        for (int burst = 0; burst < 30; burst++) {
            unsigned held = rng_below(&rng, 2 * HELD_BUTTON2);
            driver_hold(5 * burst, held, 0);
            for (int tick = 0; tick < 4; tick++) {
                driver_hold(1, held, 0);
                check_frame();
            }
        }
        switch_off();
    }
}

RUN_TESTS(T(the_menu_and_the_service_menu), T(every_game))
