#include "games/tanks/medals.h"

#include "base/language.h"
#include "games/tanks/rules/deluxe/state.h"

static bool pierces_iron(const struct medal_tick *tick) {
    const struct battle_state *state = tick->state;
    return state->players[tick->player].gun >= GUN_PIERCING;
}

static bool chains_kills(const struct medal_tick *tick) {
    const struct battle_state *state = tick->state;
    return state->players[tick->player].chain >= 10;
}

static bool keeps_beacon(const struct medal_tick *tick) {
    const struct battle_state *state = tick->state;
    const struct battle_content *content = tick->content;
    return state->phase == PHASE_CLEARED && state->stage >= 4 &&
           state->base_health == content->tuning->base_health &&
           !state->players[tick->player].came_late;
}

static bool beats_boss_unhurt(const struct medal_tick *tick) {
    const struct battle_state *state = tick->state;
    const struct player *player = &state->players[tick->player];
    return state->boss_beaten && player->lives_lost == 0 && !player->came_late;
}

static bool clears_all(const struct medal_tick *tick) {
    const struct battle_state *state = tick->state;
    const struct battle_content *content = tick->content;
    return state->cleared && content->first_stage == 0;
}

const struct medal tanks_medals[] = {
    {"big_gun", N_("Big gun"), N_("Raise your gun until it breaks iron."), MEDAL_BRONZE,
     pierces_iron,
     "M 0 -19 Q 8 -11 8 -2 L -8 -2 Q -8 -11 0 -19 Z M -8 1 L 8 1 L 8 12 L -8 12 Z M -10 14 L 10 14 "
     "L 10 18 L -10 18 Z"},
    {"rolling_thunder", N_("Rolling thunder"), N_("Make a chain of 10."), MEDAL_BRONZE,
     chains_kills, "M 6 -19 L -12 3 L -2 3 L -6 19 L 12 -4 L 2 -4 Z"},
    {"lamplighter", N_("Lamplighter"), N_("Clear stage 5 or later with the beacon at full health."),
     MEDAL_SILVER, keeps_beacon,
     "M 0 -19 Q 11 -8 6 -2 L -6 -2 Q -9 -7 -4 -11 Q -2 -7 0 -19 Z M -10 1 L 10 1 L 5 6 L 8 18 L -8 "
     "18 L -5 6 Z"},
    {"giant_killer", N_("Giant killer"), N_("Beat a boss before losing any tank."), MEDAL_SILVER,
     beats_boss_unhurt,
     "M -10 -10 L 4 -10 L 6 -8 L 19 -9 L 19 -5 L 7 -4 L 7 -2 L -12 -2 Z M -14 1 L 14 1 Q 20 6 13 "
     "12 L -13 12 Q -20 6 -14 1 Z M -11.5 6.5 C -11.5 5.1 -10.4 4 -9 4 C -7.6 4 -6.5 5.1 -6.5 6.5 "
     "C -6.5 7.9 -7.6 9 -9 9 C -10.4 9 -11.5 7.9 -11.5 6.5 Z M -2.5 6.5 C -2.5 5.1 -1.4 4 0 4 C "
     "1.4 4 2.5 5.1 2.5 6.5 C 2.5 7.9 1.4 9 0 9 C -1.4 9 -2.5 7.9 -2.5 6.5 Z M 6.5 6.5 C 6.5 5.1 "
     "7.6 4 9 4 C 10.4 4 11.5 5.1 11.5 6.5 C 11.5 7.9 10.4 9 9 9 C 7.6 9 6.5 7.9 6.5 6.5 Z"},
    {"field_marshal", N_("Field marshal"), N_("Reach the ending without a continue."), MEDAL_GOLD,
     clears_all, MEDAL_CROWN},
    {0},
};
