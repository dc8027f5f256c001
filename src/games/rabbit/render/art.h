// Rabbit's art: a New Year scene cut from paper. All of it is for sprites' painters.
#pragma once

#include "gfx/sprite/paint.h"
#include "gfx/sprite/sprite.h"

enum {
    PAPER_RED = 0xe3262e,
    PAPER_CRIMSON = 0xa8122a,
    PAPER_WINE = 0x4a0a26,
    PAPER_GOLD = 0xffc63a,
    PAPER_CREAM = 0xfff3d6,
    PAPER_PINK = 0xffa3b1,
    PAPER_JADE = 0x3fcf7a,
    PAPER_CARROT = 0xff8a1e,
};

enum {
    HOURS = 8, // from morning to midnight
    HOUR_SUNSET = 4,
    HOUR_DUSK = 5,
    HOUR_NIGHT = 6,
    NARROW = 700, // a canvas with no room for scenery at its sides
    ONLOOKER = 2,
    NO_COUPLET = -1,
    PILLAR_WIDTH = 30,
    HOLE_Y = 626, // in the field: where a rabbit comes out of the ground
};

enum mood {
    MOOD_CALM,
    MOOD_BLINK,
    MOOD_WARY,
    MOOD_DUCKED,
    MOOD_GLAD,
    MOOD_DAZED,
    MOOD_COUNT,
};

enum tip_icon {
    TIP_HAMMER,
    TIP_GLAD,
    TIP_DAZED,
    TIP_CARROT,
    TIP_MULTIPLIER,
    TIP_PEACH,
};

// art_paper.c
// Fills the current path as a sheet that casts a shadow on the one behind.
void paper_lay(cairo_t *cr, uint32_t colour);
// Until cairo_restore, the origin is at x,y and things are scaled and turned.
void paper_place(cairo_t *cr, double x, double y, double scale, double angle);
// Adds a ring of petals to the path.
void paper_path_petals(cairo_t *cr, double x, double y, double radius, int petals);
void paper_blossom(cairo_t *cr, double x, double y, double radius, uint32_t colour);
void paper_cloud(cairo_t *cr, uint32_t colour, uint32_t curls);
// Fills a box with rows of overlapping waves.
void paper_waves(cairo_t *cr, struct rect box, double radius, uint32_t colour, uint32_t cuts);

// art_rabbit.c. A rabbit stands on the origin, 130 high. The second player's has a lop ear, and
// `player` may also be ONLOOKER.
void rabbit_paint_rabbit(cairo_t *cr, int player, enum mood mood);
void rabbit_paint_head(cairo_t *cr, int player, enum mood mood);

// art_props.c. Each is around the origin, but a lantern hangs from it.
void rabbit_paint_hammer(cairo_t *cr);
void rabbit_paint_carrot(cairo_t *cr);
void rabbit_paint_peach(cairo_t *cr);
void rabbit_paint_lantern(cairo_t *cr, bool ribbed);
void rabbit_path_mound(cairo_t *cr);
void rabbit_paint_hole(cairo_t *cr);
void rabbit_paint_lip(cairo_t *cr); // the earth in front of a hole
void rabbit_paint_impact(cairo_t *cr);

// art_land.c, in the canvas's units.
void rabbit_paint_land(cairo_t *cr, double width, int hour);

// art_gate.c, in the field's units.
// Sheer lanes leave the sky clear, and darken only the hills, which are as red as the hammers.
void rabbit_paint_lanes(cairo_t *cr, bool sheer);
void rabbit_paint_pillar(cairo_t *cr, double x, int couplet);
void rabbit_paint_roof(cairo_t *cr, const struct sprite *sprite);

// art_front.c: for the cabinet's pages.
void rabbit_paint_backdrop(cairo_t *cr, const struct sprite *sprite);
void rabbit_paint_hero(cairo_t *cr, const struct sprite *sprite);
void rabbit_paint_logo(cairo_t *cr, const struct sprite *sprite);
void rabbit_paint_tip_icon(cairo_t *cr, const struct sprite *sprite);
