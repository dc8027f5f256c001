#include "games/snake/rules/deluxe/danger.h"

#include "games/snake/rules/deluxe/beetles.h"
#include "games/snake/rules/deluxe/maze.h"
#include "games/snake/rules/deluxe/strikes.h"

enum {
    ALARM_CELLS = 2,
    BITTEN_LENGTH = 14, // A bite leaves a snake long enough to circle the mongoose.
};

static bool covers(const struct maze_snake *snake, struct cell cell, int first, int end) {
    for (int i = first; i < end; i++) {
        if (cell_equal(snake->body[i], cell)) {
            return true;
        }
    }
    return false;
}

static bool is_untouchable(const struct maze_snake *snake) {
    return snake->shield > 0 || snake->dash_cells > 0;
}

enum crash_cause snake_danger_in(const struct maze_state *state, int player, struct cell cell,
                                 int steps) {
    const struct maze_snake *snake = &state->snakes[player];
    const struct maze_snake *rival = &state->snakes[!player];
    if (is_untouchable(snake)) {
        return CAUSE_NONE;
    }
    // A head that is on top of a body may stay there until it finds its way off.
    bool is_on_top = snake->glide > 0 || covers(snake, snake->body[0], 1, snake->length);
    if (!is_on_top && covers(snake, cell, 1, snake->length - steps + (snake->growth >= 100))) {
        return CAUSE_BODY;
    }
    if (state->duel && rival->status == STATUS_RUNNING && covers(rival, cell, 0, rival->length) &&
        !covers(rival, snake->body[0], 1, rival->length)) {
        return CAUSE_BODY;
    }
    for (int i = 0; i < BEETLE_LIMIT && snake->pepper == 0; i++) {
        const struct beetle *beetle = &state->beetles[i];
        if (snake_beetle_is_deadly(beetle) && snake_beetle_covers(beetle, cell)) {
            return CAUSE_BEETLE;
        }
    }
    for (int i = 0; i < STRIKE_LIMIT; i++) {
        if (strike_is_deadly(&state->strikes[i]) && cell_area_has(state->strikes[i].area, cell)) {
            return CAUSE_STRIKE;
        }
    }
    return CAUSE_NONE;
}

static int way_from(const struct maze_state *state, int player, struct cell cell, int heading,
                    int steps) {
    int turn = state->snakes[player].steering.turn;
    int way_on = snake_way_on(state, cell, heading);
    if (!heading_is_across(heading, turn) || !snake_can_pass(state, cell, turn)) {
        return way_on;
    }
    // A turn straight into a crash is not taken while there is a way on.
    struct cell next = snake_cell_beyond(state, cell, turn);
    return way_on != NO_HEADING && snake_danger_in(state, player, next, steps) ? way_on : turn;
}

int snake_next_way(const struct maze_state *state, int player) {
    const struct maze_snake *snake = &state->snakes[player];
    return way_from(state, player, snake->body[0], snake->heading, 1);
}

static bool is_about_to_land(const struct maze_state *state, struct cell cell) {
    for (const struct strike *strike = state->strikes; strike < state->strikes + STRIKE_LIMIT;
         strike++) {
        if (strike->kind != STRIKE_NONE && strike->warning - strike->age < LEAST_WARNING_TICKS &&
            cell_area_has(strike->area, cell)) {
            return true;
        }
    }
    return false;
}

static bool is_crash_near(const struct maze_state *state, int player) {
    const struct maze_snake *snake = &state->snakes[player];
    struct cell cell = snake->body[0];
    int heading = snake->heading;
    for (int steps = 1; steps <= ALARM_CELLS && !is_untouchable(snake); steps++) {
        heading = way_from(state, player, cell, heading, steps);
        if (heading == NO_HEADING) {
            return is_about_to_land(state, cell);
        }
        cell = snake_cell_beyond(state, cell, heading);
        if (snake_danger_in(state, player, cell, steps) || is_about_to_land(state, cell)) {
            return true;
        }
    }
    return false;
}

void snake_watch_for_danger(const struct maze_tick *tick, int player) {
    struct maze_state *state = tick->state;
    struct maze_snake *snake = &state->snakes[player];
    snake->alarm = is_crash_near(state, player) ? snake->alarm + 1 : 0;
    if (snake->alarm != 1) {
        return;
    }
    bool slows = state->slow == 0 && state->slow_recharge == 0;
    if (slows) {
        state->slow = tick->content->tuning.slow_ticks;
    }
    maze_emit(tick, MAZE_ALARMED, player, snake->body[0], slows);
}

void snake_crash(const struct maze_tick *tick, int player, enum crash_cause cause) {
    struct maze_snake *snake = &tick->state->snakes[player];
    snake->status = STATUS_CRASHED;
    snake->cause = cause;
    snake->age = snake->alarm = snake->chain = snake->chain_cells = 0;
    snake->streak = snake->streak_left = snake->pepper = snake->glide = snake->dash_cells = 0;
    snake->lives -= !tick->state->duel;
    snake->lives_lost++;
    snake->record.crashes++;
    maze_emit(tick, MAZE_CRASHED, player, snake->body[0], cause);
}

static void bite_tail(const struct maze_tick *tick, int player, struct cell_area area) {
    struct maze_snake *snake = &tick->state->snakes[player];
    for (int i = BITTEN_LENGTH; i < snake->length; i++) {
        if (cell_area_has(area, snake->body[i])) {
            maze_emit(tick, MAZE_BITTEN, player, snake->body[i], snake->length - i);
            snake->length = i;
        }
    }
}

void snake_suffer_strikes(const struct maze_tick *tick, int player) {
    struct maze_state *state = tick->state;
    struct maze_snake *snake = &state->snakes[player];
    for (const struct strike *strike = state->strikes; strike < state->strikes + STRIKE_LIMIT;
         strike++) {
        if (!strike_is_deadly(strike) || is_untouchable(snake)) {
            continue;
        }
        if (cell_area_has(strike->area, snake->body[0])) {
            snake_crash(tick, player, CAUSE_STRIKE);
            return;
        }
        if (strike->kind == STRIKE_POUNCE || strike->kind == STRIKE_RUSH) {
            bite_tail(tick, player, strike->area);
        }
    }
}
