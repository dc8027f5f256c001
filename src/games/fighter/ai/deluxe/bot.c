#include "games/fighter/ai/deluxe/bot.h"

#include <glib.h>

#include "games/fighter/ai/deluxe/think.h"

enum {
    RAGE_LEVELS = 8
};

// These are the opponent's levels in each bout, on easy, normal and hard.
static const int levels[][DELUXE_BOUT_COUNT] = {
    {0, 4, 10, 16, 18},
    {6, 30, 42, 54, 58},
    {40, 60, 76, 88, 92},
};

// It rises to these against a player whom it can read completely.
static const int reading_levels[][DELUXE_BOUT_COUNT] = {
    {10, 25, 40, 50, 55},
    {50, 100, 100, 100, 100},
    {100, 100, 100, 100, 100},
};

static struct controls play_at(struct bot *bot, const void *state, const void *content, int level) {
    struct outlook outlook = {
        bot->memory,
        &bot->rng,
        state,
        content,
        bot->player,
        fighter_deluxe_ability(level),
        .cautious = bot->cautious,
    };
    return (struct controls){.held = fighter_deluxe_think(&outlook)};
}

static struct controls play_person(struct bot *bot, const void *memory, const void *content) {
    static const int skills[] = {BEGINNER_LEVEL, GOOD_LEVEL, BEST_LEVEL};
    const struct deluxe_fighter_state *state = memory;
    if (state->practice.menu_open) {
        return (struct controls){.held = state->practice.held ? 0 : LIGHT_BUTTON};
    }
    return play_at(bot, state, content, skills[bot->skill]);
}

static struct controls play_opponent(struct bot *bot, const void *memory, const void *loaded) {
    const struct deluxe_fighter_state *state = memory;
    const struct deluxe_content *content = loaded;
    const struct deluxe_mind *mind = bot->memory;
    if (content->practice) {
        return (struct controls){0};
    }
    int level = levels[content->difficulty][state->bout] + RAGE_LEVELS * state->enraged;
    int room = MAX(reading_levels[content->difficulty][state->bout] - level, 0);
    return play_at(bot, state, content, level + room * mind->habits.predictability / 100);
}

const struct game_bot fighter_deluxe_bot = {sizeof(struct deluxe_mind), play_person};
const struct game_bot fighter_deluxe_opponent = {sizeof(struct deluxe_mind), play_opponent};
