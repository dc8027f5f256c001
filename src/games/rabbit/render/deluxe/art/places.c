#include "games/rabbit/render/deluxe/art/places.h"

#include "base/rng.h"
#include "games/rabbit/render/art/decorations.h"
#include "games/rabbit/render/art/paper.h"
#include "games/rabbit/render/art/valley.h"
#include "games/rabbit/render/deluxe/palette.h"

// Most places repeat a motif at this pitch, outwards from the middle, so that any width is filled.
enum {
    MOTIF_PITCH = 176
};

void rabbit_paint_lit_lantern(cairo_t *cr, double x, double y, double scale) {
    paint_glow(cr, x, y + 52 * scale, 130 * scale, LANTERN_LIGHT, 0.7);
    paint_push(cr, x, y, scale, 0);
    rabbit_paint_lantern(cr, true);
    cairo_restore(cr);
}

static void paint_stars(cairo_t *cr, double width) {
    struct rng rng = rng_seeded(2, 's');
    for (int i = 0; i < width / 18; i++) {
        double x = rng_between(&rng, 0, width);
        double y = rng_between(&rng, 0, 430);
        double size = rng_between(&rng, 2, 6.5);
        path_star(cr, x, y, size, size * 0.35, 4);
    }
    paint_fill(cr, HERO_DISC_TOP, 0.85);
}

static void paint_cloud(cairo_t *cr, double x, double y, double scale, uint32_t colour,
                        uint32_t curls) {
    paint_push(cr, x, y, scale, 0);
    paper_cloud(cr, colour, curls);
    cairo_restore(cr);
}

static void paint_stalk(cairo_t *cr, double x, double thickness, double lean, uint32_t colour) {
    paint_push(cr, x, 660, 1, lean);
    for (int joint = 0; joint < 9; joint++) {
        double y = -joint * 84 - fmod(fabs(x), 50);
        path_rounded(cr, (struct rect){-thickness / 2, y - 30, thickness, 80}, 5);
        paper_fill(cr, colour);
        for (int leaf = 0; joint > 1 && (joint + (int)fabs(x)) % 2 && leaf < 3; leaf++) {
            double angle = (joint % 4 < 2 ? 0 : TAU / 2) + (leaf - 1) * 0.5;
            path_ellipse(cr, 42 * cos(angle), y - 32 + 42 * sin(angle), 32, 6.5, angle);
        }
        paper_fill(cr, colour_mix(colour, BAMBOO_LEAF, 0.5));
    }
    cairo_restore(cr);
}

static void paint_bamboo(cairo_t *cr, double x, int index) {
    paint_stalk(cr, x - 58, 13, 0.05, BAMBOO_FAR);
    paint_stalk(cr, x + 47, 15, -0.03, BAMBOO_FAR);
    paint_stalk(cr, x, 28, index % 2 ? 0.04 : -0.05, BAMBOO_NEAR);
}

static void paint_kites(cairo_t *cr, double x, int index) {
    static const uint32_t colours[] = {PAPER_RED, PAPER_GOLD, COLOUR_PLAYER2, PAPER_JADE};
    paint_cloud(cr, x + 50, 60 + index * 131 % 300, 0.75, COLOUR_WHITE, WATER_LIGHT);
    for (int kite = 0; kite < 2; kite++) {
        double y = kite ? 400 + index * 37 % 60 : 50 + index * 53 % 50;
        paint_push(cr, x - 20 * kite, y, kite ? 1 : 0.7, index % 2 ? 0.3 : -0.3);
        path_svg(cr, "M 0 44 C 30 80 -30 100 6 150");
        paint_stroke(cr, COLOUR_WHITE, 1, 2);
        path_svg(cr, "M 0 -42 L 36 -8 0 48 -36 -8 Z M -4 62 L 20 76 20 62 -4 76 Z "
                     "M -16 100 L 8 116 8 102 -16 114 Z");
        paper_fill(cr, colours[(index + kite) % COUNT_OF(colours)]);
        paper_path_petals(cr, 0, -5, 21, 8);
        paint_fill(cr, PAPER_CREAM, 1);
        cairo_restore(cr);
    }
}

static void paint_opera(cairo_t *cr, double x, int index) {
    paint_push(cr, x, 500, 1, 0);
    for (int rib = -3; rib <= 3; rib++) {
        cairo_move_to(cr, 0, 60);
        cairo_arc(cr, 0, 60, 112, (rib - 0.5) * 0.26 - TAU / 4, (rib + 0.5) * 0.26 - TAU / 4);
        paper_fill(cr, (rib + index) % 2 ? PAPER_GOLD : PAPER_CREAM);
        paper_path_petals(cr, 88 * sin(rib * 0.26), 60 - 88 * cos(rib * 0.26), 9, 5);
        paint_fill(cr, PAPER_RED, 1);
    }
    cairo_restore(cr);
    for (int fold = 3; fold > 0; fold--) {
        path_ellipse(cr, x, -10, MOTIF_PITCH / 2.0 + 4, 24 + 22 * fold, 0);
        paper_fill(cr, fold % 2 ? PAPER_CRIMSON : PAPER_RED);
    }
    path_ellipse(cr, x, -10, MOTIF_PITCH / 2.0 + 4, 90, 0);
    paint_stroke(cr, PAPER_GOLD, 1, 4);
}

