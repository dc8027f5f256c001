// The valley behind the gate, at each hour of the day. It is laid out from its two edges, since
// the lanes cover the middle.
#include "base/common.h"
#include "base/rng.h"
#include "games/rabbit/render/art.h"

struct light {
    uint32_t zenith, horizon, cloud, far, near, orb;
    struct vec orb_at; // x is a share of the width
};

static const struct light lights[HOURS] = {
    {0xffc9a0, 0xfff3cf, 0xfffaf0, 0xf7a08a, 0xdc3434, 0xff5a3c, {0.1, 350}},
    {0x8fd8d0, 0xfff3cf, 0xfffaf0, 0xf5a884, 0xe0342e, 0xff5a3c, {0.09, 270}},
    {0x5cbfd6, 0xffedb8, 0xfffaf0, 0xf59a6a, 0xe02a2a, 0xffc63a, {0.91, 250}},
    {0xf7a23c, 0xffe79a, 0xfff3d6, 0xef7a4a, 0xcc2229, 0xfff3d6, {0.92, 300}},
    {0xb81f45, 0xffb347, 0xffc98a, 0xd9483f, 0xa5132c, 0xffe27a, {0.9, 370}},
    {0x35145c, 0xf2564b, 0xf0808a, 0x9c2450, 0x7d0f33, 0xffe9b0, {0.1, 345}},
    {0x140f2d, 0x6a2470, 0x7a4aa8, 0x4d1c5e, 0x620d36, 0xfff3d6, {0.07, 375}},
    {0x0b0820, 0x2c1c68, 0x4b3a9c, 0x2c1854, 0x4c0b34, 0xfff3d6, {0.93, 375}},
};

// The sun or the moon.
static void paint_orb(cairo_t *cr, struct vec orb, int hour, double alpha) {
    const struct light *light = &lights[hour];
    cairo_save(cr);
    cairo_rectangle(cr, orb.x - 90, orb.y - 90, 180, 180);
    cairo_clip(cr);
    cairo_push_group(cr);
    if (hour < HOUR_DUSK) {
        path_star(cr, orb.x, orb.y, 80, 62, 20);
        paper_lay(cr, colour_mix(light->orb, PAPER_CARROT, 0.5));
    }
    path_circle(cr, orb.x, orb.y, 58);
    paper_lay(cr, light->orb);
    uint32_t cuts = colour_mix(light->orb, hour < 2 ? PAPER_GOLD : PAPER_CARROT, 0.5);
    paper_path_petals(cr, orb.x, orb.y, 44, 12);
    path_circle(cr, orb.x, orb.y, 7);
    paint_fill(cr, cuts, 1);
    path_circle(cr, orb.x, orb.y, 51);
    paint_stroke(cr, cuts, 1, 2);
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, alpha);
    cairo_restore(cr);
}

static void paint_sky(cairo_t *cr, double width, int hour) {
    const struct light *light = &lights[hour];
    struct vec orb = {clamp(light->orb_at.x * width, 90, width - 90), light->orb_at.y};
    paint_source(cr, light->horizon, 1);
    cairo_paint(cr);
    cairo_rectangle(cr, -2, -2, width + 4, 500);
    paint_gradient(cr, light->zenith, light->horizon);
    for (int ring = 4; ring > 0; ring--) {
        path_circle(cr, orb.x, orb.y, 62 + 14 * ring * (ring + 1));
        paint_fill(cr, light->orb, 0.07);
    }
    struct rng rng = rng_seeded(1, 's');
    for (int i = 0; i < (hour - HOUR_SUNSET) * width / 40; i++) {
        double x = rng_between(&rng, 0, width);
        double y = rng_between(&rng, 0, 420);
        double size = rng_between(&rng, 2, 6.5);
        path_star(cr, x, y, size, size * 0.35, 4);
        paint_fill(cr, PAPER_GOLD, 0.85);
    }
    // On a narrow screen it is behind the hammers, and must not outshine them.
    paint_orb(cr, orb, hour, width < NARROW ? 0.55 : 1);

    static const double clouds[][3] = {{0.07, 205, 0.7}, {0.13, 420, 0.75}, {0.44, 265, 0.8},
                                       {0.64, 290, 0.8}, {0.76, 385, 0.65}, {0.95, 200, 0.75}};
    for (int i = 0; i < COUNT_OF(clouds); i += width < NARROW ? 2 : 1) {
        paper_place(cr, clouds[i][0] * width, clouds[i][1], clouds[i][2], 0);
        cairo_scale(cr, i % 2 ? -1 : 1, 1);
        paper_cloud(cr, light->cloud, colour_mix(light->cloud, light->near, 0.45));
        cairo_restore(cr);
    }
}

static void path_peak(cairo_t *cr, double x, double top, double half) {
    cairo_move_to(cr, x - half * 1.5, 660);
    cairo_curve_to(cr, x - half * 0.8, lerp(top, 660, 0.6), x - half * 0.8, top, x, top);
    cairo_curve_to(cr, x + half * 0.8, top, x + half * 0.8, lerp(top, 660, 0.6), x + half * 1.5,
                   660);
}

// A range of peaks, each with its contours cut out.
static void paint_range(cairo_t *cr, double width, double top, double half, uint32_t colour,
                        uint32_t cuts) {
    struct rng rng = rng_seeded((uint64_t)top, 'h');
    int count = (int)(width / (half * 1.3)) + 2;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = pass; i < count; i += 2) {
            double x = i * half * 1.3 - rng_between(&rng, 0, half * 0.5);
            double y = top + pass * 34 + rng_between(&rng, -26, 26);
            path_peak(cr, x, y, half);
            paper_lay(cr, colour_mix(colour, PAPER_WINE, pass * 0.08));
            for (int contour = 1; contour <= 3; contour++) {
                path_peak(cr, x, y + contour * 17, half * (1 - contour * 0.2));
            }
            paint_stroke(cr, cuts, 0.55, 2);
        }
    }
}

