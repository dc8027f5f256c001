// Reads a player's controls. Every device moves one target point, and the player chases it.
#pragma once

#include "base/controls.h"
#include "games/dodger/rules/state.h"

enum {
    DODGER_TAP_TICKS = 14 // A finger that is lifted and put back within this time fires.
};

// Returns the joystick's push. Its length is at most 1, so that a diagonal is no faster. Switches
// reach that after `ramp_ticks`, which `held_ticks` counts.
struct vec dodger_joystick_push(const struct controls *controls, int *held_ticks, int ramp_ticks);

// Returns one coordinate of a finger's target. If there are walls, the offset fades near the far
// edge, which the player could otherwise never reach.
double dodger_beside_finger(double finger, double offset, double size, bool walled);

// Moves the target as the controls say, and then moves the player towards it.
void dodger_steer(struct dodger *dodger, const struct dodger_tuning *tuning,
                  const struct controls *controls);

// Returns true if the button has just been pressed, or a finger has been lifted and put back.
// The last two arguments are what it remembers between ticks.
bool dodger_pressed(const struct controls *controls, bool *was_firing, int *lifted_ticks);
