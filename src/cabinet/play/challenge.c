#include "cabinet/play/challenge.h"

bool challenge_is_open(const struct playthrough *playthrough) {
    // A game may know its winner some time before it is over, and must then be left to end.
    struct game_status status = match_status(playthrough->match);
    return playthrough->mode->open_to_challenge && !status.over && status.winner == WINNER_NONE;
}

bool challenge_is_made(const struct playthrough *playthrough, const struct player_input *input) {
    return input->navs[!playthrough->side].pressed & HELD_START && challenge_is_open(playthrough);
}

void challenge_interrupt(struct playthrough *playthrough) {
    playthrough_end_match(playthrough);
    playthrough->has_challenger = true;
    if (playthrough->was_charged) {
        credits_reserve(playthrough->setup.credits);
    }
}

bool challenge_accept(struct playthrough *playthrough) {
    bool can_pay = playthrough_request_credits(playthrough, 1);
    if (can_pay) {
        challenge_interrupt(playthrough);
    }
    return can_pay;
}

const struct game_mode *challenge_mode_for_two(const struct rule_set *rule_set,
                                               const struct game_mode *alone) {
    bool is_after = false;
    for (const struct game_mode *mode = rule_set->modes; mode->label; mode++) {
        if (is_after && mode->people == 2 && rule_set->progress) {
            return mode;
        }
        is_after |= mode == alone;
    }
    return rule_set_mode_for_two(rule_set);
}

void challenge_seat(struct playthrough *playthrough) {
    // A challenge starts from the settings, without what the lone player's mode and lobby chose.
    const struct game_options *options =
        collection_options(playthrough->setup.collection, playthrough->options->game);
    g_autofree struct game_options *interrupted = g_steal_pointer(&playthrough->options);
    // The owner may have changed to a rule set that has no mode for two since the match began.
    if (!rule_set_mode_for_two(game_rule_set(options))) {
        options = interrupted;
    }
    const struct game_mode *mode =
        challenge_mode_for_two(game_rule_set(options), playthrough->mode);
    playthrough_change_mode(playthrough, options, mode);
    playthrough->has_challenger = true;
}
