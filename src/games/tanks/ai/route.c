// Finding a way across the map, and driving it. A route is a list of places: the top-left cells of
// squares that hold the tank.
#include <string.h>

#include "games/tanks/ai/bot.h"

enum {
    PLACES = GRID * GRID,
    UNSEEN = HEADINGS + 1,
    WOOD_SIGHT = 90 * UNIT,
};

// Without corner assist a tank cannot line up exactly, so it needs some slack.
static int span_of(const struct outlook *outlook) {
    int side = outlook->own->box.width;
    int span = outlook->rules->corner_assist > 0 ? cells_spanned(side) : side / CELL + 1;
    return least(span, outlook->map->top_span);
}

static struct box box_at(const struct outlook *outlook, struct cell place) {
    int half = span_of(outlook) * CELL / 2;
    return box_square(place.x * CELL + half, place.y * CELL + half, outlook->own->box.width);
}

static struct cell place_under(const struct outlook *outlook, struct box box) {
    int span = span_of(outlook);
    struct box square = box_resized(box, span * CELL);
    return (struct cell){clamp_int((square.x + CELL / 2) / CELL, 0, GRID - span),
                         clamp_int((square.y + CELL / 2) / CELL, 0, GRID - span)};
}

// With only two prices for a step, a queue for each keeps Dijkstra's search in order.
struct search {
    struct {
        uint16_t places[PLACES];
        int first, end;
    } queues[2];
    uint16_t costs[PLACES];
    uint8_t came_by[PLACES]; // a heading, HEADINGS at the start, or UNSEEN
};

// Returns -1 when no place is left.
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

// Keeps the first ROUTE_LIMIT places, since it plans again long before their end.
static void keep_route(struct driver *driver, const struct search *search, int goal) {
    int length = 1;
    for (int place = goal; search->came_by[place] < HEADINGS; length++) {
        place = place_before(search, place);
    }
    driver->route_length = least(length, ROUTE_LIMIT);
    for (int i = length - 1, place = goal; i >= 0; i--) {
        if (i < ROUTE_LIMIT) {
            driver->route[i] = (struct cell){place % GRID, place / GRID};
        }
        place = place_before(search, place);
    }
}

static void plan(const struct outlook *outlook, const struct grid *goals) {
    int span = span_of(outlook);
    struct grid obstacles = outlook->state->wood;
    if (tank_on_field(outlook->enemy)) {
        grid_add_box(&obstacles, outlook->enemy->box);
    }
    struct grid open = grid_places(&outlook->map->iron, span);
    struct grid clear = grid_places(&obstacles, span);
    int wood_cost = tank_rams(outlook->own, outlook->rules) ? 2
                    : outlook->rules->wide_blast            ? 4
                                                            : 9;
    struct cell start = place_under(outlook, outlook->own->box);
    struct search search;
    memset(search.came_by, UNSEEN, sizeof(search.came_by));
    search.queues[0].first = search.queues[0].end = 0;
    search.queues[1].first = search.queues[1].end = 0;
    int place = start.y * GRID + start.x;
    search.costs[place] = 0;
    search.came_by[place] = HEADINGS;
    outlook->driver->route_length = 0;
    outlook->driver->route_next = 1;
    for (; place >= 0; place = take_cheapest(&search)) {
        if (grid_has(goals, place % GRID, place / GRID)) {
            keep_route(outlook->driver, &search, place);
            return;
        }
        for (int turn = 0; turn < HEADINGS; turn++) {
            // Straight on comes first, so that equal routes do not make it zigzag.
            int heading = outlook->own->heading ^ turn;
            int x = place % GRID + heading_step(heading).x;
            int y = place / GRID + heading_step(heading).y;
            int next = y * GRID + x;
            if (grid_has(&open, x, y) && search.came_by[next] == UNSEEN) {
                bool dear = !grid_has(&clear, x, y);
                search.came_by[next] = (uint8_t)heading;
                search.costs[next] = (uint16_t)(search.costs[place] + (dear ? wood_cost : 1));
                search.queues[dear].places[search.queues[dear].end++] = (uint16_t)next;
            }
        }
    }
}

