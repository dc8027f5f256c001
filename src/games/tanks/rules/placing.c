#include "games/tanks/rules/placing.h"

#include <limits.h>

#include "games/tanks/rules/flags.h"

// Being clear of walls is not enough: a tank must not outgrow the way out of an iron pocket.
static bool has_room(const struct step_context *context, int player, struct box box) {
    const struct tanks_state *state = context->state;
    const struct tanks_map *map = tanks_map_of(state, context->content);
    const struct tank *other = &state->tanks[!player];
    int span = cells_spanned(box.width);
    return box_in_field(box) && span <= map->max_span &&
           grid_has(&map->reachable[span], box.x / CELL, box.y / CELL) &&
           !grid_overlaps(&state->walls, box) &&
           !(tank_on_field(other) && box_overlaps(box, other->box));
}

static struct box resized(const struct tanks_tuning *tuning, struct box box, int side) {
    return tuning->keeps_centre ? box_resized(box, side) : (struct box){box.x, box.y, side, side};
}

// Returns the free place nearest to `wanted`. There always is one, because the other tank cannot
// stand on both bases.
static struct box nearest_room(const struct step_context *context, int player, struct box wanted) {
    struct box nearest = wanted;
    int shortest = INT_MAX;
    for (int i = 0; i < GRID * GRID; i++) {
        // Each player searches from their own corner, so that ties fall alike for both.
        struct box box = {i % GRID * CELL, i / GRID * CELL, wanted.width, wanted.height};
        if (player == 1) {
            box.x = FIELD - box.x - box.width;
            box.y = FIELD - box.y - box.height;
        }
        if (box_distance(box, wanted) < shortest && has_room(context, player, box)) {
            shortest = box_distance(box, wanted);
            nearest = box;
        }
    }
    return nearest;
}

void tanks_send_to_start(const struct step_context *context, int player) {
    const struct tanks_tuning *tuning = context->tuning;
    struct tank *tank = &context->state->tanks[player];
    struct cell start = tuning->starts[player];
    int side = tank->box.width;
    struct box box =
        resized(tuning, (struct box){start.x, start.y, tuning->side, tuning->side}, side);
    box.x = clamp_int(box.x, 0, FIELD - side);
    box.y = clamp_int(box.y, 0, FIELD - side);
    tank->box = has_room(context, player, box) ? box : nearest_room(context, player, box);
    tank->heading = player == 0 ? CONTROL_DOWN : CONTROL_UP;
}

void tanks_reset_field(const struct step_context *context) {
    struct tanks_state *state = context->state;
    const struct tanks_map *map = tanks_map_of(state, context->content);
    state->wood = map->wood;
    state->walls = grid_union(&map->wood, &map->iron);
    state->shell_count = 0;
    state->powerup.present = false;
    state->powerup_left = context->tuning->powerup_ticks;
    state->computer = (struct ai_memory){0};
    // Both tanks leave the field first, so that neither stands on the other's start.
    state->tanks[0].out = state->tanks[1].out = true;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        struct tank *tank = &state->tanks[player];
        tank->box.width = tank->box.height = min_int(tank->target_side, map->max_span * CELL);
        tank->trigger_left = tank->reload_left = tank->wreck_left = tank->shield_left = 0;
        tank->out = tank->moving = false;
        tanks_send_to_start(context, player);
        tanks_return_flag(state, player);
    }
}

void tanks_resize_if_room(const struct step_context *context, int player) {
    struct tank *tank = &context->state->tanks[player];
    int change = clamp_int(tank->target_side - tank->box.width, -FIELD, context->tuning->side_step);
    if (change == 0) {
        return;
    }
    int side = tank->box.width + change;
    struct box box = resized(context->tuning, tank->box, side);
    // A tank that stands against a wall grows away from it.
    int xs[] = {box.x, tank->box.x, tank->box.x - change};
    int ys[] = {box.y, tank->box.y, tank->box.y - change};
    for (int i = 0; i < COUNT_OF(xs) * COUNT_OF(ys); i++) {
        box = (struct box){xs[i % COUNT_OF(xs)], ys[i / COUNT_OF(xs)], side, side};
        if (has_room(context, player, box)) {
            tank->box = box;
            return;
        }
    }
}
