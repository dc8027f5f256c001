// Draws what is under the play: the sky, the floor in the wave's colour, and the grid.
#pragma once

#include "engine/renderer.h"
#include "games/dodger/render/deluxe/layout.h"
#include "games/dodger/rules/deluxe/content.h"

// Covers the canvas.
void dodger_draw_floor(const struct canvas *canvas, const struct deluxe_wave *wave, bool preview);

// Draws the grid, bent by every ripple and by whatever is heavy, and the dust that shows the wind.
void dodger_draw_grid(const struct scene *scene, const struct field_canvas *field);
