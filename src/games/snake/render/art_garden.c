#include "games/snake/render/render.h"
#include "gfx/sprite/paint.h"

// A leaf that grows from `at`, pointing `angle` clockwise from straight up.
static void paint_leaf(cairo_t *cr, struct vec at, double angle, double length, uint32_t colour) {
    cairo_save(cr);
    cairo_translate(cr, at.x, at.y);
    cairo_rotate(cr, angle);
    cairo_scale(cr, length / 100, length / 100);
    path_svg(cr, "M 0 0 C -30 -24 -28 -70 0 -100 C 28 -70 30 -24 0 0 Z");
    cairo_path_t *outline = cairo_copy_path(cr);
    paint_stroke(cr, COLOUR_INK, 0.85, fmin(400 / length, 14));
    cairo_append_path(cr, outline);
    cairo_path_destroy(outline);
    paint_fill(cr, colour, 1);
    path_svg(cr, "M 0 0 L 0 -100 C 28 -70 30 -24 0 0 Z");
    paint_fill(cr, colour_shade(colour), 1);
    cairo_restore(cr);
}

static void paint_flower(cairo_t *cr, struct vec at, double size, uint32_t colour) {
    for (int petal = 0; petal < 6; petal++) {
        double angle = TAU * petal / 6 + at.x;
        path_ellipse(cr, at.x + 0.6 * size * cos(angle), at.y + 0.6 * size * sin(angle),
                     size * 0.46, size * 0.33, angle);
    }
    paint_solid(cr, colour, size * 0.1 + 0.5, size * 0.12);
    path_circle(cr, at.x, at.y, size * 0.3);
    paint_solid(cr, COLOUR_YELLOW, size * 0.05, size * 0.1);
}

static void paint_mushroom(cairo_t *cr, struct vec at, double scale) {
    cairo_save(cr);
    cairo_translate(cr, at.x, at.y);
    cairo_scale(cr, scale, scale);
    paint_glow(cr, 0, -52, 90, 0xff7b5c, 0.45);
    path_svg(cr, "M -9 -46 Q -10 -20 -15 0 Q 0 6 15 0 Q 10 -20 9 -46 Z");
    paint_solid(cr, 0xffe9c9, 3, 6);
    path_svg(cr, "M -42 -44 C -40 -92 40 -92 42 -44 Q 0 -32 -42 -44 Z");
    paint_solid(cr, 0xff5a4f, 3, 7);
    path_ellipse(cr, -20, -58, 7, 5, -0.5);
    path_ellipse(cr, 4, -68, 8, 5, 0);
    path_ellipse(cr, 22, -54, 6, 4.5, 0.4);
    path_ellipse(cr, -2, -49, 4, 3, 0);
    paint_fill(cr, COLOUR_TEXT, 1);
    cairo_restore(cr);
}

static void paint_sky(cairo_t *cr, struct rng *rng, double width) {
    cairo_rectangle(cr, -2, -2, width + 4, 560);
    paint_gradient(cr, COLOUR_GROUND, 0x27508a);
    for (int star = 0; star < width / 14; star++) {
        double x = rng_between(rng, 0, width);
        double y = rng_between(rng, 0, 400);
        double size = rng_between(rng, 1.5, 4.5);
        path_star(cr, x, y, size, size * 0.35, 4);
        paint_fill(cr, COLOUR_TEXT, 0.9 - y / 520);
    }
    struct vec moon = {width * 0.1 + 10, 418};
    paint_glow(cr, moon.x, moon.y, 190, 0xcfe6ff, 0.5);
    path_circle(cr, moon.x, moon.y, 52);
    paint_fill(cr, 0xfff6d6, 1);
    path_circle(cr, moon.x - 16, moon.y - 16, 11);
    path_circle(cr, moon.x + 18, moon.y + 2, 8);
    path_circle(cr, moon.x + 8, moon.y - 28, 5);
    paint_fill(cr, 0xeadcb0, 1);
}

static void paint_bushes(cairo_t *cr, struct rng *rng, double width, double top, uint32_t colour) {
    for (int x = -30; x < width + 60; x += 52) {
        double radius = rng_between(rng, 38, 64);
        path_circle(cr, x, top + rng_between(rng, 40, 72), radius);
    }
    cairo_rectangle(cr, -2, top + 60, width + 4, CANVAS_HEIGHT);
    paint_fill(cr, colour, 1);
}

