#include "games/fighter/rules/rules.h"

#include "games/fighter/ai/opponent.h"
#include "games/fighter/rules/hash.h"
#include "games/fighter/rules/hits.h"
#include "games/fighter/rules/input.h"
#include "games/fighter/rules/invariants.h"
#include "games/fighter/rules/movement.h"
#include "games/fighter/rules/next_action.h"
#include "games/fighter/rules/rounds.h"

enum {
    SKIP_TICKS =
        30, // A page cannot be skipped sooner, since people are still hammering the buttons.
    SLOW_TICKS = 60, // A knock-out plays in slow motion for this long.
    SLOWNESS = 3,
};

static void start(void *memory, const void *shared, int players, uint64_t seed) {
    struct fighter_state *state = memory;
    const struct fighter_content *content = shared;
    state->rng = rng_seeded(seed, 'r');
    state->ai.rng = rng_seeded(seed, 'c');
    state->players = players;
    state->winner = WINNER_NONE;
    state->is_ladder = players == 1 && content->tuning.ladder && !content->practice;
    state->bout = state->is_ladder ? content->first_bout : 0;
    int first = rng_below(&state->rng, content->shipped);
    int step = 1 + rng_below(&state->rng, content->shipped > 1 ? content->shipped - 1 : 1);
    int stage = rng_below(&state->rng, STAGE_COUNT);
    state->fighters[0] = content->chosen[0] >= 0 ? content->chosen[0] : first;
    state->fighters[1] = content->chosen[1] >= 0 ? content->chosen[1]
                                                 : (state->fighters[0] + step) % content->shipped;
    state->stage = content->stage >= 0 ? content->stage : stage;
    struct events ignored = {0};
    fighter_begin_bout(&(struct step_context){state, content, &ignored});
}

static void step_fight(const struct step_context *context) {
    struct fighter_state *state = context->state;
    state->time_left -= !context->content->practice;
    fighter_choose_action(context, 0);
    fighter_choose_action(context, 1);
    fighter_move_bodies(context, 1);
    fighter_move_shots(context);
    fighter_resolve_hits(context);
    for (int player = 0; context->content->practice && player < MAX_PLAYERS; player++) {
        struct body *body = &state->bodies[player];
        body->health += body->action == ACTION_IDLE && body->age > 40 && body->health < FULL_HEALTH;
    }
    if (state->time_left == 0 || state->bodies[0].health == 0 || state->bodies[1].health == 0) {
        fighter_end_round(context);
    }
}

// Outside the fight, bodies finish what they were doing and nobody is hurt.
static void step_between_fights(const struct step_context *context) {
    struct fighter_state *state = context->state;
    bool calls = context->content->tuning.round_calls;
    bool slow = calls && state->phase == PHASE_FINISH && state->phase_age <= SLOW_TICKS &&
                state->time_left > 0;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        struct body *body = &state->bodies[player];
        if (!slow || state->phase_age % SLOWNESS == 0) {
            fighter_choose_action(context, player);
        }
        if (calls && state->phase >= PHASE_CHEER && body->action == ACTION_IDLE) {
            body_begin(body, state->round_winner == player + 1 ? ACTION_WIN : ACTION_LOSE);
        }
    }
    fighter_move_bodies(context, slow ? SLOWNESS : 1);
}

static void step(void *memory, const void *content, const struct controls controls[MAX_PLAYERS],
                 struct events *events) {
    struct fighter_state *state = memory;
    struct step_context context = {state, content, events};
    unsigned held[MAX_PLAYERS] = {controls[0].held, controls[1].held};
    if (state->players == 1) {
        int level = fighter_ai_level(state, content);
        held[1] =
            context.content->practice ? 0 : fighter_ai_decide(&state->ai, level, 1, state, content);
    }
    bool skipping = false;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        skipping |= held[player] & ~state->bodies[player].input.held & BUTTON_LIGHT;
        fighter_read_input(&context, player, held[player]);
    }
    if (state->hit_stop > 0) {
        state->hit_stop--;
        return;
    }
    state->phase_age++;
    if (state->phase == PHASE_FIGHT) {
        step_fight(&context);
    } else {
        step_between_fights(&context);
        fighter_advance_phase(&context, skipping && state->phase_age >= SKIP_TICKS);
    }
}

static struct game_status status(const void *memory) {
    const struct fighter_state *state = memory;
    struct game_status now = {
        state->winner != WINNER_NONE, state->winner, {state->score}, .unranked = !state->is_ladder};
    for (int player = 0; !state->is_ladder && player < MAX_PLAYERS; player++) {
        now.scores[player] = state->records[player].rounds;
    }
    return now;
}

const struct game_rules fighter_game_rules = {
    sizeof(struct fighter_state), start, step, status, fighter_hash_state, fighter_check_invariants,
};
