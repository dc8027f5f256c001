// How the picture and the sound answer what happens.
#include <glib.h>

#include "engine/hud.h"
#include "games/rabbit/render/render.h"
#include "gfx/ui/ease.h"

// The tunes' own five notes, for sounds that climb with the multiplier.
static const int pentatonic[] = {0, 2, 4, 7, 9, 12, 14, 16};

int rabbit_hour(const struct rabbit_rules *rules, int stage) {
    return rules->stage_count == 1 ? HOUR_SUNSET : MIN(stage, HOURS) - 1;
}

double rabbit_ticks_to_strike(const struct scene *scene, int lane) {
    const struct rabbit_state *state = scene->state;
    const struct row *row = rabbit_next_row(state, scene->content);
    if (!row || !pattern_has(row->pattern, lane)) {
        return LONG_AGO;
    }
    return (STRIKE_Y - row->y) / rabbit_stage(scene->content, state->stage)->speed;
}

static void launch_firework(const struct scene *scene, int delay) {
    static const uint32_t colours[] = {PAPER_GOLD, 0xff6b81, COLOUR_PLAYER1, PAPER_CREAM};
    struct rabbit_view *view = scene->view;
    int index = view->next_firework++ % FIREWORKS;
    double inset = rng_between(&scene->effects->rng, 0.2, 1);
    double y = rng_between(&scene->effects->rng, 190, 470);
    view->fireworks[index] = (struct firework){{inset, y}, colours[index], -delay};
}

static void throw_up(struct effects *effects, struct particle model, int count, double speed) {
    model.speed.y = -speed * 0.7;
    model.drift.y = 4;
    model.drag = 0.07;
    effects_burst(effects, model, count, speed);
}

static void show_points(struct effects *effects, const struct event *event, double y,
                        uint32_t colour) {
    g_autofree char *points = g_strdup_printf("+%d", event->value);
    effects_popup(effects, points, (struct vec){event->at.x, y}, colour);
}

static void celebrate(struct effects *effects, struct vec at, uint32_t colour) {
    at.y -= 40;
    effects_add(effects, (struct particle){PARTICLE_RING, PAPER_CREAM, 60, 16, .at = at});
    throw_up(effects, (struct particle){PARTICLE_BLOB, colour, 5, 26, .at = at}, 8, 6);
    throw_up(effects, (struct particle){PARTICLE_STAR, PAPER_GOLD, 10, 32, .at = at}, 5, 7);
}

static void show(const struct scene *scene, const struct event *event) {
    const struct rabbit_rules *rules = scene->content;
    struct rabbit_view *view = scene->view;
    struct rabbit_figure *figure = &view->figures[event->player];
    struct effects *own = &view->own_effects[event->player];
    struct vec hole = {event->at.x, HOLE_Y};
    switch ((enum rabbit_event)event->kind) {
    case RABBIT_MOVED:
        figure->left_lane = event->value;
        figure->hop_age = 0;
        figure->crouch = 0;
        throw_up(own, (struct particle){PARTICLE_BLOB, PAPER_GOLD, 4, 18, .at = hole}, 6, 6);
        break;
    case RABBIT_LANDED:
        view->landing_ages[(int)(event->at.x / LANE_WIDTH)] = 0;
        throw_up(scene->effects, (struct particle){PARTICLE_STAR, PAPER_CREAM, 8, 16, .at = hole},
                 5, 9);
        break;
    case RABBIT_PASSED:
        if (rules->top_multiplier == 1) {
            show_points(own, event, 500, COLOUR_TEXT);
        }
        break;
    case RABBIT_DODGED:
        figure->glad_age = 0;
        effects_add(own, (struct particle){PARTICLE_RING, PAPER_JADE, 70, 16, .at = event->at});
        // On the ground, where it hides no hammer.
        effects_popup(own, _("CLOSE!"), (struct vec){event->at.x, 674}, PAPER_JADE);
        effects_shake(scene->effects, 2);
        break;
    case RABBIT_ATE:
        figure->glad_age = 0;
        celebrate(own, event->at, PAPER_CARROT);
        show_points(own, event, 520, COLOUR_YELLOW);
        break;
    case RABBIT_REVIVED:
        figure->glad_age = 0;
        celebrate(own, event->at, PAPER_PINK);
        effects_popup(own, _("EXTRA LIFE"), (struct vec){event->at.x, 500}, PAPER_PINK);
        break;
    case RABBIT_MULTIPLIED:
        figure->multiplier_age = 0;
        launch_firework(scene, 0);
        break;
    case RABBIT_CAUGHT:
        break;
    case RABBIT_STRUCK:
        figure->struck_age = 0;
        effects_shake(scene->effects, 13);
        effects_flash(scene->effects, PAPER_CREAM);
        throw_up(own, (struct particle){PARTICLE_STAR, PAPER_GOLD, 14, 44, .at = event->at}, 16,
                 11);
        break;
    case RABBIT_PERFECT:
        figure->perfect_age = figure->glad_age = 0;
        show_points(own, event, 470, COLOUR_YELLOW);
        break;
    case RABBIT_STAGE_BEGAN:
        view->stage_age = 0;
        for (int i = 0; i < FIREWORKS; i++) {
            launch_firework(scene, 9 * i);
        }
        break;
    }
}

