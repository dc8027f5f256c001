#include "cabinet/outputs/start_lamps.h"

static enum lamp_mode blink_if_paid(const struct playthrough *playthrough, int price) {
    return credits_can_pay(playthrough->setup.credits, price) ? LAMP_BLINKING : LAMP_OFF;
}

static enum lamp_mode mode_in_play(const struct playthrough *playthrough, int player,
                                   bool is_playing) {
    const struct match *match = playthrough->match;
    struct game_status status = match_status(match);
    bool may_join = status.can_join[player] && !match->setup.computer[player];
    bool may_challenge =
        player == 1 && playthrough->mode->open_to_challenge && status.winner == WINNER_NONE;
    if (!status.over && (may_join || may_challenge)) {
        return blink_if_paid(playthrough, 1);
    }
    return is_playing ? LAMP_STEADY : LAMP_OFF;
}

enum lamp_mode start_lamps_mode(const struct playthrough *playthrough, enum page_id page,
                                int panel) {
    if (page == PAGE_LINK_INVITATION) {
        return blink_if_paid(playthrough, 1);
    }
    // Before a game, the second start button means two players.
    if (!playthrough->mode || page == PAGE_MENU || page == PAGE_ATTRACT) {
        return blink_if_paid(playthrough, panel + 1);
    }
    int player = panel ^ playthrough->side;
    bool is_playing = playthrough_is_local(playthrough, player);
    if (page == PAGE_CONTINUE || page == PAGE_GAME_OVER) {
        return is_playing ? blink_if_paid(playthrough, playthrough_price(playthrough)) : LAMP_OFF;
    }
    if (playthrough_is_in_match(playthrough)) {
        const struct match *match = playthrough->match;
        is_playing &= match->turns == 1 || match->progress.turn == player;
        if (page == PAGE_PLAY || (page == PAGE_LINK_PLAY && is_playing)) {
            return mode_in_play(playthrough, player, is_playing);
        }
    }
    return is_playing ? LAMP_STEADY : LAMP_OFF;
}
