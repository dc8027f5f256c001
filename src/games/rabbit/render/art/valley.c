#include "games/rabbit/render/art/valley.h"

#include "base/common.h"
#include "base/rng.h"
#include "games/rabbit/render/art/paper.h"

// The sun or moon is at these places, by hour. Each x is a share of the canvas's width.
static const struct vec orb_places[HOURS] = {{0.1, 350}, {0.09, 270}, {0.91, 250}, {0.92, 300},
                                             {0.9, 370}, {0.1, 345},  {0.07, 375}, {0.93, 375}};

// Paints the sun or the moon.
static void paint_orb(cairo_t *cr, struct vec orb, int hour, double alpha) {
    const struct hour_colours *colours = &rabbit_hour_colours[hour];
    cairo_save(cr);
    cairo_rectangle(cr, orb.x - 90, orb.y - 90, 180, 180);
    cairo_clip(cr);
    cairo_push_group(cr);
    if (hour < HOUR_DUSK) {
        path_star(cr, orb.x, orb.y, 80, 62, 20);
        paper_fill(cr, colour_mix(colours->orb, PAPER_CARROT, 0.5));
    }
    path_circle(cr, orb.x, orb.y, 58);
    paper_fill(cr, colours->orb);
    uint32_t cuts = colour_mix(colours->orb, hour < HOUR_NOON ? PAPER_GOLD : PAPER_CARROT, 0.5);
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
    const struct hour_colours *colours = &rabbit_hour_colours[hour];
    struct vec orb = {clamp(orb_places[hour].x * width, 90, width - 90), orb_places[hour].y};
    paint_source(cr, colours->horizon, 1);
    cairo_paint(cr);
    cairo_rectangle(cr, -2, -2, width + 4, 500);
    paint_gradient(cr, colours->zenith, colours->horizon);
    for (int ring = 4; ring > 0; ring--) {
        path_circle(cr, orb.x, orb.y, 62 + 14 * ring * (ring + 1));
        paint_fill(cr, colours->orb, 0.07);
    }
    struct rng rng = rng_seeded(1, 's');
    for (int i = 0; i < (hour - HOUR_SUNSET) * width / 40; i++) {
        double x = rng_between(&rng, 0, width);
        double y = rng_between(&rng, 0, 420);
        double size = rng_between(&rng, 2, 6.5);
        path_star(cr, x, y, size, size * 0.35, 4);
        paint_fill(cr, PAPER_GOLD, 0.85);
    }
    // On a narrow screen the orb is behind the hammers, and must not outshine them.
    paint_orb(cr, orb, hour, width < NARROW_WIDTH ? 0.55 : 1);

    static const double clouds[][3] = {{0.07, 205, 0.7}, {0.13, 420, 0.75}, {0.44, 265, 0.8},
                                       {0.64, 290, 0.8}, {0.76, 385, 0.65}, {0.95, 200, 0.75}};
    for (int i = 0; i < COUNT_OF(clouds); i += width < NARROW_WIDTH ? 2 : 1) {
        paint_push(cr, clouds[i][0] * width, clouds[i][1], clouds[i][2], 0);
        cairo_scale(cr, i % 2 ? -1 : 1, 1);
        paper_cloud(cr, colours->cloud, colour_mix(colours->cloud, colours->near_hills, 0.45));
        cairo_restore(cr);
    }
}

static void path_peak(cairo_t *cr, double x, double top, double half) {
    cairo_move_to(cr, x - half * 1.5, 660);
    cairo_curve_to(cr, x - half * 0.8, lerp(top, 660, 0.6), x - half * 0.8, top, x, top);
    cairo_curve_to(cr, x + half * 0.8, top, x + half * 0.8, lerp(top, 660, 0.6), x + half * 1.5,
                   660);
}

void rabbit_paint_range(cairo_t *cr, double width, double top, double half, uint32_t colour,
                        uint32_t cuts) {
    struct rng rng = rng_seeded((uint64_t)top, 'h');
    int count = (int)(width / (half * 1.3)) + 2;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = pass; i < count; i += 2) {
            double x = i * half * 1.3 - rng_between(&rng, 0, half * 0.5);
            double y = top + pass * 34 + rng_between(&rng, -26, 26);
            path_peak(cr, x, y, half);
            paper_fill(cr, colour_mix(colour, PAPER_WINE, pass * 0.08));
            for (int contour = 1; contour <= 3; contour++) {
                path_peak(cr, x, y + contour * 17, half * (1 - contour * 0.2));
            }
            paint_stroke(cr, cuts, 0.55, 2);
        }
    }
}

void rabbit_paint_eaves(cairo_t *cr) {
    path_svg(cr, "M -56 -14 Q -34 -6 -22 -26 L 22 -26 Q 34 -6 56 -14 Q 50 0 36 0 L -36 0 "
                 "Q -50 0 -56 -14 Z");
    paper_fill(cr, PAPER_WINE);
    path_svg(cr, "M -56 -14 Q -50 0 -36 0 L 36 0 Q 50 0 56 -14 M -22 -26 L 22 -26");
    paint_stroke(cr, PAPER_GOLD, 1, 2.6);
    for (int rib = -3; rib <= 3; rib++) {
        cairo_move_to(cr, rib * 6, -21);
        cairo_line_to(cr, rib * 10, -5);
    }
    paint_stroke(cr, PAPER_GOLD, 0.55, 1.5);
}

