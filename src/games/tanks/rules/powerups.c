// Where power-ups appear, and what they do.
#include <limits.h>
#include <stdlib.h>

#include "games/tanks/rules/rules.h"

const char *const tanks_power_marks[POWER_KINDS] = {"T+", "T-", "H+", "V+", "S+", "S-"};

void tanks_give_power(struct tank *tank, const struct tanks_rules *rules, enum power power) {
    switch (power) {
    case POWER_GROW:
        tank->due_side = least(tank->due_side + rules->side_step, rules->top_side);
        break;
    case POWER_SHRINK:
        tank->due_side = most(tank->due_side - rules->side_step, rules->least_side);
        break;
    case POWER_LIFE:
        tank->lives = least(tank->lives + 1, rules->top_lives);
        break;
    case POWER_SPEED:
        tank->speed = least(tank->speed + rules->speed_step, rules->top_speed);
        break;
    case POWER_SHELL:
        tank->shell_grade = least(tank->shell_grade + 1, COUNT_OF(rules->shell_speeds) - 1);
        break;
    default:
        tank->reload_ticks =
            most(tank->reload_ticks - rules->reload_step, rules->least_reload_ticks);
        break;
    }
}

// The top-left cells of clear ground that a tank can drive to as it is, without firing a shot.
static struct grid landing_places(const struct tanks_state *state) {
    struct grid reached = {0};
    struct grid taken = state->walls;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        struct box tank = state->tanks[player].box;
        struct grid open = grid_places(&state->walls, cells_spanned(tank.width));
        struct grid own = grid_flood(&open, (struct cell){tank.x / CELL, tank.y / CELL});
        for (int y = 0; tank_on_field(&state->tanks[player]) && y < GRID; y++) {
            reached.rows[y] |= own.rows[y];
        }
        grid_add_box(&taken, tank);
    }
    struct grid places = grid_places(&taken, cells_spanned(POWERUP_SIDE));
    for (int y = 0; y < GRID; y++) {
        places.rows[y] &= reached.rows[y];
    }
    return places;
}

static struct box nth_place(const struct grid *places, int number) {
    int i = 0;
    while (!grid_has(places, i % GRID, i / GRID) || number-- > 0) {
        i++;
    }
    return box_square((i % GRID + 1) * CELL, (i / GRID + 1) * CELL, POWERUP_SIDE);
}

static void drop_powerup(const struct battle *battle) {
    struct tanks_state *state = battle->state;
    struct powerup *powerup = &state->powerup;
    struct grid places = landing_places(state);
    int count = grid_count(&places);
    powerup->present = count > 0;
    if (count == 0) {
        return;
    }
    int fairest = INT_MAX;
    for (int draw = 0; draw < battle->rules->powerup_draws; draw++) {
        struct box box = nth_place(&places, rng_below(&state->rng, count));
        int bias =
            abs(box_distance(box, state->tanks[0].box) - box_distance(box, state->tanks[1].box));
        if (bias < fairest) {
            fairest = bias;
            powerup->box = box;
        }
    }
    // A flag match does not count lives.
    do {
        powerup->kind = (enum power)rng_below(&state->rng, POWER_KINDS);
    } while (state->flag_mode && powerup->kind == POWER_LIFE);
    powerup->serial++;
    battle_report(battle, TANKS_POWERUP_CAME, 0, powerup->box, 0);
}

void tanks_run_powerups(const struct battle *battle) {
    struct tanks_state *state = battle->state;
    struct powerup was = state->powerup;
    // Two tanks that reach it on the same tick both get it.
    for (int player = 0; was.present && player < MAX_PLAYERS; player++) {
        struct tank *tank = &state->tanks[player];
        if (tank_on_field(tank) && box_overlaps(tank->box, was.box)) {
            state->powerup.present = false;
            tanks_give_power(tank, battle->rules, was.kind);
            tanks_resize_if_due(battle, player);
            tanks_award(state, player, FEAT_POWERUP);
            battle_report(battle, TANKS_POWERUP_TAKEN, player, was.box, (int)was.kind);
        }
    }
    if (--state->powerup_left == 0) {
        state->powerup_left = battle->rules->powerup_ticks;
        drop_powerup(battle);
    }
}
