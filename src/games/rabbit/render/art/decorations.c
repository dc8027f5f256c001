#include "games/rabbit/render/art/decorations.h"

#include "games/rabbit/render/art/paper.h"
#include "gfx/ui/ease.h"

void rabbit_paint_lantern(cairo_t *cr, bool ribbed) {
    path_svg(cr, "M 0 0 L 0 104");
    paint_stroke(cr, PAPER_GOLD, 1, 2.5);
    path_svg(cr, "M -4 102 L 4 102 9 130 3 126 0 131 -3 126 -9 130 Z");
    paint_solid(cr, PAPER_GOLD, 2, 3);
    path_rounded(cr, (struct rect){-17, 10, 34, 84}, 4);
    paint_solid(cr, PAPER_GOLD, 2.4, 3);
    path_ellipse(cr, 0, 52, 46, 34, 0);
    paint_solid(cr, PAPER_RED, 2.6, 6);
    paint_glow(cr, 0, 52, 36, PAPER_GOLD, ribbed ? 0.9 : 0.3);
    path_ellipse(cr, 0, 52, 37, 33, 0);
    if (ribbed) {
        path_ellipse(cr, 0, 52, 23, 33, 0);
        path_ellipse(cr, 0, 52, 8, 33, 0);
    }
    paint_stroke(cr, PAPER_GOLD, 0.9, 1.8);
}

struct PACKED lantern_params {
    int lean;
};

PAINTER(rabbit_lantern_sprite, struct lantern_params) {
    paint_glow(cr, 0, 30, 52, PAPER_GOLD, 0.55);
    cairo_rotate(cr, params->lean * 0.025);
    cairo_scale(cr, 0.56, 0.56);
    rabbit_paint_lantern(cr, true);
}

struct sprite rabbit_lantern(int lean) {
    return rabbit_lantern_sprite((struct rect){-52, -22, 104, 104}, (struct lantern_params){lean});
}

PLAIN_PAINTER(rabbit_cord_sprite) {
    cairo_rectangle(cr, -1, 0, 2, sprite->box.height);
    paint_fill(cr, PAPER_GOLD, 1);
}

struct sprite rabbit_cord(double length) {
    return rabbit_cord_sprite((struct rect){-1, 0, 2, length});
}

struct PACKED bead_params {
    int lit_beads;
};

SET_PAINTER(rabbit_multiplier_lantern_sprite, struct bead_params, lit_beads, LANTERN_BEADS + 1) {
    paint_glow(cr, 0, 52, 76, PAPER_GOLD, 0.7);
    cairo_save(cr);
    cairo_rectangle(cr, -60, 0, 120, 98);
    cairo_clip(cr);
    rabbit_paint_lantern(cr, false);
    cairo_restore(cr);
    for (int bead = 0; bead < LANTERN_BEADS; bead++) {
        double angle = (bead - (LANTERN_BEADS - 1) / 2.0) * 0.36;
        path_circle(cr, 60 * sin(angle), 48 + 58 * cos(angle), 7.5);
        paint_solid(cr, bead < params->lit_beads ? PAPER_JADE : COLOUR_PANEL, 2.4, 2.5);
    }
}

struct sprite rabbit_multiplier_lantern(int lit_beads) {
    return rabbit_multiplier_lantern_sprite((struct rect){-76, -24, 152, 152},
                                            (struct bead_params){lit_beads});
}

struct PACKED firework_params {
    uint32_t colour;
    int step;
};

SET_PAINTER(rabbit_firework_sprite, struct firework_params, step, FIREWORK_STEPS) {
    double progress = (params->step + 1.0) / (FIREWORK_STEPS + 1);
    double reach = 56 * ease_out(progress);
    double size = fmin(0.3 + 3 * progress, 1 - progress * progress);
    for (int ray = 0; ray < 28; ray++) {
        double angle = TAU * ray / 28;
        double out = reach * (ray % 2 ? 0.58 : 1);
        path_ellipse(cr, out * cos(angle), out * sin(angle) + 8 * progress * progress,
                     (ray % 2 ? 7 : 11) * size, 3 * size, angle);
    }
    paper_fill(cr, params->colour);
}

struct sprite rabbit_firework(uint32_t colour, int step) {
    return rabbit_firework_sprite((struct rect){-66, -66, 134, 140},
                                  (struct firework_params){colour, step});
}

struct PACKED petal_params {
    int angle;
};

// A petal looks the same after half a turn, so its angles cover only that.
PAINTER(rabbit_petal_sprite, struct petal_params) {
    path_ellipse(cr, 0, 0, 6, 3.2, params->angle * TAU / (2 * PETAL_ANGLES));
    paper_fill(cr, VALLEY_BLOSSOM);
}

struct sprite rabbit_petal(int angle) {
    return rabbit_petal_sprite((struct rect){-8, -8, 19, 19}, (struct petal_params){angle});
}

PLAIN_PAINTER(rabbit_bush_sprite) {
    cairo_scale(cr, 0.46, 0.46);
    paper_cloud(cr, PAPER_GOLD, PAPER_RED);
}

struct sprite rabbit_bush(void) {
    return rabbit_bush_sprite((struct rect){-36, -22, 86, 42});
}
