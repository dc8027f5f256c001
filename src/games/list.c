#include "games/list.h"

// A game's folder defines <id>_game, and one line here adds it to the cabinet.
// clang-format off
#define EACH_GAME(GAME) \
    GAME(fighter) \
    GAME(tanks) \
    GAME(rabbit) \
    GAME(snake) \
    GAME(dodger) \
    // The end of the list.
// clang-format on

#define DECLARE(id) extern const struct game id##_game;
#define POINT_TO(id) &id##_game,

EACH_GAME(DECLARE)
const struct game *const games[] = {EACH_GAME(POINT_TO) NULL};
const int game_count = COUNT_OF(games) - 1;
