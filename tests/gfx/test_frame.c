#include "gfx/frame.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/effects.h"
#include "gfx/ui/small_text.h"
#include "gfx/ui/text.h"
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

TEST(a_square_is_square_on_the_glass_when_the_pixels_are_not) {
    for (int turn = 0; turn < 2; turn++) {
        struct frame *frame =
            frame_create((struct frame_shape){2560, 240, 90 * turn, .aspect = 4.0 / 3});
        const struct canvas *canvas = frame_canvas(frame);
        assert_float_equal(canvas->width, (turn ? 540 : 960), 1e-4);
        struct vec side = vec_sub(canvas_to_screen(canvas, (struct vec){100, 100}),
                                  canvas_to_screen(canvas, (struct vec){0}));
        assert_float_equal((fabs(side.x) / 2560 * 4), (fabs(side.y) / 240 * 3), 1e-6);
        assert_float_equal(frame_locate(frame, (struct vec){1, 1}).x, 1, 1e-6);
        frame_destroy(frame);
    }
}

// Returns the share of a small text's light that is in fully lit pixels, and its rows in `rows`.
static double sharpness(struct frame *frame, const char *text, int *rows) {
    const struct canvas *canvas = frame_canvas(frame);
    canvas_fill(canvas, canvas_whole(canvas->width), COLOUR_BLACK, 1);
    text_draw(canvas, text, (struct vec){300, 300},
              (struct text_style){TEXT_SMALL, COLOUR_WHITE, .bare = true});
    frame_render(frame);
    double all = 0;
    double bright = 0;
    *rows = 0;
    for (int y = 0; y < 240; y++) {
        double before = bright;
        for (int x = 0; x < 320; x++) {
            uint32_t light = pixel(frame, x, y) & 0xff;
            all += light;
            bright += light > 230 ? light : 0;
        }
        *rows += bright > before;
    }
    frame_destroy(frame);
    return bright / all;
}

TEST(small_text_is_taller_and_sharper_on_a_coarse_screen_and_unchanged_on_another) {
    static const char *const texts[] = {"INSERT COIN", "请投币"};
    double usual_width = text_width(texts[0], TEXT_SMALL);
    struct frame *frame = NULL;
    for (int i = 0; i < COUNT_OF(texts); i++) {
        int rows;
        small_text_set_screen(NULL);
        double plain = sharpness(frame_create((struct frame_shape){320, 240}), texts[i], &rows);
        frame_fit(&frame, (struct frame_shape){320, 240});
        assert_true(sharpness(g_steal_pointer(&frame), texts[i], &rows) > plain + 0.3);
        assert_in_range(rows, i ? 10 : 7, 12);
    }
    assert_true(text_width(texts[0], TEXT_SMALL) > usual_width);
    frame_fit(&frame, (struct frame_shape){640, 480});
    assert_float_equal(text_width(texts[0], TEXT_SMALL), usual_width, 0);
    frame_destroy(frame);
}

RUN_TESTS(T(a_square_is_square_on_the_glass_when_the_pixels_are_not),
          T(small_text_is_taller_and_sharper_on_a_coarse_screen_and_unchanged_on_another),
          T(rotation_turns_the_picture_clockwise_and_touches_with_it),
          T(nothing_is_drawn_in_the_margin),
          T(there_are_at_most_three_flashes_a_second_and_none_when_calm))
