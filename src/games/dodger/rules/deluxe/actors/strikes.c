#include "games/dodger/rules/deluxe/actors/strikes.h"

#include "games/dodger/rules/deluxe/geometry.h"

enum {
    STRIKE_SPEED = 15
};

static bool is_fighting(const struct deluxe_state *state) {
    return state->boss.health > 0 && state->stage == STAGE_FIGHT && !state->over;
}

void dodger_hurt_boss(const struct deluxe_tick *tick, int player, int damage) {
    struct boss *boss = &tick->state->boss;
    if (is_fighting(tick->state)) {
        boss->health = boss->health > damage ? boss->health - damage : 0;
        deluxe_report(tick, DELUXE_BOSS_HURT, player, boss->at, damage);
    }
}

void dodger_add_strike(const struct deluxe_tick *tick, struct vec at, int player) {
    struct deluxe_state *state = tick->state;
    if (!is_fighting(state)) {
        return;
    }
    for (struct strike *strike = state->strikes; strike < state->strikes + STRIKE_LIMIT; strike++) {
        if (strike->age == 0) {
            struct vec out = deluxe_direction(rng_between(&state->rng, 0, 1));
            *strike = (struct strike){at, vec_scale(out, 9), player, .age = 1};
            return;
        }
    }
    // With no free slot, the strike lands at once.
    dodger_hurt_boss(tick, player, 1);
}

void dodger_move_strikes(const struct deluxe_tick *tick) {
    struct deluxe_state *state = tick->state;
    for (int i = 0; state->boss.full_health > 0 && i < STRIKE_LIMIT; i++) {
        struct strike *strike = &state->strikes[i];
        if (strike->age == 0) {
            continue;
        }
        struct vec home = vec_scale(deluxe_towards(strike->at, state->boss.at), STRIKE_SPEED);
        strike->speed = vec_lerp(strike->speed, home, clamp(0.006 * strike->age++, 0, 1));
        strike->at = vec_add(strike->at, strike->speed);
        if (!is_fighting(state) || deluxe_within(strike->at, state->boss.at, 0.7 * BOSS_RADIUS)) {
            strike->age = 0;
            dodger_hurt_boss(tick, strike->player, 1);
        }
    }
}
