#include "games/dodger/state_line.h"

#include "games/dodger/rules/rules.h"
#include "games/dodger/rules/state.h"

json_t *dodger_describe(const void *memory, const void *content) {
    const struct dodger_state *state = memory;
    struct game_status status = dodger_rules.status(state);
    json_t *players = json_array();
    for (int player = 0; player < state->players; player++) {
        const struct dodger *dodger = &state->dodgers[player];
        json_array_append_new(
            players,
            json_pack("{s:f, s:f, s:i, s:i, s:i, s:i, s:i, s:i, s:i}", "x", dodger->at.x, "y",
                      dodger->at.y, "shield", dodger->powers[POWER_SHIELD], "score",
                      status.scores[player], "lives", dodger->lives, "slow",
                      dodger->powers[POWER_SLOW], "shrink", dodger->powers[POWER_SHRINK],
                      "multiplier", dodger_multiplier(dodger, content), "charge", dodger->charge));
    }
    return json_pack("{s:o, s:i, s:f, s:i}", "players", players, "dots", state->dot_count,
                     "difficulty", state->difficulty, "wave", state->wave);
}
