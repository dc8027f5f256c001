// A player's spark, with its ribbon and whatever surrounds it.
#include "games/dodger/render/render.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"

// The spark is drawn this much larger than what can be hit, so that a doubt goes its way.
static const double spark_margin = 3.5;

uint32_t dodger_player_colour(const struct scene *scene, int player) {
    const struct dodger_rules *rules = scene->content;
    return rules->classic_colours ? CLASSIC_PLAYER : colour_of_player(player);
}

int dodger_shield_radius(int ticks_left) {
    if (ticks_left >= FADING_TICKS) {
        return DODGER_SHIELD_REACH;
    }
    bool lit = ticks_left > 0 && ticks_left / 5 % 4 != 3;
    return lit ? (int)lround(lerp(9, DODGER_SHIELD_REACH, (double)ticks_left / FADING_TICKS)) : 0;
}

// Along the first `count` points, tapering from `width` to nothing.
static void fill_ribbon(const struct canvas *field, const struct vec *points, int count,
                        double width, uint32_t colour, double alpha) {
    struct vec outline[2 * TRAIL_LENGTH];
    for (int step = 0; step < 2 * count; step++) {
        int i = step < count ? step : 2 * count - 1 - step;
        struct vec along =
            vec_sub(points[clamp_int(i + 2, 0, count - 1)], points[clamp_int(i - 2, 0, i)]);
        double half = width / 2 * (1 - (double)i / count) * (step < count ? 1 : -1);
        outline[step] = vec_add(points[i], vec_scale(dodger_across(vec_unit(along)), half));
    }
    canvas_fill_polygon(field, outline, 2 * count, colour, alpha);
}

void dodger_draw_trail(const struct scene *scene, const struct canvas *field, int player) {
    const struct dodger_rules *rules = scene->content;
    const struct dodger *dodger = &((const struct dodger_state *)scene->state)->dodgers[player];
    const struct dodger_figure *figure =
        &((const struct dodger_view *)scene->view)->figures[player];
    if (figure->trail_count < 4) {
        return;
    }
    if (rules->classic_colours) {
        fill_ribbon(field, figure->trail, figure->trail_count, 1.6 * rules->radius, CLASSIC_TRAIL,
                    1);
        return;
    }
    uint32_t colour = dodger->powers[POWER_SHIELD] > 0 ? SHIELD_RIM : colour_of_player(player);
    fill_ribbon(field, figure->trail, figure->trail_count, 2 * figure->radius + 4, colour, 0.4);
    fill_ribbon(field, figure->trail, figure->trail_count * 3 / 4, figure->radius,
                colour_light(colour), 0.75);
}

static void paint_plain_dot(cairo_t *cr, const struct sprite *sprite) {
    paint_glow(cr, 0, 0, sprite->box.width / 2, sprite->colour, 0.7);
    path_circle(cr, 0, 0, dodger_classic.radius);
    paint_fill(cr, sprite->colour, 1);
}

static void paint_shield(cairo_t *cr, const struct sprite *sprite) {
    dodger_paint_shield(cr, sprite->variant);
}

// The ring inside which a dot is grazed. It lights up as the nova charges.
static void paint_aura(cairo_t *cr, const struct sprite *sprite) {
    double radius = dodger_arcade.radius + dodger_arcade.graze_reach;
    paint_glow(cr, 0, 0, sprite->box.width / 2, sprite->colour, 0.75);
    path_circle(cr, 0, 0, radius);
    paint_stroke(cr, sprite->colour, 0.25, 1.2);
    if (sprite->variant > 0) {
        cairo_arc(cr, 0, 0, radius, -TAU / 4, TAU * ((double)sprite->variant / DIAL_STEPS - 0.25));
        paint_stroke(cr, colour_light(sprite->colour), 0.65, 1.8);
    }
}

static void paint_glint(cairo_t *cr, const struct sprite *sprite) {
    path_star(cr, 0, 0, 6, 2, 4);
    paint_fill(cr, sprite->colour, 1);
}

