// The computer player. With one player the rules run it too, so it is as pure as they are.
#pragma once

#include "games/tanks/rules/rules.h"

extern const struct game_bot tanks_bot;

// What one tick's decision is made from.
struct outlook {
    const struct tanks_state *state;
    const struct tanks_rules *rules;
    const struct tanks_map *map;
    int player;
    const struct tank *own, *enemy;
    int pace;
    struct driver *driver;
    struct rng *rng;
};

// bot_route.c. Each plans the cheapest way there, through wood if that is quicker than round it.
void tanks_route_to(const struct outlook *outlook, struct box target);
// To anywhere within `range` of the enemy that has no iron in the line of fire.
void tanks_route_to_firing_line(const struct outlook *outlook, int range);
// The HELD_ bits that follow the route, or 0 at its end.
unsigned tanks_follow_route(const struct outlook *outlook);

// Drives this far whatever the route says, and returns the first tick's HELD_ bits.
unsigned tanks_swerve(const struct outlook *outlook, int heading, int distance);
