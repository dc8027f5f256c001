// Arcade's named waves: where the wind turns, and what it brings.
#include "base/language.h"
#include "games/dodger/rules/rules.h"

static const struct dodger_wave waves[DODGER_WAVES] = {
    {N_("RED RAIN"), {-1.3, 1}, 0.8, FORMATION_NONE, 0},
    {N_("ARROWHEADS"), {-1, 0}, 0.6, FORMATION_ARROWHEAD, 110},
    {N_("HALOS"), {0, 1}, 0.55, FORMATION_HALO, 140},
    {N_("METEORS"), {1, 0.8}, 0.7, FORMATION_METEORS, 100},
    {N_("THE GATES"), {1, 0}, 0.3, FORMATION_GATE, 210},
    {N_("SERPENTS"), {1, -0.5}, 0.5, FORMATION_SERPENT, 130},
    {N_("HUNTERS"), {0, -1}, 0.6, FORMATION_HUNTERS, 190},
    {N_("PINWHEELS"), {-1, -0.3}, 0.4, FORMATION_PINWHEEL, 190},
    {N_("WHIRLWIND"), {0, 0}, 1.25, FORMATION_NONE, 0},
    {N_("EYE OF THE STORM"), {-1, 0.4}, 0.45, FORMATION_SNARE, 230},
};

static const double wind_turn = 0.02;
static const double whirl = 0.007;

const struct dodger_wave *dodger_wave(int number) {
    return &waves[(number - 1) % DODGER_WAVES];
}

static void turn_wind(struct dodger_state *state, struct vec heading) {
    double angle = whirl;
    if (vec_length(heading) > 0) {
        double side = dodger_dot_product(dodger_across(vec_unit(state->wind)), vec_unit(heading));
        bool behind = dodger_dot_product(state->wind, heading) < 0;
        angle = clamp(behind ? (side < 0 ? -1 : 1) : side / 4, -wind_turn, wind_turn);
    }
    state->wind = dodger_turned(state->wind, angle * state->pace);
}

static void begin_next_wave(struct dodger_state *state, const struct dodger_rules *rules,
                            struct events *events) {
    for (int player = 0; player < state->players; player++) {
        struct dodger *dodger = &state->dodgers[player];
        if (dodger->lives > 0) {
            int points = rules->wave_points * state->wave * (dodger->hit_this_wave ? 1 : 2);
            int kind = dodger->hit_this_wave ? DODGER_WAVE_PAID : DODGER_WAVE_FLAWLESS;
            dodger->score += points;
            dodger->hit_this_wave = false;
            events_add(events, (struct event){kind, player, dodger->at, .value = points});
        }
    }
    state->wave++;
    state->wave_age = 0;
    state->formation_due = 0;
    events_add(events, (struct event){DODGER_WAVE_BEGAN, .at = dodger_middle});
}

// Formations come for the players, so there is no corner to sit in.
static struct vec pick_aim(struct dodger_state *state) {
    int player = rng_below(&state->rng, state->players);
    return state->dodgers[state->dodgers[player].lives > 0 ? player : !player].at;
}

void dodger_step_wave(struct dodger_state *state, const struct dodger_rules *rules,
                      struct events *events) {
    if (++state->wave_age >= rules->wave_ticks) {
        begin_next_wave(state, rules, events);
    }
    const struct dodger_wave *wave = dodger_wave(state->wave);
    turn_wind(state, wave->heading);
    // The last formation has crossed most of the field before the wind turns again.
    if (wave->formation == FORMATION_NONE || state->wave_age < DODGER_LULL_TICKS ||
        state->wave_age > rules->wave_ticks - 2 * DODGER_LULL_TICKS) {
        return;
    }
    state->formation_due -= state->difficulty * state->pace;
    if (state->formation_due <= 0) {
        struct vec aim = pick_aim(state);
        state->formation_due = wave->period;
        dodger_launch(state, wave->formation, aim);
        events_add(events, (struct event){DODGER_WARNED, .at = aim, .value = (int)wave->formation});
    }
}
