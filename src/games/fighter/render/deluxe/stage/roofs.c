// Draws Mira's rooftops in the blue hour: an airship over the towers, a train on its viaduct, a
// water tank, and washing in the wind.
#include "base/language.h"
#include "games/fighter/render/deluxe/stage/brushes.h"
#include "games/fighter/render/deluxe/stage/palette.h"
#include "games/fighter/render/deluxe/stage/stages.h"
#include "games/fighter/render/stage/palette.h"
#include "gfx/ui/text.h"

enum {
    RAILS = 420,
    CARRIAGE = 190,
};

static void paint_sky(struct scenery *scenery) {
    static const double clouds[][3] = {{-380, 170, 1.4}, {360, 250, 1.1}, {240, -140, 1.9}};
    fighter_paint_sky(scenery, (const uint32_t[]){CITY_SKY_HIGH, CITY_SKY_MIDDLE, CITY_SKY_LOW},
                      14);
    for (int i = 0; i < COUNT_OF(clouds); i++) {
        fighter_paint_cloud(scenery->cr, (struct vec){clouds[i][0], clouds[i][1]}, clouds[i][2],
                            CITY_SKY_MIDDLE, CITY_CLOUD);
    }
}

PLAIN_PAINTER(fighter_airship_sprite) {
    fill_svg(cr, "M -80 0 L -130 -42 -116 0 -130 42 Z M -24 34 L 40 34 32 56 -16 56 Z", CITY_NEAR);
    path_ellipse(cr, 0, 0, 116, 42, 0);
    paint_solid(cr, CITY_AIRSHIP, 0, 12);
    path_svg(cr, "M -40 -16 L 6 -16 -6 -2 44 -2 -14 22 -2 6 -52 6 Z");
    paint_fill(cr, MARKET_FISH_SIGN, 0.85);
}

static void draw_airship(const struct canvas *field, struct stage_motion motion) {
    draw_at(field, fighter_airship_sprite((struct rect){-132, -44, 252, 102}),
            crossing(motion.clock * 0.16 + 600, 800), 150 + 6 * ease_wave(motion.clock, 500));
    fighter_draw_birds(field, motion.clock, 60);
}

static double tower_top(int tower) {
    return 330 - (tower * tower * 37 + tower * 11) % 130 - (abs(tower) == 4 ? 330 : 0);
}

static void paint_towers(struct scenery *scenery) {
    cairo_t *cr = scenery->cr;
    for (int tower = -10; tower <= 10; tower++) {
        double top = tower_top(tower);
        cairo_rectangle(cr, tower * 84 - 38, top, 76, HORIZON - top);
        cairo_rectangle(cr, tower * 84 - 20, top - 18, 40, 18);
        cairo_rectangle(cr, tower * 84 - 2, top - (tower % 2 ? 18 : 60), 4, 42);
        paint_gradient(cr, CITY_FAR, CITY_FAR_FOOT);
        for (int band = 0; top + band * 26 < 400; band++) {
            cairo_rectangle(cr, tower * 84 - 28, top + 16 + band * 26,
                            scenery_random(scenery, 14, 56), 5);
        }
        paint_fill(cr, CITY_CLOUD, 0.45);
    }
}

static void draw_beacons(const struct canvas *field, struct stage_motion motion) {
    for (int tower = -8; tower <= 8; tower += 2) {
        double top = tower_top(tower);
        if ((motion.clock + tower * tower * 13) % 120 < 50) {
            fighter_draw_lamp(field, (struct vec){tower * 84, top - 60}, 28, MARKET_RED_LANTERN);
        }
    }
}

static void paint_viaduct(struct scenery *scenery) {
    cairo_t *cr = scenery->cr;
    for (int block = -5; block <= 5; block++) {
        double top = abs(block) < 2 ? 470 : 330 - (block + 5) * 53 % 110;
        struct rect wall = {block * 190 - 80, top, 160, HORIZON - top};
        fighter_fill_rect(cr, wall, CITY_NEAR);
        fill_box(cr, wall.x - 5, top, 170, 8, colour_mix(CITY_NEAR, CITY_SKY_LOW, 0.3));
        fighter_paint_windows(scenery, wall, 30, colour_shade(CITY_NEAR), CITY_WINDOW);
    }
    for (int span = -8; span < 8; span++) {
        paint_push(cr, span * 130, RAILS, 1, 0);
        fill_svg(cr, "M -1 0 L 131 0 131 140 118 140 118 70 C 112 8 18 8 12 70 L 12 140 -1 140 Z",
                 CITY_VIADUCT);
        cairo_restore(cr);
    }
    fighter_paint_band(scenery, RAILS, RAILS + 6, CITY_FAR, CITY_VIADUCT);
}

