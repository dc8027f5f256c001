#include "games/snake/rules/deluxe/movement.h"

#include "games/snake/rules/deluxe/beetles.h"
#include "games/snake/rules/deluxe/danger.h"
#include "games/snake/rules/deluxe/harvest.h"
#include "games/snake/rules/deluxe/loops.h"
#include "games/snake/rules/deluxe/maze.h"
#include "games/snake/rules/deluxe/steering.h"

enum {
    FULL_SPEED_CHAIN = (TOP_MULTIPLIER - 1) * CHAIN_PER_MULTIPLE,
    ACCELERATION = 8,
    DASH_CELLS = 6,
    DASH_PERCENT = 190,
    PEPPER_PERCENT = 115,
    DOWNSTREAM_PERCENT = 145,
    UPSTREAM_PERCENT = 65,
    LATE_TURN_TICKS = 5,
    FORK_TICKS = 18, // A snake waits this long at a fork before it bumps the hedge.
    GRACE_TICKS = 4, // It waits at least this long against what it will crash into.
    FLIPPED_TICKS = 180,
};

static int target_speed(const struct maze_tick *tick, const struct maze_snake *snake) {
    const struct maze_tuning *tuning = &tick->content->tuning;
    int earned = tuning->chain_speed * clamp_int(snake->chain, 0, FULL_SPEED_CHAIN);
    return (tick->stage->speed + earned / FULL_SPEED_CHAIN) * tuning->speed_percent / 100;
}

void snake_place(const struct maze_tick *tick, int player) {
    struct maze_state *state = tick->state;
    struct maze_snake *snake = &state->snakes[player];
    *snake = (struct maze_snake){
        .status = STATUS_WAITING,
        .length = tick->content->tuning.length,
        .heading = player == 0 ? CONTROL_LEFT : CONTROL_RIGHT,
        .progress = MAZE_STEP,
        .steering = {snake->steering.was_held, NO_HEADING, NO_HEADING, NO_HEADING, 0},
        .shield = state->duel ? 0 : SHIELD_TICKS,
        .lives = snake->lives,
        .lives_lost = snake->lives_lost,
        .lives_earned = snake->lives_earned,
        .rounds = snake->rounds,
        .score = snake->score,
        .cause = snake->cause,
        .best_chain = snake->best_chain,
        .record = snake->record,
    };
    snake->speed = target_speed(tick, snake);
    // What does not fit in the snake's part of the row lies coiled at its end.
    bool is_alone = state->snakes[!player].status == STATUS_ABSENT;
    int room = is_alone ? 2 * START_REACH : START_REACH - 1;
    for (int i = 0; i <= snake->length; i++) {
        int x = HALF_COLUMNS - START_REACH + clamp_int(i, 0, room);
        snake->body[i] = maze_cell_of(player, x, MAZE_ROWS - 1);
    }
}

static void meet_beetles(const struct maze_tick *tick, int player) {
    struct maze_state *state = tick->state;
    const struct maze_snake *snake = &state->snakes[player];
    for (struct beetle *beetle = state->beetles; beetle < state->beetles + BEETLE_LIMIT; beetle++) {
        if (!snake_beetle_is_loose(beetle) || !snake_beetle_covers(beetle, snake->body[0])) {
            continue;
        }
        if (snake->pepper > 0 || beetle->kind == BEETLE_SCARAB) {
            snake_catch_beetle(beetle, player, 1);
        } else if (snake_beetle_is_deadly(beetle)) {
            beetle->mode = MODE_FLIPPED;
            beetle->timer = FLIPPED_TICKS;
            maze_emit(tick, MAZE_BEETLE_FLIPPED, player, beetle->cell, 0);
        }
    }
}

// Puts the head in the cell that lies this way from the neck.
static void enter(const struct maze_tick *tick, int player, int heading) {
    struct maze_snake *snake = &tick->state->snakes[player];
    snake->body[0] = snake_cell_beyond(tick->state, snake->body[1], heading);
    snake->went_straight = heading == snake->heading;
    if (heading != snake->heading) {
        snake->heading = heading;
        snake_finish_turn(snake);
        maze_emit(tick, MAZE_TURNED, player, snake->body[1], heading);
    }
    if (cell_distance(snake->body[0], snake->body[1]) > 1) {
        maze_emit(tick, MAZE_TUNNELLED, player, snake->body[0], 0);
    }
    meet_beetles(tick, player);
    snake_eat(tick, player);
    snake_close_loops(tick, player);
}