static void paint_curtains(cairo_t *cr, double width) {
    for (int side = -1; width > NARROW_WIDTH && side <= 1; side += 2) {
        paint_push(cr, width / 2 - side * width / 2, 0, 1, 0);
        cairo_scale(cr, side, 1);
        for (int fold = 5; fold > 0; fold--) {
            cairo_move_to(cr, 0, -4);
            cairo_line_to(cr, 40 * fold, -4);
            cairo_curve_to(cr, 40 * fold, 220, 24 * fold, 380, 9 * fold, 440);
            cairo_line_to(cr, 15 * fold, 640);
            cairo_line_to(cr, 0, 640);
            paper_fill(cr, fold % 2 ? PAPER_RED : PAPER_CRIMSON);
        }
        path_rounded(cr, (struct rect){-8, 430, 62, 18}, 8);
        paper_fill(cr, PAPER_GOLD);
        cairo_restore(cr);
    }
}

static void paint_river(cairo_t *cr, double x, int index) {
    const struct place_colours *colours = &rabbit_place_colours[PLACE_RIVER];
    paint_cloud(cr, x, 34 + index % 2 * 34, 1.35, colours->far, colours->zenith);
    cairo_move_to(cr, x - MOTIF_PITCH / 2.0, 630);
    cairo_rel_line_to(cr, 0, -104);
    cairo_rel_curve_to(cr, 50, -34, MOTIF_PITCH - 50, -34, MOTIF_PITCH, 0);
    cairo_rel_line_to(cr, 0, 104);
    cairo_arc_negative(cr, x, 600, 62, 0, TAU / 2);
    paper_fill(cr, BRIDGE_STONE);
    for (int post = -2; post <= 2; post++) {
        path_rounded(cr, (struct rect){x + post * 35 - 4, 480 + 4 * post * post, 8, 28}, 4);
    }
    paper_fill(cr, BRIDGE_STONE);
    for (int i = 0; i < 26; i++) {
        cairo_move_to(cr, x - 88 + (i * 67 + index * 29) % MOTIF_PITCH, 70 + i * 151 % 500);
        cairo_rel_line_to(cr, -9, 32);
    }
    paint_stroke(cr, RAIN_STREAK, 0.55, 2);
}

static void paint_market(cairo_t *cr, double x, int index) {
    static const uint32_t awnings[] = {PAPER_RED, PAPER_JADE, GENERAL_ARMOUR};
    rabbit_paint_building(cr, (struct vec){x + 60, 500}, 0.8, 2 + index % 2, HOUR_NIGHT);
    cairo_rectangle(cr, x - 72, 510, 144, 120);
    paper_fill(cr, PAPER_WINE);
    paint_glow(cr, x, 560, 84, LANTERN_LIGHT, 0.95);
    for (int stripe = 0; stripe < 7; stripe++) {
        path_rounded(cr, (struct rect){x - 80 + stripe * 23, 484, 23, 48}, 11);
        paper_fill(cr, stripe % 2 ? PAPER_CREAM : awnings[index % COUNT_OF(awnings)]);
    }
    for (int bun = -2; bun <= 2; bun++) {
        path_circle(cr, x + bun * 25, 584, 11);
    }
    paper_fill(cr, PAPER_CREAM);
    cairo_rectangle(cr, x - 76, 586, 152, 40);
    paper_fill(cr, ROOF_TILE_GAP);
    for (int flag = 0; flag < 5; flag++) {
        paint_push(cr, x + (flag - 2) * MOTIF_PITCH / 5.0, 30 - 5 * (flag - 2) * (flag - 2), 1,
                   (2 - flag) * 0.24);
        path_svg(cr, "M -18 0 L 18 0 0 36 Z");
        paper_fill(cr, flag % 2 ? PAPER_GOLD : awnings[(flag / 2 + index) % COUNT_OF(awnings)]);
        cairo_restore(cr);
    }
}

static void paint_lake(cairo_t *cr, double x, int index) {
    for (int i = 0; i < 3; i++) {
        paint_push(cr, x + (i - 1) * 56, 30 + (index * 97 + i * 173) % 420, 0.5 + 0.2 * i, 0);
        paint_glow(cr, 0, 0, 60, LANTERN_LIGHT, 0.6);
        path_svg(cr, "M -12 22 L -19 -14 Q 0 -32 19 -14 L 12 22 Z");
        paint_gradient(cr, PAPER_CARROT, HERO_DISC_TOP);
        cairo_restore(cr);
    }
    paint_push(cr, x, 596 - index % 2 * 14, 1, 0);
    paint_glow(cr, 0, -20, 70, LANTERN_LIGHT, 0.7);
    for (int petal = 0; petal < 5; petal++) {
        int from_middle = petal % 2 ? (5 - petal) / 2 : -(4 - petal) / 2;
        paint_push(cr, 0, 0, 1, from_middle * 0.58);
        path_svg(cr, "M 0 0 Q -22 -24 0 -50 Q 22 -24 0 0 Z");
        paper_fill(cr, from_middle % 2 ? VALLEY_PINK_FIREWORK : PAPER_PINK);
        cairo_restore(cr);
    }
    cairo_restore(cr);
}