PLAIN_PAINTER(fighter_carriage_sprite) {
    path_rounded(cr, (struct rect){2, -58, CARRIAGE - 6, 54}, 12);
    paint_gradient(cr, CITY_AIRSHIP, CITY_FAR);
    fill_box(cr, 2, -20, CARRIAGE - 6, 6, CITY_BRICK);
    for (int window = 0; window < 5; window++) {
        fill_box(cr, 16 + window * 33, -48, 24, 20, CITY_WINDOW);
        path_circle(cr, 24 + window * 34, -32, window % 2 ? 0 : 6);
        path_circle(cr, 26 + window * 34, -4, window == 2 ? 0 : 5);
        paint_fill(cr, CITY_VIADUCT, 1);
    }
}

static void draw_train(const struct canvas *field, struct stage_motion motion) {
    double front = crossing(motion.clock * 7.0 + 1500, 2600);
    for (int carriage = 0; carriage < 5; carriage++) {
        draw_at(field, fighter_carriage_sprite((struct rect){0, -60, CARRIAGE, 62}),
                front - carriage * CARRIAGE, RAILS);
    }
}

static void paint_bricks(struct scenery *scenery, struct rect wall) {
    cairo_t *cr = scenery->cr;
    cairo_rectangle(cr, wall.x, wall.y, wall.width, wall.height);
    paint_gradient(cr, CITY_BRICK, colour_shade(CITY_BRICK));
    for (int brick = 0; brick < wall.width * wall.height / 2600; brick++) {
        double x = scenery_random(scenery, 0, wall.width - 30);
        int course = rng_below(&scenery->rng, (int)(wall.height / 14));
        cairo_rectangle(cr, wall.x + x, wall.y + course * 14, 30, 10);
    }
    paint_fill(cr, CITY_SKY_LOW, 0.13);
    fill_box(cr, wall.x - 8, wall.y - 10, wall.width + 16, 12, CITY_STONE);
}

static void paint_tank(cairo_t *cr) {
    paint_push(cr, -560, HORIZON, 1, 0);
    stroke_svg(cr, "M -80 0 L -62 -220 M 80 0 L 62 -220 M -76 -50 L 66 -200 M 76 -50 L -66 -200",
               CITY_IRON, 9);
    cairo_rectangle(cr, -88, -400, 176, 180);
    paint_solid(cr, CITY_TANK, 0, 0);
    fill_box(cr, 44, -400, 44, 180, colour_shade(CITY_TANK));
    stroke_svg(cr, "M -88 -370 L 88 -370 M -88 -310 L 88 -310 M -88 -250 L 88 -250", CITY_IRON, 5);
    fill_svg(cr, "M -104 -398 L 0 -466 104 -398 Z M -104 -224 L 104 -224 104 -212 -104 -212 Z",
             CITY_IRON);
    cairo_restore(cr);
}

static void paint_rooftop(struct scenery *scenery) {
    cairo_t *cr = scenery->cr;
    paint_tank(cr);
    paint_bricks(scenery, (struct rect){-1100, 516, 2200, 46});
    paint_bricks(scenery, (struct rect){-1000, 300, 250, 262});
    paint_bricks(scenery, (struct rect){560, 340, 440, 222});
    fill_box(cr, 620, 400, 84, 162, CITY_IRON);
    fill_box(cr, 630, 410, 64, 152, CITY_WINDOW);
    stroke_svg(cr,
               "M 620 330 L 620 280 M 880 330 L 880 280 M 130 510 L 130 316 M 116 326 L 144 326",
               CITY_IRON, 8);
    stroke_svg(cr,
               "M 130 326 Q 340 376 560 350 M -860 290 L -860 150 M -900 170 L -820 170 "
               "M -890 196 L -830 196",
               CITY_IRON, 3);
    path_rounded(cr, (struct rect){570, 130, 360, 156}, 10);
    paint_fill(cr, CITY_IRON, 1);
    path_svg(cr, "M 600 172 L 700 172 700 244 600 244 Z M 600 172 L 650 214 700 172");
    fighter_stroke_neon(cr, MARKET_BUN_SIGN, 4);
    // The hoarding says express.
    text_path(cr, "快递", (struct vec){812, 208}, 88);
    paint_fill(cr, MARKET_NOODLE_SIGN, 1);
    for (int unit = 0; unit < 2; unit++) {
        fill_box(cr, -330 + unit * 104, 486, 94, 76, CITY_STONE);
        path_circle(cr, -283 + unit * 104, 524, 30);
        paint_fill(cr, CITY_IRON, 1);
    }
}

