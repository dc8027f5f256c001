#include "games/tanks/rules/shells.h"

#include "games/tanks/rules/score.h"

// A tick's flight is split into this many steps, so that a shell hits the nearest thing first.
enum {
    SUBSTEPS = 8
};

struct box tanks_shell_start(struct box tank, int heading) {
    struct box shell = box_resized(tank, tank.width / 4);
    return box_moved(shell, heading, (tank.width - shell.width) / 2);
}

void tanks_pull_trigger(const struct step_context *context, int player, bool held) {
    struct tanks_state *state = context->state;
    struct tank *tank = &state->tanks[player];
    bool wanted = held || tank->trigger_left > 0;
    if (!wanted || !tank_on_field(tank) || tank->reload_left > 0 ||
        state->shell_count == SHELL_LIMIT) {
        return;
    }
    struct shell shell = {.box = tanks_shell_start(tank->box, tank->heading),
                          .owner = player,
                          .heading = tank->heading,
                          .speed = context->tuning->shell_speeds[tank->shell_grade],
                          .blast = tank->box.width,
                          .serial = ++state->shells_fired};
    state->shells[state->shell_count++] = shell;
    tank->reload_left = tank->reload_ticks;
    tank->trigger_left = 0;
    tanks_add_event(context, TANKS_FIRED, player, shell.box, 0);
}

void tanks_break_wood(const struct step_context *context, int player, struct box area) {
    struct tanks_state *state = context->state;
    struct box cells = grid_cells_under(area);
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            if (grid_has(&state->wood, x, y)) {
                grid_remove(&state->wood, x, y);
                grid_remove(&state->walls, x, y);
                tanks_add_event(context, TANKS_WOOD_BROKE, player, cell_box((struct cell){x, y}),
                                0);
            }
        }
    }
}

// Returns the cell of wood that the shell overlaps most, or an empty box if it overlaps none.
static struct box most_overlapped_wood(const struct grid *wood, struct box shell) {
    struct box cells = grid_cells_under(shell);
    struct box best = {0};
    int largest = 0;
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            struct box cell = cell_box((struct cell){x, y});
            int area = (min_int(shell.x + shell.width, cell.x + CELL) - max_int(shell.x, cell.x)) *
                       (min_int(shell.y + shell.height, cell.y + CELL) - max_int(shell.y, cell.y));
            if (grid_has(wood, x, y) && area > largest) {
                largest = area;
                best = cell;
            }
        }
    }
    return best;
}

// Widens the cell that was hit to the width of the tank that fired, so that the tank can follow.
static struct box widened(struct box cell, const struct shell *shell) {
    struct box tank = box_resized(shell->box, shell->blast);
    return heading_is_vertical(shell->heading) ? (struct box){tank.x, cell.y, tank.width, CELL}
                                               : (struct box){cell.x, tank.y, CELL, tank.height};
}

// Returns true if the shell hit a wall or the edge of the field.
static bool hit_walls(const struct step_context *context, const struct shell *shell) {
    const struct tanks_state *state = context->state;
    if (box_in_field(shell->box) && !grid_overlaps(&state->walls, shell->box)) {
        return false;
    }
    struct box cell = most_overlapped_wood(&state->wood, shell->box);
    if (cell.width == 0) {
        tanks_add_event(context, TANKS_SHELL_STOPPED, shell->owner, shell->box, shell->heading);
    } else {
        tanks_break_wood(context, shell->owner,
                         context->tuning->wide_blast ? widened(cell, shell) : cell);
    }
    return true;
}

// Returns true if the shell's path crossed the other player's tank.
static bool hit_tank(const struct step_context *context, const struct shell *shell, struct box path,
                     bool hit[MAX_PLAYERS]) {
    const struct tank *target = &context->state->tanks[!shell->owner];
    if (!tank_on_field(target) || !box_overlaps(path, target->box)) {
        return false;
    }
    if (target->shield_left > 0) {
        tanks_add_event(context, TANKS_SHIELD_HIT, !shell->owner, shell->box, 0);
    } else {
        hit[!shell->owner] = true;
    }
    return true;
}

// Sets `spent` for each pair of shells whose paths cross.
static void collide_shells(const struct step_context *context, const struct box paths[],
                           bool spent[]) {
    struct tanks_state *state = context->state;
    for (int i = 0; i < state->shell_count; i++) {
        for (int j = 0; j < i && !spent[i]; j++) {
            if (!spent[j] && box_overlaps(paths[i], paths[j])) {
                spent[i] = spent[j] = true;
                // The player who fired later has shot the earlier shell down.
                int player = state->shells[i].owner;
                bool shot_down = player != state->shells[j].owner;
                tanks_add_event(context, TANKS_SHELLS_COLLIDED, player, paths[i],
                                shot_down ? tanks_award(context, player, AWARD_SHELL_SHOT_DOWN)
                                          : 0);
            }
        }
    }
}

static void move_shells_one_substep(const struct step_context *context, int substep,
                                    bool hit[MAX_PLAYERS]) {
    struct tanks_state *state = context->state;
    struct box paths[SHELL_LIMIT] = {0};
    bool spent[SHELL_LIMIT] = {false};
    int count = state->shell_count;
    for (int i = 0; i < count; i++) {
        struct shell *shell = &state->shells[i];
        // In its first tick, a shell only moves as far as the muzzle.
        int whole = shell->age == 0 ? shell->box.width : distance_per_tick(shell->speed);
        int distance = whole * (substep + 1) / SUBSTEPS - whole * substep / SUBSTEPS;
        paths[i] = box_swept(shell->box, shell->heading, distance);
        shell->box = box_moved(shell->box, shell->heading, distance);
    }
    collide_shells(context, paths, spent);
    state->shell_count = 0;
    for (int i = 0; i < count; i++) {
        const struct shell *shell = &state->shells[i];
        if (!spent[i] && !hit_walls(context, shell) && !hit_tank(context, shell, paths[i], hit)) {
            state->shells[state->shell_count++] = *shell;
        }
    }
}

void tanks_move_shells(const struct step_context *context, bool hit[MAX_PLAYERS]) {
    struct tanks_state *state = context->state;
    for (int substep = 0; substep < SUBSTEPS && state->shell_count > 0; substep++) {
        move_shells_one_substep(context, substep, hit);
    }
    for (int i = 0; i < state->shell_count; i++) {
        state->shells[i].age++;
    }
}
