#include "games/tanks/rules/common/map.h"

void tanks_map_find_reachable(struct tanks_map *map) {
    map->max_span = 0;
    for (int span = 1; span <= BASE_CELLS; span++) {
        struct grid places = grid_free_squares(&map->iron, span);
        map->reachable[span] = grid_flood(&places, (struct cell){0, 0});
        if (grid_has(&map->reachable[span], GRID - span, GRID - span)) {
            map->max_span = span;
        }
    }
}

void tanks_map_hash(const struct tanks_map *map, struct hash *hash) {
    grid_hash(&map->wood, hash);
    grid_hash(&map->iron, hash);
}