static void paint_palace(cairo_t *cr, double x, int index) {
    for (int storey = 2 + index % 2; storey > 0; storey--) {
        paint_push(cr, x, 620 - 74 * storey, 1.85 - 0.25 * storey, 0);
        cairo_rectangle(cr, -38, -2, 76, 54);
        paper_fill(cr, PAPER_CRIMSON);
        for (int window = -1; window <= 1; window++) {
            path_rounded(cr, (struct rect){window * 22 - 6, 6, 12, 18}, 5);
        }
        paint_fill(cr, VALLEY_LIT_WINDOW, 1);
        rabbit_paint_eaves(cr);
        path_svg(cr, "M -44 -13 Q -30 -12 -23 -30 L 23 -30 Q 30 -12 44 -13 Q 30 -4 20 -15 "
                     "Q 10 -8 0 -16 Q -10 -8 -20 -15 Q -30 -4 -44 -13 Z");
        paper_fill(cr, PALACE_SNOW);
        cairo_restore(cr);
    }
    for (int i = 0; i < 9; i++) {
        paper_path_petals(cr, x - 88 + (i * 71 + index * 23) % MOTIF_PITCH, 20 + i * 157 % 520,
                          4 + i % 4, 6);
    }
    paint_fill(cr, PALACE_SNOW, 0.9);
}

static void paint_treasury(cairo_t *cr, double x, int index) {
    for (int row = 4 + index % 2; row >= 0; row--) {
        for (int i = 0; i < 6 - row; i++) {
            struct vec at = {x + (i - (5 - row) / 2.0) * 32, 606 - row * 25};
            path_circle(cr, at.x, at.y, 19);
            paint_solid(cr, PAPER_GOLD, 1.2, 4);
            cairo_rectangle(cr, at.x - 5, at.y - 5, 10, 10);
            paint_fill(cr, PAPER_CRIMSON, 1);
        }
    }
    rabbit_paint_lit_lantern(cr, x, -6 + index % 2 * 16, 0.6);
}

// Paints rays that spread from the bottom of the screen.
static void paint_rays(cairo_t *cr, double width, uint32_t colour) {
    for (int ray = 0; ray < 16; ray++) {
        cairo_move_to(cr, width / 2, 640);
        cairo_arc(cr, width / 2, 640, 1400, TAU * (ray + 16.25) / 32, TAU * (ray + 16.75) / 32);
    }
    paint_fill(cr, colour, 0.3);
}

static void paint_moon(cairo_t *cr, double x, double y) {
    paint_glow(cr, x, y, 210, PALACE_SNOW, 0.5);
    path_circle(cr, x, y, 84);
    paper_fill(cr, PAPER_CREAM);
    paper_path_petals(cr, x, y, 66, 12);
    paint_fill(cr, HERO_DISC_TOP, 1);
}

void rabbit_paint_place(cairo_t *cr, double width, enum place place) {
    static void (*const motifs[PLACES])(cairo_t *, double, int) = {
        [PLACE_BAMBOO] = paint_bamboo, [PLACE_KITES] = paint_kites,
        [PLACE_OPERA] = paint_opera,   [PLACE_RIVER] = paint_river,
        [PLACE_MARKET] = paint_market, [PLACE_LAKE] = paint_lake,
        [PLACE_PALACE] = paint_palace, [PLACE_TREASURY] = paint_treasury,
    };
    const struct place_colours *colours = &rabbit_place_colours[place];
    if (place == PLACE_VILLAGE) {
        rabbit_paint_valley(cr, width, HOUR_DAWN);
        return;
    }
    paint_source(cr, colours->horizon, 1);
    cairo_paint(cr);
    cairo_rectangle(cr, -2, -2, width + 4, 520);
    paint_gradient(cr, colours->zenith, colours->horizon);
    if (place == PLACE_OPERA || place == PLACE_TREASURY) {
        paint_rays(cr, width, colours->far);
    } else {
        if (place >= PLACE_MARKET) {
            paint_stars(cr, width);
        }
        if (place == PLACE_PALACE) {
            paint_moon(cr, width * 0.3, 96);
        }
        rabbit_paint_range(cr, width, 400, 70, colours->far, colours->horizon);
        rabbit_paint_range(cr, width, 500, 110, colours->near, colours->horizon);
    }
    int reach = (int)(width / 2 / MOTIF_PITCH) + 1;
    for (int i = -reach; i <= reach; i++) {
        motifs[place](cr, width / 2 + i * MOTIF_PITCH, i + reach);
    }
    if (place == PLACE_OPERA) {
        paint_curtains(cr, width);
    }
    uint32_t cuts = colour_mix(colours->ground, colours->horizon, 0.5);
    paper_waves(cr, (struct rect){0, 596, width, 140}, 34, colours->ground, cuts);
}
