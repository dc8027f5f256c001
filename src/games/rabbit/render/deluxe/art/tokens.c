#include "games/rabbit/render/deluxe/art/tokens.h"

#include "games/rabbit/render/art/character.h"
#include "games/rabbit/render/art/decorations.h"
#include "games/rabbit/render/art/paper.h"
#include "games/rabbit/render/art/props.h"
#include "games/rabbit/render/deluxe/art/tiger.h"
#include "games/rabbit/render/deluxe/palette.h"
#include "gfx/ui/text.h"

static void paint_coin(cairo_t *cr) {
    path_circle(cr, 0, 0, 23);
    paint_solid(cr, PAPER_GOLD, 2.4, 4);
    path_circle(cr, 0, 0, 17.5);
    paint_stroke(cr, ROOF_TILE_GAP, 1, 2);
    cairo_rectangle(cr, -6, -6, 12, 12);
    paint_solid(cr, PAPER_WINE, 1.6, 0);
}

static void paint_envelope(cairo_t *cr) {
    cairo_rotate(cr, 0.14);
    path_rounded(cr, (struct rect){-23, -31, 46, 62}, 5);
    paint_solid(cr, PAPER_RED, 2.4, 4);
    path_rounded(cr, (struct rect){-20, -28, 40, 56}, 4);
    path_svg(cr, "M -20 -22 L 0 -13 20 -22");
    paint_stroke(cr, PAPER_GOLD, 1, 2.4);
    // This is the character for good fortune.
    text_path(cr, "福", (struct vec){-1, 8}, 30);
    paint_fill(cr, HERO_DISC_TOP, 1);
}

static void paint_ingot(cairo_t *cr) {
    path_ellipse(cr, 0, -8, 18, 17, 0);
    paint_solid(cr, HERO_DISC_TOP, 2.4, 4);
    path_svg(cr,
             "M -38 -18 Q -20 -2 0 -2 Q 20 -2 38 -18 C 38 12 22 22 0 22 C -22 22 -38 12 -38 -18 Z");
    paint_solid(cr, PAPER_GOLD, 2.4, 5);
    paper_path_petals(cr, 0, 9, 8, 6);
    paint_fill(cr, PAPER_RED, 1);
}

struct PACKED treat_params {
    enum drop_kind kind;
};

static void paint_treat(cairo_t *cr, enum drop_kind kind) {
    static void (*const painters[DROP_KINDS])(cairo_t *) = {
        [DROP_CARROT] = rabbit_paint_carrot,
        [DROP_PEACH] = rabbit_paint_peach,
        [DROP_COIN] = paint_coin,
        [DROP_ENVELOPE] = paint_envelope,
        [DROP_INGOT] = paint_ingot,
    };
    painters[kind](cr);
}

PAINTER(rabbit_money_sprite, struct treat_params) {
    paint_glow(cr, 0, 0, 46, TREAT_GLOW, 0.8);
    paint_treat(cr, params->kind);
}

struct sprite rabbit_treat(enum drop_kind kind) {
    if (kind == DROP_CARROT || kind == DROP_PEACH) {
        return kind == DROP_CARROT ? rabbit_carrot(TREAT_UPRIGHT) : rabbit_peach(TREAT_UPRIGHT);
    }
    return rabbit_money_sprite((struct rect){-46, -46, 92, 92}, (struct treat_params){kind});
}

struct PACKED tally_params {
    enum tally_item item;
};

PAINTER(rabbit_tally_icon_sprite, struct tally_params) {
    switch (params->item) {
    case TALLY_CLOSE_DODGES:
        paint_push(cr, -2, 0, 0.36, -0.3);
        rabbit_paint_hammer(cr);
        break;
    case TALLY_TIGER_HITS:
        paint_push(cr, 0, 0, 0.27, 0);
        rabbit_paint_tiger_head(cr, POSE_HURT, COSTUME_NONE);
        break;
    case TALLY_BEST_CHAIN:
        paint_push(cr, 0, -21, 0.33, 0);
        rabbit_paint_lantern(cr, true);
        break;
    case TALLY_SECONDS_LEFT:
        paint_push(cr, 0, 0, 0.56, 0.5);
        paint_treat(cr, DROP_CARROT);
        break;
    case TALLY_UNHURT:
    case TALLY_ALL_CAUGHT:
        paint_push(cr, 0, 9, 0.38, 0);
        rabbit_paint_head(cr, 0, MOOD_GLAD);
        break;
    default:
        paint_push(cr, 0, 0, 0.54, 0);
        paint_treat(cr, (enum drop_kind)(DROP_COIN + params->item - TALLY_COINS));
        break;
    }
    cairo_restore(cr);
}

