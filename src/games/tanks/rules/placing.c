// Finding room for a tank that respawns or grows.
#include <limits.h>

#include "games/tanks/rules/rules.h"

void tanks_survey_map(struct tanks_map *map) {
    map->top_span = 0;
    for (int span = 1; span <= BASE_CELLS; span++) {
        struct grid places = grid_places(&map->iron, span);
        map->roam[span] = grid_flood(&places, (struct cell){0, 0});
        if (grid_has(&map->roam[span], GRID - span, GRID - span)) {
            map->top_span = span;
        }
    }
}

// Being clear of walls is not enough: a tank must not outgrow the way out of an iron pocket.
static bool has_room(const struct battle *battle, int player, struct box box) {
    const struct tanks_state *state = battle->state;
    const struct tanks_map *map = tanks_map_of(state, battle->content);
    const struct tank *other = &state->tanks[!player];
    int span = cells_spanned(box.width);
    return box_in_field(box) && span <= map->top_span &&
           grid_has(&map->roam[span], box.x / CELL, box.y / CELL) &&
           !grid_overlaps(&state->walls, box) &&
           !(tank_on_field(other) && box_overlaps(box, other->box));
}

static struct box resized(const struct tanks_rules *rules, struct box box, int side) {
    return rules->keeps_centre ? box_resized(box, side) : (struct box){box.x, box.y, side, side};
}

// There is always one, because the other tank cannot stand on both bases.
static struct box nearest_room(const struct battle *battle, int player, struct box wanted) {
    struct box nearest = wanted;
    int shortest = INT_MAX;
    for (int i = 0; i < GRID * GRID; i++) {
        // Each player searches from their own corner, so that ties fall alike for both.
        struct box box = {i % GRID * CELL, i / GRID * CELL, wanted.width, wanted.height};
        if (player == 1) {
            box.x = FIELD - box.x - box.width;
            box.y = FIELD - box.y - box.height;
        }
        if (box_distance(box, wanted) < shortest && has_room(battle, player, box)) {
            shortest = box_distance(box, wanted);
            nearest = box;
        }
    }
    return nearest;
}

void tanks_send_to_start(const struct battle *battle, int player) {
    const struct tanks_rules *rules = battle->rules;
    struct tank *tank = &battle->state->tanks[player];
    struct cell start = rules->starts[player];
    int side = tank->box.width;
    struct box box = resized(rules, (struct box){start.x, start.y, rules->side, rules->side}, side);
    box.x = clamp_int(box.x, 0, FIELD - side);
    box.y = clamp_int(box.y, 0, FIELD - side);
    tank->box = has_room(battle, player, box) ? box : nearest_room(battle, player, box);
    tank->heading = player == 0 ? CONTROL_DOWN : CONTROL_UP;
}

void tanks_resize_if_due(const struct battle *battle, int player) {
    struct tank *tank = &battle->state->tanks[player];
    int change = clamp_int(tank->due_side - tank->box.width, -FIELD, battle->rules->side_step);
    if (change == 0) {
        return;
    }
    int side = tank->box.width + change;
    struct box box = resized(battle->rules, tank->box, side);
    // Against a wall, it grows away from it.
    int xs[] = {box.x, tank->box.x, tank->box.x - change};
    int ys[] = {box.y, tank->box.y, tank->box.y - change};
    for (int i = 0; i < COUNT_OF(xs) * COUNT_OF(ys); i++) {
        box = (struct box){xs[i % COUNT_OF(xs)], ys[i / COUNT_OF(xs)], side, side};
        if (has_room(battle, player, box)) {
            tank->box = box;
            return;
        }
    }
}
