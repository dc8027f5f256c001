#include "games/list.h"

#include "config/spelling.h"

// A game's folder defines <id>_game, and one line here adds it to the cabinet.
// clang-format off
#define EACH_GAME(GAME) \
    GAME(snake) \
    // The end of the list.
// clang-format on

#define DECLARE(id) extern const struct game id##_game;
#define POINT_TO(id) &id##_game,

EACH_GAME(DECLARE)
const struct game *const games[] = {EACH_GAME(POINT_TO) NULL};
const int game_count = COUNT_OF(games) - 1;

const struct game *games_find(const char *id) {
    for (int i = 0; i < game_count; i++) {
        if (spelling_same(id, games[i]->id)) {
            return games[i];
        }
    }
    return NULL;
}

struct settings *games_create_settings(void) {
    struct settings *settings = settings_create();
    for (int i = 0; i < game_count; i++) {
        settings_add(settings, games[i]->id, games[i]->options);
    }
    return settings;
}
