// Turns a player's controls into the movement of their tank.
#pragma once

#include "games/tanks/rules/state.h"

// Records in the tank which directions are held, in what order, and whether fire was just pressed.
void tanks_read_controls(struct tank *tank, const struct tanks_tuning *tuning, unsigned held);

// Drives a tank for one tick in the direction that was pressed last.
void tanks_drive(const struct step_context *context, int player);

// Returns the distance that a tank drives in one tick.
int tanks_drive_distance(const struct tanks_state *state, const struct tanks_tuning *tuning,
                         int player);

// Returns how far, up to `limit`, the player's tank could drive from `from` before a wall or the
// other tank stops it.
int tanks_free_distance(const struct tanks_state *state, int player, struct box from, int heading,
                        int limit);
