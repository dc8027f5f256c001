// Draws the city at night behind the menu and the service pages.
#pragma once

#include "gfx/canvas.h"

// Covers the canvas. The stars twinkle as `tick` goes up.
void skyline_draw(const struct canvas *canvas, int tick);
