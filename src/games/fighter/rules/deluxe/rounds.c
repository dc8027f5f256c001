#include "games/fighter/rules/deluxe/rounds.h"

#include "games/fighter/rules/deluxe/rewards.h"

enum {
    START_X = 240,
    SKIP_TICKS = 40, // A page cannot be skipped sooner, since people are still hammering buttons.
    LADDER_POINTS = 50000,
};

static void begin_phase(const struct deluxe_context *context, int phase) {
    context->state->phase = phase;
    context->state->phase_age = 0;
    deluxe_emit(context, DELUXE_PHASE_BEGAN, 0, phase);
}

void fighter_deluxe_place_bodies(const struct deluxe_context *context) {
    struct deluxe_fighter_state *state = context->state;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        int facing = player == 0 ? 1 : -1;
        state->bodies[player] = (struct deluxe_body){
            .x = state->bonus.playing ? 0 : -facing * START_X * SUBUNITS,
            .facing = facing,
            .health = deluxe_move_list(state, context->content, player)->body.health,
            .meter = state->bodies[player].meter,
            .move = NO_MOVE,
            .rested = TICKS_PER_SECOND,
            .input.held = state->bodies[player].input.held,
        };
    }
    state->hit_stop = state->freeze = 0;
}

static void begin_round(const struct deluxe_context *context, int phase) {
    struct deluxe_fighter_state *state = context->state;
    fighter_deluxe_place_bodies(context);
    state->round++;
    state->time_left = state->bonus.playing ? BONUS_TICKS : DELUXE_ROUND_TICKS;
    state->round_winner = WINNER_NONE;
    state->super_finish = state->first_hit_made = false;
    begin_phase(context, phase);
}

static void clear_bout(struct deluxe_fighter_state *state) {
    state->round = state->bodies[1].meter = 0;
    state->records[0] = state->records[1] = (struct deluxe_record){0};
    state->tally = (struct deluxe_tally){0};
    state->bonus = (struct bonus_round){0};
    state->bout_winner = WINNER_NONE;
}

void fighter_deluxe_begin_bout(const struct deluxe_context *context) {
    struct deluxe_fighter_state *state = context->state;
    const struct deluxe_content *content = context->content;
    clear_bout(state);
    if (state->is_ladder) {
        state->fighters[1] = state->ladder[state->bout];
        state->stage =
            content->stage >= 0 ? content->stage : content->fighters[state->fighters[1]]->stage;
    }
    begin_round(context, state->is_ladder    ? DELUXE_VERSUS
                         : content->practice ? DELUXE_FIGHT
                                             : DELUXE_CALL);
}

void fighter_deluxe_begin_bonus(const struct deluxe_context *context) {
    struct deluxe_fighter_state *state = context->state;
    clear_bout(state);
    state->bonus.playing = true;
    state->stage = DELUXE_MARKET;
    begin_round(context, DELUXE_CALL);
}

// Returns the player's health in thousandths, rounded up.
static int health_share(const struct deluxe_context *context, int player) {
    int full = deluxe_move_list(context->state, context->content, player)->body.health;
    return (context->state->bodies[player].health * 1000 + full - 1) / full;
}

static void award_round(const struct deluxe_context *context, int player) {
    struct deluxe_fighter_state *state = context->state;
    bool perfect = deluxe_won_perfectly(state, context->content, player);
    state->records[player].rounds++;
    state->records[player].perfects += perfect;
    if (state->is_ladder && player == 0) {
        fighter_deluxe_add_to_tally(state, TALLY_ROUNDS, 1);
        fighter_deluxe_add_to_tally(state, TALLY_HEALTH, health_share(context, 0) / 10);
        fighter_deluxe_add_to_tally(state, TALLY_SECONDS, state->time_left / TICKS_PER_SECOND);
        fighter_deluxe_add_to_tally(state, TALLY_PERFECTS, perfect);
        fighter_deluxe_add_to_tally(state, TALLY_SUPER_FINISHES, state->super_finish);
    }
}

static void pay_tally(struct deluxe_fighter_state *state) {
    for (int item = 0; item < TALLY_ITEM_COUNT; item++) {
        state->scores[0] += state->tally.points[item];
    }
    state->scores[0] += state->bout == BOSS_BOUT ? LADDER_POINTS : 0;
}