static void sound(const struct scene *scene, const struct event *event) {
    static const char *const effects[] = {
        [RABBIT_MOVED] = "rabbit/hop",           [RABBIT_LANDED] = "rabbit/thud",
        [RABBIT_PASSED] = "rabbit/pass",         [RABBIT_DODGED] = "rabbit/close",
        [RABBIT_ATE] = "rabbit/munch",           [RABBIT_REVIVED] = "rabbit/peach",
        [RABBIT_MULTIPLIED] = "rabbit/multiply", [RABBIT_CAUGHT] = "rabbit/swing",
        [RABBIT_STRUCK] = "rabbit/bonk",         [RABBIT_PERFECT] = "rabbit/perfect",
        [RABBIT_STAGE_BEGAN] = "rabbit/stage",
    };
    const struct rabbit *rabbit =
        &((const struct rabbit_state *)scene->state)->rabbits[event->player];
    int pitch = 0;
    if (event->kind == RABBIT_MOVED) {
        pitch = pentatonic[rabbit->lane] - 5 * event->player;
    } else if (event->kind == RABBIT_ATE || event->kind == RABBIT_DODGED ||
               event->kind == RABBIT_MULTIPLIED) {
        pitch = pentatonic[MIN(rabbit_multiplier(rabbit), COUNT_OF(pentatonic)) - 1];
    }
    hud_play_at(scene, effects[event->kind], event->at.x, RABBIT_WIDTH, pitch);
    if (event->kind == RABBIT_STRUCK && rabbit->lives == 0) {
        hud_play_at(scene, "rabbit/out", event->at.x, RABBIT_WIDTH, 0);
    }
}

static void begin(const struct scene *scene) {
    struct rabbit_view *view = scene->view;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        view->figures[player] = (struct rabbit_figure){.hop_age = LONG_AGO,
                                                       .glad_age = LONG_AGO,
                                                       .struck_age = LONG_AGO,
                                                       .multiplier_age = LONG_AGO,
                                                       .perfect_age = LONG_AGO};
        effects_init(&view->own_effects[player], player, true);
    }
    for (int lane = 0; lane < RABBIT_LANES; lane++) {
        view->landing_ages[lane] = LONG_AGO;
    }
    for (int i = 0; i < FIREWORKS; i++) {
        view->fireworks[i].age = LONG_AGO;
    }
    view->stage_age = LONG_AGO;
}

static void grow_older(const struct scene *scene) {
    const struct rabbit_state *state = scene->state;
    struct rabbit_view *view = scene->view;
    view->age++;
    view->stage_age++;
    for (int player = 0; player < state->players; player++) {
        struct rabbit_figure *figure = &view->figures[player];
        bool cowering = rabbit_ticks_to_strike(scene, state->rabbits[player].lane) < 11;
        figure->crouch = ease_towards(figure->crouch, cowering, 0.35);
        figure->hop_age++;
        figure->glad_age++;
        figure->struck_age++;
        figure->multiplier_age++;
        figure->perfect_age++;
        effects_step(&view->own_effects[player]);
    }
    for (int lane = 0; lane < RABBIT_LANES; lane++) {
        view->landing_ages[lane]++;
    }
    for (int i = 0; i < FIREWORKS; i++) {
        view->fireworks[i].age++;
    }
}

void rabbit_update(const struct scene *scene, const struct events *events) {
    const struct rabbit_state *state = scene->state;
    const struct rabbit_view *view = scene->view;
    if (view->age == 0) {
        begin(scene);
    }
    grow_older(scene);
    for (int i = 0; i < events->count; i++) {
        show(scene, &events->list[i]);
        sound(scene, &events->list[i]);
    }
    int hour = rabbit_hour(scene->content, state->stage);
    if (hour >= HOUR_NIGHT && view->age % 50 == 0 && view->stage_age > STAGE_CALL_TICKS) {
        launch_firework(scene, 0);
    }
    const char *tune = hour >= HOUR_DUSK ? "rabbit/lion" : "rabbit/fair";
    mixer_play_tune(scene->mixer, state->over ? NULL : tune);
}
