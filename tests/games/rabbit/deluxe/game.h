// Starts and steps deluxe rabbit for its suites.
#pragma once

#include "games/rabbit/content/deluxe/reader.h"
#include "games/rabbit/rabbit.h"
#include "games/rabbit/rules/deluxe/drops.h"
#include "games/rabbit/rules/deluxe/events.h"
#include "games/rabbit/rules/deluxe/rounds.h"
#include "support/matches.h"
#include "support/testing.h"

static inline struct match *start_deluxe(struct match_setup setup, const char *options) {
    g_autofree char *all = g_strdup_printf("rules=deluxe %s", options);
    return matches_start(&rabbit_game, setup, all);
}

static inline struct rabbit_deluxe_state *state_of(struct match *match) {
    return matches_state(match);
}

// Starts a match whose rounds are this text in place of the game's own.
static inline struct match *start_with_rounds(int players, const char *options, const char *text) {
    struct match *match =
        start_deluxe((struct match_setup){.players = players, .seed = 1}, options);
    struct rabbit_deluxe_content *content = match->content;
    struct problems problems = {0};
    content->script = (struct rabbit_rounds){0};
    if (!rabbit_read_rounds(&content->script, "test", text, &problems)) {
        fail_msg("%s", testing_take_problems(&problems));
    }
    rabbit_begin_round(state_of(match), content, 0);
    return match;
}

// Starts a stage with a beat of 30 ticks. The first of these rows lands as the clock reads 120.
static inline struct match *start_with_rows(int players, const char *options, const char *rows) {
    g_auto(GStrv) each = g_strsplit(rows, " ", -1);
    g_autofree char *text =
        g_strdup_printf("stage village\ntitle T\ntune village 30 3\nwave %u\nrows %s\nwave 99\n",
                        g_strv_length(each), rows);
    struct match *match = start_with_rounds(players, options, text);
    struct rabbit_deluxe_state *state = state_of(match);
    for (int i = 0; i < MAX_PLAYERS; i++) {
        // The phrase is begun here, so that it is not mirrored.
        state->boards[i].rows_left = (int)g_strv_length(each);
    }
    return match;
}

// Plays with no controls until the round's clock reads `clock`.
static inline void wait_until(struct match *match, int clock) {
    matches_hold(match, clock - state_of(match)->clock, 0, 0);
}

// Has player 1 press these controls in the tick in which the clock comes to read `clock`.
static inline void press_at(struct match *match, int clock, unsigned held) {
    wait_until(match, clock - 1);
    matches_hold(match, 1, held, 0);
}
