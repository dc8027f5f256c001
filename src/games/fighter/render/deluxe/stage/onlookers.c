#include "games/fighter/render/deluxe/stage/onlookers.h"

#include "games/fighter/render/deluxe/stage/brushes.h"
#include "games/fighter/render/deluxe/stage/palette.h"
#include "games/fighter/render/stage/palette.h"

enum {
    PEOPLE = 7, // A crowd repeats this many people.
    ROW_WIDTH = 480,
    ROW_PITCH = 150,
};

enum gesture {
    GESTURE_WATCH,
    GESTURE_FIST,
    GESTURE_CHEER,
    GESTURE_COUNT,
};

struct PACKED fan_params {
    int who;
    enum dress dress;
    uint32_t haze;
    bool in_the_dark;
    enum gesture gesture;
};

static uint32_t coat_of(enum dress dress, int who) {
    static const uint32_t coats[] = {CROWD_COAT_RED,   CROWD_COAT_BLUE,   CROWD_COAT_YELLOW,
                                     CROWD_COAT_GREEN, CROWD_COAT_PURPLE, CROWD_COAT_WHITE};
    uint32_t own = coats[who % COUNT_OF(coats)];
    return dress == DRESS_MONKS     ? colour_mix(own, DRESS_ROBE, 0.8)
           : dress == DRESS_GUARDS  ? colour_mix(own, DRESS_SUIT, 0.9)
           : dress == DRESS_DOCKERS ? colour_mix(own, DRESS_OVERALLS, 0.6)
                                    : own;
}

static void paint_arm(cairo_t *cr, int side, bool raised, uint32_t coat, uint32_t skin) {
    paint_push(cr, 0, 0, side, 0);
    stroke_svg(cr, raised ? "M 17 -104 L 34 -120 32 -146" : "M 18 -104 L 29 -80 12 -72",
               colour_shade(coat), 13);
    path_circle(cr, raised ? 32 : 9, raised ? -153 : -72, 7.5);
    paint_fill(cr, skin, 1);
    cairo_restore(cr);
}

static void paint_clothes(cairo_t *cr, enum dress dress, int who, uint32_t coat) {
    stroke_svg(cr, "M -10 -56 L -12 -6 -19 -4 M 10 -56 L 12 -6 19 -4", CROWD_HAIR_AND_LEGS, 15);
    path_svg(cr,
             dress == DRESS_MONKS || who == 3
                 ? "M -27 -18 Q -26 -112 -11 -114 L 11 -114 Q 26 -112 27 -18 Q 0 -12 -27 -18 Z"
                 : "M -22 -50 Q -28 -112 -11 -114 L 11 -114 Q 28 -112 22 -50 Q 0 -44 -22 -50 Z");
    paint_solid(cr, coat, 0, 9);
    if (dress == DRESS_DOCKERS) {
        stroke_svg(cr, "M -12 -110 L -12 -56 M 12 -110 L 12 -56 M -19 -66 L 19 -66", DRESS_VEST, 8);
    } else if (dress == DRESS_GUARDS) {
        fill_svg(cr, "M -9 -114 L 9 -114 0 -78 Z", CROWD_COAT_WHITE);
        stroke_svg(cr, "M 0 -110 L 0 -84", TOWER_CYAN, 4);
    } else if (dress == DRESS_MONKS) {
        stroke_svg(cr, "M -14 -108 Q 0 -74 21 -62", CROWD_COAT_RED, 10);
    } else if (dress == DRESS_COURIERS) {
        stroke_svg(cr, "M 14 -110 L -18 -58", CROWD_HAIR_AND_LEGS, 5);
    } else if (who % 2) {
        fill_svg(cr, "M -9 -98 L 9 -98 16 -44 -16 -44 Z", CROWD_COAT_WHITE);
    }
}

