// Holds everything that the computer player uses to make one tick's decision.
#pragma once

#include "games/tanks/rules/state.h"

struct ai_context {
    const struct tanks_state *state;
    const struct tanks_tuning *tuning;
    const struct tanks_map *map;
    const struct ai_level *level;
    int player;
    const struct tank *own, *enemy;
    int drive_distance; // How far its own tank drives in one tick.
    struct ai_memory *memory;
    struct rng *rng;
};
