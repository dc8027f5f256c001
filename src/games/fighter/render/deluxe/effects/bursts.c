#include "games/fighter/render/deluxe/effects/bursts.h"

#include "games/fighter/render/deluxe/palette.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"

enum {
    LAYER_COUNT = 4 // Fire and water have this many tones, each inside the last.
};

double fighter_scatter(int index) {
    double product = sin(index * 12.9898 + 1.7) * 43758.5453;
    return product - floor(product);
}

void fighter_path_needle(cairo_t *cr, double angle, double from, double to, double half_width) {
    double widest = lerp(from, to, 0.6);
    cairo_save(cr);
    cairo_rotate(cr, angle);
    cairo_move_to(cr, from, 0);
    cairo_line_to(cr, widest, half_width);
    cairo_line_to(cr, to, 0);
    cairo_line_to(cr, widest, -half_width);
    cairo_close_path(cr);
    cairo_restore(cr);
}

// Adds a drop whose round end is at `at`, and whose point is at `at` + `tail`.
static void path_drop(cairo_t *cr, struct vec at, double radius, struct vec tail) {
    double angle = atan2(tail.y, tail.x);
    double length = vec_length(tail);
    paint_push(cr, at.x, at.y, 1, angle);
    cairo_new_sub_path(cr);
    cairo_arc(cr, 0, 0, radius, TAU / 4, 3 * TAU / 4);
    cairo_curve_to(cr, length * 0.35, -radius, length * 0.5, 0, length, -radius * 0.3);
    cairo_curve_to(cr, length * 0.7, radius * 0.6, length * 0.3, radius, 0, radius);
    cairo_restore(cr);
}

static uint32_t flame_tone(uint32_t colour, int layer) {
    const uint32_t tones[LAYER_COUNT] = {colour_mix(colour, BLAST_EMBER, 0.7), colour,
                                         colour_mix(colour, COLOUR_YELLOW, 0.8), COLOUR_WHITE};
    return tones[layer];
}

// Tongues of flame fly outward, and curl up as they die.
static void paint_fire(cairo_t *cr, uint32_t colour, double spent) {
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        for (int i = 0; i < 11; i++) {
            struct vec way = {cos(i * 2.4), sin(i * 2.4)};
            struct vec at = vec_scale(way, (50 + 50 * fighter_scatter(i)) * ease_out(spent + 0.25));
            double radius = (34 - 8.5 * layer) * (1 - spent * spent) - 6 * spent;
            struct vec tail = vec_unit((struct vec){way.x, way.y - 0.5 - 2 * spent});
            if (radius > 2) {
                path_drop(cr, at, radius, vec_scale(tail, 2.9 * radius));
            }
        }
        paint_fill(cr, flame_tone(colour, layer), 1);
    }
}

// A column of flame spreads like a sheaf as it rises, from a ring of flames on the floor.
static void paint_fire_pillar(cairo_t *cr, uint32_t colour, double spent) {
    double height = 520 * ease_out(spent * 2.5 + 0.4);
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        double girth = (1 - 0.22 * layer) * (1 - spent * spent * spent) - 0.15 * spent;
        for (int i = 0; i < 34 && girth > 0.05; i++) {
            double up = fmod(i / 34.0 + spent * 0.5, 1);
            double radius = girth * (48 + 26 * fighter_scatter(i));
            double side = sin(i * 2.4);
            struct vec at = {side * (30 + 150 * up * up + 30 * spent),
                             -50 - height * up * (1 - 0.25 * side * side)};
            struct vec tail = vec_unit((struct vec){side * (0.3 + 0.4 * up), -1});
            path_drop(cr, at, radius, vec_scale(tail, 2.8 * radius));
        }
        for (int i = -3; i <= 3 && girth > 0.05; i++) {
            path_drop(cr, (struct vec){i * (52 + 24 * spent), -14}, 40 * girth,
                      (struct vec){i * 34 * girth, (14 * abs(i) - 150) * girth});
        }
        paint_fill(cr, flame_tone(colour, layer), 1);
    }
}

// The cut opens at once, and then thins from its start.
static void paint_cut(cairo_t *cr, uint32_t colour, double angle, double reach, double spent) {
    if (spent < 0 || spent >= 1) {
        return;
    }
    double from = reach * (2 * spent * spent - 1);
    double width = reach * 0.11 * (1 - spent);
    fighter_path_needle(cr, angle, from, reach, width);
    paint_fill(cr, colour, 1);
    fighter_path_needle(cr, angle, from + reach * 0.1, reach * 0.92, width * 0.45);
    paint_fill(cr, COLOUR_WHITE, 1);
}

