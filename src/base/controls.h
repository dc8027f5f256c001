// Defines what the players do in one tick. It is all that a game ever learns of the outside.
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

// These are the bits of `controls.held`.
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
    AXIS_FULL = 1000,                    // An axis has this value when it is pushed all the way.
    AXIS_PRESS = AXIS_FULL / 2,          // From here on, the direction counts as held too.
    AXIS_RELEASE = AXIS_FULL * 35 / 100, // This is lower, so that a direction does not chatter.
    TOUCH_FULL = 10000,                  // A touch has this value at the right or bottom edge.
    MOVE_LIMIT = 10000,                  // The most pointer motion that one tick carries.
};

struct controls {
    unsigned held;      // HELD_ bits.
    int axis_x, axis_y; // An analogue joystick. These stay 0 for one with switches.
    int move_x, move_y; // A mouse's or trackball's motion during this tick.
    bool touching;
    int touch_x, touch_y; // These span the picture for the cabinet, and the field for a game.
};

// A panel holds the state of everything on the control panel.
struct panel {
    struct controls players[MAX_PLAYERS];
    bool service;
};

// The names are "up", "button1" and so on, as scripts and settings spell them. The list ends with
// NULL.
extern const char *const control_names[CONTROL_COUNT + 1];

// Returns the direction bits that a joystick at (x, y) holds, if it must reach `threshold` to
// count.
unsigned controls_directions(int x, int y, int threshold);

// Returns which way an axis counts as pushed: -1, 0 or 1. `lean` is its position, and `before` is
// the previous result, which gives the hysteresis.
int controls_push(int lean, int before);

// Returns the controls of one player who works two sets at once.
struct controls controls_merge(struct controls a, struct controls b);

// Returns where the finger is, in an area of this size.
struct vec controls_touch_point(const struct controls *controls, double width, double height);

bool controls_equal(const struct controls *a, const struct controls *b);
