// The parts of the three stages that stand still. They are hazier than the fighters, who must
// stand out from them.
#include "games/fighter/render/render.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/text.h"

struct scenery {
    cairo_t *cr;
    struct rect seen;
    struct rng rng;
};

static double between(struct scenery *scenery, double low, double high) {
    return rng_between(&scenery->rng, low, high);
}

static void slab(cairo_t *cr, struct rect rect, uint32_t colour) {
    cairo_rectangle(cr, rect.x, rect.y, rect.width, rect.height);
    paint_fill(cr, colour, 1);
}

static void band(const struct scenery *scenery, double top, double bottom, uint32_t from,
                 uint32_t to) {
    cairo_rectangle(scenery->cr, scenery->seen.x - 2, top - 1, scenery->seen.width + 4,
                    bottom - top + 2);
    paint_gradient(scenery->cr, from, to);
}

static double right_of(const struct scenery *scenery) {
    return scenery->seen.x + scenery->seen.width;
}

static void paint_sky(struct scenery *scenery, const uint32_t colours[3], int stars) {
    double top = fmin(scenery->seen.y, 0);
    band(scenery, top, 0, colour_mix(colours[0], COLOUR_GROUND, 0.8), colours[0]);
    band(scenery, 0, 240, colours[0], colours[1]);
    band(scenery, 240, 470, colours[1], colours[2]);
    band(scenery, 470, HORIZON, colours[2], colours[2]);
    struct rng rng = rng_seeded(1, 's');
    for (int i = 0; i < stars * (260 - top) / 260; i++) {
        double x = rng_between(&rng, scenery->seen.x, right_of(scenery));
        double y = rng_between(&rng, top, 260);
        path_star(scenery->cr, x, y, rng_between(&rng, 2, 6), 1.2, 4);
        paint_fill(scenery->cr, COLOUR_TEXT, 0.7);
    }
}

static void paint_skyline(struct scenery *scenery, double foot, double tallest, uint32_t colour) {
    for (double x = scenery->seen.x - 20; x < right_of(scenery);) {
        double width = between(scenery, 44, 96);
        double top = foot - between(scenery, 0.35, 1) * tallest;
        slab(scenery->cr, (struct rect){x, top, width + 1, foot - top}, colour);
        slab(scenery->cr, (struct rect){x + width * 0.3, top - 12, width * 0.3, 13}, colour);
        for (int row = 0; top + 24 + row * 18 < foot; row++) {
            for (int column = 0; 18 + column * 13 < width; column++) {
                if (rng_chance(&scenery->rng, 0.3)) {
                    cairo_rectangle(scenery->cr, x + 8 + column * 13, top + 10 + row * 18, 6, 8);
                }
            }
        }
        paint_fill(scenery->cr, 0xffd68a, 0.45);
        x += width;
    }
}

// Eaves that turn up at the corners. `at` is the middle of their lower edge.
static void paint_roof(cairo_t *cr, struct vec at, double width, double height, uint32_t colour) {
    cairo_save(cr);
    cairo_translate(cr, at.x, at.y);
    cairo_scale(cr, width / 200, height / 50);
    path_svg(cr, "M -70 -50 L 70 -50 Q 80 -14 106 -20 Q 98 2 80 0 L -80 0 Q -98 2 -106 -20 "
                 "Q -80 -14 -70 -50 Z");
    cairo_restore(cr);
    paint_gradient(cr, colour_mix(colour, 0xc0a8ff, 0.2), colour);
    for (int rib = -7; rib <= 7; rib++) {
        cairo_move_to(cr, at.x + rib * width * 0.047, at.y - height * 0.94);
        cairo_line_to(cr, at.x + rib * width * 0.057, at.y - 2);
    }
    paint_stroke(cr, COLOUR_INK, 0.3, width / 110);
}

