#include "games/tanks/rules/deluxe/field/ground.h"

#include <stdlib.h>

enum {
    LAMPLIGHT = 130, // In field units. The light then fades over the width of the twilight.
    TWILIGHT = 50,
    BARREL_FUSE_TICKS = 36,
    CHAIN_TICKS = 7, // Each barrel of a chain goes off this long after the one before.
};

static void update_walls(const struct battle *battle) {
    struct battle_state *state = battle->state;
    for (int y = 0; y < GRID; y++) {
        state->walls.rows[y] = state->wood.rows[y] | state->iron.rows[y] | state->barrels.rows[y] |
                               battle->stage->map.water.rows[y];
    }
    grid_add_box(&state->walls, battle->stage->base);
}

void battle_lay_ground(const struct battle *battle) {
    battle->state->wood = battle->stage->map.wood;
    battle->state->iron = battle->stage->map.iron;
    battle->state->barrels = battle->stage->map.barrels;
    update_walls(battle);
}

struct box battle_fort(const struct battle_stage *stage) {
    return stage->base.width > 0 ? box_resized(stage->base, TANK_SIDE + 2 * LANE) : stage->base;
}

static bool is_under_a_tank(const struct battle_state *state, struct box box) {
    for (int i = 0; i < MAX_PLAYERS; i++) {
        if (player_on_field(&state->players[i]) && box_overlaps(state->players[i].box, box)) {
            return true;
        }
    }
    for (int i = 0; i < ENEMY_LIMIT; i++) {
        if (state->enemies[i].present && box_overlaps(state->enemies[i].box, box)) {
            return true;
        }
    }
    return false;
}

void battle_rebuild_fort(const struct battle *battle, bool iron) {
    struct battle_state *state = battle->state;
    struct box cells = grid_cells_under(battle_fort(battle->stage));
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            struct box box = cell_box((struct cell){x, y});
            if (!box_overlaps(box, battle->stage->base) && !is_under_a_tank(state, box)) {
                grid_add(iron ? &state->iron : &state->wood, x, y);
                grid_remove(iron ? &state->wood : &state->iron, x, y);
            }
        }
    }
    update_walls(battle);
}

bool battle_break(const struct battle *battle, struct grid *material, struct box area, int owner) {
    if (!grid_overlaps(material, area)) {
        return false;
    }
    struct box fort = battle_fort(battle->stage);
    struct box cells = grid_cells_under(area);
    bool broke = false;
    bool broke_fort = false;
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            bool in_fort = box_overlaps(cell_box((struct cell){x, y}), fort);
            // The wall along the top of a boss's stage lies under its health bar, and stays whole.
            bool is_border = battle->stage->boss != BOSS_NONE && y < TANK_CELLS;
            if (grid_has(material, x, y) && !is_border && (!in_fort || owner == OWNER_ENEMY)) {
                grid_remove(material, x, y);
                broke = true;
                broke_fort |= in_fort;
            }
        }
    }
    if (broke) {
        update_walls(battle);
        bool is_wood = material == &battle->state->wood;
        battle_event(battle, is_wood ? BATTLE_WOOD_BROKE : BATTLE_IRON_BROKE, 0, area, 0);
    }
    if (broke_fort) {
        battle_event(battle, BATTLE_WALL_HIT, 0, area, 0);
    }
    return broke;
}

static void light(const struct battle *battle, struct box area, int fuse, int owner) {
    struct grid *barrels = &battle->state->barrels;

    struct box cells = grid_cells_under(area);
    for (int y = cells.y - 1; y < cells.y + cells.height; y++) {
        for (int x = cells.x - 1; x < cells.x + cells.width; x++) {
            struct box barrel = {x * CELL, y * CELL, BARREL_CELLS * CELL, BARREL_CELLS * CELL};
            if (grid_has(&battle->stage->map.barrel_corners, x, y) && grid_has(barrels, x, y) &&
                battle_add_blast(battle, BLAST_BARREL, barrel, fuse, owner)) {
                for (int i = 0; i < BARREL_CELLS * BARREL_CELLS; i++) {
                    grid_remove(barrels, x + i % BARREL_CELLS, y + i / BARREL_CELLS);
                }
            }
        }
    }
}

