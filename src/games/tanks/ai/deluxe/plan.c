#include "games/tanks/ai/deluxe/plan.h"

#include <limits.h>
#include <stdlib.h>

#include "games/tanks/rules/deluxe/field/ground.h"

enum {
    LONGEST_SHOT = 30, // In cells.
    URGENT = 24,       // A target that is this near the base comes before any pickup.
    FORESIGHT_TICKS = 14,
    WOOD_PENALTY = 3,
    FACE_TO_FACE_PENALTY = 5,
};

struct planner {
    const struct battle_ai *ai;
    struct path_map map;
    struct grid armour; // What its shells cannot get through.
    struct distances distances;
    int span;
    struct cell goal;
    int cost, facing;
};

struct box battle_predict(const struct battle_ai *ai, const struct target *target, int ticks) {
    const struct habits *habits = ai->habits;
    struct box box = box_after(target->box, target->velocity,
                               (habits->reaction_ticks + ticks) * habits->lead_percent / 100);
    bool possible = box_in_field(box) && !grid_overlaps(&ai->state->iron, box) &&
                    !grid_overlaps(&ai->state->wood, box);
    return possible ? box : target->box;
}

bool battle_is_urgent(const struct battle_ai *ai, const struct target *target) {
    return ai->state->mode == BATTLE_CAMPAIGN &&
           target->to_base * 100 < URGENT * ai->habits->defence_percent;
}

bool battle_base_is_threatened(const struct battle_ai *ai) {
    for (int i = 0; i < ai->sight->target_count; i++) {
        if (battle_is_urgent(ai, &ai->sight->targets[i])) {
            return true;
        }
    }
    return false;
}

static struct box box_of(const struct planner *planner, struct cell place) {
    return (struct box){place.x * CELL, place.y * CELL, planner->span * CELL, planner->span * CELL};
}

static struct cell place_of(const struct planner *planner, struct box box) {
    struct box square = box_resized(box, planner->span * CELL);
    int stride = planner->map.stride;
    int step = stride * CELL;
    return (struct cell){clamp_int((square.x + step / 2) / step * stride, 0, GRID - planner->span),
                         clamp_int((square.y + step / 2) / step * stride, 0, GRID - planner->span)};
}

static void consider(struct planner *planner, struct cell place, int extra, int facing) {
    int distance = distance_at(&planner->distances, place);
    if (distance != UNREACHABLE && distance + extra < planner->cost) {
        planner->cost = distance + extra;
        planner->goal = place;
        planner->facing = facing;
    }
}

static void consider_target(struct planner *planner, const struct target *target) {
    const struct battle_ai *ai = planner->ai;
    const struct habits *habits = ai->habits;
    struct box box = battle_predict(ai, target, FORESIGHT_TICKS);
    int priority = target->to_base * habits->defence_percent / 100;
    int range = habits->range + (target->is_boss ? 8 : 0);
    for (int heading = 0; heading < HEADINGS; heading++) {
        struct cell place = place_of(planner, box);
        int cover = heading == target->heading && !target->is_boss ? FACE_TO_FACE_PENALTY : 0;
        for (int cells = 0; cells < LONGEST_SHOT + 8; cells += planner->map.stride) {
            struct box spot = box_of(planner, place);
            struct box line = box_resized(spot, SHELL_SIDE);
            if (!box_in_field(spot) || grid_overlaps(&planner->armour, line)) {
                break;
            }
            cover += grid_overlaps(&ai->state->wood, line) * WOOD_PENALTY * planner->map.stride;
            int gap = box_gap(box, spot, heading) / CELL;
            int from_home = habits->homesickness * box_distance(spot, ai->stage->base) / CELL / 10;
            if (gap >= 0) {
                consider(planner, place,
                         priority + cover + from_home +
                             abs(gap - range) * (gap < range ? 12 : 7) / 10,
                         heading_reversed(heading));
            }
            place = cell_moved(place, heading, planner->map.stride);
        }
    }
}

// Goes for the nearest pickup that is worth the trip, whatever else was planned.
static void consider_pickups(struct planner *planner) {
    const struct battle_ai *ai = planner->ai;
    for (int i = 0; i < ai->sight->pickup_count; i++) {
        const struct pickup *pickup = &ai->sight->pickups[i];
        struct cell place = place_of(planner, pickup->box);
        int greed =
            pickup->kind == PICKUP_MEDAL ? ai->habits->medal_greed : ai->habits->power_greed;
        greed *= ai->sight->target_count == 0 ? 3 : 1;
        if (distance_at(&planner->distances, place) < greed) {
            consider(planner, place, -greed - 100, NO_HEADING);
        }
    }
}

