#include "games/snake/ai/deluxe/route.h"

#include <string.h>

#include "games/snake/rules/deluxe/maze.h"

enum {
    NEVER = -1000,
    FAR = 60,
    GLIDE_CELLS = 6,
    BEETLE_SIGHT = 7, // A beetle that is further off will have moved on.
    STRIKE_MARGIN_TICKS = 14,
};

static const double discount = 0.9;
static const double crash_cost = 60;
// People see at a glance that berries ring a bed, and take the ring before they move on.
static const double ring_worth = 2;

struct search {
    const struct maze_state *state;
    const struct maze_snake *snake;
    const struct outlook *outlook;
    struct cell_set rival;
    struct cell_set rings;                      // These are the paths round the prey.
    int16_t visited[MAZE_ROWS][MAZE_COLUMNS];   // The step at which the head was in each cell.
    uint8_t distances[MAZE_ROWS][MAZE_COLUMNS]; // From the nearest food.
    int ticks_per_cell;
};

// A leg is where a route has got to.
struct leg {
    struct cell cell;
    int heading, step;
    int glide_until;
    bool has_caught;
    double weight;
};

static void measure_distances(struct search *search) {
    struct cell queue[MAZE_ROWS * MAZE_COLUMNS];
    int count = 0;
    memset(search->distances, FAR, sizeof(search->distances));
    for (int y = 0; y < MAZE_ROWS; y++) {
        for (uint32_t row = search->outlook->food.rows[y]; row; row &= row - 1) {
            queue[count++] = cell_at(__builtin_ctz(row), y);
            search->distances[y][__builtin_ctz(row)] = 0;
        }
    }
    for (int next = 0; next < count; next++) {
        int distance = search->distances[queue[next].y][queue[next].x] + 1;
        for (int heading = CONTROL_UP; heading <= CONTROL_RIGHT; heading++) {
            struct cell cell = snake_cell_beyond(search->state, queue[next], heading);
            if (maze_is_open(search->state, cell) && search->distances[cell.y][cell.x] > distance) {
                search->distances[cell.y][cell.x] = (uint8_t)distance;
                queue[count++] = cell;
            }
        }
    }
}

static void find_rings(struct search *search) {
    for (int y = 0; y < MAZE_ROWS && !search->outlook->cautious; y++) {
        uint32_t row = search->outlook->prey.rows[y];
        row |= row << 1 | row >> 1;
        for (int near = clamp_int(y - 2, 0, y); near <= y + 2 && near < MAZE_ROWS; near++) {
            search->rings.rows[near] |= row | row << 1 | row >> 1;
        }
    }
}

static bool is_body(const struct search *search, int x, int y, int step) {
    return step - search->visited[y][x] < search->snake->length;
}

static int count_prey_in_loop(const struct search *search, int step) {
    struct cell_set ring = {0};
    for (int y = 0; y < MAZE_ROWS; y++) {
        for (int x = 0; x < MAZE_COLUMNS; x++) {
            ring.rows[y] |= (uint32_t)is_body(search, x, y, step) << x;
        }
    }
    struct cell_set inside = snake_cells_inside(&ring);
    int count = 0;
    for (int y = 0; y < MAZE_ROWS; y++) {
        count += __builtin_popcount(inside.rows[y] & search->outlook->prey.rows[y]);
    }
    return count;
}

static bool is_struck(const struct search *search, const struct leg *leg) {
    for (int i = 0; i < STRIKE_LIMIT; i++) {
        const struct strike *strike = &search->state->strikes[i];
        int age = strike->age + leg->step * search->ticks_per_cell;
        if (strike->kind != STRIKE_NONE && strike->age >= search->outlook->reaction &&
            cell_area_has(strike->area, leg->cell) && age > strike->warning - STRIKE_MARGIN_TICKS &&
            age < strike->life + STRIKE_MARGIN_TICKS) {
            return true;
        }
    }
    return false;
}

