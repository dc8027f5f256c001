#include "games/rabbit/medals.h"

#include "base/language.h"
#include "games/rabbit/rules/deluxe/scoring.h"

static bool tops_multiplier(const struct medal_tick *tick) {
    const struct rabbit_deluxe_state *state = tick->state;
    return rabbit_chain_multiplier(&state->rabbits[tick->player]) == TOP_MULTIPLIER;
}

static bool pelts_tiger(const struct medal_tick *tick) {
    const struct rabbit_deluxe_state *state = tick->state;
    const struct rabbit_deluxe_content *content = tick->content;
    return rabbit_round(state, content)->kind == ROUND_STAGE &&
           state->rabbits[tick->player].feats.tiger_hits >= 12;
}

static bool catches_all(const struct medal_tick *tick) {
    const struct rabbit_deluxe_state *state = tick->state;
    const struct rabbit_deluxe_content *content = tick->content;
    return state->step == STEP_TALLY &&
           rabbit_tally_entry(state, content, tick->player, TALLY_ALL_CAUGHT).points > 0;
}

static bool beats_boss_unhurt(const struct medal_tick *tick) {
    const struct rabbit_deluxe_state *state = tick->state;
    const struct rabbit_feats *feats = &state->rabbits[tick->player].feats;
    return state->step == STEP_DEFEAT && feats->lives_lost == 0 && !feats->came_late;
}

static bool clears_all(const struct medal_tick *tick) {
    const struct rabbit_deluxe_state *state = tick->state;
    const struct rabbit_deluxe_content *content = tick->content;
    return state->cleared && content->first_stage == 1;
}

const struct medal rabbit_medals[] = {
    {"daredevil", N_("Daredevil"), N_("Dodge late to a multiplier of 8."), MEDAL_BRONZE,
     tops_multiplier,
     "M -4 -2 Q -15 -19 -8 -19 Q -2 -18 -1 -3 L 1 -3 Q 2 -18 8 -19 Q 15 -19 4 -2 Q 13 2 12 10 Q 10 "
     "18 0 18 Q -10 18 -12 10 Q -13 2 -4 -2 Z M -7 7 C -7 5.9 -6.1 5 -5 5 C -3.9 5 -3 5.9 -3 7 C "
     "-3 8.1 -3.9 9 -5 9 C -6.1 9 -7 8.1 -7 7 Z M 3 7 C 3 5.9 3.9 5 5 5 C 6.1 5 7 5.9 7 7 C 7 8.1 "
     "6.1 9 5 9 C 3.9 9 3 8.1 3 7 Z"},
    {"sharp_carrot", N_("Sharp carrot"), N_("Hit the tiger 12 times in one stage."), MEDAL_BRONZE,
     pelts_tiger,
     "M -15 16 Q -9 -3 -1 -8 Q 8 -8 8 1 Q 3 10 -15 16 Z M 5 -9 L 4 -19 L 9 -17 L 9 -11 L 15 -16 L "
     "17 -12 L 12 -8 L 19 -7 L 18 -2 L 9 -4 Z"},
    {"good_fortune", N_("Good fortune"), N_("Catch every treat of a bonus round."), MEDAL_SILVER,
     catches_all,
     "M -17 0 C -17 -9.4 -9.4 -17 0 -17 C 9.4 -17 17 -9.4 17 0 C 17 9.4 9.4 17 0 17 C -9.4 17 -17 "
     "9.4 -17 0 Z M -6 -6 L 6 -6 L 6 6 L -6 6 Z"},
    {"tiger_tamer", N_("Tiger tamer"), N_("Clear a boss's stage without being hit."), MEDAL_SILVER,
     beats_boss_unhurt,
     "M -6 -17 Q -17 -4 -15 12 Q -9 -2 -6 -17 Z M 5 -19 Q -8 -2 -5 19 Q 3 1 5 -19 Z M 15 -13 Q 4 0 "
     "6 17 Q 14 3 15 -13 Z"},
    {"moon_rabbit", N_("Moon rabbit"), N_("Reach the ending without a continue."), MEDAL_GOLD,
     clears_all, MEDAL_CROWN},
    {0},
};