static void paint_headgear(cairo_t *cr, enum dress dress, int who, uint32_t coat) {
    static const char *const hairs[] = {
        "M -19 0 Q -24 -26 0 -25 Q 24 -26 19 0 Q 10 -16 -19 0 Z",
        "M -21 20 Q -30 -26 0 -25 Q 30 -26 21 20 L 15 16 Q 16 -8 4 -13 Q -16 -8 -15 16 Z",
        "M -19 -2 L -26 -18 -14 -18 -12 -32 -2 -22 8 -33 12 -20 25 -20 19 -2 Q 0 -18 -19 -2 Z",
        "M -19 0 Q -22 -22 -8 -24 C -18 -46 18 -46 8 -24 Q 22 -22 19 0 Q 0 -22 -19 0 Z",
    };
    if (dress != DRESS_MONKS) {
        fill_svg(cr, hairs[who % COUNT_OF(hairs)],
                 who == 5 ? CROWD_COAT_WHITE : CROWD_HAIR_AND_LEGS);
    }
    if (dress == DRESS_DOCKERS && who % 4 < 2) {
        fill_svg(cr, "M -26 -8 L -21 -13 C -22 -38 22 -38 21 -13 L 26 -8 Z", CROWD_COAT_YELLOW);
    } else if ((dress == DRESS_FARMERS && who % 4 < 3) || (dress == DRESS_MONKS && who % 3 == 1)) {
        path_svg(cr, "M -38 -8 L 0 -36 38 -8 Q 0 -14 -38 -8 Z");
        paint_solid(cr, DRESS_STRAW, 0, 4);
    } else if (dress == DRESS_GUARDS) {
        stroke_svg(cr, "M -13 -1 L 13 -1", COLOUR_INK, 9);
        stroke_svg(cr, "M -11 -2 L 11 -2", TOWER_PINK, 2);
    } else if (dress == DRESS_COURIERS && who % 4 < 2) {
        fill_svg(cr, "M -20 -8 C -22 -36 20 -36 20 -14 L 36 -8 Z", colour_light(coat));
    }
}

SET_PAINTER(fighter_fan_sprite, struct fan_params, gesture, GESTURE_COUNT) {
    static const uint32_t skins[] = {CROWD_SKIN_LIGHT, CROWD_SKIN_BROWN, CROWD_SKIN_TAN,
                                     CROWD_SKIN_DARK, CROWD_SKIN_LIGHT};
    static const struct vec builds[PEOPLE] = {{1, 1},     {-0.94, 0.96}, {1.22, 1.04}, {0.95, 0.92},
                                              {-1, 1.08}, {-1.15, 0.94}, {0.78, 0.72}};
    int who = params->who;
    enum gesture gesture = params->gesture;
    uint32_t coat = coat_of(params->dress, who);
    uint32_t skin = skins[who * 3 % COUNT_OF(skins)];
    struct vec build = builds[params->dress == DRESS_GUARDS ? 2 : who];
    cairo_scale(cr, build.x, build.y);
    paint_clothes(cr, params->dress, who, coat);
    paint_arm(cr, -1, gesture == GESTURE_CHEER, coat, skin);
    paint_arm(cr, 1, gesture != GESTURE_WATCH, coat, skin);
    cairo_translate(cr, 0, -131);
    path_ellipse(cr, 0, 0, 18, 20, 0);
    paint_solid(cr, skin, 0, 3);
    if (gesture == GESTURE_CHEER) {
        stroke_svg(cr, "M -10 1 Q -7 -4 -4 1 M 4 1 Q 7 -4 10 1", CROWD_HAIR_AND_LEGS, 2.2);
    } else {
        stroke_svg(cr, "M -7 -2 L -7 1 M 7 -2 L 7 1", CROWD_HAIR_AND_LEGS, 3.8);
    }
    fill_svg(cr, gesture == GESTURE_WATCH ? "M -5 9 Q 0 15 5 9 Z" : "M -7 6 C -6 19 6 19 7 6 Z",
             CROWD_HAIR_AND_LEGS);
    paint_headgear(cr, params->dress, who, coat);
    cairo_set_operator(cr, CAIRO_OPERATOR_ATOP);
    paint_source(cr, params->in_the_dark ? BLACKOUT : params->haze,
                 params->in_the_dark ? 0.76 : 0.48);
    cairo_paint(cr);
}