// Lines that run to one point, and courses that widen towards the viewer.
static void paint_floor(struct scenery *scenery, uint32_t far, uint32_t near, double pitch,
                        bool paved) {
    cairo_t *cr = scenery->cr;
    double bottom = fmax(scenery->seen.y + scenery->seen.height, 760);
    band(scenery, HORIZON, 740, far, near);
    band(scenery, 740, bottom, near,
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
            paint_source(cr, COLOUR_WHITE, between(scenery, 0, 0.07));
            cairo_fill_preserve(cr);
            paint_stroke(cr, COLOUR_INK, 0.3, 2);
        }
        y = next;
    }
    cairo_rectangle(cr, scenery->seen.x, HORIZON, scenery->seen.width, 9);
    paint_fill(cr, COLOUR_INK, 0.35);
}

static void pool_of_light(cairo_t *cr, double x, double radius, uint32_t colour, double alpha) {
    cairo_save(cr);
    cairo_translate(cr, x, 630);
    cairo_scale(cr, 1, 0.24);
    paint_glow(cr, 0, 0, radius, colour, alpha);
    cairo_restore(cr);
}

static void paint_stall(cairo_t *cr, double x, uint32_t colour) {
    cairo_rectangle(cr, x - 135, 370, 270, 130);
    paint_gradient(cr, 0xb8502c, 0xf0a850);
    for (int i = 0; i < 7; i++) {
        path_ellipse(cr, x - 105 + i * 35, 418 + i % 2 * 6, 9, 15 + i % 3 * 3, 0);
        path_rounded(cr, (struct rect){x - 120 + i * 36, 478 - i % 3 * 9, 28, 30}, 5);
        paint_fill(cr, 0x7a2c30, 0.75);
    }
    slab(cr, (struct rect){x - 142, 370, 10, 190}, 0x38183c);
    slab(cr, (struct rect){x + 132, 370, 10, 190}, 0x38183c);
    slab(cr, (struct rect){x - 138, 500, 276, 60}, 0x4a2448);
    slab(cr, (struct rect){x - 148, 494, 296, 11}, 0x9a5454);
    for (int stripe = -5; stripe < 5; stripe++) {
        cairo_move_to(cr, x + stripe * 27, 330);
        cairo_line_to(cr, x + (stripe + 1) * 27, 330);
        cairo_arc(cr, x + (stripe + 0.5) * 31, 380, 15.6, 0, TAU / 2);
        uint32_t cloth = stripe % 2 ? colour : 0xe8c8b8;
        paint_gradient(cr, colour_mix(cloth, COLOUR_GROUND, 0.6), cloth);
    }
}

static void paint_shop(cairo_t *cr, double x, double top, const char *sign, uint32_t colour) {
    cairo_rectangle(cr, x - 165, top, 330, HORIZON - top);
    paint_gradient(cr, 0x2c1c58, 0x5c2c5c);
    for (int window = -1; window <= 1; window++) {
        struct rect pane = {x + window * 88 - 28, top + 26, 56, 66};
        path_rounded(cr, pane, 8);
        paint_gradient(cr, window == 0 ? 0x5a4890 : 0xe89858, window == 0 ? 0x40306c : 0xb85848);
        for (int bar = 1; bar < 3; bar++) {
            slab(cr, (struct rect){pane.x + bar * 18, pane.y, 3, 66}, 0x38204c);
            slab(cr, (struct rect){pane.x, pane.y + bar * 21, 56, 3}, 0x38204c);
        }
    }
    paint_roof(cr, (struct vec){x, top + 8}, 370, 58, 0x1e1646);
    paint_stall(cr, x, colour_mix(colour, 0x802050, 0.45));
    struct vec at = {x + (x < 640 ? 168 : -168), top + 84};
    paint_glow(cr, at.x, at.y, 130, colour, 0.6);
    path_rounded(cr, rect_around(at, 64, 76), 10);
    paint_source(cr, 0x1c1038, 1);
    cairo_fill_preserve(cr);
    paint_stroke(cr, colour, 1, 4);
    text_path(cr, sign, at, 48);
    paint_fill(cr, colour_light(colour), 1);
}

