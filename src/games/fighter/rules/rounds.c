#include "games/fighter/rules/rounds.h"

enum {
    ROUND_POINTS = 1000, // This is multiplied by the number of the bout.
    HEALTH_POINTS = 20,
    SECOND_POINTS = 10,
    PERFECT_POINTS = 2000,
    LADDER_POINTS = 10000,
};

int fighter_ladder_opponent(const struct fighter_content *content, int fighter, int bout) {
    if (content->chosen[1] >= 0) {
        return content->chosen[1];
    }
    return bout == BOUT_COUNT - 1 ? fighter : (fighter + 1 + bout) % content->shipped;
}

static void begin_phase(const struct step_context *context, int phase) {
    context->state->phase = phase;
    context->state->phase_age = 0;
    fighter_emit(context, FIGHTER_PHASE_BEGAN, 0, phase);
}

static void begin_round(const struct step_context *context) {
    struct fighter_state *state = context->state;
    const struct fighter_tuning *tuning = &context->content->tuning;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        state->bodies[player] = (struct body){
            .x = tuning->starts[player] * SUBUNITS,
            .y = -tuning->drop * SUBUNITS,
            .facing = player == 0 ? 1 : -1,
            .health = FULL_HEALTH,
            .action = tuning->drop > 0 ? ACTION_JUMP : ACTION_IDLE,
            .input.held = state->bodies[player].input.held,
        };
    }
    state->round++;
    state->time_left = ROUND_TICKS;
    state->round_winner = WINNER_NONE;
    bool introduced = state->is_ladder && state->round == 1;
    begin_phase(context, introduced            ? PHASE_VERSUS
                         : tuning->round_calls ? PHASE_CALL
                                               : PHASE_FIGHT);
}

void fighter_begin_bout(const struct step_context *context) {
    struct fighter_state *state = context->state;
    const struct fighter_content *content = context->content;
    state->round = state->bonus = 0;
    state->records[0] = state->records[1] = (struct bout_record){0};
    state->bout_winner = WINNER_NONE;
    begin_round(context);
    if (state->is_ladder) {
        state->fighters[1] = fighter_ladder_opponent(content, state->fighters[0], state->bout);
        state->stage =
            content->stage >= 0 ? content->stage : content->fighters[state->fighters[1]].stage;
    }
}

static void award_round(struct fighter_state *state, int player) {
    bool perfect = state->bodies[player].health == FULL_HEALTH && state->round_winner > 0;
    state->records[player].rounds++;
    state->records[player].perfects += perfect;
    if (state->is_ladder && player == 0) {
        int points = ROUND_POINTS * (state->bout + 1) + HEALTH_POINTS * state->bodies[0].health +
                     SECOND_POINTS * (state->time_left / TICKS_PER_SECOND) +
                     PERFECT_POINTS * perfect;
        state->bonus += points;
        state->score += points;
    }
}

void fighter_end_round(const struct step_context *context) {
    struct fighter_state *state = context->state;
    const struct fighter_tuning *tuning = &context->content->tuning;
    struct body *bodies = state->bodies;
    bool knock_out = bodies[0].health == 0 || bodies[1].health == 0;
    bool judged = knock_out || tuning->health_decides;
    state->round_winner =
        judged ? winner_by_higher(bodies[0].health, bodies[1].health) : WINNER_DRAW;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        bodies[player].shot.live = false;
        if (!judged) {
            body_begin(&bodies[player], ACTION_KO);
            bodies[player].vx = 0;
        }
        // A drawn round counts for both, so that a bout never has more than three.
        if (state->round_winner == player + 1 || state->round_winner == WINNER_DRAW) {
            award_round(state, player);
        }
    }
    int first = state->records[0].rounds;
    int second = state->records[1].rounds;
    if (first == tuning->rounds_to_win || second == tuning->rounds_to_win) {
        state->bout_winner = winner_by_higher(first, second);
        state->winner =
            state->is_ladder && state->bout_winner == 1 ? WINNER_NONE : state->bout_winner;
    }
    begin_phase(context, PHASE_FINISH);
}

void fighter_advance_phase(const struct step_context *context, bool skipping) {
    struct fighter_state *state = context->state;
    int age = state->phase_age;
    bool first_call = state->round == 1 && !state->is_ladder;
    if (state->phase == PHASE_VERSUS && (age >= VERSUS_TICKS || skipping)) {
        begin_phase(context, PHASE_CALL);
    } else if (state->phase == PHASE_CALL && age >= (first_call ? FIRST_CALL_TICKS : CALL_TICKS)) {
        begin_phase(context, PHASE_FIGHT);
    } else if (state->phase == PHASE_FINISH && age >= FINISH_TICKS) {
        begin_phase(context, PHASE_CHEER);
    } else if (state->phase == PHASE_CHEER && (age >= CHEER_TICKS || skipping)) {
        if (state->bout_winner == WINNER_NONE) {
            begin_round(context);
        } else {
            begin_phase(context, PHASE_RESULT);
        }
    } else if (state->winner != WINNER_NONE) {
        return;
    } else if (state->phase == PHASE_RESULT && (age >= RESULT_TICKS || skipping)) {
        if (state->bout + 1 < BOUT_COUNT) {
            state->bout++;
            fighter_begin_bout(context);
        } else {
            state->score += LADDER_POINTS;
            begin_phase(context, PHASE_ENDING);
        }
    } else if (state->phase == PHASE_ENDING && (age >= CHAMPION_TICKS || skipping)) {
        state->winner = 1;
    }
}
