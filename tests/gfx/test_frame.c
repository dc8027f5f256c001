#include "gfx/frame.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/effects.h"
#include "support/testing.h"

static uint32_t pixel(const struct frame *frame, int x, int y) {
    cairo_surface_t *pixels = frame_pixels(frame);
    const unsigned char *row =
        cairo_image_surface_get_data(pixels) + y * cairo_image_surface_get_stride(pixels);
    return ((const uint32_t *)row)[x] & 0xffffff;
}

PAINTER(square_sprite, struct colour_params) {
    cairo_rectangle(cr, 0, 0, sprite->box.width, sprite->box.height);
    paint_fill(cr, params->colour, 1);
}

TEST(rotation_turns_the_picture_clockwise_and_touches_with_it) {
    static const struct vec corners[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    for (int turn = 0; turn < 4; turn++) {
        struct frame *frame = frame_create((struct frame_shape){400, 200, 90 * turn});
        assert_float_equal(frame_canvas(frame)->width, (turn % 2 ? 360 : 1440), 1e-6);
        struct sprite square =
            square_sprite((struct rect){0, 0, 50, 50}, (struct colour_params){0xff0000});
        sprite_draw(frame_canvas(frame), &square, (struct vec){0});
        frame_render(frame);
        for (int i = 0; i < 4; i++) {
            assert_int_equal(pixel(frame, (int)corners[i].x * 399, (int)corners[i].y * 199),
                             i == turn ? 0xff0000 : COLOUR_GROUND);
        }
        assert_float_equal(vec_length(frame_locate(frame, corners[turn])), 0, 1e-6);
        frame_destroy(frame);
    }
}

TEST(nothing_is_drawn_in_the_margin) {
    struct frame *frame = frame_create((struct frame_shape){400, 200, .margin = 5});
    canvas_fill(frame_canvas(frame), (struct rect){-999, -999, 9999, 9999}, COLOUR_WHITE, 1);
    frame_render(frame);
    assert_int_equal(pixel(frame, 19, 100), COLOUR_GROUND);
    assert_int_equal(pixel(frame, 200, 190), COLOUR_GROUND);
    assert_int_equal(pixel(frame, 20, 10), COLOUR_WHITE);
    assert_int_equal(pixel(frame, 379, 189), COLOUR_WHITE);
    frame_destroy(frame);
}

static int flashes_in_a_second(bool calm) {
    static struct effects effects;
    effects_init(&effects, 1, calm);
    int flashes = 0;
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        effects_step(&effects);
        effects_flash(&effects, COLOUR_WHITE);
        flashes += effects.since_flash == 0;
    }
    return flashes;
}

TEST(there_are_at_most_three_flashes_a_second_and_none_when_calm) {
    assert_int_equal(flashes_in_a_second(false), 3);
    assert_int_equal(flashes_in_a_second(true), 0);
}

RUN_TESTS(T(rotation_turns_the_picture_clockwise_and_touches_with_it),
          T(nothing_is_drawn_in_the_margin),
          T(there_are_at_most_three_flashes_a_second_and_none_when_calm))
