#include "games/rabbit/rules/deluxe/spawner.h"

#include "games/rabbit/rules/deluxe/drops.h"
#include "games/rabbit/rules/deluxe/fairness.h"

enum {
    BEATS_PER_BAR = 4,
    // A beat can add a full row, a tied carrot and a rival's hammer.
    MOST_DROPS_A_BEAT = RABBIT_LANES + 2,
};

int rabbit_drops_of_row(const struct row_cell row[RABBIT_LANES], bool mirrored,
                        struct rabbit_drop drops[RABBIT_LANES]) {
    int count = 0;
    for (int lane = 0; lane < RABBIT_LANES; lane++) {
        if (row[lane].kind != DROP_NONE) {
            drops[count++] = (struct rabbit_drop){
                .kind = row[lane].kind,
                .lane = mirrored ? RABBIT_LANES - 1 - lane : lane,
                .step = mirrored ? -row[lane].step : row[lane].step,
            };
        }
    }
    return count;
}

// A stage picks its phrases at random. Lessons, bosses and bonus rounds keep to their order, so
// that they can be learnt.
static void begin_phrase(const struct deluxe_tick *tick, struct rabbit_board *board) {
    const struct rabbit_round *round = rabbit_round(tick->state, tick->content);
    const struct rabbit_rounds *script = &tick->content->script;
    const struct rabbit_wave *wave = board->tiger.rage_beats > 0
                                         ? &script->waves[round->rage_wave]
                                         : rabbit_wave(tick->state, tick->content);
    if (wave->phrase_count == 0) {
        return;
    }
    bool in_order = round->kind != ROUND_STAGE || wave->kind == WAVE_LESSON;
    int index = in_order ? board->phrases_played % wave->phrase_count
                         : rng_below(&board->rng, wave->phrase_count);
    if (!in_order && wave->first_phrase + index == board->phrase) {
        index = (index + 1) % wave->phrase_count;
    }
    // Phrases that play in order are all mirrored or all not, since each leads into the next.
    if (!in_order || board->phrases_played == 0) {
        board->mirrored = rng_chance(&board->rng, 0.5);
    }
    board->phrases_played++;
    board->phrase = wave->first_phrase + index;
    board->next_row = 0;
    board->rows_left = script->phrases[board->phrase].row_count;
}

// Returns the player whom a seeker follows. Two friends are followed in turn.
static int choose_target(const struct deluxe_tick *tick, int board_index) {
    int player = tick->state->wave_beat / 2 % MAX_PLAYERS;
    return rabbit_plays_on(tick->state, player, board_index) ? player : 1 - player;
}

static void add_drop(const struct deluxe_tick *tick, int board_index, struct rabbit_drop drop) {
    struct rabbit_deluxe_state *state = tick->state;
    struct rabbit_board *board = &state->boards[board_index];
    const struct rabbit_round *round = rabbit_round(state, tick->content);
    drop.lands = state->clock + round->fall_beats * round->beat - drop.tied * TIED_CARROT_LEAD;
    drop.thrown_from = board->tiger.lane;
    drop.target = choose_target(tick, board_index);
    board->drops[board->drop_count++] = drop;
    state->bonus_treats += round->kind == ROUND_BONUS;
    int end = rabbit_drop_end(&drop, round->beat);
    if (rabbit_wave(state, tick->content)->kind == WAVE_LESSON && end > state->shielded_until) {
        state->shielded_until = end;
    }
    rabbit_emit(tick, ON_DROP, board_index, (struct vec){drop.lane, 1}, (int)drop.kind);
}

// Ties a carrot under one of the row's hammers, by chance, where one push escapes the hammer.
static void tie_carrot(const struct deluxe_tick *tick, int board_index,
                       const struct rabbit_drop *drops, int count) {
    struct rabbit_board *board = &tick->state->boards[board_index];
    const struct rabbit_drop *drop = &drops[rng_below(&board->rng, count)];
    int percent = rabbit_wave(tick->state, tick->content)->carrot_percent;
    if (rng_below(&board->rng, 100) < percent && drop->kind == DROP_HAMMER &&
        rabbit_pushes_out_of(board->planned[1], drop->lane) == 1) {
        add_drop(tick, board_index,
                 (struct rabbit_drop){.kind = DROP_CARROT, .lane = drop->lane, .tied = true});
    }
}

static int take_row(const struct deluxe_tick *tick, struct rabbit_board *board,
                    struct rabbit_drop drops[RABBIT_LANES]) {
    const struct rabbit_phrase *phrase = &tick->content->script.phrases[board->phrase];
    int count = rabbit_drops_of_row(phrase->rows[board->next_row], board->mirrored, drops);
    if (!rabbit_plan_drops(board->planned, drops, count,
                           rabbit_round(tick->state, tick->content)->beat)) {
        return 0;
    }
    board->next_row++;
    board->rows_left--;
    return count;
}

