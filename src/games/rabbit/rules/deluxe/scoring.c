#include "games/rabbit/rules/deluxe/scoring.h"

int rabbit_win_points(const struct deluxe_tick *tick, int player, int points) {
    struct rabbit_deluxe_state *state = tick->state;
    struct rabbit_player *rabbit = &state->rabbits[player];
    if (rabbit_round(state, tick->content)->kind == ROUND_BOSS &&
        state->clock > tick->content->tuning.boss_par_ticks) {
        return 0;
    }
    bool raging =
        rabbit_tiger_mood(state, tick->content, rabbit_board_of(state, player)) == TIGER_RAGING;
    int won = points * rabbit_chain_multiplier(rabbit) * (raging ? 2 : 1);
    rabbit->score += won;
    return won;
}

void rabbit_extend_chain(const struct deluxe_tick *tick, int player) {
    struct rabbit_player *rabbit = &tick->state->rabbits[player];
    int before = rabbit_chain_multiplier(rabbit);
    rabbit->chain++;
    rabbit->rows_without_risk = 0;
    if (rabbit->chain > rabbit->feats.best_chain) {
        rabbit->feats.best_chain = rabbit->chain;
    }
    if (rabbit->chain > rabbit->best_chain) {
        rabbit->best_chain = rabbit->chain;
    }
    if (rabbit_chain_multiplier(rabbit) > before) {
        rabbit_emit(tick, ON_MULTIPLIER, player, (struct vec){rabbit->lane, 0}, before + 1);
    }
}

void rabbit_note_safe_row(const struct deluxe_tick *tick, int player) {
    struct rabbit_player *rabbit = &tick->state->rabbits[player];
    if (rabbit->chain == 0 || ++rabbit->rows_without_risk < tick->content->tuning.lapse_rows) {
        return;
    }
    int before = rabbit_chain_multiplier(rabbit);
    rabbit->chain = before > 1 ? (before - 2) * CHAIN_PER_MULTIPLIER : 0;
    rabbit->rows_without_risk = rabbit->volley = 0;
    if (before > 1) {
        rabbit_emit(tick, ON_LAPSE, player, (struct vec){rabbit->lane, 0}, 0);
    }
}

static struct tally_entry counted(bool shown, int count, int points_each) {
    return shown ? (struct tally_entry){true, count, count * points_each} : (struct tally_entry){0};
}

struct tally_entry rabbit_tally_entry(const struct rabbit_deluxe_state *state,
                                      const struct rabbit_deluxe_content *content, int player,
                                      enum tally_item item) {
    const struct rabbit_deluxe_tuning *tuning = &content->tuning;
    const struct rabbit_round *round = rabbit_round(state, content);
    const struct rabbit_feats *feats = &state->rabbits[player].feats;
    bool bonus = round->kind == ROUND_BONUS;
    bool earns = state->rabbits[player].lives > 0 && !feats->came_late;
    int caught = feats->caught[0] + feats->caught[1] + feats->caught[2];
    switch (item) {
    case TALLY_CLOSE_DODGES:
        return counted(!bonus, feats->close_dodges, tuning->tally_close_points);
    case TALLY_TIGER_HITS:
        return counted(!bonus, feats->tiger_hits, tuning->tally_tiger_points);
    case TALLY_BEST_CHAIN:
        return counted(!bonus, feats->best_chain, tuning->tally_chain_points);
    case TALLY_SECONDS_LEFT:
        return counted(round->kind == ROUND_BOSS, earns * state->boss_seconds_left,
                       tuning->tally_second_points);
    case TALLY_UNHURT:
        earns &= !bonus && feats->lives_lost == 0;
        return (struct tally_entry){!bonus, 0, earns * tuning->unhurt_points * round->stage};
    case TALLY_ALL_CAUGHT:
        earns &= bonus && caught == state->bonus_treats;
        return (struct tally_entry){bonus, 0, earns * tuning->all_caught_points};
    default:
        return counted(bonus && feats->caught[item - TALLY_COINS] > 0,
                       feats->caught[item - TALLY_COINS],
                       tuning->treat_points[DROP_COIN + item - TALLY_COINS]);
    }
}