static void paint_market(struct scenery *scenery) {
    cairo_t *cr = scenery->cr;
    paint_sky(scenery, (const uint32_t[]){0x1a1248, 0x4a2478, 0xc8487c}, 50);
    paint_skyline(scenery, HORIZON, 430, 0x50307c);
    paint_skyline(scenery, HORIZON, 250, 0x3a2266);
    paint_glow(cr, 640, 520, 330, 0xff9a5a, 0.7);
    for (int side = -1; side <= 1; side += 2) {
        slab(cr, (struct rect){640 + side * 105 - 10, 330, 20, 230}, 0x8c2c4c);
    }
    slab(cr, (struct rect){505, 352, 270, 16}, 0x8c2c4c);
    slab(cr, (struct rect){585, 280, 110, 50}, 0x8c2c4c);
    paint_roof(cr, (struct vec){640, 340}, 330, 36, 0x2c1c54);
    paint_roof(cr, (struct vec){640, 288}, 200, 36, 0x2c1c54);
    // Tea, noodles, buns and fish.
    paint_shop(cr, -30, 170, "茶", 0x7dff9a);
    paint_shop(cr, 1310, 180, "鱼", 0xffd23f);
    paint_shop(cr, 270, 215, "面", 0xff5a8a);
    paint_shop(cr, 1010, 205, "包", 0x4ee0f0);
    paint_floor(scenery, 0x6a3c6c, 0x2c1c50, 78, true);
    pool_of_light(cr, 270, 330, 0xffa060, 0.45);
    pool_of_light(cr, 1010, 330, 0xffa060, 0.45);
    pool_of_light(cr, 640, 400, 0xff7ab0, 0.3);
}

static void paint_crane(cairo_t *cr, struct vec foot, double scale, uint32_t colour) {
    cairo_save(cr);
    cairo_translate(cr, foot.x, foot.y);
    cairo_scale(cr, scale, fabs(scale));
    path_svg(cr,
             "M -40 0 L -26 -200 26 -200 40 0 M -90 -200 L 190 -200 M -26 -200 L 0 -270 26 -200");
    paint_stroke(cr, colour, 1, 10);
    path_svg(cr, "M -38 -20 L 33 -80 -30 -140 26 -200 M 38 -20 L -33 -80 30 -140 -26 -200 "
                 "M -90 -200 L 0 -270 180 -200 M 0 -270 L 96 -200 M 140 -200 L 140 -130");
    paint_stroke(cr, colour, 1, 3.5);
    slab(cr, (struct rect){112, -130, 58, 26}, colour);
    slab(cr, (struct rect){-92, -198, 42, 28}, colour);
    cairo_restore(cr);
}

static void paint_container(cairo_t *cr, double x, double y, uint32_t colour) {
    colour = colour_mix(colour, 0x502860, 0.45);
    cairo_rectangle(cr, x, y - 96, 230, 96);
    paint_source(cr, 0x281440, 1);
    cairo_set_line_width(cr, 5);
    cairo_stroke_preserve(cr);
    paint_gradient(cr, colour, colour_shade(colour));
    for (int rib = 0; rib < 12; rib++) {
        cairo_rectangle(cr, x + 12 + rib * 18, y - 86, 8, 76);
    }
    paint_fill(cr, COLOUR_INK, 0.22);
    slab(cr, (struct rect){x, y - 96, 230, 4}, colour_mix(colour, 0xffc080, 0.6));
}

static void paint_cloud(cairo_t *cr, struct vec at, double size, uint32_t top, uint32_t bottom) {
    cairo_save(cr);
    cairo_translate(cr, at.x, at.y);
    cairo_scale(cr, size, size);
    path_svg(cr, "M -150 0 Q -130 -16 -96 -14 Q -86 -40 -50 -32 Q -30 -62 10 -44 Q 44 -52 58 -26 "
                 "Q 96 -32 110 -12 Q 150 -12 170 0 Q 0 10 -150 0 Z");
    cairo_restore(cr);
    paint_gradient(cr, top, bottom);
}