void fighter_deluxe_end_round(const struct deluxe_context *context) {
    struct deluxe_fighter_state *state = context->state;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        for (int slot = 0; slot < SHOT_SLOTS; slot++) {
            state->bodies[player].shots[slot] = (struct deluxe_shot){0};
        }
    }
    if (state->bonus.playing) {
        state->round_winner = 1;
        pay_tally(state);
        begin_phase(context, DELUXE_CHEER);
        return;
    }
    state->round_winner = winner_by_higher(health_share(context, 0), health_share(context, 1));
    state->rounds_lost += state->round_winner != 1;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        // A drawn round counts for both, so that a bout cannot go on for ever.
        if (state->round_winner == player + 1 || state->round_winner == WINNER_DRAW) {
            award_round(context, player);
        }
    }
    int first = state->records[0].rounds;
    int second = state->records[1].rounds;
    if (max_int(first, second) == context->content->rounds_to_win) {
        state->bout_winner = winner_by_higher(first, second);
        if (state->is_ladder && state->bout_winner == 1) {
            pay_tally(state);
        } else {
            state->winner = state->bout_winner;
        }
    }
    begin_phase(context, DELUXE_FINISH);
}

static void end_cheer(const struct deluxe_context *context) {
    struct deluxe_fighter_state *state = context->state;
    if (state->bonus.playing) {
        begin_phase(context, DELUXE_TALLY);
    } else if (state->bout_winner != WINNER_NONE) {
        begin_phase(context, DELUXE_RESULT);
    } else if (deluxe_is_boss_bout(state, context->content) && state->records[0].rounds > 0 &&
               !state->enraged) {
        state->enraged = true;
        state->bodies[1].meter = METER_FULL;
        begin_round(context, DELUXE_RAGE);
    } else {
        begin_round(context, DELUXE_CALL);
    }
}

static void end_tally(const struct deluxe_context *context) {
    struct deluxe_fighter_state *state = context->state;
    if (state->bout == BOSS_BOUT) {

        state->winner = 1;
        begin_phase(context, DELUXE_ENDING);
    } else if (state->bout + 1 == DOUBLE_BOUT && !state->bonus.playing) {
        fighter_deluxe_begin_bonus(context);
    } else {
        state->bout++;
        fighter_deluxe_begin_bout(context);
    }
}

void fighter_deluxe_advance_phase(const struct deluxe_context *context, bool presses) {
    // A phase can be skipped from the second age, if it has one.
    static const int lengths[][2] = {
        [DELUXE_VERSUS] = {DELUXE_VERSUS_TICKS, SKIP_TICKS},
        [DELUXE_ENTRANCE] = {BOSS_ENTRANCE_TICKS},
        [DELUXE_RAGE] = {DELUXE_RAGE_TICKS},
        [DELUXE_CALL] = {DELUXE_CALL_TICKS},
        [DELUXE_FINISH] = {DELUXE_FINISH_TICKS},
        [DELUXE_CHEER] = {DELUXE_CHEER_TICKS, SKIP_TICKS},
        [DELUXE_RESULT] = {DELUXE_RESULT_TICKS, SKIP_TICKS},
        [DELUXE_TALLY] = {TALLY_TICKS, TALLY_SKIP_TICKS},
        [DELUXE_ENDING] = {0},
    };
    struct deluxe_fighter_state *state = context->state;
    int phase = state->phase;
    const int *length = lengths[phase];
    if (state->phase_age < (presses && length[1] ? length[1] : length[0]) ||
        (phase >= DELUXE_RESULT && state->winner != WINNER_NONE)) {
        return;
    }
    if (phase == DELUXE_VERSUS && deluxe_is_boss_bout(state, context->content)) {
        begin_phase(context, DELUXE_ENTRANCE);
    } else if (phase < DELUXE_CALL) {
        begin_phase(context, DELUXE_CALL);
    } else if (phase == DELUXE_CALL || phase == DELUXE_FINISH) {
        begin_phase(context, phase + 1);
    } else if (phase == DELUXE_CHEER) {
        end_cheer(context);
    } else if (phase == DELUXE_RESULT) {
        begin_phase(context, DELUXE_TALLY);
    } else {
        end_tally(context);
    }
}
