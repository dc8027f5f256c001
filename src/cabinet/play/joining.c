#include "cabinet/play/joining.h"

unsigned joining_who_asks(const struct playthrough *playthrough, const struct player_input *input) {
    const struct match *match = playthrough->match;
    struct game_status status = match_status(match);
    unsigned asking = 0;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        // A keyboard's start keys are numbered like the players, whichever keys each plays with.
        int panel = input->on_desktop ? player : player ^ playthrough->side;
        bool asks =
            input->navs[panel].pressed & HELD_START || (player == 1 && playthrough->friend_is_next);
        if (asks && status.can_join[player] && !status.over && !match->setup.computer[player]) {
            asking |= 1U << player;
        }
    }
    return asking;
}

bool joining_admit(struct playthrough *playthrough, int player) {
    const struct playthrough_setup *setup = &playthrough->setup;
    playthrough->friend_is_next &= player == 0;
    if (!playthrough_request_credits(playthrough, 1)) {
        return false;
    }
    credits_spend(setup->credits, 1, playthrough->options->game->id, PURCHASE_JOIN);
    mixer_play_effect(setup->mixer, "cabinet/choose", 0, 0);
    playthrough->records[player] =
        (struct player_record){.joined_late = match_game_progress(playthrough->match).stage > 1};
    if (player == 1 && playthrough_people(playthrough) == 1) {
        // On a desktop the first player keeps the keys that they have been steering with.
        playthrough->side =
            playthrough->uses_both_panels ? playthrough->steered_side : playthrough->side;
        playthrough->has_friend = playthrough->second_panel_used = true;
        playthrough->uses_both_panels = false;
    }
    return true;
}
