// The two rule sets, and the order of a tick.
#include "games/dodger/rules/rules.h"

const struct dodger_rules dodger_classic = {
    .classic_colours = true,
    .lives = 1,
    .radius = 4,
    .chase = 0.14,
    .stick_speed = 6,
    .pointer_speed = 1,
    .growth = 0.0008,
    .wind = {-1.3, 1},
    .density = 35,
    .entry_chance = 1,
    .dot_radius = {3, 5},
    .pickup_radius = {5, 9},
    .pickup_chances = {[POWER_SHIELD] = 0.003},
    .power_ticks = {[POWER_SHIELD] = 300},
    .move_points = 0.1,
};

const struct dodger_rules dodger_arcade = {
    .lives = 3,
    .radius = 7,
    .shrunk_radius = 3,
    .chase = 0.45,
    .stick_speed = 5,
    .pointer_speed = 1,
    .stick_ramp_ticks = 4,
    .walled = true,
    .growth = 0.00009,
    .wind = {-1.3, 1},
    .density = 44,
    .entry_chance = 0.25,
    .drop_margin = 30,
    .dot_radius = {4, 7},
    .pickup_radius = {17, 17},
    .pickup_chances = {0.0011, 0.0006, 0.0007},
    .power_ticks = {300, 300, 480},
    .pickups_cross_the_middle = true,
    .graze_reach = 22,
    .graze_points = 10,
    .chain_ticks = 120,
    .grazes_per_step = 3,
    .top_multiplier = 8,
    .nova_grazes = 30,
    .freeze_ticks = 10,
    .mercy_ticks = 150,
    .wave_ticks = 15 * TICKS_PER_SECOND,
    .wave_points = 100,
};

static const double tick_points = 0.4;
static const double slow_pace = 0.45;
static const double pace_step = 0.025;
static const double nova_speed = 13.5;
static const double start_spacing = 140;

static void start(void *memory, const void *content, int players, uint64_t seed) {
    struct dodger_state *state = memory;
    const struct dodger_rules *rules = content;
    state->rng = rng_seeded(seed, 'd');
    state->players = players;
    state->difficulty = 1;
    state->pace = 1;
    state->wind = rules->wind;
    state->wave = rules->wave_ticks > 0;
    for (int player = 0; player < players; player++) {
        struct vec at = dodger_middle;
        at.x += start_spacing * (player - (players - 1) / 2.0);
        state->dodgers[player] = (struct dodger){.at = at,
                                                 .target = at,
                                                 .lives = rules->lives,
                                                 .charge = rules->nova_grazes,
                                                 .lifted_ticks = DODGER_TAP_TICKS + 1};
    }
}

static void run_timers(struct dodger *dodger, int player, struct events *events) {
    for (int power = 0; power < POWER_COUNT; power++) {
        if (dodger->powers[power] > 0 && --dodger->powers[power] == 0) {
            events_add(events,
                       (struct event){DODGER_POWER_ENDED, player, dodger->at, .value = power});
        }
    }
    dodger->mercy -= dodger->mercy > 0;
    if (dodger->chain_left > 0 && --dodger->chain_left == 0) {
        dodger->chain = 0;
    }
    bool spreading = dodger->nova_radius > 0 && dodger->nova_radius < DODGER_NOVA_REACH;
    dodger->nova_radius = spreading ? dodger->nova_radius + nova_speed : 0;
}

static void play(struct dodger_state *state, const struct dodger_rules *rules, int player,
                 const struct controls *controls, struct events *events) {
    struct dodger *dodger = &state->dodgers[player];
    run_timers(dodger, player, events);
    dodger_steer(dodger, rules, controls);
    dodger->score +=
        tick_points * state->difficulty + rules->move_points * vec_length(dodger->moved);
    if (!dodger_read_trigger(dodger, controls) || rules->nova_grazes == 0) {
        return;
    }
    if (dodger_charged(dodger, rules)) {
        dodger->charge = 0;
        dodger->nova_at = dodger->at;
        dodger->nova_radius = 2 * nova_speed;
        events_add(events, (struct event){DODGER_FIRED, player, .at = dodger->at});
    } else {
        events_add(events, (struct event){DODGER_MISFIRED, player, .at = dodger->at});
    }
}

static void step(void *memory, const void *content, const struct controls controls[MAX_PLAYERS],
                 struct events *events) {
    struct dodger_state *state = memory;
    const struct dodger_rules *rules = content;
    if (state->freeze > 0) {
        state->freeze--;
        return;
    }
    if (!state->over) {
        state->ticks++;
        state->difficulty += rules->growth;
    }
    for (int player = 0; player < state->players; player++) {
        if (state->dodgers[player].lives > 0) {
            play(state, rules, player, &controls[player], events);
        }
    }
    double change = dodger_anyone_has(state, POWER_SLOW) ? -pace_step : pace_step;
    state->pace = clamp(state->pace + change, slow_pace, 1);
    if (state->wave > 0 && !state->over) {
        dodger_step_wave(state, rules, events);
    }
    dodger_blow(state, rules, events);
    dodger_settle_contacts(state, rules, events);
    dodger_drop_spent(state, rules);
    state->over = state->dodgers[0].lives + state->dodgers[1].lives == 0;
}

static struct game_status status(const void *memory) {
    const struct dodger_state *state = memory;
    struct game_status result = {state->over, .winner = WINNER_NONE};
    for (int player = 0; player < state->players; player++) {
        result.scores[player] = (int)fmin(floor(state->dodgers[player].score + 0.5), INT32_MAX);
    }
    if (state->over && state->players == 2) {
        int lead = result.scores[0] - result.scores[1];
        result.winner = lead > 0 ? 1 : lead < 0 ? 2 : WINNER_DRAW;
    }
    return result;
}

const struct game_rules dodger_game_rules = {
    sizeof(struct dodger_state), start, step, status, dodger_hash, dodger_check,
};