static void take_step(const struct maze_tick *tick, int player, int heading) {
    struct maze_snake *snake = &tick->state->snakes[player];
    for (int i = snake->length; i > 0; i--) {
        snake->body[i] = snake->body[i - 1];
    }
    if (snake->growth >= 100) {
        snake->growth -= 100;
        if (snake->length < LONGEST_SNAKE) {
            snake->length++;
            snake->body[snake->length] = snake->body[snake->length - 1];
        }
    }
    snake->progress -= MAZE_STEP;
    snake->waited = snake->since_step = 0;
    count_down(&snake->dash_cells);
    count_down(&snake->chain_cells);
    enter(tick, player, heading);
    if (snake->chain_cells == 0) {
        snake_break_chain(tick, player);
    }
}

static void dash(const struct maze_tick *tick, int player) {
    struct maze_snake *snake = &tick->state->snakes[player];
    if (!maze_can_dash(snake)) {
        maze_emit(tick, MAZE_DASH_REFUSED, player, snake->body[0], 0);
        return;
    }
    snake->length -= DASH_COST;
    snake->dash_cells = DASH_CELLS;
    snake->dash_recharge = tick->content->tuning.recharge_ticks;
    maze_emit(tick, MAZE_DASHED, player, snake->body[0], DASH_COST);
}

static bool can_turn_late(const struct maze_state *state, int player) {
    const struct maze_snake *snake = &state->snakes[player];
    int turn = snake->steering.turn;
    bool is_soon = snake->since_step <= LATE_TURN_TICKS || snake->progress < MAZE_STEP * 2 / 3;
    return is_soon && snake->went_straight && heading_is_across(snake->heading, turn) &&
           !snake_can_pass(state, snake->body[0], turn) && maze_is_open(state, snake->body[1]) &&
           snake_can_pass(state, snake->body[1], turn) &&
           !snake_danger_in(state, player, snake_cell_beyond(state, snake->body[1], turn), 0);
}

void snake_handle_presses(const struct maze_tick *tick, int player, unsigned pressed) {
    if (pressed & HELD_BUTTON1) {
        dash(tick, player);
    }
    if (pressed & HELD_DIRECTIONS && can_turn_late(tick->state, player)) {
        enter(tick, player, tick->state->snakes[player].steering.turn);
    }
}

static int speed_now(const struct maze_state *state, const struct maze_snake *snake) {
    int flow = (int)maze_tile(state, snake->body[0]) - TILE_STREAM;
    int percent = snake->dash_cells > 0                      ? DASH_PERCENT
                  : flow == snake->heading                   ? DOWNSTREAM_PERCENT
                  : flow == heading_reversed(snake->heading) ? UPSTREAM_PERCENT
                  : snake->pepper > 0                        ? PEPPER_PERCENT
                                                             : 100;
    return snake->speed * percent / 100;
}

// A snake that nobody steers at a fork loses its chain, and takes the safer side.
static void bump(const struct maze_tick *tick, int player) {
    struct maze_state *state = tick->state;
    struct maze_snake *snake = &state->snakes[player];
    int side = heading_across(snake->heading) ^ rng_below(&state->rng, 2);
    if (snake_can_pass(state, snake->body[0], side) &&
        snake_danger_in(state, player, snake_cell_beyond(state, snake->body[0], side), 1)) {
        side = heading_reversed(side);
    }
    snake->steering.turn = side;
    snake->steering.turn_left = TICKS_PER_SECOND;
    snake->waited = 0;
    snake_break_chain(tick, player);
    maze_emit(tick, MAZE_BUMPED, player, snake->body[0], 0);
}

bool snake_move(const struct maze_tick *tick, int player, int rate, enum crash_cause *cause) {
    struct maze_state *state = tick->state;
    struct maze_snake *snake = &state->snakes[player];
    snake->speed +=
        clamp_int(target_speed(tick, snake) - snake->speed, -ACCELERATION, ACCELERATION);
    snake->progress += speed_now(state, snake) * rate / 100;
    snake->since_step++;
    if (snake->progress < MAZE_STEP) {
        return false;
    }
    int heading = snake_next_way(state, player);
    *cause =
        heading == NO_HEADING
            ? CAUSE_NONE
            : snake_danger_in(state, player, snake_cell_beyond(state, snake->body[0], heading), 1);
    if (heading != NO_HEADING && *cause == CAUSE_NONE) {
        take_step(tick, player, heading);
        return false;
    }
    snake->progress = MAZE_STEP;
    snake->waited++;
    if (heading == NO_HEADING && snake->waited >= FORK_TICKS) {
        bump(tick, player);
    }
    return *cause != CAUSE_NONE && snake->waited >= GRACE_TICKS && state->slow == 0 &&
           snake->alarm > LEAST_WARNING_TICKS;
}
