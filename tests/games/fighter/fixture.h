// Starts and arranges bouts for the fighter's suites.
#pragma once

#include "games/fighter/content/library.h"
#include "games/fighter/options.h"
#include "games/fighter/rules/state.h"
#include "support/matches.h"
#include "support/testing.h"

extern const struct game fighter_game;

struct bout {
    struct match *match;
    struct fighter_state *state;
    const struct fighter_content *content;
    struct body *one, *two;
};

static inline void bout_finish(struct bout *bout) {
    match_destroy(bout->match);
}

// Declares a bout that is freed at the end of its scope.
#define BOUT __attribute__((cleanup(bout_finish))) struct bout

static inline struct bout bout_start(int players, uint64_t seed, const char *options) {
    struct match *match = matches_start(
        &fighter_game, (struct match_setup){.players = players, .seed = seed, .skill = SKILL_BEST},
        options);
    struct fighter_state *state = matches_state(match);
    return (struct bout){match, state, match->content, &state->bodies[0], &state->bodies[1]};
}

static inline void bout_hold(const struct bout *bout, int ticks, unsigned first, unsigned second) {
    matches_hold(bout->match, ticks, first, second);
}

static inline void bout_await(const struct bout *bout, int phase) {
    for (int tick = 0; bout->state->phase != phase; tick++) {
        assert_true(tick < 2 * ROUND_TICKS);
        bout_hold(bout, 1, 0, 0);
    }
}

// Returns a fight that has begun between two people, whose middles are this far apart.
static inline struct bout bout_facing(const char *options, int apart) {
    struct bout bout = bout_start(2, 1, options);
    bout_hold(&bout, 60, 0, 0);
    bout.one->x = 500 * SUBUNITS;
    bout.two->x = (500 + apart) * SUBUNITS;
    return bout;
}

static inline const struct library *bout_library(void) {
    return collection_library(matches_collection(), &fighter_game);
}

// Returns the roster that new arcade matches use.
static inline const struct roster *bout_roster(void) {
    return fighter_newest_roster(bout_library(), "arcade");
}
