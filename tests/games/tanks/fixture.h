// Starts and arranges matches for the suites of tanks. Positions are in field units, and walls are
// in cells.
#pragma once

#include "games/tanks/content/library.h"
#include "games/tanks/options.h"
#include "games/tanks/rules/invariants.h"
#include "games/tanks/rules/state.h"
#include "support/matches.h"
#include "support/testing.h"

extern const struct game tanks_game;

#define assert_at(box, left, top)                                                                  \
    do {                                                                                           \
        assert_int_equal((box).x, lround((left)*UNIT));                                            \
        assert_int_equal((box).y, lround((top)*UNIT));                                             \
    } while (0)

static inline const struct tanks_library *library(void) {
    return collection_library(matches_collection(), &tanks_game);
}

// These point to the match under test. Starting a match destroys the one before.
static struct match *match;
static struct tanks_state *state;
static struct tank *one, *two;

static inline void start(struct match_setup setup, const char *options) {
    match_destroy(match);
    match = matches_start(&tanks_game, setup, options);
    state = matches_state(match);
    one = &state->tanks[0];
    two = &state->tanks[1];
}

static inline void start_duel(const char *options) {
    start((struct match_setup){.players = 2, .seed = 1}, options);
}

// Holds these HELD_ bits for each player, and checks the invariants after every tick.
static inline void hold(int ticks, unsigned first, unsigned second) {
    for (int tick = 0; tick < ticks; tick++) {
        matches_hold(match, 1, first, second);
        const char *broken = tanks_check_invariants(state, match->content);
        if (broken) {
            fail_msg("%s, seed %d, tick %d: %s", tanks_map_of(state, match->content)->name,
                     (int)match->setup.seed, state->tick, broken);
        }
    }
}

static inline void place_tank(struct tank *tank, double x, double y, int heading) {
    tank->box.x = (int)lround(x * UNIT);
    tank->box.y = (int)lround(y * UNIT);
    tank->heading = heading;
}

static inline void set_side(struct tank *tank, int side) {
    tank->target_side = tank->box.width = tank->box.height = side * UNIT;
}

// Adds a block of 'w' or '#' to a private copy of the map.
static inline void add_wall(char wall, int x, int y, int width, int height) {
    static struct tanks_map map;
    struct tanks_content *content = match->content;
    struct box block = {x * CELL, y * CELL, width * CELL, height * CELL};
    if (content->maps[state->map] != &map) {
        map = *content->maps[state->map];
        content->maps[state->map] = &map;
    }
    grid_add_box(wall == 'w' ? &map.wood : &map.iron, block);
    grid_add_box(&state->walls, block);
    if (wall == 'w') {
        grid_add_box(&state->wood, block);
    }
    tanks_map_find_reachable(&map);
}

// Puts a power-up under the first tank, and plays the tick in which it is taken.
static inline void take_powerup(enum power kind) {
    state->powerup =
        (struct powerup){true, kind, {one->box.x, one->box.y, POWERUP_SIDE, POWERUP_SIDE}};
    hold(1, 0, 0);
    assert_false(state->powerup.present);
}

// Adds a shell that will hit this player in the next tick.
static inline void put_shell_on(int player) {
    state->shells[state->shell_count++] = (struct shell){
        box_resized(state->tanks[player].box, 2 * UNIT), .owner = !player, .speed = 333};
}

static inline void hit(int player) {
    put_shell_on(player);
    hold(1, 0, 0);
}