void rabbit_paint_building(cairo_t *cr, struct vec foot, double scale, int storeys, int hour) {
    bool lit = hour >= HOUR_SUNSET;
    paint_push(cr, foot.x, foot.y, scale, 0);
    for (int storey = 0; storey < storeys; storey++) {
        cairo_rectangle(cr, -30, -32, 60, storey ? 34 : 70);
        paper_fill(cr,
                   colour_mix(PAPER_CREAM, rabbit_hour_colours[hour].near_hills, lit ? 0.72 : 0.1));
        for (int window = -1; window <= 1; window++) {
            paint_glow(cr, window * 18, -14, 22, PAPER_GOLD, lit ? 0.6 : 0);
            path_rounded(cr, (struct rect){window * 18 - 5.5, -24, 11, 20}, 5);
            paint_fill(cr, lit ? VALLEY_LIT_WINDOW : PAPER_RED, 1);
        }
        cairo_translate(cr, 0, -29);
        rabbit_paint_eaves(cr);
        cairo_translate(cr, 0, -24);
        cairo_scale(cr, 0.84, 0.84);
    }
    if (storeys > 1) {
        path_svg(cr, "M -9 0 L 0 -52 9 0 Z");
        path_circle(cr, 0, -20, 9);
        paper_fill(cr, PAPER_GOLD);
    }
    cairo_restore(cr);
}

// Paints a tree that grows up and to the right from the origin.
static void paint_plum_tree(cairo_t *cr) {
    static const struct vec blossoms[] = {{28, -196},  {52, -168}, {14, -150}, {84, -158},
                                          {112, -132}, {66, -118}, {-6, -116}, {92, -92},
                                          {124, -74},  {38, -132}, {62, -70},  {4, -182}};
    path_svg(cr, "M -14 10 Q 14 -50 4 -96 Q 14 -150 30 -204 Q 22 -150 22 -112 Q 56 -140 88 -162 "
                 "Q 66 -138 50 -122 Q 84 -124 116 -134 Q 70 -110 24 -94 Q 28 -76 26 -58 "
                 "Q 66 -86 128 -76 Q 66 -72 26 -36 Q 22 -10 24 10 Z");
    paper_fill(cr, VALLEY_TREE);
    for (int i = 0; i < COUNT_OF(blossoms); i++) {
        paper_blossom(cr, blossoms[i].x, blossoms[i].y, 11 + i * 7 % 5,
                      i % 3 ? VALLEY_BLOSSOM : PAPER_CREAM);
    }
}

void rabbit_paint_valley(cairo_t *cr, double width, int hour) {
    const struct hour_colours *colours = &rabbit_hour_colours[hour];
    uint32_t middle = colour_mix(colours->far_hills, colours->near_hills, 0.55);
    uint32_t gold = colour_mix(PAPER_GOLD, colours->near_hills, 0.3);
    paint_sky(cr, width, hour);
    rabbit_paint_range(cr, width, 392, 62, colours->far_hills, colours->horizon);
    rabbit_paint_range(cr, width, 476, 88, middle, gold);
    if (width > NARROW_WIDTH) {
        rabbit_paint_building(cr, (struct vec){width * 0.84, 590}, 0.95, 4, hour);
        rabbit_paint_building(cr, (struct vec){width * 0.235, 560}, 0.7, 1, hour);
        rabbit_paint_building(cr, (struct vec){width * 0.175, 582}, 0.9, 1, hour);
        rabbit_paint_building(cr, (struct vec){width * 0.755, 584}, 0.72, 1, hour);
    } else {
        rabbit_paint_building(cr, (struct vec){width * 0.665, 570}, 0.75, 4, hour);
    }
    cairo_move_to(cr, -4, 724);
    for (int x = -4; x < width + 12; x += 8) {
        cairo_line_to(cr, x, 600 - 9 * cos((x - width / 2) / 70));
    }
    cairo_line_to(cr, width + 12, 724);
    cairo_path_t *ground = cairo_copy_path(cr);
    paint_stroke(cr, gold, 1, 7);
    cairo_append_path(cr, ground);
    paint_fill(cr, colours->near_hills, 1);
    cairo_path_destroy(ground);
    for (int i = 0; i * 46 < width; i++) {
        paper_path_petals(cr, 20 + i * 46, 624 + i * 17 % 26, 7, 6);
    }
    paint_fill(cr, gold, 0.7);
    for (int side = -1; width > NARROW_WIDTH && side <= 1; side += 2) {
        paint_push(cr, width / 2 - side * (width / 2 - 8), 670, width / 1280, 0);
        cairo_scale(cr, side, 1);
        paint_plum_tree(cr);
        cairo_restore(cr);
    }
    paper_waves(cr, (struct rect){0, 664, width, 70}, 30,
                colour_mix(colours->near_hills, PAPER_WINE, 0.55), gold);
}
