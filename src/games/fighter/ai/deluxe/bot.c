#include "games/fighter/ai/deluxe/bot.h"

#include "games/fighter/ai/deluxe/think.h"

enum {
    RAGE_LEVELS = 8, // The boss gains this many in his second phase.
    PROVOKED = 60,   // Against a player who is this predictable, the opponent holds no move back.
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

static struct deluxe_ai ai_of(struct bot *bot, const void *state, const void *content, int level) {
    return (struct deluxe_ai){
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
    struct deluxe_ai ai = ai_of(bot, state, content, skills[bot->skill]);
    return (struct controls){.held = fighter_deluxe_think(&ai)};
}

static struct controls play_opponent(struct bot *bot, const void *memory, const void *loaded) {
    const struct deluxe_fighter_state *state = memory;
    const struct deluxe_content *content = loaded;
    const struct habits *habits = &((const struct deluxe_ai_memory *)bot->memory)->habits;
    if (content->practice) {
        return (struct controls){0};
    }
    int read = habits->predictability;
    int level = levels[bot->skill][state->bout] + RAGE_LEVELS * state->enraged;
    int room = max_int(reading_levels[bot->skill][state->bout] - level, 0);
    struct deluxe_ai ai = ai_of(bot, state, content, level + room * read * read / 10000);
    // A player meets its moves a few at a time, unless they give it cause to use them all.
    if (bot->skill != SKILL_BEST && read < PROVOKED) {
        ai.held_back = (state->round == 1) << SHORTCUT_DOWN | (state->records[0].rounds == 0)
                                                                  << SHORTCUT_BACK;
    }
    return (struct controls){.held = fighter_deluxe_think(&ai)};
}

const struct game_bot fighter_deluxe_bot = {sizeof(struct deluxe_ai_memory), play_person};
const struct game_bot fighter_deluxe_opponent = {sizeof(struct deluxe_ai_memory), play_opponent};