static void paint_pickets(cairo_t *cr, double width) {
    cairo_rectangle(cr, -2, 522, width + 4, 9);
    for (int x = 4; x < width; x += 34) {
        cairo_save(cr);
        cairo_translate(cr, x, 492);
        path_svg(cr, "M 0 14 L 10 0 20 14 20 110 0 110 Z");
        cairo_restore(cr);
    }
    paint_gradient(cr, 0x6f86c4, 0x2b4580);
}

static void paint_flower_bed(cairo_t *cr, struct rng *rng, double edge, double inward) {
    static const uint32_t petals[] = {0xff7bb0, COLOUR_TEXT, 0xb78cff};
    for (int i = 0; i < COUNT_OF(petals); i++) {
        struct vec bloom = {edge + inward * (34 + 52 * i),
                            520 + 34 * i + rng_between(rng, -18, 18)};
        cairo_move_to(cr, bloom.x, bloom.y);
        cairo_curve_to(cr, bloom.x, 620, bloom.x - inward * 20, 660, bloom.x - inward * 24, 720);
        paint_stroke(cr, 0x2fa866, 1, 5);
        paint_glow(cr, bloom.x, bloom.y, 60, petals[i], 0.3);
        paint_flower(cr, bloom, 26 - 3 * i, petals[i]);
    }
    for (int i = 0; i < 6; i++) {
        paint_leaf(cr, (struct vec){edge + inward * 10, 734}, inward * (0.27 * i - 0.1),
                   rng_between(rng, 130, 180), i % 2 ? 0x2fa866 : 0x1f8a60);
    }
    paint_mushroom(cr, (struct vec){edge + inward * 128, 716}, 0.95);
    paint_mushroom(cr, (struct vec){edge + inward * 76, 724}, 0.6);
}

void snake_paint_garden(cairo_t *cr, const struct sprite *sprite) {
    double width = sprite->box.width;
    struct rng rng = rng_seeded(7, 0);
    paint_sky(cr, &rng, width);
    paint_bushes(cr, &rng, width, 430, 0x173a68);
    paint_pickets(cr, width);
    paint_bushes(cr, &rng, width, 548, 0x134d52);
    cairo_rectangle(cr, -2, 626, width + 4, 100);
    paint_gradient(cr, 0x134d52, 0x1b6b48);
    for (int x = 0; x < width; x += 15) {
        double lean = rng_between(&rng, -0.6, 0.6);
        double length = rng_between(&rng, 26, 58);
        paint_leaf(cr, (struct vec){x, 728}, lean, length, x % 2 ? 0x2fa866 : 0x1f8a60);
    }
    // On a narrow screen the beds give way to the middle.
    double aside = fmax(0, (640 - width) / 3);
    paint_flower_bed(cr, &rng, -aside, 1);
    paint_flower_bed(cr, &rng, width + aside, -1);
}

static void paint_lawn(cairo_t *cr, struct rng *rng, bool classic) {
    cairo_rectangle(cr, 0, 0, FIELD_WIDTH, FIELD_HEIGHT);
    paint_gradient(cr, classic ? 0xdcdce2 : 0x1f7a4c, classic ? 0xd0d0d8 : 0x186448);
    for (int y = 0; y < SNAKE_ROWS; y++) {
        for (int x = y % 2; x < SNAKE_COLUMNS; x += 2) {
            cairo_rectangle(cr, x * CELL, y * CELL, CELL, CELL);
        }
    }
    paint_fill(cr, classic ? COLOUR_WHITE : 0x9cff9c, classic ? 0.25 : 0.06);

    // Nothing on the lawn may be bright enough to pass for fruit.
    for (int i = 0; i < 90 && !classic; i++) {
        cairo_save(cr);
        double x = rng_between(rng, 12, FIELD_WIDTH - 12);
        cairo_translate(cr, x, rng_between(rng, 14, FIELD_HEIGHT - 8));
        if (i % 5) {
            path_svg(cr, "M -3 0 L -6 -6 M 0 0 L 0 -9 M 3 0 L 6 -6");
            paint_stroke(cr, i % 2 ? 0x43b06c : 0x0f4a3a, 0.5, 1.8);
        } else {
            for (int petal = 0; petal < 5; petal++) {
                path_circle(cr, 3 * sin(TAU * petal / 5), 3 * cos(TAU * petal / 5), 1.8);
            }
            paint_fill(cr, 0xc8f5d8, 0.35);
        }
        cairo_restore(cr);
    }
    for (int depth = 14; depth > 0; depth -= 5) {
        cairo_rectangle(cr, 0, 0, FIELD_WIDTH, depth);
        cairo_rectangle(cr, 0, 0, depth * 0.7, FIELD_HEIGHT);
        paint_fill(cr, COLOUR_INK, 0.09);
    }
}

