// The pictures of the front pages, and the sparks.
#include "games/fighter/render/render.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"

// A painter is given no library, so these pictures read the shipped fighters for themselves, once.
static const struct character *model(int index) {
    static struct library *library;
    if (g_once_init_enter(&library)) {
        struct problems problems = {0};
        g_once_init_leave(&library, fighter_open_library(NULL, &problems));
        problems_finish(&problems);
    }
    return &library->characters[index % library->shipped];
}

void fighter_paint_rays(cairo_t *cr, struct rect box, struct vec hub, uint32_t colour) {
    cairo_save(cr);
    cairo_rectangle(cr, box.x, box.y, box.width, box.height);
    cairo_clip(cr);
    paint_source(cr, colour_mix(colour, 0x30106c, 0.86), 1);
    cairo_paint(cr);
    paint_glow(cr, hub.x, hub.y, 1000, colour_mix(colour, 0xc020a0, 0.4), 0.9);
    paint_glow(cr, hub.x, hub.y, 520, colour, 1);
    for (int ray = 0; ray < 18; ray++) {
        cairo_move_to(cr, hub.x, hub.y);
        cairo_arc(cr, hub.x, hub.y, 3000, TAU * ray / 18, TAU * (ray + 0.5) / 18);
    }
    paint_fill(cr, 0x40107c, 0.22);
    cairo_restore(cr);
}

void fighter_paint_backdrop(cairo_t *cr, const struct sprite *sprite) {
    struct rect seen = rect_inset(sprite->box, -2);
    seen.x += (FIELD_WIDTH - sprite->box.width) / 2;
    cairo_translate(cr, (sprite->box.width - FIELD_WIDTH) / 2, 0);
    fighter_paint_stage(cr, 0, seen);
    paint_source(cr, COLOUR_GROUND, 0.42);
    cairo_paint(cr);
}

// The picture in which an attack lands, or the first of anything else.
static void paint_model(cairo_t *cr, int who, int action, struct vec feet, double scale) {
    const struct figure *figure = model(who)->figures[RULES_ARCADE];
    const struct animation *animation = &figure->animations[action];
    cairo_save(cr);
    cairo_translate(cr, feet.x, feet.y);
    cairo_scale(cr, scale, fabs(scale));
    cairo_push_group(cr);
    fighter_paint_figure(cr, figure, &animation->pictures[animation->strike], 0);
    cairo_pop_group_to_source(cr);
    cairo_paint(cr);
    cairo_restore(cr);
}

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

void fighter_paint_hero(cairo_t *cr, const struct sprite *sprite) {
    (void)sprite;
    struct rect badge = rect_around((struct vec){0, 16}, 256, 256);
    path_rounded(cr, badge, 128);
    paint_stroke(cr, COLOUR_INK, 1, 11);
    cairo_save(cr);
    path_rounded(cr, badge, 128);
    cairo_clip(cr);
    fighter_paint_rays(cr, badge, rect_centre(badge), 0xffa020);
    cairo_restore(cr);
    // Two fighters stand back to back, and break out of the top of the badge.
    cairo_save(cr);
    path_rounded(cr, badge, 128);
    cairo_rectangle(cr, -HERO_WIDTH / 2.0, -HERO_HEIGHT / 2.0, HERO_WIDTH, 200);
    cairo_clip(cr);
    paint_model(cr, 1, ACTION_IDLE, (struct vec){-48, 212}, -1);
    paint_model(cr, 0, ACTION_IDLE, (struct vec){30, 208}, 1);
    cairo_restore(cr);
    cairo_arc(cr, 0, 16, 128, TAU * 0.06, TAU * 0.44);
    paint_stroke(cr, COLOUR_INK, 1, 7);
}

void fighter_paint_tip_icon(cairo_t *cr, const struct sprite *sprite) {
    static const struct {
        int who, action;
        double x, y, scale;
    } shots[] = {
        [TIP_BLOCK] = {2, ACTION_BLOCK, 0, 92, 0.4},
        [TIP_SWEEP] = {1, ACTION_LOW_HEAVY, -22, 34, 0.28},
        [TIP_SPECIAL] = {0, ACTION_SPECIAL, -36, 58, 0.32},
        [TIP_THROW] = {2, ACTION_THROW, -24, 76, 0.35},
        [TIP_UPPERCUT] = {0, ACTION_UPPERCUT, -18, 76, 0.32},
        [TIP_COMBO] = {3, ACTION_LIGHT, -28, 56, 0.3},
        [TIP_PUNCH] = {0, ACTION_ATTACK, -36, 52, 0.3},
        [TIP_JUMP] = {1, ACTION_JUMP, 0, 48, 0.28},
        [TIP_CLOCK] = {3, ACTION_LOSE, -8, 42, 0.36},
    };
    int icon = sprite->variant;
    path_rounded(cr, rect_inset(sprite->box, 3), 16);
    cairo_save(cr);
    cairo_clip_preserve(cr);
    paint_gradient(cr, 0x4b3a9c, 0xb0608c);
    paint_model(cr, shots[icon].who, shots[icon].action, (struct vec){shots[icon].x, shots[icon].y},
                shots[icon].scale);
    if (icon == TIP_SPECIAL) {
        cairo_translate(cr, 34, 6);
        cairo_scale(cr, 0.34, 0.4);
        fighter_paint_part(cr, model(0)->figures[RULES_ARCADE], "shot", 0);
    }
    cairo_restore(cr);
    path_rounded(cr, rect_inset(sprite->box, 3), 16);
    paint_stroke(cr, COLOUR_INK, 1, 4);
}

static void paint_dust(cairo_t *cr, double spent) {
    for (int puff = 0; puff < 4; puff++) {
        double out = ease_out(spent + 0.15) * (18 + puff * 15);
        path_circle(cr, out, -8 - puff % 2 * 10 - spent * 12, (19 - puff * 3) * (1 - spent * 0.7));
    }
    paint_fill(cr, 0xf0e0f0, 0.7 * (1 - spent));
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

void fighter_paint_spark(cairo_t *cr, const struct sprite *sprite) {
    int kind = sprite->variant / SPARK_TICKS;
    double spent = (double)(sprite->variant % SPARK_TICKS & ~1) / SPARK_TICKS;
    double full = sprite->box.width / 2 - 4;
    cairo_scale(cr, sprite->variant % 2 ? -1 : 1, 1);
    if (kind == SPARK_DUST || kind == SPARK_BLOCK) {
        (kind == SPARK_DUST ? paint_dust : paint_shield)(cr, spent);
        return;
    }
    double outer = full * lerp(0.75, 1, ease_out(spent * 2));
    static const uint32_t flames[] = {0xff5a2e, COLOUR_YELLOW, COLOUR_WHITE};
    for (int i = 0; i < COUNT_OF(flames); i++) {
        path_burst(cr, outer * (1 - 0.2 * i), outer * (0.36 - 0.08 * i));
        paint_fill(cr, flames[i], 1);
    }
    // It burns out from the middle, and leaves the tips flying.
    cairo_set_operator(cr, CAIRO_OPERATOR_CLEAR);
    path_circle(cr, 0, 0, outer * fmax(spent - 0.2, 0) * 1.2);
    cairo_fill(cr);
}
