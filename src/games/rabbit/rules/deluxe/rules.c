#include "games/rabbit/rules/deluxe/rules.h"

#include "games/rabbit/rules/deluxe/checks.h"
#include "games/rabbit/rules/deluxe/landings.h"
#include "games/rabbit/rules/deluxe/rounds.h"
#include "games/rabbit/rules/deluxe/shots.h"
#include "games/rabbit/rules/deluxe/spawner.h"
#include "games/rabbit/rules/deluxe/steering.h"

enum {
    JOINING_INVULNERABLE_TICKS = 3 * TICKS_PER_SECOND,
    ANY_BUTTON = HELD_BUTTON1 | HELD_BUTTON2 | HELD_BUTTON3,
};

static struct rabbit_player new_rabbit(const struct rabbit_deluxe_content *content, int lane) {
    return (struct rabbit_player){.lane = lane, .lives = content->tuning.lives, .touched_lane = -1};
}

static void start(void *memory, const void *loaded, int players, uint64_t seed) {
    struct rabbit_deluxe_state *state = memory;
    const struct rabbit_deluxe_content *content = loaded;
    state->players = players;
    state->duel = content->duel && players == MAX_PLAYERS;
    for (int player = 0; player < players; player++) {
        state->rabbits[player] = new_rabbit(content, players == 1 || state->duel ? 1 : 2 * player);
        // Both boards of a duel have the same rows, until the players make them differ.
        state->boards[player].rng = rng_seeded(seed, 'r');
    }
    int round = 0;
    while (content->script.rounds[round].stage < content->first_stage) {
        round++;
    }
    rabbit_begin_round(state, content, round);
}

// Once the last round is won, a credit would buy nothing but the ending.
static bool can_join(const struct rabbit_deluxe_state *state, int player) {
    bool is_won = state->is_last_round && state->step > STEP_PLAY;
    return !state->over && !is_won && !state->duel && state->rabbits[player].lives == 0;
}

static void join(const struct deluxe_tick *tick, int player) {
    struct rabbit_deluxe_state *state = tick->state;
    struct rabbit_player *rabbit = &state->rabbits[player];
    int lives_lost = rabbit->lives_lost;
    *rabbit = new_rabbit(tick->content, state->rabbits[1 - player].lane == 2 ? 0 : 2);
    rabbit->lives_lost = lives_lost;
    rabbit->invulnerable_left = JOINING_INVULNERABLE_TICKS;
    rabbit->feats.came_late = state->step > STEP_PLAY;
    state->players = MAX_PLAYERS;
    rabbit_emit(tick, ON_JOIN, player, (struct vec){rabbit->lane, 0}, 0);
}

// Returns true if the player pressed a button or touched the screen, as if to skip a tally.
static bool control_player(const struct deluxe_tick *tick, int player,
                           const struct controls *controls) {
    struct rabbit_player *rabbit = &tick->state->rabbits[player];
    if (controls->held & HELD_START && can_join(tick->state, player)) {
        join(tick, player);
    }
    if (rabbit->lives == 0) {
        return false;
    }
    unsigned pressed = controls->held & ~rabbit->was_held;
    bool touched = controls->touching && rabbit->touched_lane < 0;
    rabbit->was_held = controls->held;
    count_down(&rabbit->invulnerable_left);
    count_down(&rabbit->throw_wait);
    rabbit_hop_or_throw(tick, player, controls, pressed);
    return pressed & ANY_BUTTON || touched;
}

static void play_boards(const struct deluxe_tick *tick) {
    struct rabbit_deluxe_state *state = tick->state;
    bool spawns =
        state->clock % rabbit_round(state, tick->content)->beat == 0 && rabbit_count_beat(tick);
    for (int board = 0; board < rabbit_board_count(state); board++) {
        if (spawns) {
            rabbit_spawn_beat(tick, board);
        }
        rabbit_move_shots(tick, board);
        rabbit_land_drops(tick, board);
    }
}

static void step(void *memory, const void *content, const struct controls controls[MAX_PLAYERS],
                 struct events *events) {
    struct rabbit_deluxe_state *state = memory;
    const struct deluxe_tick tick = {state, content, events};
    if (state->over) {
        return;
    }
    state->clock++;
    bool skips = false;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        skips |= control_player(&tick, player, &controls[player]);
    }
    if (state->step == STEP_PLAY) {
        play_boards(&tick);
    }
    int alive = (state->rabbits[0].lives > 0) + (state->rabbits[1].lives > 0);
    state->over = alive < (state->duel ? MAX_PLAYERS : 1);
    if (!state->over) {
        rabbit_advance_round(&tick, skips);
    }
}

// The higher score wins, but in a duel more lives come first.
static int winner_of(const struct rabbit_deluxe_state *state) {
    const struct rabbit_player *rabbits = state->rabbits;
    if (!state->over || state->players == 1) {
        return WINNER_NONE;
    }
    return state->duel && rabbits[0].lives != rabbits[1].lives
               ? winner_by_higher(rabbits[0].lives, rabbits[1].lives)
               : winner_by_higher(rabbits[0].score, rabbits[1].score);
}

static struct game_status status(const void *memory) {
    const struct rabbit_deluxe_state *state = memory;
    return (struct game_status){
        .over = state->over,
        .winner = winner_of(state),
        .scores = {state->rabbits[0].score, state->rabbits[1].score},
        .can_join = {can_join(state, 0), can_join(state, 1)},
    };
}

const struct game_rules rabbit_deluxe_rules = {
    .state_size = sizeof(struct rabbit_deluxe_state),
    .start = start,
    .step = step,
    .status = status,
    .hash = rabbit_deluxe_hash,
    .check_invariants = rabbit_deluxe_invariants,
};
