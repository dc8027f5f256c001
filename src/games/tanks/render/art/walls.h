// Paints the cells of wood and iron. Art for the field is in the field's units, with TILE to a
// cell.
#pragma once

#include "games/tanks/rules/common/grid.h"
#include "gfx/sprite/sprite.h"

enum {
    TILE = CELL / UNIT,
    FIELD_SIDE = GRID * TILE,
};

// Returns the HELD_ bit of each side of a cell on which the wall goes on.
unsigned tanks_wall_joins(const struct grid *grid, int x, int y);

// These paint one cell with its top-left corner at the origin. `joined` is what tanks_wall_joins
// returns, and `grain` picks a pattern of wood from 0 to 5.
void tanks_paint_wood(cairo_t *cr, unsigned joined, int grain);
void tanks_paint_iron(cairo_t *cr, unsigned joined);

// Draws the wood that is `standing`, and chips wherever the rest of the `original` wood stood.
void tanks_draw_wood(const struct canvas *field, const struct grid *standing,
                     const struct grid *original);
