#include "games/dodger/rules/deluxe/actors/sparks.h"

#include "games/dodger/rules/deluxe/actors/blasts.h"
#include "games/dodger/rules/deluxe/actors/strikes.h"
#include "games/dodger/rules/deluxe/geometry.h"
#include "games/dodger/rules/steering.h"

enum {
    RAMP_TICKS = 3, // Switches take this long to reach full speed, so a tap is a nudge.
    // A trackball's target stays this near the spark, so that the spark stops when the ball does.
    LEASH = 26,
    WALL_MARGIN = 10,
    BEAM_REACH = 5,
    BEAM_DAMAGE_TICKS = 12,
};

// The spark closes this share of the way to its target in each tick.
static const double chase_share = 0.6;

void dodger_join(const struct deluxe_tick *tick, int player, struct vec at) {
    tick->state->sparks[player] = (struct spark){
        .joined = true,
        .lives = tick->tuning->lives,
        .multiplier = 1,
        .at = at,
        .target = at,
        .charge = tick->tuning->nova_shards,
        .lifted_ticks = DODGER_TAP_TICKS + 1,
    };
}

static struct vec aim_target(const struct deluxe_tick *tick, struct spark *spark,
                             const struct controls *controls) {
    if (controls->touching) {
        struct vec finger = controls_touch_point(controls, DODGER_WIDTH, DODGER_HEIGHT);
        return (struct vec){dodger_beside_finger(finger.x, FINGER_OFFSET, DODGER_WIDTH, true),
                            dodger_beside_finger(finger.y, FINGER_OFFSET, DODGER_HEIGHT, true)};
    }
    struct vec push = dodger_joystick_push(controls, &spark->joystick_ticks, RAMP_TICKS);
    struct vec roll = {controls->move_x, controls->move_y};
    struct vec target = deluxe_ahead(deluxe_ahead(spark->target, push, tick->tuning->speed), roll,
                                     tick->content->pointer_speed);
    return deluxe_within(target, spark->at, LEASH)
               ? target
               : deluxe_ahead(spark->at, deluxe_towards(spark->at, target), LEASH);
}

static void steer(const struct deluxe_tick *tick, struct spark *spark,
                  const struct controls *controls) {
    const struct deluxe_tuning *tuning = tick->tuning;
    spark->target = deluxe_inside(aim_target(tick, spark, controls), WALL_MARGIN);
    spark->moved = vec_scale(vec_sub(spark->target, spark->at), chase_share);
    double length = vec_length(spark->moved);
    double most = clamp(tuning->speed + spark->flick_left, 0, tuning->flick_speed);
    if (length > most) {
        spark->moved = vec_scale(spark->moved, most / length);
        length = most;
    }
    spark->flick_left =
        clamp(spark->flick_left + tuning->speed - length, 0, tuning->flick_distance);
    spark->at = vec_add(spark->at, spark->moved);
}

static void run_down(const struct deluxe_tick *tick, int player, int *left, enum power power) {
    if (*left > 0 && --*left == 0) {
        deluxe_report(tick, DELUXE_POWER_ENDED, player, tick->state->sparks[player].at, (int)power);
    }
}

bool dodger_move_spark(const struct deluxe_tick *tick, int player,
                       const struct controls *controls) {
    struct spark *spark = &tick->state->sparks[player];
    steer(tick, spark, controls);
    count_down(&spark->invulnerable);
    run_down(tick, player, &spark->shield, POWER_SHIELD);
    run_down(tick, player, &spark->slow, POWER_SLOW);
    if (spark->shield > 0) {
        dodger_burst_along(tick, vec_sub(spark->at, spark->moved), spark->at, SHIELD_REACH, player);
    }
    return dodger_pressed(controls, &spark->was_firing, &spark->lifted_ticks);
}

void dodger_fire_nova(const struct deluxe_tick *tick, int player) {
    struct spark *spark = &tick->state->sparks[player];
    if (spark->charge < tick->tuning->nova_shards) {
        deluxe_report(tick, DELUXE_MISFIRED, player, spark->at, 0);
        return;
    }
    spark->charge = 0;
    dodger_add_blast(tick, BLAST_NOVA, player, spark->at);
}

void dodger_run_beam(const struct deluxe_tick *tick) {
    struct deluxe_state *state = tick->state;
    const struct deluxe_tuning *tuning = tick->tuning;
    struct vec first = state->sparks[0].at;
    struct vec second = state->sparks[1].at;
    struct vec middle = vec_lerp(first, second, 0.5);
    bool can_hold = deluxe_two_in_play(state) && state->stage == STAGE_FIGHT;
    if (state->beam_left == 0) {
        count_down(&state->beam_rest);
        if (can_hold && state->beam_rest == 0 && deluxe_within(first, second, tuning->beam_join)) {
            state->beam_left = tuning->beam_ticks;
            deluxe_report(tick, DELUXE_BEAM_LIT, 0, middle, 0);
        }
        return;
    }
    if (--state->beam_left == 0 || !can_hold || !deluxe_within(first, second, tuning->beam_reach)) {
        state->beam_left = 0;
        state->beam_rest = tuning->beam_rest_ticks;
        deluxe_report(tick, DELUXE_BEAM_ENDED, 0, middle, 0);
        return;
    }
    // Each player scores what their half of the beam cuts.
    dodger_burst_along(tick, first, middle, BEAM_REACH, 0);
    dodger_burst_along(tick, second, middle, BEAM_REACH, 1);
    if (state->beam_left % BEAM_DAMAGE_TICKS == 0 &&
        deluxe_near_line(state->boss.at, first, second, BOSS_RADIUS)) {
        dodger_hurt_boss(tick, 0, 2);
    }
}