static void paint_slash(cairo_t *cr, uint32_t colour, double spent) {
    paint_cut(cr, colour, -0.5, 195, spent);
    paint_cut(cr, colour, 0.9, 170, spent * 1.2 - 0.15);
}

static void paint_slash_storm(cairo_t *cr, uint32_t colour, double spent) {
    cairo_translate(cr, 0, -330);
    path_circle(cr, 0, 0, 110 + 190 * ease_out(spent));
    paint_stroke(cr, colour, 1, 30 * (1 - spent) * (1 - spent));
    for (int i = 0; i < 7; i++) {
        cairo_save(cr);
        cairo_translate(cr, 0, 80 * (fighter_scatter(i) - 0.5));
        paint_cut(cr, i % 3 == 2 ? COLOUR_YELLOW : colour, 0.8 + i * 2.1, 315,
                  spent * 1.35 - floor(i / 2.0) * 0.12);
        cairo_restore(cr);
    }
}

static uint32_t water_tone(uint32_t colour, int layer) {
    const uint32_t tones[LAYER_COUNT] = {COLOUR_WHITE, colour_light(colour), colour,
                                         colour_shade(colour)};
    return tones[layer];
}

static void paint_water(cairo_t *cr, uint32_t colour, double spent) {
    for (int layer = 0; layer < LAYER_COUNT - 1; layer += 2) {
        for (int i = 0; i < 13; i++) {
            struct vec way = {cos(i * 2.4), sin(i * 2.4)};
            struct vec at = vec_scale(way, (80 + 70 * fighter_scatter(i)) * ease_out(spent + 0.25));
            at.y += 30 * spent * spent;
            path_drop(cr, at, (20 - 2.5 * layer) * (1 - 0.8 * spent),
                      vec_scale(way, -70 * (1 - spent)));
        }
        paint_fill(cr, water_tone(colour, layer), 1);
    }
}

// A wave rears up, curls over to the right, and falls back in spray.
static void paint_wave(cairo_t *cr, uint32_t colour, double spent) {
    static const char *const layers[LAYER_COUNT] = {
        "M -310 10 C -250 -150 -250 -560 20 -600 C 180 -620 300 -520 284 -384 L 250 -424 L 240 "
        "-336 "
        "L 202 -400 L 176 -326 L 150 -408 C 60 -420 50 -170 170 -70 Q 220 -160 296 -124 Q 256 -70 "
        "312 10 Z",
        "M -296 10 C -236 -150 -226 -470 -70 -548 L -60 -506 L 0 -552 L 22 -500 L 84 -540 L 96 "
        "-484 "
        "L 170 -500 L 140 -430 C 40 -430 30 -160 166 -50 Q 206 -110 240 -96 Q 236 -40 286 10 Z",
        "M -262 10 C -200 -150 -190 -420 -40 -470 L 100 -444 C 10 -400 10 -140 160 -30 L 240 10 Z",
        "M -200 10 C -140 -120 -140 -330 -20 -410 C -90 -280 -90 -120 -130 10 Z M -70 10 C -30 -90 "
        "-50 -240 0 -330 C -10 -170 40 -50 150 10 Z",
    };
    cairo_save(cr);
    cairo_scale(cr, 0.82 + 0.24 * spent, sin(TAU / 2 * (0.2 + 0.84 * spent)));
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        path_svg(cr, layers[layer]);
        paint_fill(cr, water_tone(colour, layer), 1);
    }
    cairo_restore(cr);
    for (int i = 0; i < 22; i++) {
        double x = (fighter_scatter(i) - 0.5) * (420 + 180 * spent);
        double y = -(260 + 400 * fighter_scatter(i + 50)) * sin(TAU / 2 * (0.2 + 0.6 * spent));
        path_circle(cr, x, y, 7 + 9 * fighter_scatter(i + 90) * (1 - spent));
    }
    paint_fill(cr, COLOUR_WHITE, 1);
}

static void paint_firework(cairo_t *cr, uint32_t colour, double spent) {
    double out = ease_out(spent + 0.25);
    for (int ring = 0; ring < 3; ring++) {
        for (int i = 0; i < 14; i++) {
            double reach = (170 - 48 * ring) * out;
            fighter_path_needle(cr, TAU * (i + 0.5 * ring) / 14, reach * (0.35 + 0.55 * spent),
                                reach, (9 - 2 * ring) * (1 - 0.6 * spent));
        }
        paint_fill(cr, (uint32_t[]){colour, COLOUR_YELLOW, COLOUR_WHITE}[ring], 1);
    }
}

