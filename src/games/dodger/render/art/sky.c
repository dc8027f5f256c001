#include "games/dodger/render/art/sky.h"

#include "base/common.h"
#include "base/rng.h"
#include "games/dodger/render/palette.h"
#include "gfx/sprite/paint.h"

static void paint_stars(cairo_t *cr, double width, struct rng *rng) {
    for (int i = 0; i < width / 5; i++) {
        double x = rng_between(rng, 0, width);
        double y = rng_between(rng, 0, CANVAS_HEIGHT);
        double size = rng_between(rng, 0.5, 1.3);
        if (i % 14 == 0) {
            path_star(cr, x, y, 5 * size, size, 4);
        } else {
            path_circle(cr, x, y, size);
        }
        paint_fill(cr, SKY_STAR, rng_between(rng, 0.3, 0.9));
    }
}

static void paint_ring_half(cairo_t *cr, bool front) {
    for (int band = 0; band < 3; band++) {
        static const uint32_t colours[] = {PLANET_INNER_RING, PLANET_MIDDLE_RING,
                                           PLANET_OUTER_RING};
        cairo_save(cr);
        cairo_scale(cr, 1, 0.27);
        cairo_new_sub_path(cr);
        cairo_arc(cr, 0, 0, 150 + 15 * band, front ? 0 : TAU / 2, front ? TAU / 2 : TAU);
        paint_source(cr, colours[band], front ? 0.95 : 0.6);
        cairo_set_line_width(cr, 12);
        cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
        cairo_stroke(cr);
        cairo_restore(cr);
    }
}

static void paint_planet(cairo_t *cr, struct vec at, double scale) {
    cairo_save(cr);
    cairo_translate(cr, at.x, at.y);
    cairo_scale(cr, scale, scale);
    cairo_rotate(cr, -0.38);
    paint_glow(cr, 0, 0, 220, PLANET_GLOW, 0.6);
    paint_ring_half(cr, false);
    path_circle(cr, 0, 0, 100);
    paint_solid(cr, PLANET_BODY, 4, 22);
    cairo_save(cr);
    path_circle(cr, 0, 0, 100);
    cairo_clip(cr);
    for (int band = 0; band < 5; band++) {
        double y = -78 + 36 * band;
        cairo_move_to(cr, -110, y);
        cairo_curve_to(cr, -40, y + 22, 40, y + 22, 110, y);
        paint_stroke(cr, band % 2 ? PLANET_DARK_BAND : PLANET_LIGHT_BAND, 0.3, 9 + 5 * (band % 3));
    }
    cairo_restore(cr);
    paint_ring_half(cr, true);
    cairo_restore(cr);
}

static void paint_moon(cairo_t *cr, struct vec at, double radius) {
    static const struct rect craters[] = {
        {-0.35, -0.3, 0.22, 0}, {0.3, 0.05, 0.15, 0}, {-0.12, 0.42, 0.12, 0}};
    paint_glow(cr, at.x, at.y, radius * 3, MOON_GLOW, 0.4);
    path_circle(cr, at.x, at.y, radius);
    paint_solid(cr, MOON_BODY, 3, radius * 0.25);
    for (int i = 0; i < COUNT_OF(craters); i++) {
        path_circle(cr, at.x + craters[i].x * radius, at.y + craters[i].y * radius,
                    craters[i].width * radius);
    }
    paint_fill(cr, MOON_CRATER, 0.7);
}

// Paints a bank of cloud that rises at both sides, with a rim of light along its top.
static void paint_clouds(cairo_t *cr, double width, double level, uint32_t colour, uint64_t seed) {
    for (int pass = 0; pass < 2; pass++) {
        struct rng rng = rng_seeded(seed, 'c');
        for (int i = 0; 46 * i < width + 80; i++) {
            double x = 46 * i - 20;
            double edge = fabs(2 * x / width - 1);
            double y = level - fmin(width * 0.11, 130) * edge * edge * edge;
            double radius = rng_between(&rng, 30, 58);
            path_circle(cr, x + 2 * pass, y + rng_between(&rng, 0, 22) + 5 * pass, radius);
            cairo_rectangle(cr, x - 24, y + 20, 48, CANVAS_HEIGHT);
        }
        if (pass == 0) {
            paint_fill(cr, colour_mix(colour, CLOUD_RIM, 0.35), 1);
        } else {
            paint_fill(cr, colour, 1);
        }
    }
}