struct PACKED flutter_params {
    uint32_t colour;
    int frame;
};

SET_PAINTER(fighter_shirt_sprite, struct flutter_params, frame, 4) {
    cairo_transform(cr, &(cairo_matrix_t){1, 0, -0.08 - 0.11 * params->frame, 1, 0, 0});
    path_svg(cr, "M -22 0 L -8 0 Q 0 8 8 0 L 22 0 34 18 24 25 20 18 20 60 -20 60 -20 18 -24 25 "
                 "-34 18 Z");
    paint_solid(cr, colour_mix(params->colour, CITY_HAZE, 0.45), 0, 6);
}

SET_PAINTER(fighter_vent_sprite, struct flutter_params, frame, 3) {
    for (int blade = 0; blade < 3; blade++) {
        double angle = TAU * (blade + params->frame / 3.0) / 3;
        path_ellipse(cr, 14 * cos(angle), 14 * sin(angle), 13, 7, angle);
    }
    paint_fill(cr, params->colour, 1);
}

static void draw_rooftop(const struct canvas *field, struct stage_motion motion) {
    static const uint32_t shirts[] = {CROWD_COAT_WHITE, CROWD_COAT_YELLOW, CROWD_COAT_RED,
                                      CROWD_COAT_WHITE, CROWD_COAT_GREEN};
    static const double line[] = {337, 350, 356, 358, 355};
    for (int i = 0; i < COUNT_OF(shirts); i++) {
        int frame = (int)(1.99 * (1 + ease_wave(motion.clock - i * 9, 64)));
        draw_at(field,
                fighter_shirt_sprite((struct rect){-48, -2, 84, 64},
                                     (struct flutter_params){shirts[i], frame}),
                185 + i * 78, line[i]);
    }
    for (int unit = 0; unit < 2; unit++) {
        draw_at(field,
                fighter_vent_sprite(rect_around((struct vec){0}, 58, 58),
                                    (struct flutter_params){CITY_FAR, motion.clock / 4 % 3}),
                -283 + unit * 104, 524);
    }
}

static void paint_floor(struct scenery *scenery) {
    cairo_t *cr = scenery->cr;
    fighter_paint_paving(scenery, CITY_FAR_FLOOR, CITY_NEAR_FLOOR, 150, true);
    fighter_paint_pool(cr, 780, 260, CITY_WINDOW);
    path_ellipse(cr, 0, 650, 380, 58, 0);
    path_svg(cr, "M -110 622 L -130 680 M 110 622 L 130 680 M -119 648 L 119 648");
    paint_stroke(cr, MARKET_FISH_SIGN, 0.3, 9);
}

const struct layered_stage fighter_roofs_stage = {
    .name = "roofs",
    .title = N_("Express Rooftops"),
    .tune = "fighter-music/roofs",
    .haze = CITY_HAZE,
    .sky = {0, SKY_TOP, HORIZON + 2, .paint = paint_sky, .draw_life = draw_airship},
    .layers = {{0.14, -200, HORIZON + 2, .paint = paint_towers, .draw_life = draw_beacons},
               {0.42, 210, HORIZON + 2, .paint = paint_viaduct, .draw_life = draw_train},
               {BACK_DEPTH, 90, HORIZON + 2, .paint = paint_rooftop, .draw_life = draw_rooftop}},
    .paint_floor = paint_floor,
    .dress = DRESS_COURIERS,
    .crowd = (const int[]){-870, -800, -735, -620, -550, -440, 450, 515, 735, 800, 870, 0},
};
