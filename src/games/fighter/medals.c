#include "games/fighter/medals.h"

#include "base/language.h"
#include "games/fighter/rules/deluxe/state.h"

static bool finishes_with_super(const struct medal_tick *tick) {
    const struct deluxe_fighter_state *state = tick->state;
    return state->tally.counts[TALLY_SUPER_FINISHES] > 0;
}

static bool wins_perfect(const struct medal_tick *tick) {
    const struct deluxe_fighter_state *state = tick->state;
    return state->records[tick->player].perfects > 0;
}

static bool lands_combo(const struct medal_tick *tick) {
    const struct deluxe_fighter_state *state = tick->state;
    return state->records[tick->player].best_combo >= 8;
}

static bool smashes_melons(const struct medal_tick *tick) {
    const struct deluxe_fighter_state *state = tick->state;
    return state->bonus.chain >= 10;
}

static bool clears_all(const struct medal_tick *tick) {
    const struct deluxe_fighter_state *state = tick->state;
    const struct deluxe_content *content = tick->content;
    return state->phase == DELUXE_ENDING && content->first_bout == 0 && !content->starts_with_bonus;
}

const struct medal fighter_medals[] = {
    {"showstopper", N_("Showstopper"), N_("End a round with a super."), MEDAL_BRONZE,
     finishes_with_super,
     "M 0 -19 L 5 -6 L 18 -6 L 8 2 L 11 15 L 0 8 L -11 15 L -8 2 L -18 -6 L -5 -6 Z"},
    {"flurry", N_("Flurry"), N_("Land a combo of 8 hits."), MEDAL_BRONZE, lands_combo,
     "M -18 -12 L -12 -12 L -4 0 L -12 12 L -18 12 L -10 0 Z M -7 -12 L -1 -12 L 7 0 L -1 12 L -7 "
     "12 L 1 0 Z M 4 -12 L 10 -12 L 18 0 L 10 12 L 4 12 L 12 0 Z"},
    {"untouched", N_("Untouched"), N_("Win a round without a scratch."), MEDAL_SILVER, wins_perfect,
     "M 0 -18 Q 8 -13 15 -13 Q 17 10 0 19 Q -17 10 -15 -13 Q -8 -13 0 -18 Z M -9 0 L -6 -3 L -2 2 "
     "L 7 -8 L 10 -5 L -2 9 Z"},
    {"melon_masher", N_("Melon masher"), N_("Smash 10 melons in a row in the bonus round."),
     MEDAL_SILVER, smashes_melons,
     "M -19 -7 L 19 -7 Q 17 14 0 14 Q -17 14 -19 -7 Z M -10 -1 C -10 -2.1 -9.1 -3 -8 -3 C -6.9 -3 "
     "-6 -2.1 -6 -1 C -6 0.1 -6.9 1 -8 1 C -9.1 1 -10 0.1 -10 -1 Z M -2 4 C -2 2.9 -1.1 2 0 2 C "
     "1.1 2 2 2.9 2 4 C 2 5.1 1.1 6 0 6 C -1.1 6 -2 5.1 -2 4 Z M 6 -1 C 6 -2.1 6.9 -3 8 -3 C 9.1 "
     "-3 10 -2.1 10 -1 C 10 0.1 9.1 1 8 1 C 6.9 1 6 0.1 6 -1 Z"},
    {"champion", N_("The belt"), N_("Reach the ending without a continue."), MEDAL_GOLD, clears_all,
     MEDAL_CROWN},
    {0},
};
