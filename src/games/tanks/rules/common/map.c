#include "games/tanks/rules/common/map.h"

struct grid tanks_map_dry_places(const struct tanks_map *map, int span) {
    struct grid fixed = grid_union(&map->iron, &map->water);
    struct grid places = grid_free_squares(&fixed, span);
    return grid_flood(&places, (struct cell){0, 0});
}

void tanks_map_find_reachable(struct tanks_map *map) {
    map->max_span = map->dry_span = 0;
    for (int span = 1; span <= BASE_CELLS; span++) {
        struct grid places = grid_free_squares(&map->iron, span);
        map->reachable[span] = grid_flood(&places, (struct cell){0, 0});
        if (grid_has(&map->reachable[span], GRID - span, GRID - span)) {
            map->max_span = span;
        }
        struct grid dry = tanks_map_dry_places(map, span);
        if (grid_has(&dry, GRID - span, GRID - span)) {
            map->dry_span = span;
        }
    }
}

void tanks_map_hash(const struct tanks_map *map, struct hash *hash) {
    grid_hash(&map->wood, hash);
    grid_hash(&map->iron, hash);
}

void tanks_map_hash_all(const struct tanks_map *map, struct hash *hash) {
    tanks_map_hash(map, hash);
    grid_hash(&map->water, hash);
    grid_hash(&map->brush, hash);
    grid_hash(&map->ice, hash);
    grid_hash(&map->barrels, hash);
}
