// A map is the walls of a battlefield as they stand before the first shot, for any rule set.
#pragma once

#include "games/tanks/rules/common/grid.h"

enum {
    BASE_CELLS = 5,    // The side of a base, which the largest tank fills.
    PASSAGE_CELLS = 3, // The way between the bases must be at least this wide.
    BARREL_CELLS = 2,  // The side of a barrel.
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

    // Only the deluxe rules have the rest. To the others it is all plain ground.
    struct grid water, brush, ice, barrels;
    struct grid barrel_corners; // The top-left cell of each barrel.
    int dry_span;               // This is as `max_span`, with water in the way as well as iron.
};

// Returns a player's base. The two bases are in opposite corners.
static inline struct box tanks_base(int player) {
    int corner = player * (GRID - BASE_CELLS) * CELL;
    return (struct box){corner, corner, BASE_CELLS * CELL, BASE_CELLS * CELL};
}

// Returns the top-left cells from which neither iron nor water cuts a tank of this span off from
// the first base.
struct grid tanks_map_dry_places(const struct tanks_map *map, int span);

// Works out `reachable`, `max_span` and `dry_span`.
void tanks_map_find_reachable(struct tanks_map *map);

// Feeds in the walls. The name does not affect play, so it is left out.
void tanks_map_hash(const struct tanks_map *map, struct hash *hash);
// Feeds in the walls and the ground that only the deluxe rules have.
void tanks_map_hash_all(const struct tanks_map *map, struct hash *hash);
