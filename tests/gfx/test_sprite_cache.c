#include "gfx/frame.h"
#include "gfx/sprite/paint.h"
#include "support/testing.h"

// No two neighbours are alike, so it takes a whole frame's worth of the cache.
static void paint_stripes(cairo_t *cr, const struct sprite *sprite) {
    for (int x = 0; x < 720; x += 5) {
        cairo_rectangle(cr, x, 0, 2.5, 720);
    }
    paint_fill(cr, sprite->data ? *(const uint32_t *)sprite->data : COLOUR_WHITE, 1);
}

static void draw(const struct canvas *canvas, int variant) {
    sprite_draw(canvas, &(struct sprite){paint_stripes, {0, 0, 720, 720}, .variant = variant},
                (struct vec){variant % 3, 0});
}

static struct sprite_counts finish(struct frame *frame) {
    frame_render(frame);
    sprite_cache_wait_until_idle(frame_sprites(frame), G_MAXINT64);
    return sprite_cache_counts(frame_sprites(frame));
}

TEST(a_sprite_is_painted_once_until_the_cache_overflows) {
    struct frame *frame = frame_create((struct frame_shape){200, 200});
    for (int i = 0; i < 3; i++) {
        draw(frame_canvas(frame), 0);
        draw(frame_canvas(frame), 0);
        assert_int_equal(finish(frame).painted, 1);
    }
    for (int variant = 20; variant >= 0; variant--) {
        draw(frame_canvas(frame), variant);
        assert_in_range(finish(frame).bytes, 1, 6 * 200 * 200 * 4);
    }
    assert_int_equal(finish(frame).painted, 22);
    frame_destroy(frame);
}

TEST(a_frame_may_need_more_than_the_cache_holds) {
    struct frame *frame = frame_create((struct frame_shape){200, 200});
    for (int round = 0; round < 2; round++) {
        for (int variant = 0; variant < 20; variant++) {
            draw(frame_canvas(frame), variant);
        }
        assert_int_equal(finish(frame).painted, 20);
    }
    assert_in_range(finish(frame).bytes, 1, 6 * 200 * 200 * 4);
    frame_destroy(frame);
}

TEST(a_rehearsal_shows_nothing_and_spares_a_later_frame_the_wait) {
    struct frame *frame = frame_create((struct frame_shape){200, 200});
    finish(frame);
    struct canvas ahead = canvas_prefetch(frame_canvas(frame));
    draw(&ahead, 1);
    canvas_fill(&ahead, canvas_whole(720), COLOUR_WHITE, 1);
    assert_true(cairo_region_is_empty(frame_render(frame)));
    assert_int_equal(finish(frame).painted, 1);
    draw(frame_canvas(frame), 1);
    assert_false(cairo_region_is_empty(frame_render(frame)));
    assert_int_equal(finish(frame).late, 0);
    frame_destroy(frame);
}

TEST(rehearsing_more_than_fits_neither_thrashes_nor_costs_what_is_on_show) {
    struct frame *frame = frame_create((struct frame_shape){200, 200});
    struct canvas ahead = canvas_prefetch(frame_canvas(frame));
    for (int i = 0; i < 300; i++) {
        draw(frame_canvas(frame), 0);
        draw(&ahead, 1 + i % 100);
        finish(frame);
    }
    assert_int_equal(finish(frame).late, 1);
    assert_in_range(finish(frame).painted, 3, 101);
    frame_destroy(frame);
}

TEST(a_painter_gets_the_data_as_it_was_when_the_sprite_was_drawn) {
    struct frame *frame = frame_create((struct frame_shape){720, 720});
    uint32_t colour = 0x123456;
    sprite_draw(frame_canvas(frame),
                &(struct sprite){paint_stripes, {0, 0, 720, 720}, .data = &colour, sizeof(colour)},
                (struct vec){0});
    colour = 0;
    frame_render(frame);
    assert_int_equal(*(uint32_t *)cairo_image_surface_get_data(frame_pixels(frame)), 0xff123456);
    frame_destroy(frame);
}

TEST(one_of_a_set_has_the_rest_painted_ahead) {
    struct frame *frame = frame_create((struct frame_shape){200, 200});
    for (int variant = 7; variant >= 4; variant--) {
        struct sprite sprite = {paint_stripes, {0, 0, 99, 99}, .variant = variant, .set_size = 4};
        sprite_draw(frame_canvas(frame), &sprite, (struct vec){0});
        assert_int_equal(finish(frame).painted, 4);
    }
    assert_int_equal(finish(frame).late, 1);
    frame_destroy(frame);
}

TEST(what_is_painted_ahead_is_small_until_it_shows_and_then_looks_the_same) {
    struct frame *plain = frame_create((struct frame_shape){200, 200});
    struct frame *frame = frame_create((struct frame_shape){200, 200});
    struct sprite sprite = {paint_stripes, {0, 0, 720, 720}};
    sprite_draw_posed(frame_canvas(frame), &sprite, (struct vec){0}, pose_of(1, 0));
    size_t folded = finish(frame).bytes;
    // The last time it is stretched, which needs it in another form again.
    for (int time = 0; time < 3; time++) {
        assert_int_equal(finish(frame).bytes, folded);
        sprite_draw_posed(frame_canvas(frame), &sprite, (struct vec){0},
                          pose_of(time < 2 ? 1 : 1.5, 1));
        sprite_draw_posed(frame_canvas(plain), &sprite, (struct vec){0},
                          pose_of(time < 2 ? 1 : 1.5, 1));
        assert_true(finish(plain).bytes > 4 * folded);
        assert_int_equal(finish(frame).late, 0);
        assert_memory_equal(cairo_image_surface_get_data(frame_pixels(frame)),
                            cairo_image_surface_get_data(frame_pixels(plain)), 200 * 200 * 4);
        for (int rest = 0; rest < 100; rest++) {
            frame_render(frame);
        }
    }
    frame_destroy(plain);
    frame_destroy(frame);
}

RUN_TESTS(T(one_of_a_set_has_the_rest_painted_ahead),
          T(what_is_painted_ahead_is_small_until_it_shows_and_then_looks_the_same),
          T(a_sprite_is_painted_once_until_the_cache_overflows),
          T(a_frame_may_need_more_than_the_cache_holds),
          T(a_rehearsal_shows_nothing_and_spares_a_later_frame_the_wait),
          T(rehearsing_more_than_fits_neither_thrashes_nor_costs_what_is_on_show),
          T(a_painter_gets_the_data_as_it_was_when_the_sprite_was_drawn))