void tanks_route_to(const struct outlook *outlook, struct box target) {
    struct grid goals = {0};
    struct cell middle = place_under(outlook, target);
    // Well over it, since the tank stops only near a place.
    struct box core = box_resized(target, target.width - 6 * UNIT);
    for (int y = most(middle.y - 3, 0); y <= least(middle.y + 3, GRID - 1); y++) {
        for (int x = most(middle.x - 3, 0); x <= least(middle.x + 3, GRID - 1); x++) {
            if (box_overlaps(box_at(outlook, (struct cell){x, y}), core)) {
                grid_add(&goals, x, y);
            }
        }
    }
    plan(outlook, &goals);
}

void tanks_route_to_firing_line(const struct outlook *outlook, int range) {
    struct grid goals = {0};
    struct cell enemy = place_under(outlook, outlook->enemy->box);
    struct box shell = box_resized(box_at(outlook, enemy), outlook->own->box.width / 4);
    for (int heading = 0; heading < HEADINGS; heading++) {
        int cells = grid_room(&outlook->map->iron, shell, heading, range) / CELL;
        for (int i = 1; i <= cells; i++) {
            grid_add(&goals, clamp_int(enemy.x + i * heading_step(heading).x, 0, GRID - 1),
                     clamp_int(enemy.y + i * heading_step(heading).y, 0, GRID - 1));
        }
    }
    plan(outlook, &goals);
}

unsigned tanks_swerve(const struct outlook *outlook, int heading, int distance) {
    outlook->driver->swerve_heading = heading;
    outlook->driver->swerve_left = (distance - 1) / outlook->pace;
    return 1U << heading;
}

static int heading_into(const struct driver *driver, int index) {
    struct cell from = driver->route[index - 1];
    struct cell to = driver->route[index];
    if (from.x == to.x) {
        return to.y < from.y ? CONTROL_UP : CONTROL_DOWN;
    }
    return to.x < from.x ? CONTROL_LEFT : CONTROL_RIGHT;
}

// Whether a shell fired from `tank` would break wood within this distance.
static bool wood_in_sights(const struct outlook *outlook, struct box tank, int heading, int reach) {
    struct box shell = tanks_breech(tank, heading);
    int room = grid_room(&outlook->state->walls, shell, heading, reach);
    return room < reach &&
           grid_overlaps(&outlook->state->wood, box_moved(shell, heading, room + 1));
}

// Something that the gun does not point at is in the way.
static unsigned get_past(const struct outlook *outlook, int heading, struct box wanted) {
    struct box own = outlook->own->box;
    const struct tanks_state *state = outlook->state;
    int back = heading_across(heading, box_lead(own, wanted, heading_across(heading, 1)) > 0);
    bool wanted_is_clear = !grid_overlaps(
        &state->wood, box_moved(box_moved(own, back, box_lead(own, wanted, back)), heading, 1));
    if (wanted_is_clear && box_lead(own, wanted, back) > outlook->pace / 2) {
        return 1U << back;
    }
    for (int shift = outlook->pace; shift <= own.width; shift += outlook->pace) {
        for (int side = 0; side < 2; side++) {
            int sideways = back ^ side;
            if (wood_in_sights(outlook, box_moved(own, sideways, shift), heading, CELL) &&
                tanks_room(state, outlook->player, own, sideways, shift) == shift) {
                return tanks_swerve(outlook, sideways, shift);
            }
        }
    }
    return 1U << heading;
}

unsigned tanks_follow_route(const struct outlook *outlook) {
    struct driver *driver = outlook->driver;
    struct box own = outlook->own->box;
    for (; driver->route_next < driver->route_length; driver->route_next++) {
        int heading = heading_into(driver, driver->route_next);
        struct box wanted = box_at(outlook, driver->route[driver->route_next]);
        int straight = box_lead(own, wanted, heading);
        if (straight <= outlook->pace / 2) {
            continue;
        }
        for (int i = driver->route_next + 1;
             i < driver->route_length && heading_into(driver, i) == heading; i++) {
            straight += CELL;
        }
        if (wood_in_sights(outlook, own, heading, least(straight, WOOD_SIGHT))) {
            return 1U << heading | HELD_BUTTON1;
        }
        bool blocked = tanks_room(outlook->state, outlook->player, own, heading, 1) == 0;
        bool rams = tank_rams(outlook->own, outlook->rules) &&
                    grid_overlaps(&outlook->state->wood, box_moved(own, heading, 1));
        return blocked && !rams ? get_past(outlook, heading, wanted) : 1U << heading;
    }
    return 0;
}
