#include "games/fighter/ai/bot.h"

#include "games/fighter/ai/opponent.h"

static struct controls play(struct bot *bot, const void *state, const void *content) {
    static const int levels[] = {[SKILL_BEGINNER] = 0, [SKILL_GOOD] = 2, [SKILL_BEST] = 4};
    struct ai_memory *memory = bot->memory;
    memory->rng = bot->rng;
    unsigned held = fighter_ai_decide(memory, levels[bot->skill], bot->player, state, content);
    bot->rng = memory->rng;
    return (struct controls){.held = held};
}

const struct game_bot fighter_bot = {sizeof(struct ai_memory), play};
