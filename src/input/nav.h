// One player's controls as a page reads them: fresh presses, with a held stick repeating and a
// trackball standing in for the stick.
#pragma once

#include "base/controls.h"

// Starts as {0}.
struct nav {
    unsigned pressed; // HELD_ bits
    bool tapped;
    struct vec tap; // on the canvas

    struct controls last;
    int held_ticks;
    int rolled_x, rolled_y;
};

// Once a tick, for a canvas of this size.
void nav_read(struct nav *nav, const struct controls *controls, double width, double height);

// A stick that is held now repeats no more until it has moved.
void nav_stop_repeating(struct nav *nav);

// What either of two players has just done.
struct nav nav_either(const struct nav navs[MAX_PLAYERS]);

// -1, 0 or 1: a step along a list, whichever way the list runs.
int nav_step(const struct nav *nav);

bool nav_confirms(const struct nav *nav);
bool nav_goes_back(const struct nav *nav);
