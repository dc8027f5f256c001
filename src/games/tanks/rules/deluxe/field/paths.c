#include "games/tanks/rules/deluxe/field/paths.h"

#include <string.h>

enum {
    WOOD_COST = 3,     // A step through wood counts as this many.
    QUEUE_SIZE = 4096, // No place is queued twice at once, so this is enough.
};

struct path_map battle_path_map(const struct grid *fixed, const struct grid *wood, int span,
                                int stride) {
    return (struct path_map){grid_free_squares(fixed, span), grid_free_squares(wood, span), stride};
}

// This is the queue-based form of Bellman-Ford, which is nearly linear with only two costs.
void battle_find_distances(struct distances *distances, const struct path_map *map,
                           const struct cell *goals, int goal_count) {
    struct {
        uint8_t x, y;
    } queue[QUEUE_SIZE];
    struct grid queued = {0};
    unsigned head = 0;
    unsigned tail = 0;
    memset(distances, 0xff, sizeof(*distances));
    for (int i = 0; i < goal_count; i++) {
        distances->to[goals[i].y][goals[i].x] = 0;
        queue[tail].x = (uint8_t)goals[i].x;
        queue[tail++].y = (uint8_t)goals[i].y;
    }
    for (; head != tail; head = (head + 1) % QUEUE_SIZE) {
        struct cell from = {queue[head].x, queue[head].y};
        int so_far = distances->to[from.y][from.x];
        grid_remove(&queued, from.x, from.y);
        for (int heading = 0; heading < HEADINGS; heading++) {
            struct cell to = cell_moved(from, heading, map->stride);
            if (!grid_has(&map->open, to.x, to.y)) {
                continue;
            }
            int total = so_far + map->stride * (grid_has(&map->clear, to.x, to.y) ? 1 : WOOD_COST);
            if (total >= distances->to[to.y][to.x]) {
                continue;
            }
            distances->to[to.y][to.x] = (uint16_t)total;
            if (!grid_has(&queued, to.x, to.y)) {
                grid_add(&queued, to.x, to.y);
                queue[tail].x = (uint8_t)to.x;
                queue[tail].y = (uint8_t)to.y;
                tail = (tail + 1) % QUEUE_SIZE;
            }
        }
    }
}
