#include "games/dodger/medals.h"

#include "base/language.h"
#include "games/dodger/rules/deluxe/state.h"

static bool bursts_herd(const struct medal_tick *tick) {
    const struct deluxe_state *state = tick->state;
    for (int i = 0; i < state->blast_count; i++) {
        const struct blast *blast = &state->blasts[i];
        if (blast->player == tick->player && blast->kind <= BLAST_GOLD && blast->herd >= 25) {
            return true;
        }
    }
    return false;
}

static bool blows_up_gates(const struct medal_tick *tick) {
    const struct deluxe_state *state = tick->state;
    return state->sparks[tick->player].record.gates >= 15;
}

static bool gathers_shards(const struct medal_tick *tick) {
    const struct deluxe_state *state = tick->state;
    return state->sparks[tick->player].multiplier >= 500;
}

static bool beats_boss_unhurt(const struct medal_tick *tick) {
    const struct deluxe_state *state = tick->state;
    const struct deluxe_content *content = tick->content;
    const struct wave_record *record = &state->sparks[tick->player].record;
    return state->stage == STAGE_CLEAR && state->stage_age == 0 &&
           deluxe_wave_of(state, content)->boss_health > 0 && record->hits == 0 &&
           !record->came_late;
}

static bool clears_all(const struct medal_tick *tick) {
    const struct deluxe_state *state = tick->state;
    const struct deluxe_content *content = tick->content;
    return state->cleared && content->first_wave == 1;
}

const struct medal dodger_medals[] = {
    {"shepherd", N_("Shepherd"), N_("Burst 25 enemies with one gate."), MEDAL_BRONZE, bursts_herd,
     "M 0 -19 L 3 -8 L 13 -13 L 8 -3 L 19 0 L 8 3 L 13 13 L 3 8 L 0 19 L -3 8 L -13 13 L -8 3 L "
     "-19 0 L -8 -3 L -13 -13 L -3 -8 Z"},
    {"gatecrasher", N_("Gatecrasher"), N_("Blow up 15 gates in one wave."), MEDAL_BRONZE,
     blows_up_gates,
     "M -18 10 C -18 6.7 -15.3 4 -12 4 C -8.7 4 -6 6.7 -6 10 C -6 13.3 -8.7 16 -12 16 C -15.3 16 "
     "-18 13.3 -18 10 Z M 6 -10 C 6 -13.3 8.7 -16 12 -16 C 15.3 -16 18 -13.3 18 -10 C 18 -6.7 15.3 "
     "-4 12 -4 C 8.7 -4 6 -6.7 6 -10 Z M -8 4 L 5 -7 L 8 -4 L -5 7 Z M -15 -15 L -4 -12 L -12 -4 Z "
     "M 15 15 L 4 12 L 12 4 Z"},
    {"magpie", N_("Magpie"), N_("Raise the multiplier to 500."), MEDAL_SILVER, gathers_shards,
     "M -9 -14 L 9 -14 L 17 -5 L -17 -5 Z M -17 -2 L -6 -2 L -2 16 Z M -3 -2 L 3 -2 L 0 18 Z M 17 "
     "-2 L 6 -2 L 2 16 Z"},
    {"storm_eye", N_("Eye of the storm"), N_("Beat a boss without being hit."), MEDAL_SILVER,
     beats_boss_unhurt,
     "M -20 0 Q 0 -23 20 0 Q 0 23 -20 0 Z M -9 0 C -9 -5 -5 -9 0 -9 C 5 -9 9 -5 9 0 C 9 5 5 9 0 9 "
     "C -5 9 -9 5 -9 0 Z M -5 0 C -5 -2.8 -2.8 -5 0 -5 C 2.8 -5 5 -2.8 5 0 C 5 2.8 2.8 5 0 5 C "
     "-2.8 5 -5 2.8 -5 0 Z"},
    {"clear_skies", N_("Clear skies"), N_("Reach the ending without a continue."), MEDAL_GOLD,
     clears_all, MEDAL_CROWN},
    {0},
};