static void paint_harbour(struct scenery *scenery) {
    cairo_t *cr = scenery->cr;
    paint_sky(scenery, (const uint32_t[]){0x38246c, 0xb8487c, 0xffb058}, 6);
    paint_glow(cr, 640, 400, 480, 0xffd070, 0.8);
    path_circle(cr, 640, 395, 104);
    paint_gradient(cr, 0xfff4c0, 0xffa048);
    static const double clouds[][3] = {{250, 230, 1.3}, {1020, 190, 1.5}, {760, 320, 0.7},
                                       {470, 345, 0.5}, {620, 90, 1},     {200, -160, 1.8},
                                       {1000, -340, 2}};
    for (int i = 0; i < COUNT_OF(clouds); i++) {
        paint_cloud(cr, (struct vec){clouds[i][0], clouds[i][1]}, clouds[i][2], 0x8c3c80, 0xff9878);
    }
    path_svg(cr, "M 800 442 Q 880 396 960 408 Q 1100 330 1500 380 L 1500 442 Z "
                 "M 912 410 L 920 320 914 318 930 296 946 318 940 320 948 410 Z");
    paint_fill(cr, 0x8c4078, 1);
    paint_glow(cr, 930, 316, 50, 0xfff4c0, 1);
    paint_crane(cr, (struct vec){390, 442}, 0.55, 0x8c4078);
    band(scenery, 441, HORIZON, 0xd06c78, 0x40347c);
    for (int i = 0; i < 90; i++) {
        double y = between(scenery, 445, HORIZON);
        double spread = i % 2 ? 70 + (y - 440) : 700;
        path_ellipse(cr, 640 + between(scenery, -1, 1) * spread, y, 14 + (y - 440) * 0.3, 1.7, 0);
        paint_fill(cr, 0xffe0a0, i % 2 ? 0.8 : 0.22);
    }
    paint_crane(cr, (struct vec){150, HORIZON}, 1.5, 0x48245c);
    paint_container(cr, -60, HORIZON, 0x2a9ab0);
    paint_container(cr, -100, HORIZON - 98, 0xe0a030);
    paint_container(cr, 1070, HORIZON, 0xd84848);
    paint_container(cr, 1130, HORIZON - 98, 0x3a70c8);
    paint_container(cr, 1180, HORIZON - 196, 0x48a868);
    for (int post = 0; post < 6; post++) {
        double x = 240 + post * 160;
        cairo_move_to(cr, x, 522);
        cairo_curve_to(cr, x + 50, 552, x + 110, 552, x + 160, 522);
        paint_stroke(cr, 0x5c3050, post < 5, 5);
        path_rounded(cr, (struct rect){x - 11, 508, 22, 60}, 6);
        paint_gradient(cr, 0x7c4458, 0x381c44);
    }
    paint_floor(scenery, 0xa05c58, 0x48284c, 46, false);
    pool_of_light(cr, 640, 620, 0xffc070, 0.55);
}

static void paint_peaks(struct scenery *scenery, double tallest, uint32_t top, uint32_t bottom) {
    double x = scenery->seen.x - 160;
    while (x < right_of(scenery)) {
        double width = between(scenery, 220, 340);
        double peak = HORIZON - between(scenery, 0.6, 1) * tallest;
        cairo_move_to(scenery->cr, x, HORIZON);
        cairo_curve_to(scenery->cr, x + width * 0.35, 460, x + width * 0.3, peak, x + width / 2,
                       peak);
        cairo_curve_to(scenery->cr, x + width * 0.7, peak, x + width * 0.65, 460, x + width,
                       HORIZON);
        paint_gradient(scenery->cr, top, bottom);
        x += width * 0.55;
    }
}

