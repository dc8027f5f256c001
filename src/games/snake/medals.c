#include "games/snake/medals.h"

#include "base/language.h"
#include "games/snake/rules/deluxe/state.h"

static bool loops_many(const struct medal_tick *tick) {
    return medal_has_event(tick, MAZE_LOOP_CLOSED, 4);
}

static bool tops_multiplier(const struct medal_tick *tick) {
    return medal_has_event(tick, MAZE_MULTIPLIED, TOP_MULTIPLIER);
}

static bool catches_many(const struct medal_tick *tick) {
    const struct maze_state *state = tick->state;
    return state->snakes[tick->player].record.beetles >= 30;
}

static bool beats_boss_unhurt(const struct medal_tick *tick) {
    const struct maze_state *state = tick->state;
    const struct maze_content *content = tick->content;
    const struct stage_record *record = &state->snakes[tick->player].record;
    return state->phase == PHASE_CLEARED && content->stages[state->stage].boss_phases > 0 &&
           record->crashes == 0 && !record->came_late;
}

static bool clears_all(const struct medal_tick *tick) {
    const struct maze_state *state = tick->state;
    const struct maze_content *content = tick->content;
    return state->phase == PHASE_ENDING && content->first_stage == 0;
}

const struct medal snake_medals[] = {
    {"lasso", N_("Lasso"), N_("Close one loop round 4 beetles."), MEDAL_BRONZE, loops_many,
     "M -14 -4 C -14 -11.7 -7.7 -18 0 -18 C 7.7 -18 14 -11.7 14 -4 C 14 3.7 7.7 10 0 10 C -7.7 10 "
     "-14 3.7 -14 -4 Z M -9 -4 C -9 -9 -5 -13 0 -13 C 5 -13 9 -9 9 -4 C 9 1 5 5 0 5 C -5 5 -9 1 -9 "
     "-4 Z M -4 -4 C -4 -6.2 -2.2 -8 0 -8 C 2.2 -8 4 -6.2 4 -4 C 4 -1.8 2.2 0 0 0 C -2.2 0 -4 -1.8 "
     "-4 -4 Z M -3 11 L 3 11 Q 5 16 13 15 L 12 19 Q 0 20 -3 11 Z"},
    {"glutton", N_("Glutton"), N_("Chain berries to a multiplier of 9."), MEDAL_BRONZE,
     tops_multiplier,
     "M -15 8 C -15 4.1 -11.9 1 -8 1 C -4.1 1 -1 4.1 -1 8 C -1 11.9 -4.1 15 -8 15 C -11.9 15 -15 "
     "11.9 -15 8 Z M 1 8 C 1 4.1 4.1 1 8 1 C 11.9 1 15 4.1 15 8 C 15 11.9 11.9 15 8 15 C 4.1 15 1 "
     "11.9 1 8 Z M -9 0 Q -7 -12 3 -18 Q 9 -10 10 0 L 7 0 Q 6 -8 2 -13 Q -5 -8 -6 0 Z"},
    {"pest_control", N_("Pest control"), N_("Catch 30 beetles in one stage."), MEDAL_SILVER,
     catches_many,
     "M -5 -13 C -5 -15.8 -2.8 -18 0 -18 C 2.8 -18 5 -15.8 5 -13 C 5 -10.2 2.8 -8 0 -8 C -2.8 -8 "
     "-5 -10.2 -5 -13 Z M -1 -7 Q -13 -7 -12 5 Q -11 16 -1 18 Z M 1 -7 Q 13 -7 12 5 Q 11 16 1 18 Z "
     "M -13 -1 L -19 -6 L -17 -9 L -11 -4 Z M 13 -1 L 19 -6 L 17 -9 L 11 -4 Z M -13 7 L -19 10 L "
     "-17 13 L -12 10 Z M 13 7 L 19 10 L 17 13 L 12 10 Z"},
    {"mongoose_tamer", N_("Mongoose tamer"), N_("Beat the mongoose without a crash."), MEDAL_SILVER,
     beats_boss_unhurt,
     "M 0 0 Q 7 0 11 9 Q 13 17 5 16 Q 0 14 -5 16 Q -13 17 -11 9 Q -7 0 0 0 Z M -18 -2 C -18 -4.2 "
     "-16.2 -6 -14 -6 C -11.8 -6 -10 -4.2 -10 -2 C -10 0.2 -11.8 2 -14 2 C -16.2 2 -18 0.2 -18 -2 "
     "Z M -10 -11 C -10 -13.5 -8 -15.5 -5.5 -15.5 C -3 -15.5 -1 -13.5 -1 -11 C -1 -8.5 -3 -6.5 "
     "-5.5 -6.5 C -8 -6.5 -10 -8.5 -10 -11 Z M 1 -11 C 1 -13.5 3 -15.5 5.5 -15.5 C 8 -15.5 10 "
     "-13.5 10 -11 C 10 -8.5 8 -6.5 5.5 -6.5 C 3 -6.5 1 -8.5 1 -11 Z M 10 -2 C 10 -4.2 11.8 -6 14 "
     "-6 C 16.2 -6 18 -4.2 18 -2 C 18 0.2 16.2 2 14 2 C 11.8 2 10 0.2 10 -2 Z"},
    {"garden_king", N_("King of the garden"), N_("Reach the ending without a continue."),
     MEDAL_GOLD, clears_all, MEDAL_CROWN},
    {0},
};
