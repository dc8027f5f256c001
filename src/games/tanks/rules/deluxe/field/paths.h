// Finds how far each place on the field is from a goal. A place is a tank's top-left cell.
#pragma once

#include "games/tanks/rules/common/grid.h"

enum {
    UNREACHABLE = UINT16_MAX
};

// Distances are in cells, with more for shooting a way through wood.
struct distances {
    uint16_t to[GRID][GRID]; // The row comes first.
};

struct path_map {
    struct grid open;  // The places where a tank fits, once any wood is gone.
    struct grid clear; // The places where it fits now.
    int stride;        // A step is this many cells long.
};

// Returns the map for a tank `span` cells wide that can break `wood` but not `fixed`.
struct path_map battle_path_map(const struct grid *fixed, const struct grid *wood, int span,
                                int stride);

// Measures from the nearest of the goals.
void battle_find_distances(struct distances *distances, const struct path_map *map,
                           const struct cell *goals, int goal_count);

static inline int distance_at(const struct distances *distances, struct cell place) {
    bool inside = place.x >= 0 && place.x < GRID && place.y >= 0 && place.y < GRID;
    return inside ? distances->to[place.y][place.x] : UNREACHABLE;
}

static inline struct cell cell_moved(struct cell cell, int heading, int cells) {
    return (struct cell){cell.x + heading_step(heading).x * cells,
                         cell.y + heading_step(heading).y * cells};
}
