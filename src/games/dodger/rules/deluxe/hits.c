#include "games/dodger/rules/deluxe/hits.h"

#include "games/dodger/rules/deluxe/actors/blasts.h"
#include "games/dodger/rules/deluxe/actors/boss.h"
#include "games/dodger/rules/deluxe/actors/gates.h"
#include "games/dodger/rules/deluxe/actors/strikes.h"
#include "games/dodger/rules/deluxe/geometry.h"

enum {
    HIT_STOP_TICKS = 16,
    FAR_OFF = 60, // No enemy that is this far away can have touched a player in the last tick.
};

static bool touched(const struct spark *spark, struct vec at, struct vec speed, double reach) {
    struct vec now = vec_sub(at, spark->at);
    return dodger_closest_squared(vec_sub(now, vec_sub(speed, spark->moved)), now) < reach * reach;
}

static bool touched_enemy(const struct deluxe_tick *tick, const struct spark *spark) {
    const struct deluxe_state *state = tick->state;
    for (const struct enemy *enemy = state->enemies; enemy < state->enemies + state->enemy_count;
         enemy++) {
        if (deluxe_within(enemy->at, spark->at, FAR_OFF) && enemy->warning == 0 && !enemy->gone &&
            touched(spark, enemy->at, vec_scale(enemy->speed, state->time_scale),
                    tick->tuning->radius + tick->tuning->enemies[enemy->kind].radius)) {
            return true;
        }
    }
    return false;
}

static bool touched_gate_end(const struct deluxe_tick *tick, const struct spark *spark) {
    const struct deluxe_state *state = tick->state;
    double reach = tick->tuning->radius + tick->tuning->gate_end_radius;
    for (const struct gate *gate = state->gates; gate < state->gates + state->gate_count; gate++) {
        double arm = deluxe_gate_arm(gate, tick->tuning);
        if (deluxe_gate_can_hurt(gate) && deluxe_within(gate->at, spark->at, arm + FAR_OFF) &&
            (touched(spark, deluxe_ahead(gate->at, gate->axis, arm), gate->speed, reach) ||
             touched(spark, deluxe_ahead(gate->at, gate->axis, -arm), gate->speed, reach))) {
            return true;
        }
    }
    return false;
}

static bool touched_boss(const struct deluxe_tick *tick, const struct spark *spark) {
    const struct deluxe_state *state = tick->state;
    if (state->boss.health == 0) {
        return false;
    }
    for (const struct ray *ray = state->rays; ray < state->rays + RAY_LIMIT; ray++) {
        if (ray->ticks_left > 0 && ray->warning == 0 && !ray->harmless &&
            deluxe_near_line(spark->at, ray->at, deluxe_ahead(ray->at, ray->heading, RAY_LENGTH),
                             RAY_REACH + tick->tuning->radius)) {
            return true;
        }
    }
    return !state->boss.harmless && touched(spark, state->boss.at, state->boss.speed, BOSS_RADIUS);
}

static void hit(const struct deluxe_tick *tick, int player, enum hit_cause cause) {
    struct deluxe_state *state = tick->state;
    struct spark *spark = &state->sparks[player];
    spark->lives--;
    spark->record.hits++;
    spark->multiplier -= spark->multiplier / 2;
    spark->invulnerable = tick->tuning->invulnerable_ticks;
    spark->slow = 0;
    state->lives_lost += player == 0;
    state->last_hit = cause;
    state->hit_stop = HIT_STOP_TICKS;
    deluxe_report(tick, DELUXE_HIT, player, spark->at, 0);
    dodger_add_blast(tick, BLAST_HIT, player, spark->at);
}

void dodger_test_hits(const struct deluxe_tick *tick, int player) {
    const struct spark *spark = &tick->state->sparks[player];
    if (spark->invulnerable > 0 || spark->shield > 0 || tick->state->stage != STAGE_FIGHT) {
        return;
    }
    if (touched_enemy(tick, spark)) {
        hit(tick, player, HIT_BY_ENEMY);
    } else if (touched_gate_end(tick, spark)) {
        hit(tick, player, HIT_BY_GATE);
    } else if (touched_boss(tick, spark)) {
        hit(tick, player, HIT_BY_BOSS);
    }
}
