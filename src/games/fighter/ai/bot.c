// The ladder's computer, in a person's place.
#include "games/fighter/rules/rules.h"

static struct controls play(struct bot *bot, const void *state, const void *content) {
    static const int levels[] = {[SKILL_BEGINNER] = 0, [SKILL_GOOD] = 2, [SKILL_BEST] = 4};
    struct brain *brain = bot->memory;
    brain->rng = bot->rng;
    unsigned held = fighter_think(brain, levels[bot->skill], bot->player, state, content);
    bot->rng = brain->rng;
    return (struct controls){.held = held};
}

const struct game_bot fighter_bot = {sizeof(struct brain), play};
