// Shells in flight, and what they meet.
#include "games/tanks/rules/rules.h"

// A tick's flight is judged in this many parts, so that a shell meets the nearest thing first.
enum {
    PARTS = 8
};

struct box tanks_breech(struct box tank, int heading) {
    struct box shell = box_resized(tank, tank.width / 4);
    return box_moved(shell, heading, (tank.width - shell.width) / 2);
}

void tanks_pull_trigger(const struct battle *battle, int player, bool held) {
    struct tanks_state *state = battle->state;
    struct tank *tank = &state->tanks[player];
    bool wanted = held || tank->trigger_left > 0;
    if (!wanted || !tank_on_field(tank) || tank->reload_left > 0 ||
        state->shell_count == SHELL_LIMIT) {
        return;
    }
    struct shell shell = {.box = tanks_breech(tank->box, tank->heading),
                          .owner = player,
                          .heading = tank->heading,
                          .speed = battle->rules->shell_speeds[tank->shell_grade],
                          .blast = tank->box.width,
                          .serial = ++state->shells_fired};
    state->shells[state->shell_count++] = shell;
    tank->reload_left = tank->reload_ticks;
    tank->trigger_left = 0;
    battle_report(battle, TANKS_FIRED, player, shell.box, 0);
}

void tanks_break_wood(const struct battle *battle, int player, struct box area) {
    struct tanks_state *state = battle->state;
    struct box cells = grid_cells_under(area);
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            if (grid_has(&state->wood, x, y)) {
                grid_remove(&state->wood, x, y);
                grid_remove(&state->walls, x, y);
                battle_report(battle, TANKS_WOOD_BROKE, player, cell_box((struct cell){x, y}), 0);
            }
        }
    }
}

static struct box most_overlapped_wood(const struct grid *wood, struct box shell) {
    struct box cells = grid_cells_under(shell);
    struct box best = {0};
    int largest = 0;
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            struct box cell = cell_box((struct cell){x, y});
            int area = (least(shell.x + shell.width, cell.x + CELL) - most(shell.x, cell.x)) *
                       (least(shell.y + shell.height, cell.y + CELL) - most(shell.y, cell.y));
            if (grid_has(wood, x, y) && area > largest) {
                largest = area;
                best = cell;
            }
        }
    }
    return best;
}

// The row of cells that was struck, as wide as the tank that fired, so that it can follow.
static struct box widened(struct box cell, const struct shell *shell) {
    struct box tank = box_resized(shell->box, shell->blast);
    return heading_upright(shell->heading) ? (struct box){tank.x, cell.y, tank.width, CELL}
                                           : (struct box){cell.x, tank.y, CELL, tank.height};
}

// Each of these returns whether the shell is spent.
static bool strike_walls(const struct battle *battle, const struct shell *shell) {
    const struct tanks_state *state = battle->state;
    if (box_in_field(shell->box) && !grid_overlaps(&state->walls, shell->box)) {
        return false;
    }
    struct box cell = most_overlapped_wood(&state->wood, shell->box);
    if (cell.width == 0) {
        battle_report(battle, TANKS_SHELL_STOPPED, shell->owner, shell->box, shell->heading);
    } else {
        tanks_break_wood(battle, shell->owner,
                         battle->rules->wide_blast ? widened(cell, shell) : cell);
    }
    return true;
}

static bool strike_tank(const struct battle *battle, const struct shell *shell, struct box path,
                        bool hit[MAX_PLAYERS]) {
    const struct tank *target = &battle->state->tanks[!shell->owner];
    if (!tank_on_field(target) || !box_overlaps(path, target->box)) {
        return false;
    }
    if (target->shield_left > 0) {
        battle_report(battle, TANKS_SHIELD_HELD, !shell->owner, shell->box, 0);
    } else {
        hit[!shell->owner] = true;
    }
    return true;
}

static void meet_shells(const struct battle *battle, const struct box paths[], bool spent[]) {
    struct tanks_state *state = battle->state;
    for (int i = 0; i < state->shell_count; i++) {
        for (int j = 0; j < i && !spent[i]; j++) {
            if (!spent[j] && box_overlaps(paths[i], paths[j])) {
                spent[i] = spent[j] = true;
                // The later shell is the answer to the earlier.
                int player = state->shells[i].owner;
                bool parry = player != state->shells[j].owner;
                battle_report(battle, TANKS_SHELLS_MET, player, paths[i],
                              parry ? tanks_award(state, player, FEAT_PARRY) : 0);
            }
        }
    }
}

static void fly_part(const struct battle *battle, int part, bool hit[MAX_PLAYERS]) {
    struct tanks_state *state = battle->state;
    struct box paths[SHELL_LIMIT] = {0};
    bool spent[SHELL_LIMIT] = {false};
    int count = state->shell_count;
    for (int i = 0; i < count; i++) {
        struct shell *shell = &state->shells[i];
        // In its first tick it only comes out to the muzzle.
        int whole = shell->age == 0 ? shell->box.width : distance_a_tick(shell->speed);
        int distance = whole * (part + 1) / PARTS - whole * part / PARTS;
        paths[i] = box_swept(shell->box, shell->heading, distance);
        shell->box = box_moved(shell->box, shell->heading, distance);
    }
    meet_shells(battle, paths, spent);
    state->shell_count = 0;
    for (int i = 0; i < count; i++) {
        const struct shell *shell = &state->shells[i];
        if (!spent[i] && !strike_walls(battle, shell) &&
            !strike_tank(battle, shell, paths[i], hit)) {
            state->shells[state->shell_count++] = *shell;
        }
    }
}

void tanks_fly_shells(const struct battle *battle, bool hit[MAX_PLAYERS]) {
    struct tanks_state *state = battle->state;
    for (int part = 0; part < PARTS && state->shell_count > 0; part++) {
        fly_part(battle, part, hit);
    }
    for (int i = 0; i < state->shell_count; i++) {
        state->shells[i].age++;
    }
}
