// Paints what lies under the maze and round it: the floor, the fence and the borders.
#pragma once

#include "games/snake/rules/deluxe/content.h"
#include "gfx/sprite/sprite.h"

// Covers the canvas. `cell` is the size of a cell of the field, in the canvas's units.
void snake_draw_backdrop(const struct canvas *canvas, enum look look, struct rect field,
                         double cell);
