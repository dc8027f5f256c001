// Draws the players' tanks, the enemies and the boss. The canvas is in the field's units.
#pragma once

#include "engine/renderer.h"

void battle_draw_vehicles(const struct scene *scene, const struct canvas *field);

// The boss is drawn apart, because it stands above the brush.
void battle_draw_boss(const struct scene *scene, const struct canvas *field);

// Draws what must show through brush: a player's own tank, and an enemy that has given itself away.
void battle_draw_exposed(const struct scene *scene, const struct canvas *field);
