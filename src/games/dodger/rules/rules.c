// Starts a game, and calls the parts of a tick in their order.
#include "games/dodger/rules/rules.h"

#include "games/dodger/rules/collisions.h"
#include "games/dodger/rules/events.h"
#include "games/dodger/rules/hash.h"
#include "games/dodger/rules/invariants.h"
#include "games/dodger/rules/steering.h"
#include "games/dodger/rules/storm.h"
#include "games/dodger/rules/waves.h"

// Time slows down and speeds up again by this much in a tick.
static const double time_scale_step = 0.025;
// Two players start this far apart.
static const double start_spacing = 140;

static void start(void *memory, const void *content, int players, uint64_t seed) {
    struct dodger_state *state = memory;
    const struct dodger_tuning *tuning = content;
    state->rng = rng_seeded(seed, 'd');
    state->players = players;
    state->difficulty = 1;
    state->time_scale = 1;
    state->wind = tuning->wind;
    state->wave = tuning->wave_count > 0;
    for (int player = 0; player < players; player++) {
        struct vec at = dodger_middle;
        at.x += start_spacing * (player - (players - 1) / 2.0);
        state->dodgers[player] = (struct dodger){.at = at,
                                                 .target = at,
                                                 .lives = tuning->lives,
                                                 .charge = tuning->nova_grazes,
                                                 .lifted_ticks = DODGER_TAP_TICKS + 1};
    }
}

static void run_timers(struct dodger *dodger, const struct dodger_tuning *tuning, int player,
                       struct events *events) {
    for (int power = 0; power < POWER_COUNT; power++) {
        if (dodger->powers[power] > 0 && --dodger->powers[power] == 0) {
            events_add(events,
                       (struct event){DODGER_POWER_ENDED, player, dodger->at, .value = power});
        }
    }
    count_down(&dodger->invulnerable_left);
    if (dodger->chain_left > 0 && --dodger->chain_left == 0) {
        dodger->chain = 0;
    }
    bool spreading = dodger->nova_radius > 0 && dodger->nova_radius < tuning->nova_reach;
    dodger->nova_radius = spreading ? dodger->nova_radius + tuning->nova_speed : 0;
}

static void step_player(struct dodger_state *state, const struct dodger_tuning *tuning, int player,
                        const struct controls *controls, struct events *events) {
    struct dodger *dodger = &state->dodgers[player];
    run_timers(dodger, tuning, player, events);
    dodger_steer(dodger, tuning, controls);
    dodger->score +=
        tuning->tick_points * state->difficulty + tuning->move_points * vec_length(dodger->moved);
    if (!dodger_pressed(controls, &dodger->was_firing, &dodger->lifted_ticks) ||
        tuning->nova_grazes == 0) {
        return;
    }
    if (dodger_charged(dodger, tuning)) {
        dodger->charge = 0;
        dodger->nova_at = dodger->at;
        dodger->nova_radius = 2 * tuning->nova_speed;
        events_add(events, (struct event){DODGER_FIRED, player, .at = dodger->at});
    } else {
        events_add(events, (struct event){DODGER_MISFIRED, player, .at = dodger->at});
    }
}

static void step(void *memory, const void *content, const struct controls controls[MAX_PLAYERS],
                 struct events *events) {
    struct dodger_state *state = memory;
    const struct dodger_tuning *tuning = content;
    if (state->hit_stop_left > 0) {
        state->hit_stop_left--;
        return;
    }
    if (!state->over) {
        state->ticks++;
        state->difficulty += tuning->growth;
    }
    for (int player = 0; player < state->players; player++) {
        if (state->dodgers[player].lives > 0) {
            step_player(state, tuning, player, &controls[player], events);
        }
    }
    double change = dodger_anyone_has(state, POWER_SLOW) ? -time_scale_step : time_scale_step;
    state->time_scale = clamp(state->time_scale + change, tuning->slow_time_scale, 1);
    if (state->wave > 0 && !state->over) {
        dodger_step_wave(state, tuning, events);
    }
    dodger_step_storm(state, tuning, events);
    dodger_collide(state, tuning, events);
    dodger_remove_dots(state, tuning);
    state->over = state->dodgers[0].lives + state->dodgers[1].lives == 0;
}

static struct game_status status(const void *memory) {
    const struct dodger_state *state = memory;
    struct game_status result = {state->over, .winner = WINNER_NONE};
    for (int player = 0; player < state->players; player++) {
        result.scores[player] = (int)fmin(floor(state->dodgers[player].score + 0.5), INT32_MAX);
    }
    if (state->over && state->players == 2) {
        result.winner = winner_by_higher(result.scores[0], result.scores[1]);
    }
    return result;
}

const struct game_rules dodger_rules = {
    .state_size = sizeof(struct dodger_state),
    .start = start,
    .step = step,
    .status = status,
    .hash = dodger_hash_state,
    .check_invariants = dodger_check_invariants,
};
