#include "games/list.h"

#include "config/spelling.h"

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

#define NAME(id) #id,
#define SWITCH(id) {#id, SETTING_SWITCH, "yes", .help = "no hides " #id " from the menu."},

static const char *const first_pages[] = {"menu", EACH_GAME(NAME) NULL};
static const struct setting menu_rows[] = {
    {"boot_into", SETTING_CHOICE, "menu", .choices = first_pages,
     .help = "What the cabinet shows at power-on: menu, or a game's name as below."},
    EACH_GAME(SWITCH){0},
};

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
    settings_add(settings, "menu", menu_rows);
    for (int i = 0; i < game_count; i++) {
        settings_add(settings, games[i]->id, games[i]->options);
    }
    return settings;
}
