#include "games/fighter/render/sparks.h"

#include "base/common.h"
#include "games/fighter/render/palette.h"
#include "gfx/sprite/paint.h"
#include "gfx/sprite/sprite.h"
#include "gfx/ui/ease.h"

enum {
    FRAME_TICKS = 2
};

static void path_burst(cairo_t *cr, double outer, double inner) {
    static const double spikes[] = {1, 0.55, 0.85, 0.5, 0.95, 0.6, 0.75, 0.5, 0.9, 0.62, 0.8};
    cairo_new_sub_path(cr);
    for (int i = 0; i < 2 * COUNT_OF(spikes); i++) {
        double radius = i % 2 ? inner : fmax(outer * spikes[i / 2], inner);
        double angle = TAU * i / (2 * COUNT_OF(spikes)) - 0.3;
        cairo_line_to(cr, radius * cos(angle), radius * sin(angle));
    }
    cairo_close_path(cr);
}

// In this and the next two, `spent` is the share of its life that the spark has had.
static void paint_dust(cairo_t *cr, double spent) {
    for (int puff = 0; puff < 4; puff++) {
        double out = ease_out(spent + 0.15) * (18 + puff * 15);
        path_circle(cr, out, -8 - puff % 2 * 10 - spent * 12, (19 - puff * 3) * (1 - spent * 0.7));
    }
    paint_fill(cr, SPARK_DUST_CLOUD, 0.7 * (1 - spent));
}

static void paint_shield(cairo_t *cr, double spent) {
    paint_glow(cr, 0, 0, 70, COLOUR_PLAYER1, 0.8 * (1 - spent));
    for (int ripple = 0; ripple < 2; ripple++) {
        double radius = lerp(52, 76, ease_out(spent)) - ripple * 20;
        cairo_move_to(cr, 14, -radius);
        cairo_curve_to(cr, -radius * 0.7, -radius / 2, -radius * 0.7, radius / 2, 14, radius);
        double inner = radius * (0.25 + 0.45 * spent);
        cairo_curve_to(cr, -inner, radius / 2, -inner, -radius / 2, 14, -radius);
        paint_fill(cr, ripple ? COLOUR_PLAYER1 : COLOUR_WHITE, 1 - spent / 2);
    }
}

static void paint_flames(cairo_t *cr, double spent, double radius) {
    static const uint32_t flames[] = {SPARK_FLAME, COLOUR_YELLOW, COLOUR_WHITE};
    double outer = radius * lerp(0.75, 1, ease_out(spent * 2));
    for (int i = 0; i < COUNT_OF(flames); i++) {
        path_burst(cr, outer * (1 - 0.2 * i), outer * (0.36 - 0.08 * i));
        paint_fill(cr, flames[i], 1);
    }
    // The spark burns out from the middle, and leaves its tips flying.
    cairo_set_operator(cr, CAIRO_OPERATOR_CLEAR);
    path_circle(cr, 0, 0, outer * fmax(spent - 0.2, 0) * 1.2);
    cairo_fill(cr);
}

struct PACKED spark_params {
    enum spark_kind kind;
    bool points_left;
    int frame;
};

SET_PAINTER(fighter_spark_sprite, struct spark_params, frame, SPARK_TICKS / FRAME_TICKS) {
    double spent = (double)params->frame * FRAME_TICKS / SPARK_TICKS;
    cairo_scale(cr, params->points_left ? -1 : 1, 1);
    if (params->kind == SPARK_DUST) {
        paint_dust(cr, spent);
    } else if (params->kind == SPARK_BLOCK) {
        paint_shield(cr, spent);
    } else {
        paint_flames(cr, spent, sprite->box.width / 2 - 4);
    }
}

void fighter_draw_spark(const struct canvas *field, const struct spark *spark) {
    double size = spark->kind == SPARK_HEAVY ? 250 : 160;
    struct sprite sprite = fighter_spark_sprite(
        rect_around((struct vec){0}, size, size),
        (struct spark_params){spark->kind, spark->way < 0, spark->age / FRAME_TICKS});
    sprite_draw(field, &sprite, spark->at);
}

void fighter_prefetch_sparks(const struct canvas *field, int age) {
    struct canvas prefetch = canvas_prefetch(field);
    struct spark spark = {.kind = (enum spark_kind)(age % SPARK_KIND_COUNT),
                          .way = age / SPARK_KIND_COUNT % 2 ? -1 : 1};
    fighter_draw_spark(&prefetch, &spark);
}
