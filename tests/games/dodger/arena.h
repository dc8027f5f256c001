// A game of dodger that a test can arrange.
#pragma once

#include "games/dodger/render/render.h"
#include "support/matches.h"
#include "support/testing.h"

#define assert_near(value, wanted, tolerance)                                                      \
    arena_assert_near(value, wanted, tolerance, __FILE__, __LINE__)
#define assert_same(value, wanted) assert_near(value, wanted, 1e-9)

static inline void arena_assert_near(double value, double wanted, double tolerance,
                                     const char *file, int line) {
    if (!(fabs(value - wanted) <= tolerance)) {
        print_error("%.12g is not %.12g, give or take %g\n", value, wanted, tolerance);
        _fail(file, line);
    }
}

struct arena {
    struct match *match;
    struct dodger_rules *rules;
    struct dodger_state *state;
    struct dodger *first, *second;
    struct events events; // of the last tick
};

static inline void arena_close(struct arena *arena) {
    match_destroy(arena->match);
}

typedef struct arena Arena;
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Arena, arena_close)

static inline struct arena arena_open(const char *options, int players, uint64_t seed) {
    struct match *match = matches_start(
        &dodger_game, (struct match_setup){.players = players, .seed = seed}, options);
    struct dodger_state *state = matches_state(match);
    return (struct arena){match, match->content, state, &state->dodgers[0], &state->dodgers[1]};
}

// Nothing comes but what the test puts there.
static inline struct arena arena_open_empty(const char *options, int players) {
    struct arena arena = arena_open(options, players, 1);
    arena.rules->density = 0;
    for (int power = 0; power < POWER_COUNT; power++) {
        arena.rules->pickup_chances[power] = 0;
    }
    return arena;
}

static inline void arena_play(struct arena *arena, int ticks, struct controls controls) {
    for (int tick = 0; tick < ticks; tick++) {
        match_step(arena->match, (struct controls[MAX_PLAYERS]){controls}, &arena->events);
    }
}

static inline void arena_wait(struct arena *arena, int ticks) {
    arena_play(arena, ticks, (struct controls){0});
}

// The first player can be neither hit nor grazed, and so leaves the storm as it is.
static inline void arena_watch(struct arena *arena, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        arena->first->mercy = 2;
        arena_wait(arena, 1);
    }
}

// A dot that stays where it is, this far from the first player.
static inline struct dot arena_still_dot(const struct arena *arena, double x, double y,
                                         double radius) {
    return (struct dot){.at = vec_add(arena->first->at, (struct vec){x, y}), .radius = radius};
}

static inline void arena_put_dot(struct arena *arena, double x, double y, double radius) {
    dodger_add_dot(arena->state, arena_still_dot(arena, x, y, radius));
}

// Takes a tick.
static inline void arena_give(struct arena *arena, enum power power) {
    arena->state->pickups[power] = arena_still_dot(arena, 0, 0, 5);
    arena_wait(arena, 1);
}

static inline int arena_count_events(const struct arena *arena, enum dodger_event kind) {
    int count = 0;
    for (int i = 0; i < arena->events.count; i++) {
        count += arena->events.list[i].kind == (int)kind;
    }
    return count;
}