struct sprite rabbit_tally_icon(enum tally_item item) {
    return rabbit_tally_icon_sprite((struct rect){-23, -23, 46, 46}, (struct tally_params){item});
}

PLAIN_PAINTER(rabbit_flying_carrot_sprite) {
    path_svg(cr, "M -20 0 L 0 150 20 0 Z");
    paint_fill(cr, PAPER_GOLD, 0.45);
    path_svg(cr, "M -9 0 L 0 120 9 0 Z");
    paint_fill(cr, COLOUR_WHITE, 0.8);
    paint_glow(cr, 0, 0, 46, TREAT_GLOW, 0.9);
    paint_push(cr, 0, 0, 1.15, TAU / 2);
    rabbit_paint_carrot(cr);
    cairo_restore(cr);
}

struct sprite rabbit_flying_carrot(void) {
    return rabbit_flying_carrot_sprite((struct rect){-46, -46, 92, 198});
}

struct PACKED ammunition_params {
    bool missing;
};

PAINTER(rabbit_ammunition_sprite, struct ammunition_params) {
    cairo_scale(cr, 0.55, 0.55);
    rabbit_paint_carrot(cr);
    if (params->missing) {
        cairo_set_operator(cr, CAIRO_OPERATOR_ATOP);
        paint_source(cr, COLOUR_EDGE, 1);
        cairo_paint(cr);
    }
}

struct sprite rabbit_ammunition(bool missing) {
    return rabbit_ammunition_sprite((struct rect){-14, -23, 28, 45},
                                    (struct ammunition_params){missing});
}

PLAIN_PAINTER(rabbit_shield_sprite) {
    path_ellipse(cr, 0, 0, 58, 72, 0);
    paint_fill(cr, WATER_LIGHT, 0.18);
    path_ellipse(cr, 0, 0, 58, 72, 0);
    paint_stroke(cr, WATER_LIGHT, 0.95, 3.4);
    path_svg(cr, "M -46 -16 Q -42 -46 -22 -57");
    paint_stroke(cr, COLOUR_WHITE, 0.9, 5);
}

struct sprite rabbit_shield(void) {
    return rabbit_shield_sprite((struct rect){-62, -76, 124, 152});
}

PLAIN_PAINTER(rabbit_up_arrow_sprite) {
    path_svg(cr, "M 0 -18 L 19 3 8 3 8 17 -8 17 -8 3 -19 3 Z");
    paint_solid(cr, COLOUR_WHITE, 2.6, 3);
}

struct sprite rabbit_up_arrow(void) {
    return rabbit_up_arrow_sprite((struct rect){-23, -22, 46, 43});
}

PLAIN_PAINTER(rabbit_anger_flame_sprite) {
    path_svg(
        cr, "M 0 12 C -16 12 -14 -4 -8 -10 L -5 -4 Q -4 -14 3 -19 Q 3 -9 9 -4 C 15 4 10 12 0 12 Z");
    paint_solid(cr, TIGER_ANGRY_FUR, 2.2, 0);
    path_svg(cr, "M 0 10 C -9 8 -3 0 0 -4 C 3 0 9 8 0 10 Z");
    paint_fill(cr, TIGER_EYE, 1);
}

struct sprite rabbit_anger_flame(void) {
    return rabbit_anger_flame_sprite((struct rect){-17, -23, 34, 39});
}

struct PACKED scrap_params {
    uint32_t colour;
    int angle;
};

SET_PAINTER(rabbit_scrap_sprite, struct scrap_params, angle, SCRAP_ANGLES) {
    cairo_rotate(cr, params->angle * TAU / (2 * SCRAP_ANGLES));
    path_svg(cr, "M -8 0 L 0 -4.5 8 0 0 4.5 Z");
    paint_fill(cr, params->colour, 1);
}

struct sprite rabbit_scrap(uint32_t colour, int angle) {
    return rabbit_scrap_sprite((struct rect){-8, -8, 16, 16}, (struct scrap_params){colour, angle});
}

PAINTER(rabbit_ring_sprite, struct colour_params) {
    path_circle(cr, 0, 0, 50);
    paint_stroke(cr, params->colour, 1, 7);
}

struct sprite rabbit_ring(uint32_t colour) {
    return rabbit_ring_sprite((struct rect){-55, -55, 110, 110}, (struct colour_params){colour});
}
