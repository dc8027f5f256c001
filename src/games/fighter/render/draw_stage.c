// A stage, and the layers that move in front of it.
#include "games/fighter/render/render.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"

enum {
    SHAKE_ROOM = 18, // in the canvas's units
    DUSK = 0x34205c,
};

static void paint_still(cairo_t *cr, const struct sprite *sprite) {
    fighter_paint_stage(cr, sprite->variant, rect_inset(sprite->box, -4));
}

// The variant is who it is, times two, plus one with raised arms.
static void paint_onlooker(cairo_t *cr, const struct sprite *sprite) {
    static const uint32_t coats[] = {0xd85858, 0x48a0c8, 0xe0b048, 0x58b880, 0xb070d0, 0xe8e0d8};
    static const uint32_t skins[] = {0xf0b888, 0xb87850, 0xe0a070, 0x8c5838};
    static const char *const hairs[] = {
        "M -17 -118 Q -20 -142 0 -141 Q 20 -142 17 -118 Q 8 -132 -17 -118 Z",
        "M -19 -102 Q -26 -142 0 -141 Q 26 -142 19 -102 L 14 -104 Q 14 -126 4 -130 Q -14 -126 -14 "
        "-104 Z",
        "M -17 -124 Q -16 -144 2 -142 Q 16 -140 17 -128 L 30 -124 Z",
        "M -17 -118 Q -20 -138 -7 -140 C -16 -160 16 -160 7 -140 Q 20 -138 17 -118 Q 0 -138 -17 "
        "-118 Z",
    };
    int who = sprite->variant / 2;
    bool cheering = sprite->variant % 2;
    uint32_t coat = colour_mix(coats[who % COUNT_OF(coats)], DUSK, 0.55);
    uint32_t skin = colour_mix(skins[who * 3 % COUNT_OF(skins)], DUSK, 0.45);
    cairo_scale(cr, 1 + who % 3 * 0.06, 1 - who % 4 * 0.05);
    path_svg(cr, "M -9 -50 L -11 -4 -16 -3 M 9 -50 L 11 -4 16 -3");
    paint_stroke(cr, 0x241844, 1, 14);
    path_svg(cr, cheering ? "M -16 -92 L -31 -108 -30 -132 M 16 -92 L 31 -108 30 -132"
                          : "M -16 -92 L -27 -72 -24 -56 M 16 -92 L 27 -72 24 -56");
    paint_stroke(cr, colour_shade(coat), 1, 11);
    path_svg(cr, "M -20 -46 Q -24 -100 -10 -101 L 10 -101 Q 24 -100 20 -46 Q 0 -40 -20 -46 Z");
    paint_gradient(cr, coat, colour_shade(coat));
    for (int side = -1; side <= 1; side += 2) {
        path_circle(cr, side * (cheering ? 30 : 23), cheering ? -138 : -51, 6.5);
    }
    path_ellipse(cr, 0, -118, 16, 18, 0);
    paint_fill(cr, skin, 1);
    path_svg(cr, hairs[who % COUNT_OF(hairs)]);
    path_ellipse(cr, -6, -118, 1.8, 2.6, 0);
    path_ellipse(cr, 6, -118, 1.8, 2.6, 0);
    path_ellipse(cr, 0, -108, 4, cheering ? 4.5 : 1.2, 0);
    paint_fill(cr, 0x241844, 1);
}

static void paint_lantern(cairo_t *cr, const struct sprite *sprite) {
    cairo_scale(cr, sprite->box.width / 100, sprite->box.width / 100);
    paint_glow(cr, 0, 0, 50, sprite->colour, 0.9);
    path_ellipse(cr, 0, 0, 21, 19, 0);
    paint_gradient(cr, colour_mix(sprite->colour, COLOUR_YELLOW, 0.3), sprite->colour);
    path_ellipse(cr, 0, 0, 9, 17, 0);
    paint_fill(cr, 0xffe8a0, 0.7);
    path_svg(cr, "M -8 -19 L 8 -19 M -8 19 L 8 19 M 0 20 L 0 32");
    paint_stroke(cr, 0xb87838, 1, 4);
}

static void paint_cord(cairo_t *cr, const struct sprite *sprite) {
    (void)sprite;
    path_svg(cr, "M 0 0 Q 160 80 320 0");
    paint_stroke(cr, COLOUR_INK, 0.9, 2.5);
}

static void paint_gull(cairo_t *cr, const struct sprite *sprite) {
    double tip = (sprite->variant - 1.5) * 9;
    for (int side = -1; side <= 1; side += 2) {
        cairo_move_to(cr, 0, 5);
        cairo_curve_to(cr, side * 8, -3, side * 16, tip / 2 - 4, side * 26, tip);
        cairo_curve_to(cr, side * 16, tip / 2 - 10, side * 6, -9, 0, -1);
    }
    paint_fill(cr, 0xffe4d8, 0.9);
}

static void paint_boat(cairo_t *cr, const struct sprite *sprite) {
    (void)sprite;
    path_svg(cr, "M -60 -18 Q 0 -6 64 -22 L 46 0 -48 0 Z M -4 -14 L -4 -100 Q 40 -70 40 -20 Z "
                 "M -12 -16 L -12 -76 Q -44 -52 -44 -20 Z");
    paint_gradient(cr, 0x8c3464, 0x48245c);
}

