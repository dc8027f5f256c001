// Reads one player's controls for a menu. It gives new presses, repeats a joystick that is
// held, and lets a trackball act as a joystick.
#pragma once

#include "base/controls.h"

// A nav starts as {0}.
struct nav {
    unsigned pressed; // These are the HELD_ bits that are new or have repeated in this tick.
    bool tapped;
    struct vec tap; // This is a point on the canvas.

    struct controls last;
    int held_ticks;
    int rolled_x, rolled_y;
};

// Call this once a tick. Taps are placed on a canvas of this size.
void nav_read(struct nav *nav, const struct controls *controls, double width, double height);

// Stops a joystick that is held now from repeating until it has moved.
void nav_stop_repeating(struct nav *nav);

// Returns what either of the two players has just done.
struct nav nav_either(const struct nav navs[MAX_PLAYERS]);

// Returns -1, 0 or 1 for a step along a list, whether the list runs across or down.
int nav_step(const struct nav *nav);

bool nav_confirms(const struct nav *nav);
bool nav_goes_back(const struct nav *nav);
