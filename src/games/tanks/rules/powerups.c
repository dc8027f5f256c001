#include "games/tanks/rules/powerups.h"

#include <limits.h>
#include <stdlib.h>

#include "games/tanks/rules/placing.h"
#include "games/tanks/rules/score.h"

void tanks_give_power(struct tank *tank, const struct tanks_tuning *tuning, enum power power) {
    switch (power) {
    case POWER_GROW:
        tank->target_side = min_int(tank->target_side + tuning->side_step, tuning->max_side);
        break;
    case POWER_SHRINK:
        tank->target_side = max_int(tank->target_side - tuning->side_step, tuning->min_side);
        break;
    case POWER_LIFE:
        tank->lives = min_int(tank->lives + 1, tuning->max_lives);
        break;
    case POWER_SPEED:
        tank->speed = min_int(tank->speed + tuning->speed_step, tuning->max_speed);
        break;
    case POWER_SHELL:
        tank->shell_grade = min_int(tank->shell_grade + 1, COUNT_OF(tuning->shell_speeds) - 1);
        break;
    default:
        tank->reload_ticks =
            max_int(tank->reload_ticks - tuning->reload_step, tuning->min_reload_ticks);
        break;
    }
}

// Returns the top-left cells of the clear ground that a tank can drive to without firing a shot.
static struct grid landing_places(const struct tanks_state *state) {
    struct grid reached = {0};
    struct grid taken = state->walls;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        struct box tank = state->tanks[player].box;
        struct grid open = grid_free_squares(&state->walls, cells_spanned(tank.width));
        struct grid own = grid_flood(&open, (struct cell){tank.x / CELL, tank.y / CELL});
        for (int y = 0; tank_on_field(&state->tanks[player]) && y < GRID; y++) {
            reached.rows[y] |= own.rows[y];
        }
        grid_add_box(&taken, tank);
    }
    struct grid places = grid_free_squares(&taken, cells_spanned(POWERUP_SIDE));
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

static void drop_powerup(const struct step_context *context) {
    struct tanks_state *state = context->state;
    struct powerup *powerup = &state->powerup;
    struct grid places = landing_places(state);
    int count = grid_count(&places);
    powerup->present = count > 0;
    if (count == 0) {
        return;
    }
    int fairest = INT_MAX;
    for (int draw = 0; draw < context->tuning->powerup_draws; draw++) {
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
    tanks_add_event(context, TANKS_POWERUP_APPEARED, 0, powerup->box, 0);
}

void tanks_update_powerups(const struct step_context *context) {
    struct tanks_state *state = context->state;
    struct powerup was = state->powerup;
    // Two tanks that reach it on the same tick both get it.
    for (int player = 0; was.present && player < MAX_PLAYERS; player++) {
        struct tank *tank = &state->tanks[player];
        if (tank_on_field(tank) && box_overlaps(tank->box, was.box)) {
            state->powerup.present = false;
            tanks_give_power(tank, context->tuning, was.kind);
            tanks_resize_if_room(context, player);
            tanks_award(context, player, AWARD_POWERUP);
            tanks_add_event(context, TANKS_POWERUP_TAKEN, player, was.box, (int)was.kind);
        }
    }
    if (--state->powerup_left == 0) {
        state->powerup_left = context->tuning->powerup_ticks;
        drop_powerup(context);
    }
}
