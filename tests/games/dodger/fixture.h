// A fixture is a match of dodger that a test can arrange and step.
#pragma once

#include "games/dodger/dodger.h"
#include "games/dodger/rules/events.h"
#include "games/dodger/rules/invariants.h"
#include "games/dodger/rules/storm.h"
#include "support/matches.h"
#include "support/testing.h"

#define assert_near(value, wanted, tolerance)                                                      \
    fixture_assert_near(value, wanted, tolerance, __FILE__, __LINE__)
#define assert_same(value, wanted) assert_near(value, wanted, 1e-9)

static inline void fixture_assert_near(double value, double wanted, double tolerance,
                                       const char *file, int line) {
    if (!(fabs(value - wanted) <= tolerance)) {
        print_error("%.12g is not %.12g, give or take %g\n", value, wanted, tolerance);
        _fail(file, line);
    }
}

struct fixture {
    struct match *match;
    struct dodger_tuning *tuning;
    struct dodger_state *state;
    struct dodger *first, *second;
    struct events events; // These are the events of the last tick.
};

static inline void fixture_close(struct fixture *fixture) {
    match_destroy(fixture->match);
}

typedef struct fixture Fixture;
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Fixture, fixture_close)

static inline struct fixture fixture_open(const char *options, int players, uint64_t seed) {
    struct match *match = matches_start(
        &dodger_game, (struct match_setup){.players = players, .seed = seed}, options);
    struct dodger_state *state = matches_state(match);
    return (struct fixture){match, match->content, state, &state->dodgers[0], &state->dodgers[1]};
}

// Opens a match with no loose dots or pick-ups but those that the test adds.
static inline struct fixture fixture_open_empty(const char *options, int players) {
    struct fixture fixture = fixture_open(options, players, 1);
    fixture.tuning->density = 0;
    for (int power = 0; power < POWER_COUNT; power++) {
        fixture.tuning->pickup_chances[power] = 0;
    }
    return fixture;
}

static inline void fixture_play(struct fixture *fixture, int ticks, struct controls controls) {
    for (int tick = 0; tick < ticks; tick++) {
        match_step(fixture->match, (struct controls[MAX_PLAYERS]){controls}, &fixture->events);
    }
}

static inline void fixture_wait(struct fixture *fixture, int ticks) {
    fixture_play(fixture, ticks, (struct controls){0});
}

// Waits while the first player can neither be hit nor graze, which leaves the storm undisturbed.
static inline void fixture_wait_invulnerable(struct fixture *fixture, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        fixture->first->invulnerable_left = 2;
        fixture_wait(fixture, 1);
    }
}

// Returns a dot that stays where it is, this far from the first player.
static inline struct dot fixture_still_dot(const struct fixture *fixture, double x, double y,
                                           double radius) {
    return (struct dot){.at = vec_add(fixture->first->at, (struct vec){x, y}), .radius = radius};
}

static inline void fixture_put_dot(struct fixture *fixture, double x, double y, double radius) {
    dodger_add_dot(fixture->state, fixture_still_dot(fixture, x, y, radius));
}

// Gives the first player a power, which takes one tick.
static inline void fixture_give(struct fixture *fixture, enum power power) {
    fixture->state->pickups[power] = fixture_still_dot(fixture, 0, 0, 5);
    fixture_wait(fixture, 1);
}

static inline int fixture_count_events(const struct fixture *fixture, enum dodger_event kind) {
    int count = 0;
    for (int i = 0; i < fixture->events.count; i++) {
        count += fixture->events.list[i].kind == (int)kind;
    }
    return count;
}