static void paint_blossom_tree(struct scenery *scenery) {
    cairo_t *cr = scenery->cr;
    path_svg(cr,
             "M 20 562 Q 80 440 50 340 Q 30 280 -30 240 L -10 222 Q 60 256 84 300 Q 130 230 250 "
             "206 L 254 216 Q 140 260 108 350 Q 130 460 110 562 Z");
    paint_gradient(cr, 0x2c1c48, 0x1c1438);
    static const uint32_t pinks[] = {0x8c4890, 0xc868a8, 0xf09cc4};
    for (int layer = 0; layer < COUNT_OF(pinks); layer++) {
        for (int i = 0; i < 90 - 20 * layer; i++) {
            double x = between(scenery, -80, 320);
            double y = 215 - layer * 16 + between(scenery, -1, 1) * (78 - fabs(x - 90) * 0.24);
            path_circle(cr, x, y, between(scenery, 12, 26) - 4 * layer);
        }
        paint_fill(cr, pinks[layer], 1);
    }
}

static void paint_roofs(struct scenery *scenery) {
    cairo_t *cr = scenery->cr;
    paint_sky(scenery, (const uint32_t[]){0x101848, 0x20407c, 0x4c94a8}, 90);
    paint_glow(cr, 640, 280, 430, 0xb8f0ff, 0.6);
    path_circle(cr, 640, 280, 150);
    paint_gradient(cr, 0xfffbe4, 0xc8e0dc);
    static const double craters[][3] = {
        {585, 225, 32}, {700, 300, 42}, {610, 340, 19}, {690, 205, 14}};
    for (int i = 0; i < COUNT_OF(craters); i++) {
        path_circle(cr, craters[i][0], craters[i][1], craters[i][2]);
    }
    paint_fill(cr, 0x88a8c0, 0.22);
    paint_cloud(cr, (struct vec){800, 345}, 1.1, 0x90b8d0, 0x4070a0);
    paint_peaks(scenery, 250, 0x34588c, 0x5898b0);
    paint_peaks(scenery, 140, 0x24386c, 0x44789c);
    for (int storey = 0; storey < 4; storey++) {
        double width = 190 - storey * 30;
        double y = HORIZON - 30 - storey * 88;
        slab(cr, (struct rect){1100 - width / 2, y - 70, width, 100}, 0x48285c);
        for (int window = -1; window <= 1; window++) {
            path_rounded(cr, rect_around((struct vec){1100 + window * width * 0.3, y - 30}, 20, 38),
                         9);
        }
        paint_fill(cr, 0xffb860, 0.9);
        paint_roof(cr, (struct vec){1100, y - 60}, width + 110, 40, 0x161c48);
    }
    slab(cr, (struct rect){1097, 120, 6, 50}, 0x161c48);
    paint_blossom_tree(scenery);
    band(scenery, 497, 506, 0x9c4468, 0x602850);
    band(scenery, 536, 540, 0x602850, 0x602850);
    for (int post = -24; post <= 24; post++) {
        bool tall = post % 4 == 0;
        path_rounded(cr, (struct rect){634 + post * 40, tall ? 478 : 506, tall ? 16 : 7, 90}, 6);
        paint_gradient(cr, tall ? 0xac4c6c : 0x602850, 0x482048);
    }
    paint_floor(scenery, 0x4c6494, 0x20244c, 110, true);
    pool_of_light(cr, 640, 640, 0xc8f0ff, 0.45);
}

void fighter_paint_stage(cairo_t *cr, int stage, struct rect seen) {
    static void (*const painters[STAGE_COUNT])(struct scenery *) = {paint_market, paint_harbour,
                                                                    paint_roofs};
    struct scenery scenery = {cr, seen, rng_seeded(stage, 's')};
    painters[stage](&scenery);
    cairo_rectangle(cr, seen.x, seen.y, seen.width, seen.height);
    paint_fill(cr, 0x2c1c60, 0.14);
}
