#include "games/tanks/rules/invariants.h"

#include "games/tanks/rules/state.h"

static bool clear_of_walls(const struct tanks_state *state, struct box box) {
    return box_in_field(box) && !grid_overlaps(&state->walls, box);
}

static const char *check_tank(const struct tanks_state *state, const struct tanks_content *content,
                              int player) {
    const struct tanks_tuning *tuning = content->tuning;
    const struct tank *tank = &state->tanks[player];
    struct box box = tank->box;
    if (box.width < tuning->min_side || box.width > tuning->max_side || tank->lives < 0 ||
        tank->lives > tuning->max_lives || tank->speed > tuning->max_speed ||
        tank->reload_ticks < tuning->min_reload_ticks) {
        return "a tank is past a power-up's limit";
    }
    if (!clear_of_walls(state, box)) {
        return "a tank is in a wall";
    }
    if (!grid_has(&tanks_map_of(state, content)->reachable[cells_spanned(box.width)], box.x / CELL,
                  box.y / CELL)) {
        return "a tank is shut in by iron";
    }
    return state->flags[!player].carried && !tank_on_field(tank) ? "a wreck carries a flag" : NULL;
}

const char *tanks_check_invariants(const void *memory, const void *content) {
    const struct tanks_state *state = memory;
    const struct tank *tanks = state->tanks;
    const struct tanks_map *map = tanks_map_of(state, content);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        const char *broken = check_tank(state, content, player);
        if (broken) {
            return broken;
        }
    }
    if (tank_on_field(&tanks[0]) && tank_on_field(&tanks[1]) &&
        box_overlaps(tanks[0].box, tanks[1].box)) {
        return "one tank is in the other";
    }
    for (int i = 0; i < state->shell_count; i++) {
        if (!clear_of_walls(state, state->shells[i].box)) {
            return "a shell is in a wall";
        }
    }
    if (state->powerup.present && !clear_of_walls(state, state->powerup.box)) {
        return "a power-up is in a wall";
    }
    for (int y = 0; y < GRID; y++) {
        if (state->walls.rows[y] != (state->wood.rows[y] | map->iron.rows[y]) ||
            state->wood.rows[y] & ~map->wood.rows[y]) {
            return "the walls are not what is left of the map";
        }
    }
    return NULL;
}