static void paint_plank(cairo_t *cr, struct rng *rng, struct rect plank) {
    path_rounded(cr, plank, 4);
    paint_solid(cr, colour_mix(0xd99552, 0xb8713c, rng_between(rng, 0, 1)), 2.2, 4);
    struct rect inner = rect_inset(plank, FENCE / 2.0 - 2);
    path_circle(cr, inner.x + 1, inner.y + 1, 1.6);
    path_circle(cr, inner.x + inner.width - 3, inner.y + inner.height - 3, 1.6);
    paint_fill(cr, 0x5a2f28, 1);
}

static void paint_fence(cairo_t *cr, struct rng *rng) {
    double thickness = FENCE - 2;
    for (int side = 0; side < 2; side++) {
        for (int x = 0; x < FIELD_WIDTH; x += 100) {
            paint_plank(cr, rng,
                        (struct rect){x, side ? FIELD_HEIGHT + 2 : -FENCE, 100, thickness});
        }
        for (int y = 0; y < FIELD_HEIGHT; y += 100) {
            paint_plank(cr, rng, (struct rect){side ? FIELD_WIDTH + 2 : -FENCE, y, thickness, 100});
        }
    }
    for (int corner = 0; corner < 4; corner++) {
        struct vec at = {corner & 1 ? FIELD_WIDTH + 10 : -10, corner & 2 ? FIELD_HEIGHT + 10 : -10};
        double along = corner & 1 ? -TAU / 4 : TAU / 4;
        paint_leaf(cr, at, along, 46, 0x5cd65c);
        paint_leaf(cr, at, corner & 2 ? 0 : TAU / 2, 46, 0x5cd65c);
        paint_flower(cr, at, 15, corner % 3 ? 0xff7bb0 : COLOUR_TEXT);
    }
}

void snake_paint_board(cairo_t *cr, const struct sprite *sprite) {
    struct rng rng = rng_seeded(11, 0);
    for (int reach = 2 * FENCE; reach > FENCE; reach -= 4) {
        path_rounded(cr, rect_inset((struct rect){0, 4, FIELD_WIDTH, FIELD_HEIGHT}, -reach), reach);
        paint_fill(cr, COLOUR_INK, 0.14);
    }
    paint_lawn(cr, &rng, sprite->variant);
    paint_fence(cr, &rng);
}

void snake_paint_stone(cairo_t *cr, const struct sprite *sprite) {
    path_rounded(cr, (struct rect){-8, -6, 21, 21}, 6);
    paint_fill(cr, COLOUR_INK, 0.3);
    path_rounded(cr, (struct rect){-9, -9, 18, 18}, 4 + sprite->variant % 3);
    paint_solid(cr, colour_mix(0xc9c2e8, 0x9d96c9, sprite->variant / 4.0), 1.8, 4);
    path_svg(cr, "M -6 -2 Q -6 -6 -1 -6");
    paint_stroke(cr, COLOUR_WHITE, 0.7, 1.6);
    if (sprite->variant == 1) {
        path_svg(cr, "M 4 -8 L 1 -3 4 1");
        paint_stroke(cr, COLOUR_INK, 0.5, 1.2);
    } else if (sprite->variant == 3) {
        path_circle(cr, 3, 3, 3);
        path_circle(cr, -1, 5, 2.2);
        paint_fill(cr, 0x5cb86a, 1);
    }
}
