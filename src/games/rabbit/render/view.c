#include "games/rabbit/render/view.h"

#include <glib.h>

#include "games/rabbit/render/palette.h"
#include "games/rabbit/rules/rows.h"
#include "gfx/ui/ease.h"

enum {
    FIREWORK_TICKS = 48
};

int rabbit_hour(const struct rabbit_tuning *tuning, int stage) {
    return tuning->stage_count == 1 ? HOUR_SUNSET : MIN(stage, HOURS) - 1;
}

double rabbit_ticks_to_strike(const struct scene *scene, int lane) {
    const struct rabbit_state *state = scene->state;
    const struct row *row = rabbit_next_row(state, scene->content);
    if (!row || !pattern_has(row->pattern, lane)) {
        return LONG_AGO;
    }
    return (STRIKE_Y - row->y) / rabbit_stage(scene->content, state->stage)->speed;
}

void rabbit_launch_firework(const struct scene *scene, int delay) {
    static const uint32_t colours[FIREWORKS] = {PAPER_GOLD, VALLEY_PINK_FIREWORK, COLOUR_PLAYER1,
                                                PAPER_CREAM};
    struct rabbit_view *view = scene->view;
    int slot = view->fireworks.next;
    struct firework firework = {
        .on_right = slot % 2, .colour = colours[slot], .age = -delay, .life = FIREWORK_TICKS};
    firework.at.x = rng_between(&scene->effects->rng, 0.2, 1);
    firework.at.y = rng_between(&scene->effects->rng, 190, 470);
    POOL_ADD(view->fireworks, firework);
}

static void init_view(struct rabbit_view *view) {
    for (int player = 0; player < MAX_PLAYERS; player++) {
        view->animations[player] = (struct rabbit_animation){.hop_age = LONG_AGO,
                                                             .glad_age = LONG_AGO,
                                                             .struck_age = LONG_AGO,
                                                             .multiplier_age = LONG_AGO,
                                                             .perfect_age = LONG_AGO};
        effects_init(&view->own_effects[player], player, true);
    }
    for (int lane = 0; lane < RABBIT_LANES; lane++) {
        view->landing_ages[lane] = LONG_AGO;
    }
    view->stage_age = LONG_AGO;
}

void rabbit_step_view(const struct scene *scene) {
    const struct rabbit_state *state = scene->state;
    struct rabbit_view *view = scene->view;
    if (view->age == 0) {
        init_view(view);
    }
    view->age++;
    view->stage_age++;
    for (int player = 0; player < state->players; player++) {
        struct rabbit_animation *animation = &view->animations[player];
        bool cowering = rabbit_ticks_to_strike(scene, state->rabbits[player].lane) < 11;
        animation->crouch = ease_towards(animation->crouch, cowering, 0.35);
        animation->hop_age++;
        animation->glad_age++;
        animation->struck_age++;
        animation->multiplier_age++;
        animation->perfect_age++;
        effects_step(&view->own_effects[player]);
    }
    for (int lane = 0; lane < RABBIT_LANES; lane++) {
        view->landing_ages[lane]++;
    }
    POOL_STEP(view->fireworks);
}
