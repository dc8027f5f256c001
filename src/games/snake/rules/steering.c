#include "games/snake/rules/steering.h"

#include <stdlib.h>

// Each turn is judged against the one before, so the snake can never reverse into itself.
static bool queue_turn(struct snake *snake, int direction) {
    int facing = snake_facing(snake);
    if (!heading_is_across(facing, direction) || snake->turn_count == SNAKE_TURN_QUEUE) {
        return false;
    }
    snake->turns[snake->turn_count++] = direction;
    snake->since_turn = 0;
    snake->left_behind = 1U << facing;
    return true;
}

// Returns the one of `directions` that lies across the heading, or -1 if none or both do.
static int direction_across(int heading, unsigned directions) {
    int first = heading >= CONTROL_LEFT ? CONTROL_UP : CONTROL_LEFT;
    unsigned pair = directions >> first & 3;
    return pair == 1 ? first : pair == 2 ? first + 1 : -1;
}

// Queues a turn for every new press. A press backwards counts only together with one across, when
// the two make a U-turn.
static bool steer_by_presses(struct snake *snake, unsigned pressed) {
    int back = heading_reversed(snake_facing(snake));
    int across = direction_across(back, pressed);
    if (across < 0 || !queue_turn(snake, across)) {
        return false;
    }
    if (pressed & 1U << back) {
        queue_turn(snake, back);
    }
    return true;
}

// An eight-way joystick passes through diagonals as it moves. So a diagonal turns the snake across
// its heading once, and never straight back onto the heading that it has just left.
static bool steer_by_held_direction(struct snake *snake, const struct snake_tuning *tuning,
                                    unsigned held) {
    bool settled = snake->since_turn >= tuning->settle_ticks;
    if (settled) {
        snake->left_behind &= held;
    }
    int across = direction_across(snake_facing(snake), held);
    if (across < 0) {
        return false;
    }
    bool diagonal = held != 1U << across;
    if (diagonal && (!settled || snake->left_behind & 1U << across)) {
        return false;
    }
    return queue_turn(snake, across);
}

// A tap turns the snake towards it at once. A finger that stays is followed: the snake turns when
// it draws level.
static unsigned touched_direction(const struct snake *snake, const struct controls *controls) {
    struct vec finger = controls_touch_point(controls, SNAKE_COLUMNS, SNAKE_ROWS);
    unsigned towards = controls_directions((int)floor(finger.x) - snake->body[0].x,
                                           (int)floor(finger.y) - snake->body[0].y, 1);
    unsigned ahead = 1U << snake->heading;
    if (snake->turn_count > 0 || (snake->was_touching && towards & ahead)) {
        return 0;
    }
    int across = direction_across(snake->heading, towards);
    return across < 0 ? 0 : 1U << across;
}

bool snake_steer(struct snake *snake, const struct snake_tuning *tuning,
                 const struct controls *controls) {
    unsigned held = controls->held & HELD_DIRECTIONS;
    if (!held) {
        held = controls->touching ? touched_direction(snake, controls) : rolled_direction(controls);
    }
    unsigned pressed = held & ~snake->was_held;
    snake->was_held = held;
    snake->was_touching = controls->touching;
    snake->since_turn += snake->since_turn < tuning->settle_ticks;
    return tuning->settle_ticks > 0 ? steer_by_held_direction(snake, tuning, held)
                                    : steer_by_presses(snake, pressed);
}
