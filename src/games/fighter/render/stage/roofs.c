#include "games/fighter/render/stage/roofs.h"

#include "games/fighter/render/stage/palette.h"
#include "gfx/sprite/paint.h"
#include "gfx/sprite/sprite.h"
#include "gfx/ui/ease.h"

void fighter_paint_peaks(struct scenery *scenery, double tallest, uint32_t top, uint32_t bottom) {
    double x = scenery->seen.x - 160;
    while (x < scenery_right(scenery)) {
        double width = scenery_random(scenery, 220, 340);
        double peak = HORIZON - scenery_random(scenery, 0.6, 1) * tallest;
        cairo_move_to(scenery->cr, x, HORIZON);
        cairo_curve_to(scenery->cr, x + width * 0.35, 460, x + width * 0.3, peak, x + width / 2,
                       peak);
        cairo_curve_to(scenery->cr, x + width * 0.7, peak, x + width * 0.65, 460, x + width,
                       HORIZON);
        paint_gradient(scenery->cr, top, bottom);
        x += width * 0.55;
    }
}

void fighter_paint_blossom_tree(struct scenery *scenery) {
    cairo_t *cr = scenery->cr;
    path_svg(cr,
             "M 20 562 Q 80 440 50 340 Q 30 280 -30 240 L -10 222 Q 60 256 84 300 Q 130 230 250 "
             "206 L 254 216 Q 140 260 108 350 Q 130 460 110 562 Z");
    paint_gradient(cr, ROOFS_TRUNK_TOP, ROOFS_TRUNK_BOTTOM);
    static const uint32_t pinks[] = {ROOFS_DARK_BLOSSOM, ROOFS_MIDDLE_BLOSSOM, ROOFS_LIGHT_BLOSSOM};
    for (int layer = 0; layer < COUNT_OF(pinks); layer++) {
        for (int i = 0; i < 90 - 20 * layer; i++) {
            double x = scenery_random(scenery, -80, 320);
            double y =
                215 - layer * 16 + scenery_random(scenery, -1, 1) * (78 - fabs(x - 90) * 0.24);
            path_circle(cr, x, y, scenery_random(scenery, 12, 26) - 4 * layer);
        }
        paint_fill(cr, pinks[layer], 1);
    }
}

static void paint_roofs(struct scenery *scenery) {
    cairo_t *cr = scenery->cr;
    fighter_paint_sky(scenery, (const uint32_t[]){ROOFS_SKY_HIGH, ROOFS_SKY_MIDDLE, ROOFS_SKY_LOW},
                      90);
    paint_glow(cr, 640, 280, 430, ROOFS_MOON_GLOW, 0.6);
    path_circle(cr, 640, 280, 150);
    paint_gradient(cr, ROOFS_MOON_TOP, ROOFS_MOON_BOTTOM);
    static const double craters[][3] = {
        {585, 225, 32}, {700, 300, 42}, {610, 340, 19}, {690, 205, 14}};
    for (int i = 0; i < COUNT_OF(craters); i++) {
        path_circle(cr, craters[i][0], craters[i][1], craters[i][2]);
    }
    paint_fill(cr, ROOFS_CRATER, 0.22);
    fighter_paint_cloud(cr, (struct vec){800, 345}, 1.1, ROOFS_CLOUD_TOP, ROOFS_CLOUD_BOTTOM);
    fighter_paint_peaks(scenery, 250, ROOFS_FAR_PEAK_TOP, ROOFS_FAR_PEAK_BOTTOM);
    fighter_paint_peaks(scenery, 140, ROOFS_NEAR_PEAK_TOP, ROOFS_NEAR_PEAK_BOTTOM);
    for (int storey = 0; storey < 4; storey++) {
        double width = 190 - storey * 30;
        double y = HORIZON - 30 - storey * 88;
        fighter_fill_rect(cr, (struct rect){1100 - width / 2, y - 70, width, 100},
                          ROOFS_PAGODA_WALL);
        for (int window = -1; window <= 1; window++) {
            path_rounded(cr, rect_around((struct vec){1100 + window * width * 0.3, y - 30}, 20, 38),
                         9);
        }
        paint_fill(cr, ROOFS_PAGODA_WINDOW, 0.9);
        fighter_paint_roof(cr, (struct vec){1100, y - 60}, width + 110, 40, ROOFS_PAGODA_ROOF);
    }
    fighter_fill_rect(cr, (struct rect){1097, 120, 6, 50}, ROOFS_PAGODA_ROOF);
    fighter_paint_blossom_tree(scenery);
    fighter_paint_band(scenery, 497, 506, ROOFS_HANDRAIL, ROOFS_RAILING);
    fighter_paint_band(scenery, 536, 540, ROOFS_RAILING, ROOFS_RAILING);
    for (int post = -24; post <= 24; post++) {
        bool tall = post % 4 == 0;
        path_rounded(cr, (struct rect){634 + post * 40, tall ? 478 : 506, tall ? 16 : 7, 90}, 6);
        paint_gradient(cr, tall ? ROOFS_POST_TOP : ROOFS_RAILING, ROOFS_POST_BOTTOM);
    }
    fighter_paint_floor(scenery, ROOFS_FAR_FLOOR, ROOFS_NEAR_FLOOR, 110, true);
    fighter_paint_floor_light(cr, 640, 640, ROOFS_FLOOR_LIGHT, 0.45);
}

PAINTER(fighter_petal_sprite, struct petal_params) {
    path_ellipse(cr, 0, 0, 7, 2 + params->frame % 3, params->frame);
    paint_fill(cr, ROOFS_PETAL, 0.9);
}

static void draw_roofs(const struct canvas *field, struct stage_motion motion) {
    int clock = motion.clock;
    for (int i = 0; i < 9; i++) {
        double risen = fmod(clock * (0.16 + i % 3 * 0.08) + i * 131, 480);
        // The lanterns come up from behind the railing, and grow smaller with distance.
        double size = 8 * ceil(fmin(risen / 6, 7 - risen / 90));
        struct vec at = {300 + i * 83 + 12 * ease_wave(clock + i * 70, 400), 480 - risen * 1.1};
        fighter_draw_lantern(field, at, size + 4, ROOFS_LANTERN);
    }
    for (int i = 0; i < 16; i++) {
        double blown = fmod(clock * (1 + i % 4 * 0.25) + i * 173, 1400);
        struct sprite petal = fighter_petal_sprite(rect_around((struct vec){0}, 16, 16),
                                                   (struct petal_params){(clock / 9 + i) % 6});
        sprite_draw(field, &petal,
                    (struct vec){blown - 40, 210 + blown * (0.1 + i % 5 * 0.06) +
                                                 16 * ease_wave(clock + i * 31, 110)});
    }
}

const struct stage_art fighter_roofs = {paint_roofs, draw_roofs, "fighter/roofs"};
