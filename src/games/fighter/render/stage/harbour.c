#include "games/fighter/render/stage/harbour.h"

#include "games/fighter/render/stage/crowd.h"
#include "games/fighter/render/stage/palette.h"
#include "gfx/sprite/paint.h"
#include "gfx/sprite/sprite.h"
#include "gfx/ui/ease.h"

void fighter_paint_crane(cairo_t *cr, struct vec foot, double scale, uint32_t colour) {
    paint_push(cr, foot.x, foot.y, scale, 0);
    path_svg(cr,
             "M -40 0 L -26 -200 26 -200 40 0 M -90 -200 L 190 -200 M -26 -200 L 0 -270 26 -200");
    paint_stroke(cr, colour, 1, 10);
    path_svg(cr, "M -38 -20 L 33 -80 -30 -140 26 -200 M 38 -20 L -33 -80 30 -140 -26 -200 "
                 "M -90 -200 L 0 -270 180 -200 M 0 -270 L 96 -200 M 140 -200 L 140 -130");
    paint_stroke(cr, colour, 1, 3.5);
    fighter_fill_rect(cr, (struct rect){112, -130, 58, 26}, colour);
    fighter_fill_rect(cr, (struct rect){-92, -198, 42, 28}, colour);
    cairo_restore(cr);
}

void fighter_paint_container(cairo_t *cr, double x, double y, uint32_t colour) {
    colour = colour_mix(colour, HARBOUR_CONTAINER_TINT, 0.45);
    cairo_rectangle(cr, x, y - 96, 230, 96);
    paint_source(cr, HARBOUR_CONTAINER_OUTLINE, 1);
    cairo_set_line_width(cr, 5);
    cairo_stroke_preserve(cr);
    paint_gradient(cr, colour, colour_shade(colour));
    for (int rib = 0; rib < 12; rib++) {
        cairo_rectangle(cr, x + 12 + rib * 18, y - 86, 8, 76);
    }
    paint_fill(cr, COLOUR_INK, 0.22);
    fighter_fill_rect(cr, (struct rect){x, y - 96, 230, 4},
                      colour_mix(colour, HARBOUR_CONTAINER_SHINE, 0.6));
}

