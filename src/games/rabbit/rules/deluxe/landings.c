#include "games/rabbit/rules/deluxe/landings.h"

#include "games/rabbit/rules/deluxe/drops.h"
#include "games/rabbit/rules/deluxe/scoring.h"

static void hurt(const struct deluxe_tick *tick, int player, enum drop_kind kind) {
    struct rabbit_deluxe_state *state = tick->state;
    const struct rabbit_deluxe_tuning *tuning = &tick->content->tuning;
    struct rabbit_player *rabbit = &state->rabbits[player];
    rabbit->lives--;
    rabbit->lives_lost++;
    rabbit->feats.lives_lost++;
    rabbit->last_hit_by = kind;
    rabbit->chain = rabbit->volley = rabbit->rows_without_risk = 0;
    rabbit->invulnerable_left = tuning->invulnerable_ticks;
    state->boards[rabbit_board_of(state, player)].tiger.gloat_beats = tuning->gloat_beats;
    rabbit_emit(tick, ON_HURT, player, (struct vec){rabbit->lane, 0}, 0);
}

// Strikes whichever lanes the hazard hits in this tick.
static void strike_burrows(const struct deluxe_tick *tick, int board_index,
                           const struct rabbit_drop *drop) {
    struct rabbit_deluxe_state *state = tick->state;
    int beat = rabbit_round(state, tick->content)->beat;
    int since = state->clock - drop->lands;
    if (since < 0 || since % beat >= STRIKE_TICKS) {
        return;
    }
    int lanes = rabbit_drop_lanes(drop, since / beat);
    bool on_beat = since % beat == 0;
    if (on_beat && lanes == 0) {
        struct vec at = {rabbit_drop_across(drop, beat, state->clock), 0};
        rabbit_emit(tick, ON_LAND, board_index, at, (int)drop->kind);
    }
    for (int lane = 0; on_beat && lane < RABBIT_LANES; lane++) {
        if (lanes & 1 << lane) {
            rabbit_emit(tick, ON_STRIKE, board_index, (struct vec){lane, 0}, (int)drop->kind);
        }
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        const struct rabbit_player *rabbit = &state->rabbits[player];
        if (!rabbit_plays_on(state, player, board_index) || !(lanes & 1 << rabbit->lane) ||
            rabbit->invulnerable_left > 0) {
            continue;
        }
        if (!rabbit_is_shielded(state)) {
            hurt(tick, player, drop->kind);
        } else if (on_beat) {
            rabbit_emit(tick, ON_SHIELD, player, (struct vec){rabbit->lane, 0}, 0);
        }
    }
}

static void send_volley(const struct deluxe_tick *tick, int player) {
    struct rabbit_player *rabbit = &tick->state->rabbits[player];
    int *incoming = &tick->state->boards[1 - player].incoming;
    if (++rabbit->volley == DODGES_PER_VOLLEY) {
        rabbit->volley = 0;
        *incoming = clamp_int(*incoming + tick->content->tuning.sent_hammers, 0, INCOMING_LIMIT);
        rabbit_emit(tick, ON_VOLLEY, player, (struct vec){rabbit->lane, 0}, 0);
    }
}

// Scores a strike that has just missed the player.
static void score_escape(const struct deluxe_tick *tick, int player) {
    const struct rabbit_deluxe_tuning *tuning = &tick->content->tuning;
    struct rabbit_player *rabbit = &tick->state->rabbits[player];
    rabbit_win_points(tick, player, tuning->row_points);
    if (rabbit->dodged_strike != tick->state->clock) {
        rabbit_note_safe_row(tick, player);
        return;
    }
    rabbit->feats.close_dodges++;
    rabbit_emit(tick, ON_CLOSE_DODGE, player, (struct vec){rabbit->lane, 0},
                rabbit_win_points(tick, player, tuning->close_points));
    rabbit_extend_chain(tick, player);
    if (tick->state->duel) {
        send_volley(tick, player);
    }
}

static void catch_treat(const struct deluxe_tick *tick, int player, struct rabbit_drop *drop) {
    static const enum rabbit_deluxe_event events[DROP_KINDS] = {
        [DROP_CARROT] = ON_CARROT,     [DROP_PEACH] = ON_PEACH, [DROP_COIN] = ON_COIN,
        [DROP_ENVELOPE] = ON_ENVELOPE, [DROP_INGOT] = ON_INGOT,
    };
    struct rabbit_player *rabbit = &tick->state->rabbits[player];
    struct vec at = {drop->lane, 0};
    drop->taken |= 1 << player;
    if (drop->kind == DROP_PEACH && rabbit->lives < LIFE_LIMIT) {
        rabbit->lives++;
        rabbit_emit(tick, ON_EXTRA_LIFE, player, at, 0);
        return;
    }
    rabbit->carrots += drop->kind == DROP_CARROT && rabbit->carrots < CARROT_LIMIT;
    if (drop->kind >= DROP_COIN) {
        rabbit->feats.caught[drop->kind - DROP_COIN]++;
    }
    rabbit_emit(tick, events[drop->kind], player, at,
                rabbit_win_points(tick, player, tick->content->tuning.treat_points[drop->kind]));
    if (drop->tied) {
        rabbit_extend_chain(tick, player);
    }
}

// Lets each rabbit in the lane catch the treat, and returns true once nobody is left to catch it.
static bool offer_treat(const struct deluxe_tick *tick, int board_index, struct rabbit_drop *drop) {
    bool gone = true;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (!rabbit_plays_on(tick->state, player, board_index) || drop->taken & 1 << player) {
            continue;
        }
        if (tick->state->rabbits[player].lane == drop->lane &&
            tick->state->clock >= drop->lands - CATCH_TICKS) {
            catch_treat(tick, player, drop);
        } else {
            gone = false;
        }
    }
    return gone;
}

static void seek(const struct deluxe_tick *tick, int board_index, struct rabbit_drop *drop) {
    const struct rabbit_deluxe_state *state = tick->state;
    int beat = rabbit_round(state, tick->content)->beat;
    if (!rabbit_drop_is_seeking(drop, beat, state->clock - 1)) {
        return;
    }
    drop->lane = state->rabbits[drop->target].lane;
    if (!rabbit_drop_is_seeking(drop, beat, state->clock)) {
        rabbit_emit(tick, ON_LOCK, board_index, (struct vec){drop->lane, 0}, 0);
    }
}

void rabbit_land_drops(const struct deluxe_tick *tick, int board_index) {
    struct rabbit_deluxe_state *state = tick->state;
    struct rabbit_board *board = &state->boards[board_index];
    int beat = rabbit_round(state, tick->content)->beat;
    struct strike strike = {0};
    if (state->clock % beat == 0) {
        strike = rabbit_next_strike(board, beat, state->clock);
    }
    for (int i = board->drop_count - 1; i >= 0; i--) {
        struct rabbit_drop *drop = &board->drops[i];
        bool gone = state->clock + 1 >= rabbit_drop_end(drop, beat);
        if (rabbit_is_hazard(drop->kind)) {
            seek(tick, board_index, drop);
            strike_burrows(tick, board_index, drop);
        } else {
            gone |= offer_treat(tick, board_index, drop);
        }
        if (gone) {
            rabbit_remove_drop(board, i);
        }
    }
    for (int player = 0; strike.time == state->clock && player < MAX_PLAYERS; player++) {
        if (rabbit_plays_on(state, player, board_index) &&
            !(strike.lanes & 1 << state->rabbits[player].lane)) {
            score_escape(tick, player);
        }
    }
}
