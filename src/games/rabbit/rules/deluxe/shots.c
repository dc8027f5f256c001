#include "games/rabbit/rules/deluxe/shots.h"

#include "games/rabbit/rules/deluxe/drops.h"
#include "games/rabbit/rules/deluxe/scoring.h"

// A shot smashes what is up to this far below it, so that the two cannot cross between ticks.
static const double shot_length = 0.15;

static void smash_hammers(const struct deluxe_tick *tick, struct rabbit_board *board,
                          const struct rabbit_shot *shot) {
    const struct rabbit_round *round = rabbit_round(tick->state, tick->content);
    int clock = tick->state->clock;
    for (int i = board->drop_count - 1; i >= 0; i--) {
        const struct rabbit_drop *drop = &board->drops[i];
        struct vec at = {rabbit_drop_across(drop, round->beat, clock),
                         rabbit_drop_height(drop, round, clock)};
        double below = rabbit_shot_height(shot) - at.y;
        if (rabbit_drop_traits[drop->kind].smashable && at.y >= 0 && below >= 0 &&
            below < shot_length && fabs(at.x - shot->lane) <= 0.5) {
            rabbit_remove_drop(board, i);
            tick->state->rabbits[shot->player].rows_without_risk = 0;
            rabbit_emit(tick, ON_SMASH, shot->player, at,
                        rabbit_win_points(tick, shot->player, tick->content->tuning.smash_points));
        }
    }
}

static void hit_tiger(const struct deluxe_tick *tick, int board_index, int player) {
    struct rabbit_deluxe_state *state = tick->state;
    const struct rabbit_deluxe_tuning *tuning = &tick->content->tuning;
    struct rabbit_tiger *tiger = &state->boards[board_index].tiger;
    struct vec at = {tiger->lane, 1};
    if (rabbit_tiger_guards(state, tick->content)) {
        rabbit_emit(tick, ON_GUARD, player, at, 0);
        return;
    }
    enum tiger_mood mood = rabbit_tiger_mood(state, tick->content, board_index);
    int damage = mood == TIGER_TIRED ? tuning->tired_damage : 1;
    if (rabbit_round(state, tick->content)->kind == ROUND_BOSS) {
        state->boss_health = state->boss_health > damage ? state->boss_health - damage : 0;
    } else if (mood != TIGER_RAGING && tiger->anger < ANGER_LIMIT) {
        tiger->anger++;
    }
    state->rabbits[player].feats.tiger_hits++;
    rabbit_emit(tick, ON_TIGER_HIT, player, at,
                rabbit_win_points(tick, player, damage * tuning->tiger_points));
}

void rabbit_move_shots(const struct deluxe_tick *tick, int board_index) {
    struct rabbit_board *board = &tick->state->boards[board_index];
    for (int i = 0; i < SHOT_LIMIT; i++) {
        struct rabbit_shot *shot = &board->shots[i];
        if (shot->ticks_left == 0) {
            continue;
        }
        shot->ticks_left--;
        smash_hammers(tick, board, shot);
        if (shot->ticks_left == 0 && shot->lane == board->tiger.lane) {
            hit_tiger(tick, board_index, shot->player);
        }
    }
}