static void consider_flags(struct planner *planner) {
    const struct battle_flag *flags = planner->ai->state->flags;
    int player = planner->ai->player;
    if (flags[!player].carried) {
        consider(planner, place_of(planner, tanks_base(player)), -1000, NO_HEADING);
    } else if (!flags[player].carried) {
        planner->cost = planner->cost < 0 ? planner->cost : INT_MAX;
        consider(planner, place_of(planner, flags[!player].box), 0, NO_HEADING);
        if (flags[player].return_left > 0) {
            consider(planner, place_of(planner, flags[player].box), -20, NO_HEADING);
        }
    }
}

// With nothing in sight, it waits in front of the base, or looks for its rival.
static void consider_waiting(struct planner *planner) {
    const struct battle_ai *ai = planner->ai;
    struct box post = box_square(FIELD / 2, FIELD / 2, 0);
    if (ai->state->mode == BATTLE_CAMPAIGN) {
        post = box_moved(ai->stage->starts[ai->player], CONTROL_UP,
                         ai->habits->homesickness ? 2 * TANK_SIDE : 4 * TANK_SIDE);
    } else if (ai->state->stage_ticks / 300 % 2 == ai->player) {
        post = tanks_base(ai->state->stage_ticks / 600 % 2);
    }
    for (int y = 0; y < GRID; y += TANK_CELLS) {
        for (int x = 0; x < GRID; x += TANK_CELLS) {
            struct cell place = {x, y};
            consider(planner, place, 4 * box_distance(box_of(planner, place), post) / CELL,
                     NO_HEADING);
        }
    }
}

static void survey(struct planner *planner) {
    const struct battle_ai *ai = planner->ai;
    const struct battle_state *state = ai->state;
    const struct player *friend = &state->players[!ai->player];
    bool campaign = state->mode == BATTLE_CAMPAIGN;
    planner->span = min_int(ai->stage->map.dry_span, TANK_CELLS);
    planner->armour = campaign ? grid_union(&state->iron, &state->barrels) : state->iron;
    grid_add_box(&planner->armour, ai->stage->base);
    // Only an enemy can break the wall around the base.
    struct box fort = grid_cells_under(battle_fort(ai->stage));
    for (int y = fort.y; y < fort.y + fort.height; y++) {
        uint64_t columns = ((UINT64_C(1) << fort.width) - 1) << fort.x;
        planner->armour.rows[y] |= state->wood.rows[y] & columns;
    }
    struct grid fixed = grid_union(&planner->armour, &ai->stage->map.water);
    if (boss_is_solid(&state->boss)) {
        grid_add_box(&fixed, state->boss.box);
    }
    if (campaign && player_on_field(friend)) {
        grid_add_box(&fixed, box_resized(friend->box, LANE));
    }
    planner->map = battle_path_map(&fixed, &state->walls, planner->span, campaign ? LANE_CELLS : 1);
    struct cell here = place_of(planner, ai->me);
    battle_find_distances(&planner->distances, &planner->map, &here, 1);
}

// Follows the distances back from the goal, and keeps the steps that are nearest to the bot.
static void trace(struct plan *plan, const struct planner *planner) {
    struct cell place = planner->goal;
    int heading = CONTROL_UP;
    *plan = (struct plan){.facing = planner->facing};
    while (distance_at(&planner->distances, place) > 0) {
        int lowest = INT_MAX;
        // It keeps straight on where that is as good.
        for (int i = 0, first = heading; i < HEADINGS; i++) {
            int way = (first + i) % HEADINGS;
            int distance =
                distance_at(&planner->distances, cell_moved(place, way, -planner->map.stride));
            heading = distance < lowest ? way : heading;
            lowest = min_int(lowest, distance);
        }
        plan->length = min_int(plan->length + 1, PLAN_STEPS);
        for (int i = plan->length - 1; i > 0; i--) {
            plan->steps[i] = plan->steps[i - 1];
        }
        plan->steps[0].place = box_of(planner, place);
        plan->steps[0].heading = heading;
        place = cell_moved(place, heading, -planner->map.stride);
    }
}

void battle_make_plan(struct plan *plan, const struct battle_ai *ai) {
    struct planner planner = {.ai = ai, .cost = INT_MAX, .facing = NO_HEADING};

    survey(&planner);
    planner.goal = place_of(&planner, ai->me);
    for (int i = 0; i < ai->sight->target_count; i++) {
        consider_target(&planner, &ai->sight->targets[i]);
    }
    if (!battle_base_is_threatened(ai)) {
        consider_pickups(&planner);
    }
    if (ai->state->mode == BATTLE_FLAG) {
        consider_flags(&planner);
    }
    if (planner.cost == INT_MAX) {
        consider_waiting(&planner);
    }
    trace(plan, &planner);
}