// A whole chain is lit at once, so that all the ground that it will reach is marked in good time.
void battle_light_barrels(const struct battle *battle, struct box area, int owner) {
    struct battle_state *state = battle->state;
    if (!grid_overlaps(&state->barrels, area)) {
        return;
    }
    int first = state->blast_count;
    light(battle, area, BARREL_FUSE_TICKS, owner);
    for (int i = first; i < state->blast_count; i++) {
        light(battle, state->blasts[i].box, state->blasts[i].fuse_left + CHAIN_TICKS, owner);
    }
    update_walls(battle);
}

void battle_restock_barrels(const struct battle *battle) {
    struct battle_state *state = battle->state;
    for (int y = 0; state->blast_count == 0 && y < GRID; y++) {
        uint64_t missing = battle->stage->map.barrel_corners.rows[y] & ~state->barrels.rows[y];
        for (; missing; missing &= missing - 1) {
            struct box barrel = {__builtin_ctzll(missing) * CELL, y * CELL, BARREL_CELLS * CELL,
                                 BARREL_CELLS * CELL};
            if (!is_under_a_tank(state, box_resized(barrel, 3 * TANK_SIDE))) {
                grid_add_box(&state->barrels, barrel);
                battle_event(battle, BATTLE_BARREL_LANDED, 0, barrel, 0);
            }
        }
    }
    update_walls(battle);
}

bool battle_stands_on(const struct grid *ground, struct box box) {
    return grid_has(ground, (box.x + box.width / 2) / CELL, (box.y + box.height / 2) / CELL);
}

// A tank that straddles the edge of the brush still shows.
static bool is_covered(const struct battle_stage *stage, struct box tank) {
    const struct grid *brush = &stage->map.brush;
    struct box cells = grid_cells_under(box_resized(tank, LANE));
    int right = cells.x + cells.width - 1;
    int bottom = cells.y + cells.height - 1;
    return grid_has(brush, cells.x, cells.y) && grid_has(brush, right, cells.y) &&
           grid_has(brush, cells.x, bottom) && grid_has(brush, right, bottom);
}

bool battle_player_is_hidden(const struct player *player, const struct battle_stage *stage) {
    return player->exposed_left == 0 && is_covered(stage, player->box);
}

bool battle_enemy_is_hidden(const struct enemy *enemy, const struct battle_stage *stage) {
    return enemy->exposed_left == 0 && is_covered(stage, enemy->box);
}

double battle_light_on(const struct battle_state *state, const struct battle_stage *stage,
                       const struct enemy *enemy) {
    if (!stage->night || enemy->exposed_left > 0) {
        return 1;
    }
    struct vec at = box_centre(enemy->box);
    double nearest = vec_length(vec_sub(at, box_centre(stage->base)));
    for (int i = 0; i < MAX_PLAYERS; i++) {
        double distance = vec_length(vec_sub(at, box_centre(state->players[i].box)));
        nearest = state->players[i].playing && distance < nearest ? distance : nearest;
    }
    return clamp(1 - (nearest - LAMPLIGHT) / TWILIGHT, 0, 1);
}

static int room_before(struct box tank, struct box other, int heading, int limit) {
    bool in_the_way =
        box_overlaps(box_swept(tank, heading, limit), other) && !box_overlaps(tank, other);
    return in_the_way ? box_gap(tank, other, heading) : limit;
}

int battle_room_ahead(const struct battle_state *state, const struct grid *walls, struct box tank,
                      int heading, int limit) {
    limit = grid_free_distance(walls, tank, heading, limit);
    for (int i = 0; i < MAX_PLAYERS; i++) {
        if (player_on_field(&state->players[i])) {
            limit = room_before(tank, state->players[i].box, heading, limit);
        }
    }
    for (int i = 0; i < ENEMY_LIMIT; i++) {
        if (enemy_on_field(&state->enemies[i])) {
            limit = room_before(tank, state->enemies[i].box, heading, limit);
        }
    }
    return boss_is_solid(&state->boss) ? room_before(tank, state->boss.box, heading, limit) : limit;
}

bool battle_lined_up(struct box from, struct box target, int heading) {
    int breadth = heading_is_vertical(heading) ? target.width : target.height;
    return box_lead(from, target, heading) > 0 &&
           abs(box_lead(from, target, heading_across(heading, 1))) < (breadth + SHELL_SIDE) / 2;
}

bool battle_line_is_clear(const struct grid *walls, struct box from, struct box target,
                          int heading) {
    struct box shell = box_resized(from, SHELL_SIDE);
    int gap = max_int(box_gap(shell, target, heading), 0);
    return !grid_overlaps(walls, box_swept(shell, heading, gap));
}
