// Finds a way across the map, and drives along it. A route is a list of places, each of which is
// the top-left cell of a square that holds the tank.
#pragma once

#include "games/tanks/ai/context.h"

// Plans the cheapest route to the target, through wood if that is quicker than going round it.
void tanks_route_to(const struct ai_context *ai, struct box target);

// Plans a route to any place within `range` of the enemy that has no iron in the line of fire.
void tanks_route_to_firing_line(const struct ai_context *ai, int range);

// Returns the HELD_ bits that follow the route, or 0 at its end.
unsigned tanks_follow_route(const struct ai_context *ai);

// Starts to drive this far whatever the route says, and returns the first tick's HELD_ bits.
unsigned tanks_swerve(const struct ai_context *ai, int heading, int distance);
