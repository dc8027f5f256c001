// A map is the walls of a battlefield as they stand before the first shot, for any rule set.
#pragma once

#include "games/tanks/rules/common/grid.h"

enum {
    BASE_CELLS = 5,    // The side of a base, which the largest tank fills.
    PASSAGE_CELLS = 3, // The way between the bases must be at least this wide.
    MAP_NAME_SIZE = 96,
};

struct tanks_map {
    char name[MAP_NAME_SIZE];
    bool from_owner;
    struct grid wood, iron;
    // For each span of tank in cells, this has the top-left cells from which iron does not cut the
    // tank off from the first base.
    struct grid reachable[BASE_CELLS + 1];
    int max_span; // The largest span that can get from one base to the other.
};

// Returns a player's base. The two bases are in opposite corners.
static inline struct box tanks_base(int player) {
    int corner = player * (GRID - BASE_CELLS) * CELL;
    return (struct box){corner, corner, BASE_CELLS * CELL, BASE_CELLS * CELL};
}

// Works out `reachable` and `max_span` from the iron.
void tanks_map_find_reachable(struct tanks_map *map);

// Feeds in the walls. The name does not affect play, so it is left out.
void tanks_map_hash(const struct tanks_map *map, struct hash *hash);
