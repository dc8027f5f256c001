#include "games/dodger/render/deluxe/art/icons.h"

#include "engine/show/tally.h"
#include "games/dodger/render/art/powers.h"
#include "games/dodger/render/art/spark.h"
#include "games/dodger/render/deluxe/art/enemies.h"
#include "games/dodger/render/deluxe/art/props.h"
#include "games/dodger/render/deluxe/palette.h"
#include "games/dodger/rules/deluxe/waves.h"
#include "gfx/sprite/paint.h"

static void paint_spark_at(cairo_t *cr, double x, double y, int player) {
    paint_push(cr, x, y, 1, 0);
    paint_glow(cr, 0, 0, 22, colour_of_player(player), 1);
    dodger_paint_spark(cr, player, 12, MOOD_FIERCE, (struct vec){0.6, -0.6});
    cairo_restore(cr);
}

void dodger_paint_gate_icon(cairo_t *cr) {
    path_svg(cr, "M 6 -18 L -40 40 18 -6 Z");
    paint_fill(cr, COLOUR_PLAYER1, 0.6);
    paint_push(cr, 0, 0, 1, TAU / 8);
    dodger_paint_gate(cr, 44, false);
    cairo_restore(cr);
    paint_spark_at(cr, 17, -17, 0);
}

void dodger_paint_swarm_icon(cairo_t *cr) {
    static const struct vec mites[] = {{-30, 2}, {-4, 30}, {-29, 30}, {-6, 5}};
    for (int i = 0; i < COUNT_OF(mites); i++) {
        paint_push(cr, mites[i].x, mites[i].y, 1.05, -TAU / 8);
        dodger_paint_enemy(cr, ENEMY_MITE);
        cairo_restore(cr);
    }
    paint_spark_at(cr, 26, -26, 0);
}

void dodger_paint_shards_icon(cairo_t *cr) {
    static const struct rect shards[] = {{0, -8, 3.6, 0}, {-29, 18, 2.2, 0}, {29, 20, 2, 0}};
    for (int i = 0; i < COUNT_OF(shards); i++) {
        paint_push(cr, shards[i].x, shards[i].y, shards[i].width, 0.012 * shards[i].x);
        dodger_paint_shard(cr, 0);
        cairo_restore(cr);
    }
}

void dodger_paint_beam_icon(cairo_t *cr) {
    path_svg(cr, "M -30 28 L 28 -28");
    paint_stroke(cr, BEAM_COLOUR, 0.6, 13);
    path_svg(cr, "M -30 28 L 28 -28");
    paint_stroke(cr, COLOUR_WHITE, 1, 4);
    paint_spark_at(cr, -28, 27, 0);
    paint_spark_at(cr, 27, -27, 1);
}

struct PACKED bonus_params {
    enum bonus bonus;
};

PAINTER(dodger_bonus_icon_sprite, struct bonus_params) {
    switch (params->bonus) {
    case BONUS_GATES:
        paint_push(cr, 0, 0, 0.5, -TAU / 8);
        dodger_paint_gate(cr, 36, false);
        break;
    case BONUS_HERD:
        paint_push(cr, 0, 0, 1.2, 0);
        dodger_paint_enemy(cr, ENEMY_MITE);
        break;
    case BONUS_SHARDS:
        paint_push(cr, 0, 0, 2.1, 0);
        dodger_paint_shard(cr, 0);
        break;
    case BONUS_NO_HIT:
        paint_push(cr, 0, 0, 1, 0);
        dodger_paint_spark(cr, 0, 15, MOOD_CALM, (struct vec){0});
        break;
    default:
        paint_push(cr, 0, 0, 1, 0);
        dodger_paint_pickup(cr, POWER_SLOW, 17);
        break;
    }
    cairo_restore(cr);
}

void dodger_draw_bonus_icon(const struct canvas *canvas, int bonus, struct vec at) {
    struct sprite icon =
        dodger_bonus_icon_sprite(rect_around((struct vec){0}, TALLY_ICON_SIZE, TALLY_ICON_SIZE),
                                 (struct bonus_params){(enum bonus)bonus});
    sprite_draw(canvas, &icon, at);
}