static void paint_petal(cairo_t *cr, const struct sprite *sprite) {
    path_ellipse(cr, 0, 0, 7, 2 + sprite->variant % 3, sprite->variant);
    paint_fill(cr, 0xffb8d8, 0.9);
}

static void paint_steam(cairo_t *cr, const struct sprite *sprite) {
    paint_glow(cr, 0, 0, 24 + sprite->variant * 3, 0xffe8e0, 0.5 - sprite->variant * 0.06);
}

static void draw_small(const struct canvas *field, sprite_painter *paint, int variant, double size,
                       uint32_t colour, struct vec at) {
    struct sprite sprite = {paint, rect_around((struct vec){0}, size, size), colour,
                            .variant = variant};
    sprite_draw(field, &sprite, at);
}

static void draw_crowd(const struct scene *scene, const struct canvas *field, const int *places) {
    const struct fighter_view *view = scene->view;
    for (int who = 0; places[who]; who++) {
        bool cheering = view->excitement > who * 3 || (view->clock + who * 97) % 420 < 40;
        double bob = fabs(ease_wave(view->clock + who * 11, cheering ? 36 : 150));
        struct sprite sprite = {
            paint_onlooker, {-44, -158, 88, 164}, .variant = who * 2 + cheering, .set_size = 2};
        sprite_draw(
            field, &sprite,
            (struct vec){places[who], HORIZON + 14 + who % 2 * 6 - bob * (cheering ? 9 : 2)});
    }
}

static void draw_market(const struct scene *scene, const struct canvas *field, int clock) {
    for (int puff = 0; puff < 6; puff++) {
        int age = (clock + puff * 32) % 96;
        draw_small(field, paint_steam, age / 12, 92, 0,
                   (struct vec){(puff % 2 ? 330 : 950) + 8 * ease_wave(age, 70), 480 - age});
    }
    for (int span = 0; span < 4; span++) {
        sprite_draw(field, &(struct sprite){.paint = paint_cord, .box = {0, -2, 320, 46}},
                    (struct vec){span * 320, 128});
        for (int i = 1; i <= 3; i++) {
            draw_small(
                field, paint_lantern, 0, 88, i == 2 ? 0xff9030 : 0xf03848,
                (struct vec){span * 320 + i * 80 + 4 * ease_wave(clock + span * 30 + i * 14, 150),
                             i == 2 ? 185 : 175});
        }
    }
    draw_crowd(scene, field, (const int[]){60, 125, 200, 420, 480, 800, 865, 1090, 1155, 1225, 0});
}

static void draw_harbour(const struct scene *scene, const struct canvas *field, int clock) {
    sprite_draw(
        field, &(struct sprite){.paint = paint_boat, .box = {-62, -102, 128, 104}},
        (struct vec){640 + 300 * ease_wave(clock - 900, 7000), 474 + 2 * ease_wave(clock, 160)});
    for (int gull = 0; gull < 5; gull++) {
        int beat = (clock / 7 + gull * 2) % 6;
        draw_small(field, paint_gull, beat < 4 ? beat : 6 - beat, 56, 0,
                   (struct vec){fmod(clock * (0.7 + gull * 0.13) + gull * 330, 1500) - 110,
                                170 + gull * 53 % 130 + 14 * ease_wave(clock + gull * 50, 260)});
    }
    draw_crowd(scene, field, (const int[]){70, 140, 205, 1075, 1140, 1215, 0});
}

static void draw_roofs(const struct canvas *field, int clock) {
    for (int i = 0; i < 9; i++) {
        double risen = fmod(clock * (0.16 + i % 3 * 0.08) + i * 131, 480);
        // They come up from behind the railing, and grow smaller with distance.
        double size = 8 * ceil(fmin(risen / 6, 7 - risen / 90));
        draw_small(
            field, paint_lantern, 0, size + 4, 0xff9a40,
            (struct vec){300 + i * 83 + 12 * ease_wave(clock + i * 70, 400), 480 - risen * 1.1});
    }
    for (int i = 0; i < 16; i++) {
        double blown = fmod(clock * (1 + i % 4 * 0.25) + i * 173, 1400);
        draw_small(field, paint_petal, (clock / 9 + i) % 6, 16, 0,
                   (struct vec){blown - 40, 210 + blown * (0.1 + i % 5 * 0.06) +
                                                16 * ease_wave(clock + i * 31, 110)});
    }
}

void fighter_draw_stage(const struct scene *scene, const struct canvas *field, struct rect seen) {
    const struct fighter_state *state = scene->state;
    int clock = ((const struct fighter_view *)scene->view)->clock;
    struct sprite still = {paint_still, rect_inset(seen, -SHAKE_ROOM * seen.height / CANVAS_HEIGHT),
                           .variant = state->stage, .opaque = true};
    sprite_draw(field, &still, (struct vec){0});
    if (state->stage == 0) {
        draw_market(scene, field, clock);
    } else if (state->stage == 1) {
        draw_harbour(scene, field, clock);
    } else {
        draw_roofs(field, clock);
    }
}