// Adds the worth of the leg's cell to `worth`. Returns false if the route ends there in a crash.
static bool judge_cell(const struct search *search, struct leg *leg, double *worth) {
    const struct outlook *outlook = search->outlook;
    struct cell cell = leg->cell;
    int ticks = leg->step * search->ticks_per_cell;
    bool crashes = leg->step <= outlook->body_sight && cell_set_has(&search->rival, cell);
    if (is_body(search, cell.x, cell.y, leg->step) && leg->step > leg->glide_until) {
        int prey = leg->has_caught || outlook->cautious ? 0 : count_prey_in_loop(search, leg->step);
        if (prey > 0) {
            *worth += leg->weight * (4 + 2 * prey);
            leg->glide_until = leg->step + GLIDE_CELLS;
            leg->has_caught = true;
        }
        crashes |= prey == 0 && leg->step <= outlook->body_sight;
    }
    if (leg->step <= BEETLE_SIGHT && cell_set_has(&outlook->beetles, cell)) {
        if (search->snake->pepper > ticks + TICKS_PER_SECOND / 2) {
            *worth += outlook->cautious ? 0 : leg->weight * 3;
        } else {
            crashes = true;
        }
    }
    if ((crashes || is_struck(search, leg)) && search->snake->shield <= ticks) {
        *worth -= leg->weight * crash_cost;
        return false;
    }
    if (cell_set_has(&outlook->food, cell) && search->visited[cell.y][cell.x] <= 0) {
        *worth += leg->weight * (cell_set_has(&search->rings, cell) ? ring_worth : 1);
    }
    return true;
}

// Returns the worth of the best route that takes a step this way from `leg`.
// NOLINTNEXTLINE(misc-no-recursion): The outlook's depth ends it.
static double explore(struct search *search, struct leg leg, int heading) {
    leg.cell = snake_cell_beyond(search->state, leg.cell, heading);
    leg.heading = heading;
    leg.step++;
    leg.weight *= discount;
    // Being near food counts a little, which leads the way to what is out of sight.
    double worth = -0.02 * leg.weight * search->distances[leg.cell.y][leg.cell.x];
    if (!judge_cell(search, &leg, &worth) || leg.step == search->outlook->depth) {
        return worth;
    }
    int16_t *visited = &search->visited[leg.cell.y][leg.cell.x];
    int16_t before = *visited;
    *visited = (int16_t)leg.step;
    double best = -crash_cost;
    for (int next = CONTROL_UP; next <= CONTROL_RIGHT; next++) {
        if (next != heading_reversed(heading) &&
            maze_is_open(search->state, snake_cell_beyond(search->state, leg.cell, next))) {
            double own = explore(search, leg, next);
            best = own > best ? own : best;
        }
    }
    *visited = before;
    return worth + best;
}

int snake_plan_route(const struct maze_state *state, int player, const struct outlook *outlook,
                     struct rng *rng) {
    const struct maze_snake *snake = &state->snakes[player];
    struct search search = {state, snake, outlook, .ticks_per_cell = MAZE_STEP / snake->speed};
    if (state->duel) {
        search.rival = snake_body_cells(&state->snakes[!player]);
    }
    for (int y = 0; y < MAZE_ROWS; y++) {
        for (int x = 0; x < MAZE_COLUMNS; x++) {
            search.visited[y][x] = NEVER;
        }
    }
    for (int i = snake->length - 1; i >= 0; i--) {
        search.visited[snake->body[i].y][snake->body[i].x] = (int16_t)-i;
    }
    measure_distances(&search);
    find_rings(&search);
    struct leg start = {snake->body[0], snake->heading,
                        .glide_until = snake->glide / search.ticks_per_cell - 1, .weight = 1};
    int best = snake->heading;
    double most = -INFINITY;
    for (int heading = CONTROL_UP; heading <= CONTROL_RIGHT; heading++) {
        if (heading != heading_reversed(snake->heading) &&
            snake_can_pass(state, start.cell, heading)) {
            double worth = explore(&search, start, heading) + rng_between(rng, 0, 0.1);
            best = worth > most ? heading : best;
            most = fmax(worth, most);
        }
    }
    return best;
}
