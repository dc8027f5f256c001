// What the players do in one tick. It is all that a game ever learns of the outside.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/common.h"
#include "base/geometry.h"

enum control {
    CONTROL_UP,
    CONTROL_DOWN,
    CONTROL_LEFT,
    CONTROL_RIGHT,
    CONTROL_BUTTON1,
    CONTROL_BUTTON2,
    CONTROL_BUTTON3,
    CONTROL_BUTTON4,
    CONTROL_BUTTON5,
    CONTROL_BUTTON6,
    CONTROL_START,
    CONTROL_COIN,
    CONTROL_COUNT,
};

// The bits of `controls.held`.
enum {
    HELD_UP = 1 << CONTROL_UP,
    HELD_DOWN = 1 << CONTROL_DOWN,
    HELD_LEFT = 1 << CONTROL_LEFT,
    HELD_RIGHT = 1 << CONTROL_RIGHT,
    HELD_BUTTON1 = 1 << CONTROL_BUTTON1,
    HELD_BUTTON2 = 1 << CONTROL_BUTTON2,
    HELD_BUTTON3 = 1 << CONTROL_BUTTON3,
    HELD_BUTTON4 = 1 << CONTROL_BUTTON4,
    HELD_BUTTON5 = 1 << CONTROL_BUTTON5,
    HELD_BUTTON6 = 1 << CONTROL_BUTTON6,
    HELD_START = 1 << CONTROL_START,
    HELD_COIN = 1 << CONTROL_COIN,
    HELD_DIRECTIONS = HELD_UP | HELD_DOWN | HELD_LEFT | HELD_RIGHT,
};

enum {
    AXIS_FULL = 1000,                    // a stick pushed all the way
    AXIS_PRESS = AXIS_FULL / 2,          // from here on, the direction counts as held too
    AXIS_RELEASE = AXIS_FULL * 35 / 100, // lower, so that a stick held at the edge does not chatter
    TOUCH_FULL = 10000,                  // the right or bottom edge
    MOVE_LIMIT = 10000,                  // the most pointer motion that one tick carries
};

struct controls {
    unsigned held;      // HELD_ bits
    int axis_x, axis_y; // an analogue stick; 0 for switches
    int move_x, move_y; // a mouse's or trackball's motion during this tick
    bool touching;
    int touch_x, touch_y; // across the picture for the cabinet, across the field for a game
};

// Everything on the control panel.
struct panel {
    struct controls players[MAX_PLAYERS];
    bool service;
};

// "up", "button1" and so on, as scripts and settings spell them. The list ends with NULL.
extern const char *const control_names[CONTROL_COUNT + 1];

// The direction bits that a stick at (x, y) holds, given how far it must lean to count.
unsigned controls_directions(int x, int y, int threshold);

// Which way an axis that leans so far counts as pushed, -1, 0 or 1, given how it counted before.
int controls_push(int lean, int before);

// What one player does with two sets of controls at once.
struct controls controls_merge(struct controls a, struct controls b);

// Where the finger is, in an area of this size.
struct vec controls_touch_point(const struct controls *controls, double width, double height);

bool controls_equal(const struct controls *a, const struct controls *b);
