#include "engine/game.h"

const char *const game_rule_sets[] = {"arcade", "classic", NULL};

bool game_offers(const struct section *options, enum rule_sets offered) {
    return offered != (section_is(options, "rules", "classic") ? FOR_ARCADE : FOR_CLASSIC);
}

const char *game_difficulty(const struct section *options) {
    return section_find(options, "difficulty") >= 0 ? section_text(options, "difficulty")
                                                    : "normal";
}

const struct game_mode *game_mode_for_two(const struct game *game, const struct section *options) {
    for (const struct game_mode *mode = game->modes; mode->label; mode++) {
        if (mode->people == 2 && game_offers(options, mode->offered)) {
            return mode;
        }
    }
    return NULL;
}

json_t *game_describe_winner(int winner) {
    return winner == WINNER_NONE ? json_null() : json_integer(winner);
}
