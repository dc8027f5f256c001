// Fires shells, moves them, and finds what they hit: walls, other shells and tanks. damage.h deals
// with a tank that was hit.
#pragma once

#include "games/tanks/rules/state.h"

// Returns the box of a shell as it is fired, just inside the front of the tank.
struct box tanks_shell_start(struct box tank, int heading);

// Fires a shell if the gun is ready and fire is held or was pressed a moment ago.
void tanks_pull_trigger(const struct step_context *context, int player, bool held);

// Moves the shells for one tick, and sets `hit` for each tank that one of them harmed.
void tanks_move_shells(const struct step_context *context, bool hit[MAX_PLAYERS]);

// Removes all wood that the area overlaps.
void tanks_break_wood(const struct step_context *context, int player, struct box area);
