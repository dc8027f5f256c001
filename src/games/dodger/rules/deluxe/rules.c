// Starts a deluxe game, and calls the parts of a tick in their order.
#include "games/dodger/rules/deluxe/rules.h"

#include "games/dodger/rules/deluxe/actors/blasts.h"
#include "games/dodger/rules/deluxe/actors/boss.h"
#include "games/dodger/rules/deluxe/actors/enemies.h"
#include "games/dodger/rules/deluxe/actors/gates.h"
#include "games/dodger/rules/deluxe/actors/shards.h"
#include "games/dodger/rules/deluxe/actors/sparks.h"
#include "games/dodger/rules/deluxe/actors/strikes.h"
#include "games/dodger/rules/deluxe/checks.h"
#include "games/dodger/rules/deluxe/hits.h"
#include "games/dodger/rules/deluxe/waves.h"

// Two players start this far apart.
static const double start_spacing = 160;
static const double slow_time_scale = 0.45;
// Time slows down and speeds up again by this much in a tick.
static const double time_scale_step = 0.025;

static void start(void *memory, const void *loaded, int players, uint64_t seed) {
    struct deluxe_state *state = memory;
    const struct deluxe_content *content = loaded;
    struct deluxe_tick tick = {state, content, .tuning = &content->tuning};
    state->rng = rng_seeded(seed, 'd');
    state->time_scale = 1;
    state->best_multiplier = 1;
    for (int player = 0; player < players; player++) {
        struct vec offset = {start_spacing * (player - (players - 1) / 2.0), 0};
        dodger_join(&tick, player, vec_add(dodger_middle, offset));
    }
    dodger_begin_wave(&tick, content->first_wave);
    state->wind = tick.wave->wind;
}

// A hit stop can come between a boss's last hit and the end of the fight.
static bool is_wave_won(const struct deluxe_state *state) {
    return state->stage > STAGE_FIGHT || (state->boss.full_health > 0 && state->boss.health == 0);
}

static bool can_join(const struct deluxe_state *state, int player) {
    bool won = state->wave == DELUXE_WAVES && is_wave_won(state);
    return state->sparks[player].lives == 0 && !state->over && !won;
}

static void admit_players(const struct deluxe_tick *tick,
                          const struct controls controls[MAX_PLAYERS]) {
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (controls[player].held & HELD_START && can_join(tick->state, player)) {
            struct vec at = vec_lerp(tick->state->sparks[1 - player].at, dodger_middle, 0.5);
            dodger_join(tick, player, at);
            tick->state->sparks[player].invulnerable = tick->tuning->invulnerable_ticks;
            tick->state->sparks[player].record.came_late = is_wave_won(tick->state);
            deluxe_report(tick, DELUXE_JOINED, player, at, 0);
        }
    }
}

// Returns true if anyone pressed the button.
static bool move_players(const struct deluxe_tick *tick,
                         const struct controls controls[MAX_PLAYERS]) {
    bool pressed = false;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (tick->state->sparks[player].lives > 0 &&
            dodger_move_spark(tick, player, &controls[player])) {
            pressed = true;
            if (tick->state->stage == STAGE_FIGHT) {
                dodger_fire_nova(tick, player);
            }
        }
    }
    return pressed;
}

static void step(void *memory, const void *loaded, const struct controls controls[MAX_PLAYERS],
                 struct events *events) {
    struct deluxe_state *state = memory;
    const struct deluxe_content *content = loaded;
    struct deluxe_tick tick = {state, content, &content->tuning, deluxe_wave_of(state, content),
                               events};
    admit_players(&tick, controls);
    if (state->hit_stop > 0 || state->cleared) {
        count_down(&state->hit_stop);
        return;
    }
    if (!state->over) {
        state->ticks += state->stage != STAGE_TALLY;
        dodger_run_wave(&tick, move_players(&tick, controls));
    }
    bool slowed = state->sparks[0].slow > 0 || state->sparks[1].slow > 0;
    state->time_scale = clamp(state->time_scale + (slowed ? -time_scale_step : time_scale_step),
                              slow_time_scale, 1);
    dodger_move_gates(&tick);
    dodger_move_enemies(&tick);
    if (state->boss.full_health > 0) {
        dodger_move_boss(&tick);
    }
    dodger_run_beam(&tick);
    // A gate goes off before hits are tested, so a last-moment dive through one saves a player.
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (state->sparks[player].lives > 0) {
            dodger_pass_gates(&tick, player);
        }
    }
    dodger_spread_blasts(&tick);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (state->sparks[player].lives > 0) {
            dodger_test_hits(&tick, player);
        }
    }
    state->over |= state->sparks[0].lives + state->sparks[1].lives == 0;
    dodger_move_strikes(&tick);
    dodger_collect(&tick);
    dodger_remove_enemies(state);
}

static struct game_status status(const void *memory) {
    const struct deluxe_state *state = memory;
    struct game_status result = {state->over, .winner = WINNER_NONE};
    for (int player = 0; player < MAX_PLAYERS; player++) {
        result.scores[player] = state->sparks[player].score;
        result.can_join[player] = can_join(state, player);
    }
    if (state->over && state->sparks[1].joined) {
        result.winner = winner_by_higher(result.scores[0], result.scores[1]);
    }
    return result;
}

const struct game_rules dodger_deluxe_rules = {
    .state_size = sizeof(struct deluxe_state),
    .start = start,
    .step = step,
    .status = status,
    .hash = dodger_deluxe_hash,
    .check_invariants = dodger_deluxe_invariants,
};
