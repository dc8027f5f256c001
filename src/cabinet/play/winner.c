#include "cabinet/play/winner.h"

int winner_of_match(const struct playthrough *playthrough) {
    const struct match *match = playthrough->match;
    g_autofree struct game_options *lost =
        match->rule_set->progress ? match_continue_options(match) : NULL;
    return lost ? WINNER_NONE : match_status(match).winner;
}

int winner_of_duel(const struct playthrough *playthrough) {
    bool is_duel =
        playthrough->mode->people == 2 && !match_game_progress(playthrough->match).cleared;
    return is_duel ? MAX(winner_of_match(playthrough), 0) : 0;
}

void winner_count_win(struct playthrough *playthrough) {
    int winner = winner_of_duel(playthrough);
    playthrough->wins = winner == playthrough->last_winner ? playthrough->wins : 0;
    playthrough->wins += winner > 0;
    playthrough->last_winner = winner;
}

bool winner_stays_on(const struct playthrough *playthrough) {
    const struct cabinet_settings *settings = &playthrough->setup.collection->settings->cabinet;
    return settings->winner_stays_on && !playthrough->is_linked && playthrough->wins > 0 &&
           !playthrough->continue_options &&
           (settings->win_limit == 0 || playthrough->wins < settings->win_limit);
}

bool winner_accept_challenger(struct playthrough *playthrough) {
    playthrough->has_challenger = playthrough_request_credits(playthrough, 1);
    return playthrough->has_challenger;
}
