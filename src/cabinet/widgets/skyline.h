// Draws the city at night behind the menu and the service pages, and the menu's sign.
#pragma once

#include "gfx/canvas.h"

// Covers the canvas. The stars twinkle as `tick` goes up.
void skyline_draw(const struct canvas *canvas, int tick);

// Draws the sign in `rect`, with a glow around it. Its bulbs chase each other as `tick` goes up.
void skyline_draw_sign(const struct canvas *canvas, struct rect rect, int tick);
