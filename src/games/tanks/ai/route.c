#include "games/tanks/ai/route.h"

#include <string.h>

#include "games/tanks/rules/driving.h"
#include "games/tanks/rules/shells.h"

enum {
    PLACES = GRID * GRID,
    UNSEEN = HEADINGS + 1,
    WOOD_SIGHT = 90 * UNIT, // The computer fires at wood on its route from this far away.
};

// Returns the side, in cells, of the square that the tank needs. Without corner assist a tank
// cannot line up exactly, so it needs some slack.
static int span_of(const struct ai_context *ai) {
    int side = ai->own->box.width;
    int span = ai->tuning->corner_assist > 0 ? cells_spanned(side) : side / CELL + 1;
    return min_int(span, ai->map->max_span);
}

static struct box box_at(const struct ai_context *ai, struct cell place) {
    int half = span_of(ai) * CELL / 2;
    return box_square(place.x * CELL + half, place.y * CELL + half, ai->own->box.width);
}

static struct cell place_under(const struct ai_context *ai, struct box box) {
    int span = span_of(ai);
    struct box square = box_resized(box, span * CELL);
    return (struct cell){clamp_int((square.x + CELL / 2) / CELL, 0, GRID - span),
                         clamp_int((square.y + CELL / 2) / CELL, 0, GRID - span)};
}

// A step has only two possible costs, so one queue for each keeps Dijkstra's search in order.
struct search {
    struct {
        uint16_t places[PLACES];
        int first, end;
    } queues[2];
    uint16_t costs[PLACES];
    uint8_t came_by[PLACES]; // This is a heading, HEADINGS at the start, or UNSEEN.
};

// Removes the cheapest place from the queues and returns it. Returns -1 if they are empty.
static int take_cheapest(struct search *search) {
    int best = -1;
    int from = 0;
    for (int i = 0; i < 2; i++) {
        if (search->queues[i].first < search->queues[i].end) {
            int place = search->queues[i].places[search->queues[i].first];
            if (best < 0 || search->costs[place] < search->costs[best]) {
                best = place;
                from = i;
            }
        }
    }
    search->queues[from].first += best >= 0;
    return best;
}

static int place_before(const struct search *search, int place) {
    struct cell step = heading_step(search->came_by[place]);
    return place - step.x - step.y * GRID;
}

// Keeps only the first ROUTE_LIMIT places, since the computer plans again long before their end.
static void keep_route(struct ai_memory *memory, const struct search *search, int goal) {
    int length = 1;
    for (int place = goal; search->came_by[place] < HEADINGS; length++) {
        place = place_before(search, place);
    }
    memory->route_length = min_int(length, ROUTE_LIMIT);
    for (int i = length - 1, place = goal; i >= 0; i--) {
        if (i < ROUTE_LIMIT) {
            memory->route[i] = (struct cell){place % GRID, place / GRID};
        }
        place = place_before(search, place);
    }
}

// Plans the cheapest route to any of the goals. The route is empty if iron blocks them all.
static void plan(const struct ai_context *ai, const struct grid *goals) {
    int span = span_of(ai);
    struct grid obstacles = ai->state->wood;
    if (tank_on_field(ai->enemy)) {
        grid_add_box(&obstacles, ai->enemy->box);
    }
    struct grid open = grid_free_squares(&ai->map->iron, span);
    struct grid clear = grid_free_squares(&obstacles, span);
    int wood_cost = tank_rams(ai->own, ai->tuning) ? 2 : ai->tuning->wide_blast ? 4 : 9;
    struct cell start = place_under(ai, ai->own->box);
    struct search search;
    memset(search.came_by, UNSEEN, sizeof(search.came_by));
    search.queues[0].first = search.queues[0].end = 0;
    search.queues[1].first = search.queues[1].end = 0;
    int place = start.y * GRID + start.x;
    search.costs[place] = 0;
    search.came_by[place] = HEADINGS;
    ai->memory->route_length = 0;
    ai->memory->route_next = 1;
    for (; place >= 0; place = take_cheapest(&search)) {
        if (grid_has(goals, place % GRID, place / GRID)) {
            keep_route(ai->memory, &search, place);
            return;
        }
        for (int turn = 0; turn < HEADINGS; turn++) {
            // Straight on comes first, so that equal routes do not make the tank zigzag.
            int heading = ai->own->heading ^ turn;
            int x = place % GRID + heading_step(heading).x;
            int y = place / GRID + heading_step(heading).y;
            int next = y * GRID + x;
            if (grid_has(&open, x, y) && search.came_by[next] == UNSEEN) {
                bool through_wood = !grid_has(&clear, x, y);
                search.came_by[next] = (uint8_t)heading;
                search.costs[next] =
                    (uint16_t)(search.costs[place] + (through_wood ? wood_cost : 1));
                search.queues[through_wood].places[search.queues[through_wood].end++] =
                    (uint16_t)next;
            }
        }
    }
}

