#include "games/fighter/rules/deluxe/rules.h"

#include "games/fighter/rules/deluxe/bonus.h"
#include "games/fighter/rules/deluxe/combat/actions.h"
#include "games/fighter/rules/deluxe/combat/hits.h"
#include "games/fighter/rules/deluxe/combat/input.h"
#include "games/fighter/rules/deluxe/combat/movement.h"
#include "games/fighter/rules/deluxe/hash.h"
#include "games/fighter/rules/deluxe/invariants.h"
#include "games/fighter/rules/deluxe/practice.h"
#include "games/fighter/rules/deluxe/rounds.h"

enum {
    SLOW_TICKS = 66, // A knock-out plays in slow motion for this long.
    SLOWNESS = 3,
};

// The rivals are those who follow the player in the roster, so that a continue meets the same ones.
static void fill_ladder(struct deluxe_fighter_state *state, const struct deluxe_content *content) {
    int player = state->fighters[0];
    for (int bout = 0; bout < DELUXE_BOUT_COUNT; bout++) {
        int opponent = bout == DOUBLE_BOUT ? player : (player + 1 + bout) % content->shipped;
        state->ladder[bout] = content->chosen[1] >= 0 ? content->chosen[1] : opponent;
    }
    if (content->boss >= 0) {
        state->ladder[BOSS_BOUT] = content->boss;
    }
}

static void start(void *memory, const void *shared, int players, uint64_t seed) {
    struct deluxe_fighter_state *state = memory;
    const struct deluxe_content *content = shared;
    state->rng = rng_seeded(seed, 'r');
    state->players = players;
    state->winner = WINNER_NONE;
    state->is_ladder = players == 1 && !content->practice;
    state->practice.menu_open = content->practice;
    int first = rng_below(&state->rng, content->shipped);
    int step = 1 + rng_below(&state->rng, content->shipped > 1 ? content->shipped - 1 : 1);
    int host = rng_below(&state->rng, content->shipped);
    state->fighters[0] = content->chosen[0] >= 0 ? content->chosen[0] : first;
    state->fighters[1] = content->chosen[1] >= 0 ? content->chosen[1]
                                                 : (state->fighters[0] + step) % content->shipped;
    state->stage = content->stage >= 0 ? content->stage : content->fighters[host]->stage;
    struct events ignored = {0};
    struct deluxe_context context = {state, content, &ignored};
    if (state->is_ladder) {
        fill_ladder(state, content);
        state->bout = content->starts_with_bonus ? DOUBLE_BOUT - 1 : content->first_bout;
    }
    if (state->is_ladder && content->starts_with_bonus) {
        fighter_deluxe_begin_bonus(&context);
    } else {
        fighter_deluxe_begin_bout(&context);
    }
}

static void announce_swing(const struct deluxe_context *context, int player) {
    const struct deluxe_body *body = &context->state->bodies[player];
    const struct deluxe_move *move = deluxe_current_move(context->state, context->content, player);
    for (int hit = 0; move && hit < move->hits; hit++) {
        if (body->age == deluxe_hit_age(move, hit) && !(move->traits & TRAIT_SHOOTS)) {
            deluxe_emit(context, DELUXE_SWUNG, player, body->move);
        }
    }
}

static void step_fight(const struct deluxe_context *context) {
    struct deluxe_fighter_state *state = context->state;
    const struct deluxe_body *bodies = state->bodies;
    state->time_left -= !context->content->practice && state->time_left > 0;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        fighter_deluxe_act(context, player);
        announce_swing(context, player);
    }
    fighter_deluxe_move_bodies(context, 1);
    fighter_deluxe_move_shots(context);
    if (state->bonus.playing) {
        fighter_deluxe_step_bonus(context);
    } else {
        fighter_deluxe_resolve_hits(context);
    }
    if (context->content->practice) {
        fighter_deluxe_step_practice(context);
    }
    // The clock waits for a throw or a super to finish.
    bool holding = bodies[0].action == BODY_HELD || bodies[1].action == BODY_HELD;
    if ((state->time_left == 0 && !holding) || bodies[0].health == 0 || bodies[1].health == 0) {
        fighter_deluxe_end_round(context);
    }
}

// Outside the fight, bodies finish what they were doing and nobody is hurt.
static void step_between_fights(const struct deluxe_context *context) {
    struct deluxe_fighter_state *state = context->state;
    bool slow = state->phase == DELUXE_FINISH && state->phase_age <= SLOW_TICKS &&
                (state->bodies[0].health == 0 || state->bodies[1].health == 0);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        struct deluxe_body *body = &state->bodies[player];
        if (!slow || state->phase_age % SLOWNESS == 0) {
            fighter_deluxe_act(context, player);
        }
        if (state->phase >= DELUXE_CHEER && body->action == BODY_IDLE) {
            deluxe_begin(body, state->round_winner == player + 1 ? BODY_WIN : BODY_LOSE);
        }
    }
    fighter_deluxe_move_bodies(context, slow ? SLOWNESS : 1);
}

static void step(void *memory, const void *content, const struct controls controls[MAX_PLAYERS],
                 struct events *events) {
    struct deluxe_fighter_state *state = memory;
    struct deluxe_context context = {state, content, events};
    unsigned held[MAX_PLAYERS] = {controls[0].held, state->bonus.playing ? 0 : controls[1].held};
    if (context.content->practice && !fighter_deluxe_control_practice(&context, held)) {
        return;
    }
    bool presses = false;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        struct deluxe_input *input = &state->bodies[player].input;
        presses |= player < state->players && (int)held[player] & ~input->held & LIGHT_BUTTON;
        fighter_deluxe_read_input(input, held[player], deluxe_way_to_opponent(state, player),
                                  state->hit_stop > 0);
    }
    if (state->freeze > 0) {
        state->freeze--;
    } else if (state->hit_stop > 0) {
        state->hit_stop--;
    } else if (state->phase == DELUXE_FIGHT) {
        state->phase_age++;
        step_fight(&context);
    } else {
        state->phase_age++;
        step_between_fights(&context);
        fighter_deluxe_advance_phase(&context, presses);
    }
}

static struct game_status status(const void *memory) {
    const struct deluxe_fighter_state *state = memory;
    struct game_status now = {state->winner != WINNER_NONE,
                              state->winner,
                              {state->scores[0]},
                              .unranked = !state->is_ladder};
    // The ladder has its winner from the boss's fall, although it is over only with the ending.
    if (state->is_ladder && state->bout == BOSS_BOUT) {
        now.winner = state->bout_winner;
    }
    for (int player = 0; !state->is_ladder && player < MAX_PLAYERS; player++) {
        now.scores[player] = state->records[player].rounds;
    }
    return now;
}

const struct game_rules fighter_deluxe_rules = {
    sizeof(struct deluxe_fighter_state), start, step, status, fighter_deluxe_hash_state,
    fighter_deluxe_check_invariants,
};
