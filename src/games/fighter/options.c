#include "games/fighter/options.h"

#include "games/fighter/content/load.h"
#include "games/fighter/rules/state.h"

static void choose_bout(void *options) {
    ((struct fighter_options *)options)->practice = false;
}

static void choose_practice(void *options) {
    ((struct fighter_options *)options)->practice = true;
}

const struct game_mode fighter_modes[] = {
    {N_("1 player"), .people = 1, .set_options = choose_bout, .open_to_challenge = true},
    {N_("2 players"), .people = 2, .set_options = choose_bout},
    {N_("Practice"), .people = 1, .set_options = choose_practice, .open_to_challenge = true,
     .practice = true},
    {0},
};

bool fighter_continue_options(const void *memory, const void *shared, void *restart) {
    const struct fighter_state *state = memory;
    const struct loaded_content *content = shared;
    struct fighter_options *options = restart;
    if (!state->is_ladder || state->winner == 1) {
        return false;
    }
    options->bout = state->bout + 1;
    g_strlcpy(options->fighters[0], content->characters[state->fighters[0]]->id, SETTING_TEXT_SIZE);
    return true;
}
