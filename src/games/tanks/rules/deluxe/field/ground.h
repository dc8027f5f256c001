// Looks after the ground of a battle: what stops tanks, what breaks, and the wall around the base.
#pragma once

#include "games/tanks/rules/deluxe/state.h"

// Lays the stage's ground as it is before the first shot.
void battle_lay_ground(const struct battle *battle);

// Returns the base with the wall around it. It is empty in an arena.
struct box battle_fort(const struct battle_stage *stage);

// Rebuilds the wall around the base in iron or wood, except where a tank stands.
void battle_rebuild_fort(const struct battle *battle, bool iron);

// Removes the cells of wood or iron that `area` overlaps, and returns true if there were any. Only
// an enemy breaks the wall around the base.
bool battle_break(const struct battle *battle, struct grid *material, struct box area, int owner);

// Lights the fuse of each barrel that `area` overlaps, and of those that they will reach.
void battle_light_barrels(const struct battle *battle, struct box area, int owner);

// Puts back each barrel that has blown up, unless a tank is near it or a fuse is burning.
void battle_restock_barrels(const struct battle *battle);

// Returns true if the middle of the box is on one of these cells.
bool battle_stands_on(const struct grid *ground, struct box box);

bool battle_player_is_hidden(const struct player *player, const struct battle_stage *stage);
bool battle_enemy_is_hidden(const struct enemy *enemy, const struct battle_stage *stage);

// Returns how much light falls on an enemy, from 0 to 1. At night it comes only from the players,
// the base and the enemy's own gun, and one that has none shows only its lamps.
double battle_light_on(const struct battle_state *state, const struct battle_stage *stage,
                       const struct enemy *enemy);

// Returns how far, up to `limit`, a tank can drive before it meets one of `walls` or another tank.
// Tanks that already overlap do not stop each other, so they can drive apart.
int battle_room_ahead(const struct battle_state *state, const struct grid *walls, struct box tank,
                      int heading, int limit);

// Returns true if a shell from `from` would meet `target`, were there no walls.
bool battle_lined_up(struct box from, struct box target, int heading);
// Returns true if none of `walls` is in the way of such a shell.
bool battle_line_is_clear(const struct grid *walls, struct box from, struct box target,
                          int heading);
