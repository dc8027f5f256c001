// Scripts the enemies. Each shows its line of fire before it shoots.
#pragma once

#include "games/tanks/rules/deluxe/state.h"

// Returns the nearest player on the field, or NULL. A hidden one counts only if `in_brush_too`.
const struct player *battle_nearest_player(const struct battle *battle, struct box from,
                                           bool in_brush_too);

void battle_update_enemies(const struct battle *battle);
