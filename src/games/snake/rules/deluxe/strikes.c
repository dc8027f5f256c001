#include "games/snake/rules/deluxe/strikes.h"

#include "games/snake/rules/deluxe/maze.h"

enum {
    SPOUT_PERIOD = 200,
    SPOUT_TICKS = 55,
};

void snake_add_strike(const struct maze_tick *tick, enum strike_kind kind, struct cell_area area,
                      int heading, int ticks) {
    int warning = tick->content->tuning.strike_warning;
    for (int i = 0; i < STRIKE_LIMIT; i++) {
        if (tick->state->strikes[i].kind == STRIKE_NONE) {
            tick->state->strikes[i] =
                (struct strike){kind, area, heading, .warning = warning, .life = warning + ticks};
            maze_emit(tick, MAZE_STRIKE_WARNED, 0, cell_area_middle(area), kind);
            return;
        }
    }
}

void snake_add_lane(const struct maze_tick *tick, enum strike_kind kind, struct cell through,
                    int heading) {
    struct cell_area area = {{0, 0}, {MAZE_COLUMNS - 1, MAZE_ROWS - 1}};
    if (heading >= CONTROL_LEFT) {
        area.low.y = (int16_t)clamp_int(through.y - 1, 0, MAZE_ROWS - 3);
        area.high.y = (int16_t)(area.low.y + 2);
    } else {
        area.low.x = (int16_t)clamp_int(through.x - 1, 0, MAZE_COLUMNS - 3);
        area.high.x = (int16_t)(area.low.x + 2);
    }
    snake_add_strike(tick, kind, area, heading, LANE_TICKS);
}

const struct maze_snake *snake_choose_prey(struct maze_state *state) {
    int first = rng_below(&state->rng, MAX_PLAYERS);
    for (int i = 0; i < MAX_PLAYERS; i++) {
        const struct maze_snake *snake = &state->snakes[(first + i) % MAX_PLAYERS];
        if (snake->status == STATUS_RUNNING) {
            return snake;
        }
    }
    return NULL;
}

static void start_spouts(const struct maze_tick *tick) {
    for (int y = 0; y < MAZE_ROWS; y++) {
        for (int x = 0; x < MAZE_COLUMNS; x++) {
            if (tick->state->tiles[y][x] == TILE_SPOUT) {
                struct cell_area area = {cell_at(x, y), cell_at(x, y)};
                snake_add_strike(tick, STRIKE_SPOUT, area, CONTROL_UP, SPOUT_TICKS);
            }
        }
    }
}

static void report_gates(const struct maze_tick *tick, enum maze_event event) {
    for (int y = 0; y < MAZE_ROWS; y++) {
        for (int x = 0; x < MAZE_COLUMNS; x++) {
            if (tick->state->tiles[y][x] == TILE_GATE_A) {
                maze_emit(tick, event, 0, cell_at(HALF_COLUMNS, y), 0);
                return;
            }
        }
    }
}

void snake_age_strikes(const struct maze_tick *tick) {
    struct maze_state *state = tick->state;
    for (struct strike *strike = state->strikes; strike < state->strikes + STRIKE_LIMIT; strike++) {
        if (strike->kind == STRIKE_NONE) {
            continue;
        }
        if (++strike->age == strike->warning) {
            maze_emit(tick, MAZE_STRIKE_LANDED, 0, cell_area_middle(strike->area), strike->kind);
        } else if (strike->age == strike->life) {
            *strike = (struct strike){0};
        }
    }
    // The first spouts and the first swoop come at once, while the snakes are still shielded.
    if (maze_time_of(tick, TWIST_SPOUTS) % SPOUT_PERIOD == 1) {
        start_spouts(tick);
    }
    int owl_ticks = tick->stage->owl_seconds * TICKS_PER_SECOND;
    const struct maze_snake *prey = owl_ticks && maze_time_of(tick, TWIST_OWL) % owl_ticks == 1
                                        ? snake_choose_prey(state)
                                        : NULL;
    if (prey) {
        snake_add_lane(tick, STRIKE_OWL, prey->body[0], heading_reversed(prey->heading));
    }
    if (maze_holds_back(tick, TWIST_HEDGES)) {
        return;
    }
    if (++state->gate_time % GATE_TICKS == GATE_TICKS - GATE_WARNING_TICKS) {
        report_gates(tick, MAZE_GATES_WARNED);
    } else if (state->gate_time % GATE_TICKS == 0) {
        report_gates(tick, MAZE_GATES_MOVED);
    }
}
