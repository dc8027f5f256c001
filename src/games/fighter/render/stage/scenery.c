#include "games/fighter/render/stage/scenery.h"

#include "games/fighter/render/stage/palette.h"
#include "gfx/sprite/paint.h"
#include "gfx/sprite/sprite.h"

void fighter_fill_rect(cairo_t *cr, struct rect rect, uint32_t colour) {
    cairo_rectangle(cr, rect.x, rect.y, rect.width, rect.height);
    paint_fill(cr, colour, 1);
}

void fighter_paint_band(const struct scenery *scenery, double top, double bottom, uint32_t from,
                        uint32_t to) {
    cairo_rectangle(scenery->cr, scenery->seen.x - 2, top - 1, scenery->seen.width + 4,
                    bottom - top + 2);
    paint_gradient(scenery->cr, from, to);
}

void fighter_paint_sky(struct scenery *scenery, const uint32_t colours[3], int stars) {
    double top = fmin(scenery->seen.y, 0);
    fighter_paint_band(scenery, top, 0, colour_mix(colours[0], COLOUR_GROUND, 0.8), colours[0]);
    fighter_paint_band(scenery, 0, 240, colours[0], colours[1]);
    fighter_paint_band(scenery, 240, 470, colours[1], colours[2]);
    fighter_paint_band(scenery, 470, HORIZON, colours[2], colours[2]);
    struct rng rng = rng_seeded(1, 's');
    for (int i = 0; i < stars * (260 - top) / 260; i++) {
        double x = rng_between(&rng, scenery->seen.x, scenery_right(scenery));
        double y = rng_between(&rng, top, 260);
        path_star(scenery->cr, x, y, rng_between(&rng, 2, 6), 1.2, 4);
        paint_fill(scenery->cr, COLOUR_TEXT, 0.7);
    }
}

void fighter_paint_cloud(cairo_t *cr, struct vec at, double size, uint32_t top, uint32_t bottom) {
    paint_push(cr, at.x, at.y, size, 0);
    path_svg(cr, "M -150 0 Q -130 -16 -96 -14 Q -86 -40 -50 -32 Q -30 -62 10 -44 Q 44 -52 58 -26 "
                 "Q 96 -32 110 -12 Q 150 -12 170 0 Q 0 10 -150 0 Z");
    cairo_restore(cr);
    paint_gradient(cr, top, bottom);
}

void fighter_paint_roof(cairo_t *cr, struct vec at, double width, double height, uint32_t colour) {
    cairo_save(cr);
    cairo_translate(cr, at.x, at.y);
    cairo_scale(cr, width / 200, height / 50);
    path_svg(cr, "M -70 -50 L 70 -50 Q 80 -14 106 -20 Q 98 2 80 0 L -80 0 Q -98 2 -106 -20 "
                 "Q -80 -14 -70 -50 Z");
    cairo_restore(cr);
    paint_gradient(cr, colour_mix(colour, SCENERY_ROOF_SHEEN, 0.2), colour);
    for (int rib = -7; rib <= 7; rib++) {
        cairo_move_to(cr, at.x + rib * width * 0.047, at.y - height * 0.94);
        cairo_line_to(cr, at.x + rib * width * 0.057, at.y - 2);
    }
    paint_stroke(cr, COLOUR_INK, 0.3, width / 110);
}

void fighter_paint_floor(struct scenery *scenery, uint32_t far, uint32_t near, double pitch,
                         bool paved) {
    cairo_t *cr = scenery->cr;
    double bottom = fmax(scenery->seen.y + scenery->seen.height, 760);
    fighter_paint_band(scenery, HORIZON, 740, far, near);
    fighter_paint_band(scenery, 740, bottom, near,
                       colour_mix(near, COLOUR_GROUND, fmin((bottom - 740) / 300, 1)));
    double y = HORIZON;
    for (int course = 0; y < bottom; course++) {
        double next = paved ? y + (y - 200) * 0.055 + course * 3 : bottom;
        for (int i = -22; i <= 22; i++) {
            double left = (i + 0.5 * (course % 2)) * pitch;
            for (int corner = 0; corner < 4; corner++) {
                double level = corner < 2 ? y : next;
                double across = left + pitch * (corner == 1 || corner == 2);
                cairo_line_to(cr, 640 + across * (level - 200) / (HORIZON - 200), level);
            }
            cairo_close_path(cr);
            paint_source(cr, COLOUR_WHITE, scenery_random(scenery, 0, 0.07));
            cairo_fill_preserve(cr);
            paint_stroke(cr, COLOUR_INK, 0.3, 2);
        }
        y = next;
    }
    cairo_rectangle(cr, scenery->seen.x, HORIZON, scenery->seen.width, 9);
    paint_fill(cr, COLOUR_INK, 0.35);
}

void fighter_paint_floor_light(cairo_t *cr, double x, double radius, uint32_t colour,
                               double alpha) {
    cairo_save(cr);
    cairo_translate(cr, x, 630);
    cairo_scale(cr, 1, 0.24);
    paint_glow(cr, 0, 0, radius, colour, alpha);
    cairo_restore(cr);
}

PAINTER(fighter_lantern_sprite, struct colour_params) {
    cairo_scale(cr, sprite->box.width / 100, sprite->box.width / 100);
    paint_glow(cr, 0, 0, 50, params->colour, 0.9);
    path_ellipse(cr, 0, 0, 21, 19, 0);
    paint_gradient(cr, colour_mix(params->colour, COLOUR_YELLOW, 0.3), params->colour);
    path_ellipse(cr, 0, 0, 9, 17, 0);
    paint_fill(cr, LANTERN_FLAME, 0.7);
    path_svg(cr, "M -8 -19 L 8 -19 M -8 19 L 8 19 M 0 20 L 0 32");
    paint_stroke(cr, LANTERN_FITTINGS, 1, 4);
}

void fighter_draw_lantern(const struct canvas *field, struct vec at, double size, uint32_t colour) {
    struct sprite lantern = fighter_lantern_sprite(rect_around((struct vec){0}, size, size),
                                                   (struct colour_params){colour});
    sprite_draw(field, &lantern, at);
}
