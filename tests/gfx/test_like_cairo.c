// Compares the compositor's own blending with Cairo drawing the same things directly.
#include <stdlib.h>

#include "base/rng.h"
#include "gfx/frame.h"
#include "gfx/sprite/paint.h"
#include "support/testing.h"

enum {
    WIDTH = 333,
    HEIGHT = 720,
    GROUND = 0x3060a0,
};

static const struct rect box = {-31, -40, 90, 77};

// This sprite has clear, uniform, opaque and translucent stretches, and no symmetry.
PLAIN_PAINTER(sample_sprite) {
    if (sprite->opaque) {
        cairo_rectangle(cr, box.x, box.y, box.width, box.height);
        paint_gradient(cr, 0x102030, 0xe0c080);
    }
    paint_glow(cr, 20, 0, 35, 0xff8000, 0.9);
    path_star(cr, 0, -8, 28, 14, 5);
    paint_solid(cr, 0x40e080, 2, 3);
    cairo_rectangle(cr, -28, 24, 70, 9);
    paint_fill(cr, 0xffffff, 0.5);
}

static void assert_alike(struct frame *frame, cairo_t *cr, int tolerance) {
    frame_render(frame);
    cairo_surface_flush(cairo_get_target(cr));
    const unsigned char *ours = cairo_image_surface_get_data(frame_pixels(frame));
    const unsigned char *theirs = cairo_image_surface_get_data(cairo_get_target(cr));
    int worst = 0;
    for (int i = 0; i < WIDTH * HEIGHT * 4; i++) {
        worst = i % 4 == 3 ? worst : MAX(worst, abs(ours[i] - theirs[i]));
    }
    assert_in_range(worst, 0, tolerance);
    cairo_destroy(cr);
}

// Fills the frame with the ground, and returns a Cairo context with the same ground and rotation.
static cairo_t *begin(struct frame *frame, bool sideways) {
    canvas_fill(frame_canvas(frame), canvas_whole(frame_canvas(frame)->width), GROUND, 1);
    cairo_surface_t *surface = cairo_image_surface_create(
        CAIRO_FORMAT_RGB24, sideways ? HEIGHT : WIDTH, sideways ? WIDTH : HEIGHT);
    cairo_t *cr = cairo_create(surface);
    cairo_surface_destroy(surface);
    if (sideways) {
        cairo_set_matrix(cr, &(cairo_matrix_t){0, 1, -1, 0, HEIGHT, 0});
    }
    paint_source(cr, GROUND, 1);
    cairo_paint(cr);
    return cr;
}

static void copy_with_cairo(cairo_t *cr, const struct sprite *sprite, struct vec at,
                            struct transform transform, double glare) {
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 200, 200);
    cairo_t *inner = cairo_create(surface);
    cairo_translate(inner, 100, 100);
    sprite->painter->paint(inner, sprite);
    cairo_set_operator(inner, CAIRO_OPERATOR_ATOP);
    paint_source(inner, COLOUR_TEXT, glare);
    cairo_paint(inner);
    cairo_translate(cr, at.x, at.y);
    cairo_rotate(cr, transform.angle);
    cairo_scale(cr, transform.scale_x, transform.scale_y);
    cairo_set_source_surface(cr, surface, -100, -100);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
    cairo_paint_with_alpha(cr, transform.alpha);
    cairo_destroy(inner);
    cairo_surface_destroy(surface);
}

static void check_sprites(bool sideways) {
    struct frame *frame = frame_create(sideways ? (struct frame_shape){HEIGHT, WIDTH, 90}
                                                : (struct frame_shape){WIDTH, HEIGHT});
    struct rng rng = rng_seeded(1, 0);
    // Cairo shades edges a little differently when it paints them turned.
    int slack = sideways ? 40 : 0;
    for (int i = 0; i < 40; i++) {
        // The bitmap is packed at first, and flat once it has been warped.
        bool warps = i >= 20 && i % 4 == 2;
        struct sprite sprite = sample_sprite(box);
        sprite.opaque = i % 4 == 1;
        struct vec at = {rng_below(&rng, WIDTH + 60) - 30, rng_below(&rng, HEIGHT + 60) - 30};
        struct transform transform = transform_of(1, i % 3 ? 1 : 0.6);
        cairo_t *cr = begin(frame, sideways);
        if (i % 4 == 3) {
            double glare = i % 3 * 0.3;
            sprite_draw_altered(frame_canvas(frame), &sprite, at, i % 8 == 3, glare);
            copy_with_cairo(cr, &sprite, at, (struct transform){i % 8 == 3 ? -1 : 1, 1, 0, 1},
                            glare);
        } else {
            transform = warps ? (struct transform){1.4, 0.7, i % 8 == 2 ? 0 : 0.5, transform.alpha}
                              : transform;
            sprite_draw_transformed(frame_canvas(frame), &sprite, at, transform);
            copy_with_cairo(cr, &sprite, at, transform, 0);
        }
        assert_alike(frame, cr, slack + (warps ? 6 : 3));
    }
    frame_destroy(frame);
}

TEST(sprites_are_copied_faded_warped_and_mirrored_as_cairo_does_it) {
    check_sprites(false);
    check_sprites(true);
}

TEST(polygons_and_translucent_fills_are_drawn_as_cairo_does_it) {
    struct frame *frame = frame_create((struct frame_shape){WIDTH, HEIGHT});
    struct rng rng = rng_seeded(2, 0);
    for (int round = 0; round < 10; round++) {
        cairo_t *cr = begin(frame, false);
        struct vec points[9];
        for (int i = 0; i < COUNT_OF(points); i++) {
            double reach = rng_between(&rng, 20, 420);
            points[i] =
                (struct vec){150 + reach * cos(i * TAU / 9), 360 + reach * sin(i * TAU / 9)};
            cairo_line_to(cr, points[i].x, points[i].y);
        }
        paint_fill(cr, 0xffc020, round % 2 ? 1 : 0.4);
        canvas_fill_polygon(frame_canvas(frame), points, 9, 0xffc020, round % 2 ? 1 : 0.4);
        cairo_rectangle(cr, round, 0, 201, 500);
        paint_fill(cr, 0x200040, 0.3);
        canvas_fill(frame_canvas(frame), (struct rect){round, 0, 201, 500}, 0x200040, 0.3);
        // Cairo takes 15 samples down a pixel, where FreeType finds the area.
        assert_alike(frame, cr, 256 / 15 + 3);
    }
    frame_destroy(frame);
}

RUN_TESTS(T(sprites_are_copied_faded_warped_and_mirrored_as_cairo_does_it),
          T(polygons_and_translucent_fills_are_drawn_as_cairo_does_it))
