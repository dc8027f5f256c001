#include "games/fighter/ai/deluxe/bot.h"

#include "games/fighter/ai/deluxe/think.h"

enum {
    RAGE_LEVELS = 8,
    PROVOKED = 60,
};

// These are the opponent's levels in each bout, on easy, normal and hard. Its skill is the
// difficulty.
static const int levels[][DELUXE_BOUT_COUNT] = {
    {0, 3, 8, 12, 12},
    {14, 38, 46, 56, 64},
    {40, 60, 76, 88, 92},
};

// It rises to these against a player whom it can read completely.
static const int reading_levels[][DELUXE_BOUT_COUNT] = {
    {10, 20, 28, 34, 36},
    {70, 130, 130, 130, 130},
    {130, 130, 130, 130, 130},
};

static struct outlook outlook_of(struct bot *bot, const void *state, const void *content,
                                 int level) {
    return (struct outlook){
        bot->memory,
        &bot->rng,
        state,
        content,
        bot->player,
        fighter_deluxe_ability(level),
        .cautious = bot->cautious,
    };
}

static struct controls play_person(struct bot *bot, const void *memory, const void *content) {
    static const int skills[] = {BEGINNER_LEVEL, GOOD_LEVEL, BEST_LEVEL};
    const struct deluxe_fighter_state *state = memory;
    if (state->practice.menu_open) {
        return (struct controls){.held = state->practice.held ? 0 : LIGHT_BUTTON};
    }
    struct outlook outlook = outlook_of(bot, state, content, skills[bot->skill]);
    return (struct controls){.held = fighter_deluxe_think(&outlook)};
}

static struct controls play_opponent(struct bot *bot, const void *memory, const void *loaded) {
    const struct deluxe_fighter_state *state = memory;
    const struct deluxe_content *content = loaded;
    const struct deluxe_mind *mind = bot->memory;
    if (content->practice) {
        return (struct controls){0};
    }
    int read = mind->habits.predictability;
    int level = levels[bot->skill][state->bout] + RAGE_LEVELS * state->enraged;
    int room = max_int(reading_levels[bot->skill][state->bout] - level, 0);
    struct outlook outlook = outlook_of(bot, state, content, level + room * read * read / 10000);
    // A player meets its moves a few at a time, unless they give it cause to use them all.
    if (bot->skill != SKILL_BEST && read < PROVOKED) {
        outlook.held_back = (state->round == 1) << SHORTCUT_DOWN | (state->records[0].rounds == 0)
                                                                       << SHORTCUT_BACK;
    }
    return (struct controls){.held = fighter_deluxe_think(&outlook)};
}

const struct game_bot fighter_deluxe_bot = {sizeof(struct deluxe_mind), play_person};
const struct game_bot fighter_deluxe_opponent = {sizeof(struct deluxe_mind), play_opponent};