static void throw_row(const struct deluxe_tick *tick, int board_index) {
    struct rabbit_board *board = &tick->state->boards[board_index];
    if (board->rows_left == 0) {
        begin_phrase(tick, board);
    }
    struct rabbit_drop drops[RABBIT_LANES];
    int count = board->rows_left > 0 ? take_row(tick, board, drops) : 0;
    bool may_hurry = rabbit_wave(tick->state, tick->content)->kind == WAVE_PLAIN &&
                     rabbit_round(tick->state, tick->content)->kind != ROUND_BONUS;
    if (count == 0 && board->rows_left > 0 && may_hurry &&
        rng_below(&board->rng, 100) < tick->content->tuning.skipped_rest_percent) {
        count = take_row(tick, board, drops);
    }
    for (int i = 0; i < count; i++) {
        if (drops[i].kind == DROP_PEACH && tick->state->duel) {
            drops[i].kind = DROP_CARROT;
        }
        add_drop(tick, board_index, drops[i]);
    }
    if (count > 0) {
        tie_carrot(tick, board_index, drops, count);
    }
}

// Returns true if something that was thrown on this beat is in the lane.
static bool lane_is_taken(const struct deluxe_tick *tick, const struct rabbit_board *board,
                          int lane) {
    const struct rabbit_round *round = rabbit_round(tick->state, tick->content);
    for (int i = 0; i < board->drop_count; i++) {
        const struct rabbit_drop *drop = &board->drops[i];
        if (rabbit_drop_height(drop, round, tick->state->clock) == 1 &&
            fabs(rabbit_drop_across(drop, round->beat, tick->state->clock) - lane) < 1) {
            return true;
        }
    }
    return board->planned[1] & 1 << lane;
}

// Adds one of the rival's hammers to this beat's row, if a lane can take it fairly.
static void throw_incoming(const struct deluxe_tick *tick, int board_index) {
    struct rabbit_board *board = &tick->state->boards[board_index];
    int beat = rabbit_round(tick->state, tick->content)->beat;
    for (int i = 0; i < RABBIT_LANES; i++) {
        int lane = (tick->state->rabbits[board_index].lane + i) % RABBIT_LANES;
        struct rabbit_drop drop = {.kind = DROP_HAMMER, .lane = lane, .sent = true};
        if (!lane_is_taken(tick, board, lane) &&
            rabbit_plan_drops(board->planned, &drop, 1, beat)) {
            add_drop(tick, board_index, drop);
            board->incoming--;
            return;
        }
    }
}

static void move_tiger(const struct deluxe_tick *tick, int board_index) {
    struct rabbit_deluxe_state *state = tick->state;
    struct rabbit_board *board = &state->boards[board_index];
    struct rabbit_tiger *tiger = &board->tiger;
    const struct rabbit_round *round = rabbit_round(state, tick->content);
    const struct rabbit_wave *wave = rabbit_wave(state, tick->content);
    count_down(&tiger->gloat_beats);
    tiger->rage_beats =
        wave->kind == WAVE_PLAIN && tiger->rage_beats > 0 ? tiger->rage_beats - 1 : 0;
    // A stage opens with a wave of no phrases, and rage there would come before its lesson.
    if (tiger->anger >= ANGER_LIMIT && wave->kind == WAVE_PLAIN && wave->phrase_count > 0 &&
        round->rage_wave >= 0) {
        tiger->anger = 0;
        tiger->rage_beats = tick->content->tuning.rage_beats;
        board->rows_left = 0;
    }
    enum tiger_mood mood = rabbit_tiger_mood(state, tick->content, board_index);
    bool stays = mood == TIGER_TIRED || mood == TIGER_GLOATING || wave->phrase_count == 0;
    if (!stays && state->clock / round->beat % BEATS_PER_BAR == 0) {
        int from = tiger->lane;
        tiger->lane = (from + 1 + rng_below(&board->rng, RABBIT_LANES - 1)) % RABBIT_LANES;
        rabbit_emit(tick, ON_TIGER_HOP, board_index, (struct vec){tiger->lane, 1}, from);
    }
}

void rabbit_spawn_beat(const struct deluxe_tick *tick, int board_index) {
    struct rabbit_board *board = &tick->state->boards[board_index];
    enum wave_kind wave = rabbit_wave(tick->state, tick->content)->kind;
    for (int at = 0; at < PLANNED_BEATS; at++) {
        board->planned[at] = at + 1 < PLANNED_BEATS ? board->planned[at + 1] : 0;
    }
    move_tiger(tick, board_index);
    if (board->drop_count > DROP_LIMIT - MOST_DROPS_A_BEAT) {
        return;
    }
    // A lesson and a tired tiger's treats are never put off, because their wave would end first.
    if (board->tiger.gloat_beats == 0 || wave == WAVE_LESSON || wave == WAVE_TIRED) {
        throw_row(tick, board_index);
    }
    if (board->incoming > 0 && board->tiger.gloat_beats == 0 && wave != WAVE_LESSON &&
        rabbit_wave(tick->state, tick->content)->phrase_count > 0) {
        throw_incoming(tick, board_index);
    }
}
