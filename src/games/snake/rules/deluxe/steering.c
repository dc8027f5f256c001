#include "games/snake/rules/deluxe/steering.h"

#include "games/snake/rules/deluxe/maze.h"

enum {
    // A tap waits this long for an opening. It waits less once the joystick points somewhere else,
    // because the player may have changed their mind.
    TAP_TICKS = 22,
    OVERTAKEN_TICKS = 9,
};

// A finger asks for the turn that leads towards it.
static unsigned touched_direction(const struct maze_snake *snake, const struct controls *controls) {
    struct vec finger = controls_touch_point(controls, MAZE_COLUMNS, MAZE_ROWS);
    int x = (int)floor(finger.x) - snake->body[0].x;
    int y = (int)floor(finger.y) - snake->body[0].y;
    unsigned across = snake->heading >= CONTROL_LEFT ? controls_directions(0, y, 2)
                                                     : controls_directions(x, 0, 2);
    return across ? across : 1U << snake->heading;
}

static unsigned held_directions(const struct maze_snake *snake, const struct controls *controls) {
    unsigned held = controls->held & HELD_DIRECTIONS;
    if (!held && controls->touching) {
        return touched_direction(snake, controls);
    }
    return held ? held : rolled_direction(controls);
}

// Of a diagonal's two directions, this returns the one that is a turn.
static int pick_direction(unsigned directions, int heading) {
    int picked = NO_HEADING;
    for (int direction = CONTROL_UP; direction <= CONTROL_RIGHT; direction++) {
        if (directions >> direction & 1 &&
            (picked == NO_HEADING || heading_is_across(heading, direction))) {
            picked = direction;
        }
    }
    return picked;
}

static void ask_for(struct steering *steering, int heading, int direction) {
    if (heading_is_across(heading, direction)) {
        steering->turn = direction;
        steering->then = NO_HEADING;
        steering->turn_left = TAP_TICKS;
    } else if (steering->turn != NO_HEADING) {
        steering->then = direction;
        steering->turn_left = clamp_int(steering->turn_left, 0, OVERTAKEN_TICKS);
    }
}

unsigned snake_read_controls(struct maze_snake *snake, const struct controls *controls) {
    struct steering *steering = &snake->steering;
    unsigned directions = held_directions(snake, controls);
    unsigned held = directions | (controls->held & ~HELD_DIRECTIONS);
    unsigned pressed = held & ~steering->was_held;
    steering->was_held = held;

    count_down(&steering->turn_left);
    if (steering->turn_left == 0) {
        steering->turn = steering->then = NO_HEADING;
    }
    // Only the newest direction counts, so a joystick that rests on a diagonal turns just once.
    int before = steering->joystick;
    if (pressed & HELD_DIRECTIONS) {
        steering->joystick = pick_direction(pressed, snake->heading);
    } else if (before == NO_HEADING || !(directions >> before & 1)) {
        steering->joystick = pick_direction(directions, snake->heading);
    }
    // At a fork, either half of a diagonal will do.
    int direction = snake->waited ? pick_direction(directions, snake->heading) : steering->joystick;
    if (direction != NO_HEADING &&
        (steering->joystick != before || heading_is_across(snake->heading, direction))) {
        ask_for(steering, snake->heading, direction);
    }
    return pressed;
}

void snake_finish_turn(struct maze_snake *snake) {
    struct steering *steering = &snake->steering;
    bool has_next = heading_is_across(snake->heading, steering->then);
    steering->turn = has_next ? steering->then : NO_HEADING;
    steering->then = NO_HEADING;
    steering->turn_left = has_next ? TAP_TICKS : 0;
}
