#include "games/dodger/rules/waves.h"

#include "games/dodger/rules/events.h"
#include "games/dodger/rules/formations.h"
#include "games/dodger/rules/vectors.h"

// The wind turns towards a wave's heading by at most this many radians in a tick.
static const double wind_turn = 0.02;
// In a wave that has no heading, the wind turns by this many radians in every tick.
static const double whirl = 0.007;

static void turn_wind(struct dodger_state *state, struct vec heading) {
    double angle = whirl;
    if (vec_length(heading) > 0) {
        double side =
            dodger_dot_product(dodger_perpendicular(vec_unit(state->wind)), vec_unit(heading));
        bool behind = dodger_dot_product(state->wind, heading) < 0;
        angle = clamp(behind ? (side < 0 ? -1 : 1) : side / 4, -wind_turn, wind_turn);
    }
    state->wind = dodger_rotated(state->wind, angle * state->time_scale);
}

static void begin_next_wave(struct dodger_state *state, const struct dodger_tuning *tuning,
                            struct events *events) {
    for (int player = 0; player < state->players; player++) {
        struct dodger *dodger = &state->dodgers[player];
        if (dodger->lives > 0) {
            int points = tuning->wave_points * state->wave * (dodger->hit_this_wave ? 1 : 2);
            int kind = dodger->hit_this_wave ? DODGER_WAVE_SURVIVED : DODGER_WAVE_FLAWLESS;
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

// Returns the position of a living player. Formations are aimed there, so no corner is safe.
static struct vec pick_aim(struct dodger_state *state) {
    int player = rng_below(&state->rng, state->players);
    return state->dodgers[state->dodgers[player].lives > 0 ? player : !player].at;
}

void dodger_step_wave(struct dodger_state *state, const struct dodger_tuning *tuning,
                      struct events *events) {
    if (++state->wave_age >= tuning->wave_ticks) {
        begin_next_wave(state, tuning, events);
    }
    const struct dodger_wave *wave = dodger_wave(tuning, state->wave);
    turn_wind(state, wave->heading);
    // Formations stop early, so that the last is nearly across before the wind turns again.
    if (wave->formation == FORMATION_NONE || state->wave_age < tuning->lull_ticks ||
        state->wave_age > tuning->wave_ticks - 2 * tuning->lull_ticks) {
        return;
    }
    state->formation_due -= state->difficulty * state->time_scale;
    if (state->formation_due <= 0) {
        struct vec aim = pick_aim(state);
        state->formation_due = wave->period;
        dodger_launch(state, tuning, wave->formation, aim);
        events_add(events, (struct event){DODGER_FORMATION_LAUNCHED, .at = aim,
                                          .value = (int)wave->formation});
    }
}
