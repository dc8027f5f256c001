#include "games/rabbit/rules/deluxe/rounds.h"

#include "games/rabbit/rules/deluxe/drops.h"
#include "games/rabbit/rules/deluxe/scoring.h"

static void begin_step(struct rabbit_deluxe_state *state, enum round_step step) {
    state->step = step;
    state->clock = state->shielded_until = 0;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        struct rabbit_board *board = &state->boards[i];
        *board = (struct rabbit_board){
            .rng = board->rng, .tiger.lane = board->tiger.lane, .incoming = board->incoming};
        state->rabbits[i].dodged_strike = 0;
    }
}

static void begin_wave(struct rabbit_deluxe_state *state, int wave) {
    state->wave = wave;
    state->wave_beat = 0;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        state->boards[i].rows_left = state->boards[i].phrases_played = 0;
    }
}

static void begin_boss_phase(struct rabbit_deluxe_state *state, const struct rabbit_round *round,
                             int phase) {
    state->boss_phase = phase;
    state->boss_health = round->phases[phase].health;
    begin_wave(state, round->phases[phase].first_wave);
}

void rabbit_begin_round(struct rabbit_deluxe_state *state,
                        const struct rabbit_deluxe_content *content, int index) {
    const struct rabbit_round *round = &content->script.rounds[index];
    state->round = index;
    state->is_last_round = index + 1 == content->script.round_count;
    state->bonus_treats = state->boss_phase = state->boss_health = state->boss_seconds_left = 0;
    begin_step(state, round->kind == ROUND_BOSS ? STEP_ENTRANCE : STEP_PLAY);
    begin_wave(state, round->first_wave);
    if (round->kind == ROUND_BOSS) {
        begin_boss_phase(state, round, 0);
    }
    for (int i = 0; i < MAX_PLAYERS; i++) {
        state->boards[i].tiger.lane = 1;
    }
}

// Returns the wave after the last one of the stage, or of the boss's phase.
static int end_of_waves(const struct rabbit_deluxe_state *state, const struct rabbit_round *round) {
    return state->boss_phase + 1 < round->phase_count
               ? round->phases[state->boss_phase + 1].first_wave
               : round->first_wave + round->wave_count;
}

bool rabbit_count_beat(const struct deluxe_tick *tick) {
    struct rabbit_deluxe_state *state = tick->state;
    const struct rabbit_round *round = rabbit_round(state, tick->content);
    if (state->wave_beat >= rabbit_wave(state, tick->content)->beats) {
        int next = state->wave + 1;
        if (next == end_of_waves(state, round)) {
            if (round->kind != ROUND_BOSS) {
                state->wave_beat++;
                return false;
            }
            next = round->phases[state->boss_phase].first_wave;
            next += tick->content->script.waves[next].kind == WAVE_LESSON;
        }
        begin_wave(state, next);
    }
    state->wave_beat++;
    return true;
}

// A duel skips the bosses and the bonus rounds.
static void begin_next_round(const struct deluxe_tick *tick) {
    struct rabbit_deluxe_state *state = tick->state;
    const struct rabbit_rounds *script = &tick->content->script;
    int next = state->round + 1;
    while (state->duel && next < script->round_count && script->rounds[next].kind != ROUND_STAGE) {
        next++;
    }
    if (next < script->round_count) {
        rabbit_begin_round(state, tick->content, next);
    } else {
        state->over = true;
        state->cleared = !state->duel;
    }
}

static void begin_tally(const struct deluxe_tick *tick) {
    struct rabbit_deluxe_state *state = tick->state;
    begin_step(state, STEP_TALLY);
    for (int player = 0; player < state->players; player++) {
        for (enum tally_item item = 0; item < TALLY_ITEMS; item++) {
            state->rabbits[player].score +=
                rabbit_tally_entry(state, tick->content, player, item).points;
        }
    }
}

static void end_boss_phase(const struct deluxe_tick *tick) {
    struct rabbit_deluxe_state *state = tick->state;
    const struct rabbit_round *round = rabbit_round(state, tick->content);
    struct rabbit_board *board = &state->boards[0];
    while (board->drop_count > 0) {
        const struct rabbit_drop *drop = &board->drops[0];
        struct vec at = {rabbit_drop_across(drop, round->beat, state->clock),
                         clamp(rabbit_drop_height(drop, round, state->clock), 0, 1)};
        rabbit_emit(tick, ON_SMASH, 0, at, 0);
        rabbit_remove_drop(board, 0);
    }
    struct vec at = {board->tiger.lane, 1};
    if (state->boss_phase + 1 < round->phase_count) {
        begin_boss_phase(state, round, state->boss_phase + 1);
        rabbit_emit(tick, ON_BOSS_PHASE, 0, at, 0);
        return;
    }
    int ticks_left = tick->content->tuning.boss_par_ticks - state->clock;
    state->boss_seconds_left = ticks_left > 0 ? ticks_left / TICKS_PER_SECOND : 0;
    begin_step(state, STEP_DEFEAT);
    rabbit_emit(tick, ON_BOSS_DEFEAT, 0, at, 0);
}

static void advance_play(const struct deluxe_tick *tick) {
    struct rabbit_deluxe_state *state = tick->state;
    const struct rabbit_rounds *script = &tick->content->script;
    const struct rabbit_round *round = rabbit_round(state, tick->content);
    if (round->kind == ROUND_BOSS) {
        if (state->boss_health == 0) {
            end_boss_phase(tick);
        }
        return;
    }
    bool finished = state->wave_beat > rabbit_wave(state, tick->content)->beats &&
                    state->clock % round->beat == round->beat - 1 &&
                    state->boards[0].drop_count + state->boards[1].drop_count == 0;
    bool boss_follows = state->round + 1 < script->round_count &&
                        script->rounds[state->round + 1].kind == ROUND_BOSS;
    if (finished && (state->duel || boss_follows)) {
        begin_next_round(tick);
    } else if (finished) {
        begin_tally(tick);
    }
}

void rabbit_advance_round(const struct deluxe_tick *tick, bool skips) {
    struct rabbit_deluxe_state *state = tick->state;
    switch (state->step) {
    case STEP_ENTRANCE:
        if (state->clock > BOSS_ENTRANCE_TICKS) {
            begin_step(state, STEP_PLAY);
        }
        break;
    case STEP_PLAY:
        advance_play(tick);
        break;
    case STEP_DEFEAT:
        if (state->clock >= BOSS_DEFEAT_TICKS) {
            begin_tally(tick);
        }
        break;
    case STEP_TALLY:
        if (state->clock >= TALLY_TICKS || (skips && state->clock >= TALLY_SKIP_TICKS)) {
            for (int player = 0; player < MAX_PLAYERS; player++) {
                state->rabbits[player].feats = (struct rabbit_feats){0};
            }
            begin_next_round(tick);
        }
        break;
    }
}
