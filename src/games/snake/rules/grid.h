// Defines the cells of the grid, and the headings between them. A heading is CONTROL_UP to
// CONTROL_RIGHT.
#pragma once

#include <stdlib.h>

#include "base/controls.h"

enum {
    NO_HEADING = -1,
    ROLL_THRESHOLD = 4, // A trackball must roll this far in a tick to steer.
};

enum {
    SNAKE_COLUMNS = 40,
    SNAKE_ROWS = 30,
    SNAKE_CELLS = SNAKE_COLUMNS * SNAKE_ROWS,
};

struct cell {
    int16_t x, y;
};

static inline bool cell_equal(struct cell a, struct cell b) {
    return a.x == b.x && a.y == b.y;
}

static inline bool cell_on_grid(struct cell cell) {
    return cell.x >= 0 && cell.x < SNAKE_COLUMNS && cell.y >= 0 && cell.y < SNAKE_ROWS;
}

static inline struct cell cell_towards(struct cell from, int heading) {
    return (struct cell){(int16_t)(from.x + (heading == CONTROL_RIGHT) - (heading == CONTROL_LEFT)),
                         (int16_t)(from.y + (heading == CONTROL_DOWN) - (heading == CONTROL_UP))};
}

static inline struct vec cell_centre(struct cell cell) {
    return (struct vec){cell.x + 0.5, cell.y + 0.5};
}

// Returns the number of steps between two cells.
static inline int cell_distance(struct cell a, struct cell b) {
    return abs(a.x - b.x) + abs(a.y - b.y);
}

static inline int heading_reversed(int heading) {
    return heading ^ 1;
}

// Returns one of the two headings across this one. heading_reversed gives the other.
static inline int heading_across(int heading) {
    return heading ^ 2;
}

static inline bool heading_is_across(int heading, int other) {
    return other != NO_HEADING && (heading >= CONTROL_LEFT) != (other >= CONTROL_LEFT);
}

// Returns the HELD_ bit of the heading in which a trackball mostly rolls, or 0 if it is too slow.
static inline unsigned rolled_direction(const struct controls *controls) {
    bool sideways = abs(controls->move_x) > abs(controls->move_y);
    return controls_directions(sideways ? controls->move_x : 0, sideways ? 0 : controls->move_y,
                               ROLL_THRESHOLD);
}
