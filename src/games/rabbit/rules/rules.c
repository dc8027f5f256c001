// Starts a game, and calls the parts of a tick in their order.
#include "games/rabbit/rules/rules.h"

#include "games/rabbit/rules/collisions.h"
#include "games/rabbit/rules/hash.h"
#include "games/rabbit/rules/invariants.h"
#include "games/rabbit/rules/rows.h"
#include "games/rabbit/rules/scoring.h"
#include "games/rabbit/rules/spawner.h"
#include "games/rabbit/rules/steering.h"

static void start(void *memory, const void *content, int players, uint64_t seed) {
    struct rabbit_state *state = memory;
    const struct rabbit_tuning *tuning = content;
    state->spawner.rng = rng_seeded(seed, 'r');
    state->players = players;
    for (int player = 0; player < players; player++) {
        state->rabbits[player] = (struct rabbit){.lives = tuning->lives, .touched_lane = -1};
    }
    rabbit_begin_stage(state, tuning, tuning->first_stage);
}

static void drop_rows(const struct step_context *context) {
    struct rabbit_state *state = context->state;
    int kept = 0;
    for (int i = 0; i < state->row_count; i++) {
        struct row row = state->rows[i];
        double previous_y = row.y;
        row.y += rabbit_stage(context->tuning, state->stage)->speed;
        for (int player = 0; player < state->players; player++) {
            if (state->rabbits[player].lives > 0) {
                rabbit_collide(context, player, &row, previous_y);
            }
        }
        for (int lane = 0; lane < RABBIT_LANES; lane++) {
            if (previous_y < BURROW_Y && row.y >= BURROW_Y && pattern_has(row.pattern, lane)) {
                rabbit_report(context, RABBIT_LANDED, 0, lane, 0);
            }
        }
        if (row.y < RABBIT_HEIGHT) {
            state->rows[kept++] = row;
        }
    }
    state->row_count = kept;
}

// Starts the next stage once this one's last row is harmless. The speed changes only then, so that
// the gaps stay fair.
static void finish_stage(const struct step_context *context) {
    struct rabbit_state *state = context->state;
    int rows = rabbit_stage(context->tuning, state->stage)->rows;
    if (rows == 0 || state->spawner.spawned_in_stage < rows ||
        rabbit_next_row(state, context->tuning)) {
        return;
    }
    for (int player = 0; player < state->players; player++) {
        const struct rabbit *rabbit = &state->rabbits[player];
        if (rabbit->lives > 0 && rabbit->hit_stage != state->stage) {
            rabbit_award(context, RABBIT_PERFECT, player, 1, context->tuning->perfect_points);
        }
    }
    rabbit_begin_stage(state, context->tuning, state->stage + 1);
    rabbit_report(context, RABBIT_STAGE_BEGAN, 0, 1, 0);
}

static void step(void *memory, const void *content, const struct controls controls[MAX_PLAYERS],
                 struct events *events) {
    struct rabbit_state *state = memory;
    const struct step_context context = {state, content, events};
    for (int player = 0; player < state->players; player++) {
        struct rabbit *rabbit = &state->rabbits[player];
        if (rabbit->hit_row && rabbit->since_hit < CLOSING_TICKS &&
            ++rabbit->since_hit == context.tuning->impact_tick) {
            rabbit_report(&context, RABBIT_STRUCK, player, rabbit->lane, 0);
        }
        if (rabbit->lives > 0) {
            rabbit_steer(&context, player, &controls[player]);
        }
    }
    if (state->over) {
        return;
    }
    if (state->hit_stop_left > 0) {
        state->hit_stop_left--;
        return;
    }
    drop_rows(&context);
    rabbit_step_invulnerability(&context);
    rabbit_spawn_row(state, context.tuning);
    finish_stage(&context);
    state->over = rabbit_players_left(state) == 0;
}

static struct game_status status(const void *memory) {
    const struct rabbit_state *state = memory;
    int first = state->rabbits[0].score;
    int second = state->rabbits[1].score;
    struct game_status result = {state->over, WINNER_NONE, .scores = {first, second}};
    if (state->over && state->players == 2) {
        result.winner = winner_by_higher(first, second);
    }
    return result;
}

const struct game_rules rabbit_rules = {
    .state_size = sizeof(struct rabbit_state),
    .start = start,
    .step = step,
    .status = status,
    .hash = rabbit_hash_state,
    .check_invariants = rabbit_check_invariants,
};