static void paint_harbour(struct scenery *scenery) {
    cairo_t *cr = scenery->cr;
    fighter_paint_sky(scenery,
                      (const uint32_t[]){HARBOUR_SKY_HIGH, HARBOUR_SKY_MIDDLE, HARBOUR_SKY_LOW}, 6);
    paint_glow(cr, 640, 400, 480, HARBOUR_SUN_GLOW, 0.8);
    path_circle(cr, 640, 395, 104);
    paint_gradient(cr, HARBOUR_SUN_TOP, HARBOUR_SUN_BOTTOM);
    static const double clouds[][3] = {{250, 230, 1.3}, {1020, 190, 1.5}, {760, 320, 0.7},
                                       {470, 345, 0.5}, {620, 90, 1},     {200, -160, 1.8},
                                       {1000, -340, 2}};
    for (int i = 0; i < COUNT_OF(clouds); i++) {
        fighter_paint_cloud(cr, (struct vec){clouds[i][0], clouds[i][1]}, clouds[i][2],
                            HARBOUR_CLOUD_TOP, HARBOUR_CLOUD_BOTTOM);
    }
    path_svg(cr, "M 800 442 Q 880 396 960 408 Q 1100 330 1500 380 L 1500 442 Z "
                 "M 912 410 L 920 320 914 318 930 296 946 318 940 320 948 410 Z");
    paint_fill(cr, HARBOUR_FAR_SHORE, 1);
    paint_glow(cr, 930, 316, 50, HARBOUR_LIGHTHOUSE_LAMP, 1);
    fighter_paint_crane(cr, (struct vec){390, 442}, 0.55, HARBOUR_FAR_SHORE);
    fighter_paint_band(scenery, 441, HORIZON, HARBOUR_SEA_TOP, HARBOUR_SEA_BOTTOM);
    for (int i = 0; i < 90; i++) {
        double y = scenery_random(scenery, 445, HORIZON);
        double spread = i % 2 ? 70 + (y - 440) : 700;
        path_ellipse(cr, 640 + scenery_random(scenery, -1, 1) * spread, y, 14 + (y - 440) * 0.3,
                     1.7, 0);
        paint_fill(cr, HARBOUR_SEA_GLINT, i % 2 ? 0.8 : 0.22);
    }
    fighter_paint_crane(cr, (struct vec){150, HORIZON}, 1.5, HARBOUR_SILHOUETTE);
    fighter_paint_container(cr, -60, HORIZON, HARBOUR_TEAL_CONTAINER);
    fighter_paint_container(cr, -100, HORIZON - 98, HARBOUR_YELLOW_CONTAINER);
    fighter_paint_container(cr, 1070, HORIZON, HARBOUR_RED_CONTAINER);
    fighter_paint_container(cr, 1130, HORIZON - 98, HARBOUR_BLUE_CONTAINER);
    fighter_paint_container(cr, 1180, HORIZON - 196, HARBOUR_GREEN_CONTAINER);
    for (int post = 0; post < 6; post++) {
        double x = 240 + post * 160;
        cairo_move_to(cr, x, 522);
        cairo_curve_to(cr, x + 50, 552, x + 110, 552, x + 160, 522);
        paint_stroke(cr, HARBOUR_ROPE, post < 5, 5);
        path_rounded(cr, (struct rect){x - 11, 508, 22, 60}, 6);
        paint_gradient(cr, HARBOUR_POST_TOP, HARBOUR_POST_BOTTOM);
    }
    fighter_paint_floor(scenery, HARBOUR_FAR_FLOOR, HARBOUR_NEAR_FLOOR, 46, false);
    fighter_paint_floor_light(cr, 640, 620, HARBOUR_FLOOR_LIGHT, 0.55);
}

PAINTER(fighter_gull_sprite, struct gull_params) {
    double tip = (params->wings - 1.5) * 9;
    for (int side = -1; side <= 1; side += 2) {
        cairo_move_to(cr, 0, 5);
        cairo_curve_to(cr, side * 8, -3, side * 16, tip / 2 - 4, side * 26, tip);
        cairo_curve_to(cr, side * 16, tip / 2 - 10, side * 6, -9, 0, -1);
    }
    paint_fill(cr, HARBOUR_GULL, 0.9);
}

PLAIN_PAINTER(fighter_boat_sprite) {
    path_svg(cr, "M -60 -18 Q 0 -6 64 -22 L 46 0 -48 0 Z M -4 -14 L -4 -100 Q 40 -70 40 -20 Z "
                 "M -12 -16 L -12 -76 Q -44 -52 -44 -20 Z");
    paint_gradient(cr, HARBOUR_SAIL, HARBOUR_SILHOUETTE);
}

static void draw_harbour(const struct canvas *field, struct stage_motion motion) {
    int clock = motion.clock;
    struct sprite boat = fighter_boat_sprite((struct rect){-62, -102, 128, 104});
    sprite_draw(
        field, &boat,
        (struct vec){640 + 300 * ease_wave(clock - 900, 7000), 474 + 2 * ease_wave(clock, 160)});
    for (int i = 0; i < 5; i++) {
        int beat = (clock / 7 + i * 2) % 6;
        struct sprite gull = fighter_gull_sprite(rect_around((struct vec){0}, 56, 56),
                                                 (struct gull_params){beat < 4 ? beat : 6 - beat});
        sprite_draw(field, &gull,
                    (struct vec){fmod(clock * (0.7 + i * 0.13) + i * 330, 1500) - 110,
                                 170 + i * 53 % 130 + 14 * ease_wave(clock + i * 50, 260)});
    }
    fighter_draw_crowd(field, motion, (const int[]){70, 140, 205, 1075, 1140, 1215, 0});
}

const struct stage_art fighter_harbour = {paint_harbour, draw_harbour, "fighter/harbour"};