// Upturned eaves, 100 across, whose lower edge is on the origin.
static void paint_eaves(cairo_t *cr) {
    path_svg(cr, "M -56 -14 Q -34 -6 -22 -26 L 22 -26 Q 34 -6 56 -14 Q 50 0 36 0 L -36 0 "
                 "Q -50 0 -56 -14 Z");
    paper_lay(cr, PAPER_WINE);
    path_svg(cr, "M -56 -14 Q -50 0 -36 0 L 36 0 Q 50 0 56 -14 M -22 -26 L 22 -26");
    paint_stroke(cr, PAPER_GOLD, 1, 2.6);
    for (int rib = -3; rib <= 3; rib++) {
        cairo_move_to(cr, rib * 6, -21);
        cairo_line_to(cr, rib * 10, -5);
    }
    paint_stroke(cr, PAPER_GOLD, 0.55, 1.5);
}

// A house has one storey and a pagoda several.
static void paint_building(cairo_t *cr, struct vec foot, double scale, int storeys, int hour) {
    bool lit = hour >= HOUR_SUNSET;
    paper_place(cr, foot.x, foot.y, scale, 0);
    for (int storey = 0; storey < storeys; storey++) {
        cairo_rectangle(cr, -30, -32, 60, storey ? 34 : 70);
        paper_lay(cr, colour_mix(PAPER_CREAM, lights[hour].near, lit ? 0.72 : 0.1));
        for (int window = -1; window <= 1; window++) {
            paint_glow(cr, window * 18, -14, 22, PAPER_GOLD, lit ? 0.6 : 0);
            path_rounded(cr, (struct rect){window * 18 - 5.5, -24, 11, 20}, 5);
            paint_fill(cr, lit ? 0xffe27a : PAPER_RED, 1);
        }
        cairo_translate(cr, 0, -29);
        paint_eaves(cr);
        cairo_translate(cr, 0, -24);
        cairo_scale(cr, 0.84, 0.84);
    }
    if (storeys > 1) {
        path_svg(cr, "M -9 0 L 0 -52 9 0 Z");
        path_circle(cr, 0, -20, 9);
        paper_lay(cr, PAPER_GOLD);
    }
    cairo_restore(cr);
}

// It grows from the origin, up and to the right.
static void paint_plum_tree(cairo_t *cr) {
    static const struct vec blossoms[] = {{28, -196},  {52, -168}, {14, -150}, {84, -158},
                                          {112, -132}, {66, -118}, {-6, -116}, {92, -92},
                                          {124, -74},  {38, -132}, {62, -70},  {4, -182}};
    path_svg(cr, "M -14 10 Q 14 -50 4 -96 Q 14 -150 30 -204 Q 22 -150 22 -112 Q 56 -140 88 -162 "
                 "Q 66 -138 50 -122 Q 84 -124 116 -134 Q 70 -110 24 -94 Q 28 -76 26 -58 "
                 "Q 66 -86 128 -76 Q 66 -72 26 -36 Q 22 -10 24 10 Z");
    paper_lay(cr, 0x2e0620);
    for (int i = 0; i < COUNT_OF(blossoms); i++) {
        paper_blossom(cr, blossoms[i].x, blossoms[i].y, 11 + i * 7 % 5,
                      i % 3 ? 0xffd0d6 : PAPER_CREAM);
    }
}

void rabbit_paint_land(cairo_t *cr, double width, int hour) {
    const struct light *light = &lights[hour];
    uint32_t middle = colour_mix(light->far, light->near, 0.55);
    uint32_t gilt = colour_mix(PAPER_GOLD, light->near, 0.3);
    paint_sky(cr, width, hour);
    paint_range(cr, width, 392, 62, light->far, light->horizon);
    paint_range(cr, width, 476, 88, middle, gilt);
    if (width > NARROW) {
        paint_building(cr, (struct vec){width * 0.84, 590}, 0.95, 4, hour);
        paint_building(cr, (struct vec){width * 0.235, 560}, 0.7, 1, hour);
        paint_building(cr, (struct vec){width * 0.175, 582}, 0.9, 1, hour);
        paint_building(cr, (struct vec){width * 0.755, 584}, 0.72, 1, hour);
    } else {
        paint_building(cr, (struct vec){width * 0.665, 570}, 0.75, 4, hour);
    }
    cairo_move_to(cr, -4, 724);
    for (int x = -4; x < width + 12; x += 8) {
        cairo_line_to(cr, x, 600 - 9 * cos((x - width / 2) / 70));
    }
    cairo_line_to(cr, width + 12, 724);
    cairo_path_t *brow = cairo_copy_path(cr);
    paint_stroke(cr, gilt, 1, 7);
    cairo_append_path(cr, brow);
    paint_fill(cr, light->near, 1);
    cairo_path_destroy(brow);
    for (int i = 0; i * 46 < width; i++) {
        paper_path_petals(cr, 20 + i * 46, 624 + i * 17 % 26, 7, 6);
    }
    paint_fill(cr, gilt, 0.7);
    for (int side = -1; width > NARROW && side <= 1; side += 2) {
        paper_place(cr, width / 2 - side * (width / 2 - 8), 670, width / 1280, 0);
        cairo_scale(cr, side, 1);
        paint_plum_tree(cr);
        cairo_restore(cr);
    }
    paper_waves(cr, (struct rect){0, 664, width, 70}, 30, colour_mix(light->near, PAPER_WINE, 0.55),
                gilt);
}
