#include "link/link_bot.h"

struct controls link_bot_play(struct bot *bot, const struct rollback *rollback) {
    const struct match *match = rollback->shown;
    const struct game_bot *kind = match->rule_set->bot;
    if (!bot->memory) {
        const struct bot *model = &match->bots[rollback->player];
        *bot = (struct bot){model->player, bot->skill, model->rng,
                            .memory = g_malloc0(kind->memory_size)};
    }
    bool is_waiting = match->turns > 1 && match->progress.turn != rollback->player;
    return is_waiting ? (struct controls){0} : kind->play(bot, match_state(match), match->content);
}