struct spark_look {
    int player, diameter;
    enum mood mood;
    int gaze_x, gaze_y;
};

static void paint_spark(cairo_t *cr, const struct sprite *sprite) {
    const struct spark_look *look = sprite->data;
    dodger_paint_spark(cr, look->player, look->diameter / 2.0, look->mood,
                       (struct vec){look->gaze_x, look->gaze_y});
}

static enum mood mood_of(const struct dodger *dodger, const struct dodger_figure *figure, int age) {
    if (dodger->powers[POWER_SHIELD] > 0 || dodger->nova_radius > 0) {
        return MOOD_FIERCE;
    }
    if (figure->alarm > 0 || dodger->mercy > 0) {
        return MOOD_ALARMED;
    }
    return age % 170 > 162 ? MOOD_BLINK : MOOD_CALM;
}

static void draw_spark(const struct scene *scene, const struct canvas *field, int player) {
    const struct dodger *dodger = &((const struct dodger_state *)scene->state)->dodgers[player];
    const struct dodger_figure *figure =
        &((const struct dodger_view *)scene->view)->figures[player];
    struct spark_look look = {player, (int)lround(2 * (figure->radius + spark_margin)),
                              mood_of(dodger, figure, scene->age + 60 * player),
                              (int)clamp(dodger->moved.x, -1, 1),
                              (int)clamp(dodger->moved.y, -1, 1)};
    int variant = ((look.diameter * MAX_PLAYERS + player) * MOOD_COUNT + (int)look.mood) * 9 +
                  3 * (look.gaze_x + 1) + look.gaze_y + 1;
    struct sprite spark = {paint_spark,
                           {-18, -18, 36, 36},
                           .variant = variant,
                           .data = &look,
                           .data_size = sizeof(look)};
    double alpha = dodger->mercy / 6 % 2 ? 0.4 : 1;
    sprite_draw_transformed(field, &spark, dodger->at, transform_of(1, alpha));
}

static void draw_aura(const struct scene *scene, const struct canvas *field, int player) {
    const struct dodger_rules *rules = scene->content;
    const struct dodger *dodger = &((const struct dodger_state *)scene->state)->dodgers[player];
    struct sprite aura = {paint_aura,
                          {-40, -40, 80, 80},
                          colour_of_player(player),
                          .variant = DIAL_STEPS * dodger->charge / rules->nova_grazes,
                          .set_size = DIAL_STEPS + 1};
    sprite_draw(field, &aura, dodger->at);
    for (int i = 0; dodger_charged(dodger, rules) && i < 3; i++) {
        double angle = TAU * (scene->age / 110.0 + i / 3.0);
        struct vec arm =
            vec_scale((struct vec){cos(angle), sin(angle)}, rules->radius + rules->graze_reach);
        sprite_draw(field, &(struct sprite){paint_glint, {-6, -6, 12, 12}, .colour = COLOUR_WHITE},
                    vec_add(dodger->at, arm));
    }
}

void dodger_draw_player(const struct scene *scene, const struct canvas *field, int player) {
    const struct dodger_rules *rules = scene->content;
    const struct dodger *dodger = &((const struct dodger_state *)scene->state)->dodgers[player];
    if (dodger->lives == 0) {
        return;
    }
    int shield = dodger_shield_radius(dodger->powers[POWER_SHIELD]);
    if (shield > 0) {
        // It has to show round the arcade spark, which is the larger.
        shield += rules->classic_colours ? 0 : 4;
        sprite_draw(field, &(struct sprite){paint_shield, {-44, -44, 88, 88}, .variant = shield},
                    dodger->at);
    }
    if (rules->classic_colours) {
        struct sprite dot = {paint_plain_dot, {-20, -20, 40, 40}, .colour = CLASSIC_PLAYER};
        sprite_draw(field, &dot, dodger->at);
        return;
    }
    if (dodger->powers[POWER_SHIELD] == 0) {
        draw_aura(scene, field, player);
    }
    draw_spark(scene, field, player);
}