void fighter_draw_onlookers(const struct canvas *field, const struct layered_stage *stage,
                            bool in_the_dark, struct stage_motion motion) {
    for (int place = 0; stage->crowd[place]; place++) {
        bool cheering = motion.excitement > place * 7 % 20;
        int clock = motion.clock + place * 97;
        bool urging = !in_the_dark && clock % 300 < 70 && clock / 12 % 2;
        enum gesture gesture = cheering ? (clock / 18 % 3 ? GESTURE_CHEER : GESTURE_FIST)
                               : urging ? GESTURE_FIST
                                        : GESTURE_WATCH;
        double hop = fabs(ease_wave(clock, cheering ? 36 : 150)) * (cheering ? 16 : 2);
        draw_at(field,
                fighter_fan_sprite((struct rect){-52, -194, 104, 200},
                                   (struct fan_params){place % PEOPLE, stage->dress, stage->haze,
                                                       in_the_dark, gesture}),
                stage->crowd[place], HORIZON + 12 + place % 2 * 8 - hop);
    }
}

struct PACKED front_row_params {
    uint32_t colour;
    int cheering;
};

SET_PAINTER(fighter_front_row_sprite, struct front_row_params, cheering, 2) {
    for (int rim = 1; rim >= 0; rim--) {
        uint32_t colour = colour_mix(params->colour, FRONT_ROW_RIM, 0.3 * rim);
        for (int head = 0; head < 4; head++) {
            paint_push(cr, 60 + head * 120, head * 17 % 26 - 5 * rim, head % 2 ? 1 : -1, 0);
            path_ellipse(cr, 0, 0, 29, 33, 0);
            paint_fill(cr, colour, 1);
            fill_svg(cr, "M -62 170 L -58 70 Q -54 34 0 26 Q 54 34 58 70 L 62 170 Z", colour);
            if (head == 2) {
                fill_svg(cr, "M -50 -12 L 0 -48 50 -12 Z", colour);
            }
            if (params->cheering) {
                stroke_svg(cr, "M 40 56 L 48 0 42 -56", colour, 22);
            }
            cairo_restore(cr);
        }
    }
}

void fighter_draw_front_rows(const struct canvas *field, uint32_t haze, double bottom, double top,
                             struct stage_motion motion) {
    canvas_fill(field, (struct rect){-4 * ROW_WIDTH, top - 2, 8 * ROW_WIDTH, bottom - top + 60},
                colour_mix(haze, COLOUR_INK, 0.6), 1);
    for (int row = 0; top + (row - 0.5) * ROW_PITCH < bottom; row++) {
        // Nearer rows are larger and darker.
        canvas_push_offset(field, (struct vec){-row * 170, top - 14 + row * ROW_PITCH},
                           1 + 0.45 * row);
        uint32_t colour = colour_mix(haze, COLOUR_INK, 0.3 + 0.28 * row);
        for (int part = -3; part < 3; part++) {
            bool cheering = motion.excitement > (row * 5 + part * 3 + 9) % 20;
            double hop = fabs(ease_wave(motion.clock + row * 13 + part * 7, 40)) * 14 * cheering;
            draw_at(field,
                    fighter_front_row_sprite((struct rect){-4, -76, ROW_WIDTH + 8, 156},
                                             (struct front_row_params){colour, cheering}),
                    part * ROW_WIDTH, -hop);
        }
        canvas_fill(field, (struct rect){-4 * ROW_WIDTH, 64, 8 * ROW_WIDTH, 2 * ROW_PITCH}, colour,
                    1);
        canvas_pop(field);
    }
}
