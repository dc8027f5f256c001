// Draws the ground that stands up from the floor: wood, iron, barrels and brush. It is drawn in
// tiles of several cells, so that a frame has few layers.
#pragma once

#include "games/tanks/rules/deluxe/content.h"
#include "gfx/sprite/sprite.h"

void battle_draw_walls(const struct canvas *field, const struct battle_stage *stage,
                       const struct grid *wood, const struct grid *iron);
void battle_draw_barrel(const struct canvas *field, struct vec at, double glare);
void battle_draw_brush(const struct canvas *field, const struct battle_stage *stage);
