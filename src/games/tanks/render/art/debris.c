#include "games/tanks/render/art/debris.h"

#include "games/tanks/render/palette.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"

static void path_puff(cairo_t *cr, double radius, double turn) {
    path_circle(cr, 0, 0, radius * 0.7);
    for (int lobe = 0; lobe < 5; lobe++) {
        double angle = turn + lobe * TAU / 5;
        path_circle(cr, cos(angle) * radius * 0.5, sin(angle) * radius * 0.5,
                    radius * (0.48 - 0.05 * (lobe % 3)));
    }
}

void tanks_paint_fireball(cairo_t *cr, double progress) {
    double radius = 46 * ease_out(0.25 + progress * 2.5) * (1 - progress * progress * progress);
    path_puff(cr, radius, progress);
    paint_fill(cr, colour_mix(FIRE_OUTER, FIRE_EMBER, progress * 1.4 - 0.4), 1);
    path_puff(cr, radius * (0.85 - 0.7 * progress), 1 + progress);
    paint_fill(cr, FIRE_INNER, 1);
    path_puff(cr, radius * fmax(0.65 - progress, 0), 2 + progress);
    paint_fill(cr, FIRE_CORE, 1);
}

SET_PAINTER(tanks_debris_sprite, struct debris_params, frame, DEBRIS_FRAMES) {
    double progress = (double)params->frame / DEBRIS_FRAMES;
    enum debris_kind kind = params->kind;
    cairo_scale(cr, sprite->box.width / 100, sprite->box.width / 100);
    if (kind == DEBRIS_FIRE) {
        tanks_paint_fireball(cr, progress);
    } else if (kind == DEBRIS_SMOKE || kind == DEBRIS_DUST) {
        double radius = lerp(24, 48, ease_out(progress));
        double alpha = (kind == DEBRIS_SMOKE ? 0.8 : 0.4) * (1 - progress);
        path_puff(cr, radius, progress);
        paint_fill(cr, kind == DEBRIS_SMOKE ? SMOKE_DARK : DUST_CLOUD, alpha);
        cairo_translate(cr, -4, -6);
        path_puff(cr, radius * 0.7, progress);
        paint_fill(cr, kind == DEBRIS_SMOKE ? SMOKE_LIGHT : COLOUR_WHITE, alpha * 0.6);
    } else {
        double size = 1 - 0.7 * progress * progress;
        cairo_rotate(cr, 9 * ease_out(progress));
        cairo_scale(cr, size, size);
        path_svg(cr, kind == DEBRIS_SPLINTER ? "M -42 -8 L 20 -11 42 -4 24 2 34 10 -36 10 -28 1 Z"
                                             : "M -28 -18 L 8 -28 30 6 0 12 -16 28 Z");
        paint_solid(cr, kind == DEBRIS_SPLINTER ? WOOD_SPLINTER : IRON_PLATE, 6, 6);
    }
}

PAINTER(tanks_track_sprite, struct track_params) {
    double side = sprite->box.width;
    cairo_rotate(cr, params->vertical ? TAU / 4 : 0);
    for (int i = 0; i < 4; i++) {
        cairo_rectangle(cr, i < 2 ? -4 : 1, (i % 2 ? 0.25 : -0.47) * side, 2.6, side * 0.22);
    }
    paint_fill(cr, COLOUR_INK, 0.3 * (TRACK_FADES - params->fade) / TRACK_FADES);
}

PLAIN_PAINTER(tanks_scorch_sprite) {
    double radius = sprite->box.width / 2;
    paint_glow(cr, 0, 0, radius, COLOUR_INK, 0.9);
    path_star(cr, 0, 0, radius * 0.85, radius * 0.4, 11);
    paint_fill(cr, COLOUR_INK, 0.25);
}
