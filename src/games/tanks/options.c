#include "games/tanks/options.h"

#include "games/tanks/rules/state.h"

void tanks_choose_campaign(void *options) {
    ((struct tanks_options *)options)->mode = MODE_AUTO;
}

void tanks_choose_duel(void *options) {
    ((struct tanks_options *)options)->mode = MODE_DUEL;
}

void tanks_choose_flag_match(void *options) {
    ((struct tanks_options *)options)->mode = MODE_FLAG;
}

bool tanks_continue_options(const void *memory, const void *content, void *options) {
    (void)content;
    const struct tanks_state *state = memory;
    if (!state->campaign || state->winner == 1) {
        return false;
    }
    ((struct tanks_options *)options)->stage = state->stage + 1;
    return true;
}
