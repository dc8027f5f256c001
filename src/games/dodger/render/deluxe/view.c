#include "games/dodger/render/deluxe/view.h"

#include <glib.h>
#include <string.h>

#include "games/dodger/render/deluxe/palette.h"
#include "games/dodger/rules/deluxe/actors/boss.h"
#include "games/dodger/rules/deluxe/actors/strikes.h"
#include "games/dodger/rules/deluxe/geometry.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"

enum {
    LABEL_TICKS = 64,
    CHAIN_TICKS = 16,
    LABEL_ROOM = 125, // A label keeps this far from the players.
    LABEL_MARGIN = 60,
};

void dodger_add_ripple(const struct scene *scene, struct ripple ripple) {
    struct deluxe_view *view = scene->view;
    ripple.life = (int)(18 + ripple.reach / 16);
    POOL_ADD(view->ripples, ripple);
}

void dodger_throw_streaks(const struct scene *scene, struct vec at, uint32_t colour, int count,
                          double speed) {
    struct deluxe_view *view = scene->view;
    struct rng *rng = &scene->effects->rng;
    for (int i = 0; i < count; i++) {
        struct vec out = deluxe_direction(rng_between(rng, 0, 1));
        struct streak streak = {at, vec_scale(out, speed * rng_between(rng, 0.35, 1)),
                                .colour = colour};
        streak.life = 20 + rng_below(rng, 18);
        POOL_ADD(view->streaks, streak);
    }
}

void dodger_add_label(const struct scene *scene, struct label label) {
    struct deluxe_view *view = scene->view;
    const struct deluxe_state *state = scene->state;
    const struct spark *spark = &state->sparks[deluxe_nearest_player(state, label.at)];
    // Points start behind the player. Other words start to one side, so that the two do not meet.
    struct vec behind = deluxe_towards(spark->moved, (struct vec){0});
    label.at =
        deluxe_ahead(spark->at, label.words ? dodger_perpendicular(behind) : behind, LABEL_ROOM);
    label.life = LABEL_TICKS;
    POOL_ADD(view->labels, label);
}

struct label *dodger_points_label(const struct scene *scene, int player, struct vec at) {
    struct deluxe_view *view = scene->view;
    POOL_FOR_EACH (label, view->labels) {
        if (label->points > 0 && label->player == player && label->age < CHAIN_TICKS) {
            label->age = MIN(label->age, CHAIN_TICKS / 3);
            return label;
        }
    }
    struct label *label = &view->labels.items[view->labels.next];
    dodger_add_label(scene, (struct label){.player = player,
                                           .at = at,
                                           .colour = colour_light(colour_of_player(player))});
    return label;
}

static void step_spark(struct spark_view *view, const struct spark *spark) {
    struct vec *trail = view->trail;
    // Each point moves towards its neighbours, which rounds off a joystick's sharp corners.
    for (int i = 1; i + 1 < view->trail_count; i++) {
        trail[i] = vec_lerp(trail[i], vec_lerp(trail[i - 1], trail[i + 1], 0.5), 0.4);
    }
    memmove(trail + 1, trail, (SPARK_TRAIL - 1) * sizeof(*trail));
    trail[0] = spark->at;
    view->trail_count =
        spark->lives == 0 ? 0 : view->trail_count + (view->trail_count < SPARK_TRAIL);
    view->pop = ease_towards(view->pop, 0, 0.2);
    count_down(&view->shard_run_left);
    view->shard_run *= view->shard_run_left > 0;
}

static void step_labels(struct deluxe_view *view, const struct deluxe_state *state) {
    POOL_STEP(view->labels);
    POOL_FOR_EACH (label, view->labels) {
        struct vec player = state->sparks[deluxe_nearest_player(state, label->at)].at;
        if (deluxe_within(label->at, player, LABEL_ROOM)) {
            label->at = deluxe_ahead(player, deluxe_towards(player, label->at), LABEL_ROOM);
        }
        label->at = deluxe_inside(label->at, LABEL_MARGIN);
        // A label that a player has pushed against the wall disappears.
        label->age = deluxe_within(label->at, player, LABEL_ROOM / 2.0) ? label->life : label->age;
    }
}

static void step_inhaling(const struct scene *scene) {
    const struct deluxe_state *state = scene->state;
    struct deluxe_view *view = scene->view;
    if (!state->over && deluxe_boss_pull(&state->boss, deluxe_wave_of(state, scene->content)) > 0) {
        for (int i = 0; i < 2; i++) {
            struct vec out = deluxe_direction(rng_between(&scene->effects->rng, 0, 1));
            POOL_ADD(view->streaks, (struct streak){deluxe_ahead(state->boss.at, out, 300),
                                                    vec_scale(out, -17), COLOUR_TEXT, .life = 30});
        }
        if (scene->age % 30 == 0) {
            mixer_play_effect(scene->mixer, "dodger/meteor", 0, 0);
        }
    }
}

static void step_streaks(struct deluxe_view *view) {
    POOL_FOR_EACH (streak, view->streaks) {
        streak->speed = vec_scale(streak->speed, 0.94);
        struct vec next = vec_add(streak->at, streak->speed);
        streak->at = deluxe_inside(next, 0);
        streak->speed.x *= streak->at.x == next.x ? 1 : -1;
        streak->speed.y *= streak->at.y == next.y ? 1 : -1;
        streak->age++;
    }
}

struct vec dodger_death_blast_at(const struct boss *boss, int number) {
    return deluxe_ahead(boss->at, deluxe_direction(0.382 * number), 0.6 * BOSS_RADIUS);
}

// A beaten boss breaks up in small blasts, and then in one that crosses the field.
static void break_up_boss(const struct scene *scene) {
    const struct deluxe_state *state = scene->state;
    int left = BOSS_GONE_AGE - state->stage_age;
    if (left < 0 || left % DEATH_BLAST_GAP_TICKS != 0) {
        return;
    }
    struct vec at =
        left ? dodger_death_blast_at(&state->boss, state->stage_age / DEATH_BLAST_GAP_TICKS)
             : state->boss.at;
    dodger_add_ripple(scene, (struct ripple){at, left ? 200 : 900, left ? 14 : 30, GOLD_GATE_COLOUR,
                                             .lit = true});
    dodger_throw_streaks(scene, at, THUNDERHEAD_COLOUR, left ? 30 : 160, left ? 13 : 28);
    effects_shake(scene->effects, left ? 7 : 20);
    mixer_play_effect(scene->mixer, left ? "dodger-deluxe/blast" : "dodger-deluxe/roar", 0, 0);
}

void dodger_step_deluxe_view(const struct scene *scene) {
    const struct deluxe_state *state = scene->state;
    struct deluxe_view *view = scene->view;
    POOL_STEP(view->ripples);
    step_labels(view, state);
    step_inhaling(scene);
    step_streaks(view);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        step_spark(&view->sparks[player], &state->sparks[player]);
    }
    for (int sound = 0; sound < FREQUENT_SOUNDS; sound++) {
        count_down(&view->waits[sound]);
    }
    count_down(&view->boss_hurt_left);
    if (state->boss.full_health > 0) {
        boss_bar_update(&view->boss_bar, (double)state->boss.health / state->boss.full_health);
    }
    if (state->boss.full_health > 0 && state->stage == STAGE_CLEAR &&
        state->stage_age != view->last_stage_age) {
        break_up_boss(scene);
    }
    view->drift = deluxe_ahead(view->drift, state->wind, state->time_scale);
    view->camera = vec_lerp(view->camera, vec_sub(state->sparks[0].at, dodger_middle), 0.05);
}