void tanks_route_to(const struct ai_context *ai, struct box target) {
    struct grid goals = {0};
    struct cell middle = place_under(ai, target);
    // The goals overlap the target deeply, since the tank stops only near a place.
    struct box core = box_resized(target, target.width - 6 * UNIT);
    for (int y = max_int(middle.y - 3, 0); y <= min_int(middle.y + 3, GRID - 1); y++) {
        for (int x = max_int(middle.x - 3, 0); x <= min_int(middle.x + 3, GRID - 1); x++) {
            if (box_overlaps(box_at(ai, (struct cell){x, y}), core)) {
                grid_add(&goals, x, y);
            }
        }
    }
    plan(ai, &goals);
}

void tanks_route_to_firing_line(const struct ai_context *ai, int range) {
    struct grid goals = {0};
    struct cell enemy = place_under(ai, ai->enemy->box);
    struct box shell = box_resized(box_at(ai, enemy), ai->own->box.width / 4);
    for (int heading = 0; heading < HEADINGS; heading++) {
        int cells = grid_free_distance(&ai->map->iron, shell, heading, range) / CELL;
        for (int i = 1; i <= cells; i++) {
            grid_add(&goals, clamp_int(enemy.x + i * heading_step(heading).x, 0, GRID - 1),
                     clamp_int(enemy.y + i * heading_step(heading).y, 0, GRID - 1));
        }
    }
    plan(ai, &goals);
}

unsigned tanks_swerve(const struct ai_context *ai, int heading, int distance) {
    ai->memory->swerve_heading = heading;
    ai->memory->swerve_left = (distance - 1) / ai->drive_distance;
    return 1U << heading;
}

static int heading_into(const struct ai_memory *memory, int index) {
    struct cell from = memory->route[index - 1];
    struct cell to = memory->route[index];
    if (from.x == to.x) {
        return to.y < from.y ? CONTROL_UP : CONTROL_DOWN;
    }
    return to.x < from.x ? CONTROL_LEFT : CONTROL_RIGHT;
}

// Returns true if a shell fired from `tank` would break wood within this distance.
static bool wood_in_sights(const struct ai_context *ai, struct box tank, int heading, int reach) {
    struct box shell = tanks_shell_start(tank, heading);
    int room = grid_free_distance(&ai->state->walls, shell, heading, reach);
    return room < reach && grid_overlaps(&ai->state->wood, box_moved(shell, heading, room + 1));
}

// Returns the HELD_ bits that get past an obstacle at which the gun does not point.
static unsigned get_past(const struct ai_context *ai, int heading, struct box wanted) {
    struct box own = ai->own->box;
    const struct tanks_state *state = ai->state;
    int back = heading_across(heading, box_lead(own, wanted, heading_across(heading, 1)) > 0);
    bool wanted_is_clear = !grid_overlaps(
        &state->wood, box_moved(box_moved(own, back, box_lead(own, wanted, back)), heading, 1));
    if (wanted_is_clear && box_lead(own, wanted, back) > ai->drive_distance / 2) {
        return 1U << back;
    }
    for (int shift = ai->drive_distance; shift <= own.width; shift += ai->drive_distance) {
        for (int side = 0; side < 2; side++) {
            int sideways = back ^ side;
            if (wood_in_sights(ai, box_moved(own, sideways, shift), heading, CELL) &&
                tanks_free_distance(state, ai->player, own, sideways, shift) == shift) {
                return tanks_swerve(ai, sideways, shift);
            }
        }
    }
    return 1U << heading;
}

unsigned tanks_follow_route(const struct ai_context *ai) {
    struct ai_memory *memory = ai->memory;
    struct box own = ai->own->box;
    for (; memory->route_next < memory->route_length; memory->route_next++) {
        int heading = heading_into(memory, memory->route_next);
        struct box wanted = box_at(ai, memory->route[memory->route_next]);
        int straight = box_lead(own, wanted, heading);
        if (straight <= ai->drive_distance / 2) {
            continue;
        }
        for (int i = memory->route_next + 1;
             i < memory->route_length && heading_into(memory, i) == heading; i++) {
            straight += CELL;
        }
        if (wood_in_sights(ai, own, heading, min_int(straight, WOOD_SIGHT))) {
            return 1U << heading | HELD_BUTTON1;
        }
        bool blocked = tanks_free_distance(ai->state, ai->player, own, heading, 1) == 0;
        bool rams = tank_rams(ai->own, ai->tuning) &&
                    grid_overlaps(&ai->state->wood, box_moved(own, heading, 1));
        return blocked && !rams ? get_past(ai, heading, wanted) : 1U << heading;
    }
    return 0;
}