static void paint_fireworks(cairo_t *cr, uint32_t colour, double spent) {
    static const struct {
        double x, y, size, delay;
    } shells[] = {{0, -390, 1.8, 0},
                  {-170, -240, 0.85, 0.15},
                  {160, -520, 0.9, 0.3},
                  {170, -210, 0.8, 0.45},
                  {-150, -540, 0.9, 0.45}};
    const uint32_t colours[] = {colour, COLOUR_PLAYER1, COLOUR_PLAYER2};
    for (int i = 0; i < COUNT_OF(shells); i++) {
        if (spent >= shells[i].delay) {
            paint_push(cr, shells[i].x, shells[i].y, shells[i].size, 0);
            paint_firework(cr, colours[i % 3], (spent - shells[i].delay) / (1 - shells[i].delay));
            cairo_restore(cr);
        }
    }
}

// Adds a jagged line between two points.
static void path_bolt(cairo_t *cr, struct vec from, struct vec to, double jag, int seed) {
    struct vec way = vec_unit(vec_sub(to, from));
    int steps = MAX((int)(vec_length(vec_sub(to, from)) / (1.5 * jag)), 3);
    cairo_move_to(cr, from.x, from.y);
    for (int i = 1; i <= steps; i++) {
        double side =
            i == steps ? 0 : (i % 2 ? jag : -jag) * (0.2 + 0.8 * fighter_scatter(seed + i));
        struct vec at = vec_lerp(from, to, (double)i / steps);
        cairo_line_to(cr, at.x - way.y * side, at.y + way.x * side);
    }
}

static void stroke_bolts(cairo_t *cr, uint32_t colour, double width) {
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_MITER);
    cairo_set_miter_limit(cr, 3);
    cairo_set_line_width(cr, width);
    paint_source(cr, colour, 1);
    cairo_stroke_preserve(cr);
    cairo_set_line_width(cr, width * 0.42);
    paint_source(cr, COLOUR_WHITE, 1);
    cairo_stroke(cr);
}

static void paint_lightning(cairo_t *cr, uint32_t colour, double spent) {
    for (int i = 0; i < 6; i++) {
        struct vec way = {cos(i * TAU / 6 + 9 * spent), sin(i * TAU / 6 + 9 * spent)};
        path_bolt(cr, vec_scale(way, 100 * spent), vec_scale(way, 120 + 45 * fighter_scatter(i)),
                  20, i * 7 + (int)(spent * 99));
    }
    stroke_bolts(cr, colour, 15 * (1 - 0.7 * spent));
}

static void paint_thunderbolt(cairo_t *cr, uint32_t colour, double spent) {
    int seed = (int)(spent * 600);
    double strength = (1 - spent) * (1 - spent);
    for (int i = 0; i < 4; i++) {
        double way = i % 2 ? 1 : -1;
        path_bolt(cr, (struct vec){0, -560 + 130.0 * i},
                  (struct vec){way * (90 + 70 * fighter_scatter(seed + i)), -380 + 120.0 * i}, 24,
                  seed + 20 * i);
        path_bolt(cr, (struct vec){way * 150 * spent, 0},
                  (struct vec){way * (130 + 130 * spent), i < 2 ? -8 : -70}, 16, seed + i);
    }
    stroke_bolts(cr, colour, 5 + 10 * strength);
    // It is at its widest for as long as a shot of lightning can hurt.
    double width = spent < 0.3 ? 74 : 60 * strength;
    // An upright screen shows its top, which therefore comes to a point.
    fighter_path_needle(cr, -TAU / 4, 470, TOWER_HEIGHT, width * 0.5);
    paint_fill(cr, colour, 1);
    path_bolt(cr, (struct vec){0, -640}, (struct vec){0, -20}, 44, seed);
    stroke_bolts(cr, colour, width);
    fighter_path_needle(cr, -TAU / 4, 590, TOWER_HEIGHT - 40, width * 0.2);
    paint_fill(cr, COLOUR_WHITE, 1);
}

void fighter_paint_burst(cairo_t *cr, enum burst burst, bool towers, uint32_t colour,
                         double spent) {
    static void (*const painters[BURST_COUNT][2])(cairo_t *, uint32_t, double) = {
        [BURST_FIRE] = {paint_fire, paint_fire_pillar},
        [BURST_SLASH] = {paint_slash, paint_slash_storm},
        [BURST_WATER] = {paint_water, paint_wave},
        [BURST_FIREWORK] = {paint_firework, paint_fireworks},
        [BURST_LIGHTNING] = {paint_lightning, paint_thunderbolt},
    };
    if (burst != BURST_NONE) {
        painters[burst][towers](cr, colour, spent);
    }
}
