// Holds what the players are doing in this tick, in the forms that pages read it.
#pragma once

#include "input/nav.h"

// It starts as {0}, apart from `on_desktop`.
struct player_input {
    bool on_desktop;              // The players share a desktop's keyboard and mouse.
    struct panel panel;           // These are the controls as they are held.
    struct nav navs[MAX_PLAYERS]; // These are each player's new presses and taps.
    struct nav nav;               // These are those of either player.
    bool pressed_service;
    double canvas_width; // Taps are placed on a canvas of this width.
    int idle_ticks;      // The ticks since anyone touched a control.
};

// Takes the controls of the next tick.
void player_input_read(struct player_input *input, const struct panel *panel, double canvas_width);

// Returns the HELD_ bits that either player holds.
unsigned player_input_held(const struct player_input *input);

// Starts the idle time again, as if someone had touched a control.
void player_input_reset_idle(struct player_input *input);

// Keeps a joystick that is held now from repeating until it has moved.
void player_input_stop_repeating(struct player_input *input);

// Returns 1 if these HELD_ bits have right, -1 if they have left, and 0 for both or neither.
static inline int presses_across(unsigned pressed) {
    return !!(pressed & HELD_RIGHT) - !!(pressed & HELD_LEFT);
}

// Returns the same for down and up.
static inline int presses_down(unsigned pressed) {
    return !!(pressed & HELD_DOWN) - !!(pressed & HELD_UP);
}
