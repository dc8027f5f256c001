#include "games/fighter/render/stage/crowd.h"

#include "games/fighter/render/stage/palette.h"
#include "gfx/sprite/paint.h"
#include "gfx/sprite/sprite.h"
#include "gfx/ui/ease.h"

struct PACKED onlooker_params {
    int who;      // This picks the coat, skin, hair and size.
    int cheering; // The arms are raised if this is 1.
};

SET_PAINTER(fighter_onlooker_sprite, struct onlooker_params, cheering, 2) {
    static const uint32_t coats[] = {CROWD_COAT_RED,   CROWD_COAT_BLUE,   CROWD_COAT_YELLOW,
                                     CROWD_COAT_GREEN, CROWD_COAT_PURPLE, CROWD_COAT_WHITE};
    static const uint32_t skins[] = {CROWD_SKIN_LIGHT, CROWD_SKIN_BROWN, CROWD_SKIN_TAN,
                                     CROWD_SKIN_DARK};
    static const char *const hairs[] = {
        "M -17 -118 Q -20 -142 0 -141 Q 20 -142 17 -118 Q 8 -132 -17 -118 Z",
        "M -19 -102 Q -26 -142 0 -141 Q 26 -142 19 -102 L 14 -104 Q 14 -126 4 -130 Q -14 -126 -14 "
        "-104 Z",
        "M -17 -124 Q -16 -144 2 -142 Q 16 -140 17 -128 L 30 -124 Z",
        "M -17 -118 Q -20 -138 -7 -140 C -16 -160 16 -160 7 -140 Q 20 -138 17 -118 Q 0 -138 -17 "
        "-118 Z",
    };
    int who = params->who;
    bool cheering = params->cheering;
    uint32_t coat = colour_mix(coats[who % COUNT_OF(coats)], CROWD_DUSK, 0.55);
    uint32_t skin = colour_mix(skins[who * 3 % COUNT_OF(skins)], CROWD_DUSK, 0.45);
    cairo_scale(cr, 1 + who % 3 * 0.06, 1 - who % 4 * 0.05);
    path_svg(cr, "M -9 -50 L -11 -4 -16 -3 M 9 -50 L 11 -4 16 -3");
    paint_stroke(cr, CROWD_HAIR_AND_LEGS, 1, 14);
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
    paint_fill(cr, CROWD_HAIR_AND_LEGS, 1);
}

void fighter_draw_crowd(const struct canvas *field, struct stage_motion motion, const int *places) {
    for (int who = 0; places[who]; who++) {
        bool cheering = motion.excitement > who * 3 || (motion.clock + who * 97) % 420 < 40;
        double bob = fabs(ease_wave(motion.clock + who * 11, cheering ? 36 : 150));
        struct sprite sprite = fighter_onlooker_sprite((struct rect){-44, -158, 88, 164},
                                                       (struct onlooker_params){who, cheering});
        sprite_draw(
            field, &sprite,
            (struct vec){places[who], HORIZON + 14 + who % 2 * 6 - bob * (cheering ? 9 : 2)});
    }
}