static void paint_lightning(cairo_t *cr, struct vec at) {
    static const char fork[] =
        "M 0 0 L -12 26 4 36 -14 70 -4 78 -20 128 M 4 36 L 24 54 18 66 36 92";
    cairo_save(cr);
    cairo_translate(cr, at.x, at.y);
    paint_glow(cr, 0, 30, 120, LIGHTNING_GLOW, 0.6);
    path_svg(cr, fork);
    paint_stroke(cr, LIGHTNING_EDGE, 0.35, 9);
    path_svg(cr, fork);
    paint_stroke(cr, COLOUR_TEXT, 1, 2.6);
    cairo_restore(cr);
}

static void paint_galaxy(cairo_t *cr, struct vec at, double scale, struct rng *rng) {
    cairo_save(cr);
    cairo_translate(cr, at.x, at.y);
    cairo_rotate(cr, -0.45);
    cairo_scale(cr, scale, 0.45 * scale);
    paint_glow(cr, 0, 0, 170, GALAXY_GLOW, 0.55);
    paint_glow(cr, 0, 0, 46, GALAXY_CORE, 0.8);
    for (int i = 0; i < 260; i++) {
        double along = i / 260.0;
        double angle = 6.5 * along + i % 2 * TAU / 2;
        double radius = 18 + 140 * along + rng_between(rng, -9, 9);
        path_circle(cr, radius * cos(angle), radius * sin(angle), rng_between(rng, 1.5, 9));
        paint_fill(cr, GALAXY_ARM, 0.2 * (1 - 0.7 * along));
    }
    cairo_restore(cr);
}

void dodger_paint_sky(cairo_t *cr, double width) {
    static const uint32_t mists[] = {NEBULA_VIOLET, NEBULA_BLUE, NEBULA_MAGENTA, NEBULA_TEAL,
                                     NEBULA_INDIGO};
    bool tall = canvas_shape(width) == SHAPE_TALL;
    bool wide = canvas_shape(width) == SHAPE_WIDE;
    struct rng rng = rng_seeded(7, 's');
    cairo_rectangle(cr, -2, -2, width + 4, CANVAS_HEIGHT + 4);
    paint_gradient(cr, SKY_TOP, SKY_BOTTOM);
    for (int i = 0; i < 9; i++) {
        double along = i / 8.0;
        paint_glow(cr, width * along, lerp(560, 90, along) + rng_between(&rng, -70, 70),
                   rng_between(&rng, 190, 300), mists[i % COUNT_OF(mists)], tall ? 0.25 : 0.5);
    }
    paint_stars(cr, width, &rng);
    paint_planet(cr, (struct vec){width - (tall ? 30 : 80), tall ? 630 : 440}, tall ? 0.5 : 0.8);
    // Only a wide screen has a moon, because behind the field it could be taken for a pick-up.
    if (wide) {
        paint_moon(cr, (struct vec){78, 500}, 28);
    }
    paint_galaxy(cr, (struct vec){width * 0.3, tall ? 330 : 290}, tall ? 0.5 : 1, &rng);
    paint_clouds(cr, width, 690, CLOUD_FAR, 1);
    paint_clouds(cr, width, 745, CLOUD_MIDDLE, 2);
    paint_clouds(cr, width, 795, CLOUD_NEAR, 3);
    paint_lightning(cr, wide ? (struct vec){84, 596} : (struct vec){tall ? 34 : width / 2, 650});
}

PLAIN_PAINTER(dodger_sky_sprite) {
    dodger_paint_sky(cr, sprite->box.width);
}

struct sprite dodger_night_sky(double width) {
    return dodger_sky_sprite(canvas_whole(width));
}

void dodger_paint_frame(cairo_t *cr, struct rect field, uint32_t edge) {
    struct rect rim = rect_inset(field, -3);
    path_rounded(cr, rim, 6);
    paint_fill(cr, FIELD_SHADE, 0.6);
    for (int reach = 15; reach > 3; reach -= 3) {
        path_rounded(cr, rim, 6);
        paint_stroke(cr, edge, 0.06, 2 * reach);
    }
    path_rounded(cr, rim, 6);
    paint_stroke(cr, COLOUR_INK, 1, 7);
    path_rounded(cr, rim, 6);
    paint_stroke(cr, edge, 1, 3);
    for (int corner = 0; corner < 4; corner++) {
        double x = rim.x + (corner & 1) * rim.width;
        double y = rim.y + (corner >> 1) * rim.height;
        paint_glow(cr, x, y, 26, edge, 0.8);
        path_star(cr, x, y, 13, 4.5, 4);
        paint_solid(cr, COLOUR_TEXT, 2, 1.5);
    }
}
