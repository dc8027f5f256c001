// The state's hash, and its invariants.
#include "games/tanks/rules/rules.h"

static void hash_all(struct hash *hash, const int *numbers, int count) {
    for (int i = 0; i < count; i++) {
        hash_int(hash, numbers[i]);
    }
}

#define HASH_ALL(hash, ...)                                                                        \
    hash_all(hash, (const int[]){__VA_ARGS__}, COUNT_OF(((const int[]){__VA_ARGS__})))

static void hash_box(struct hash *hash, struct box box) {
    HASH_ALL(hash, box.x, box.y, box.width, box.height);
}

void tanks_hash_grid(const struct grid *grid, struct hash *hash) {
    for (int y = 0; y < GRID; y++) {
        hash_int(hash, (int64_t)grid->rows[y]);
    }
}

static void hash_driver(struct hash *hash, const struct driver *driver) {
    hash_int(hash, (int64_t)driver->habits);
    HASH_ALL(hash, driver->started, driver->route_length, driver->route_next, driver->plan_left,
             driver->swerve_heading, driver->swerve_left, driver->aim_left, driver->rest_left,
             driver->was_at.x, driver->was_at.y, driver->still_ticks);
    for (int i = 0; i < driver->route_length; i++) {
        HASH_ALL(hash, driver->route[i].x, driver->route[i].y);
    }
}

void tanks_hash(const void *memory, struct hash *hash) {
    const struct tanks_state *state = memory;
    hash_int(hash, (int64_t)state->rng.state);
    hash_int(hash, (int64_t)state->computer_rng.state);
    HASH_ALL(hash, state->players, state->tick, state->campaign, state->flag_mode, state->map,
             state->shell_count, state->shells_fired, state->powerup.present,
             (int)state->powerup.kind, state->powerup.serial, state->powerup_left, state->stop_left,
             state->winner, (int)state->skill, state->stage, state->stage_ticks, state->break_left,
             state->score);
    hash_box(hash, state->powerup.box);
    tanks_hash_grid(&state->wood, hash);
    tanks_hash_grid(&state->walls, hash);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        const struct tank *tank = &state->tanks[player];
        const struct flag *flag = &state->flags[player];
        hash_box(hash, tank->box);
        hash_box(hash, flag->box);
        hash_all(hash, tank->pressed_at, HEADINGS);
        HASH_ALL(hash, tank->heading, tank->due_side, tank->speed, tank->shell_grade,
                 tank->reload_ticks, tank->lives, tank->hits, tank->captures, tank->trigger_left,
                 tank->reload_left, tank->wreck_left, tank->shield_left, tank->out, tank->moving,
                 tank->held_fire, flag->carried, flag->return_left);
    }
    for (int i = 0; i < state->shell_count; i++) {
        const struct shell *shell = &state->shells[i];
        hash_box(hash, shell->box);
        HASH_ALL(hash, shell->owner, shell->heading, shell->speed, shell->blast, shell->age,
                 shell->serial);
    }
    hash_driver(hash, &state->computer);
}

static bool in_the_open(const struct tanks_state *state, struct box box) {
    return box_in_field(box) && !grid_overlaps(&state->walls, box);
}

static const char *check_tank(const struct tanks_state *state, const struct tanks_content *content,
                              int player) {
    const struct tanks_rules *rules = content->rules;
    const struct tank *tank = &state->tanks[player];
    struct box box = tank->box;
    if (box.width < rules->least_side || box.width > rules->top_side || tank->lives < 0 ||
        tank->lives > rules->top_lives || tank->speed > rules->top_speed ||
        tank->reload_ticks < rules->least_reload_ticks) {
        return "a tank is past a power-up's limit";
    }
    if (!in_the_open(state, box)) {
        return "a tank is in a wall";
    }
    if (!grid_has(&tanks_map_of(state, content)->roam[cells_spanned(box.width)], box.x / CELL,
                  box.y / CELL)) {
        return "a tank is shut in by iron";
    }
    return state->flags[!player].carried && !tank_on_field(tank) ? "a wreck carries a flag" : NULL;
}

const char *tanks_check(const void *memory, const void *content) {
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
        if (!in_the_open(state, state->shells[i].box)) {
            return "a shell is in a wall";
        }
    }
    if (state->powerup.present && !in_the_open(state, state->powerup.box)) {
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
